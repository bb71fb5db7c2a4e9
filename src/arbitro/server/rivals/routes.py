"""Challenges, the ranking, and players' pages. The cookie says who asks."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated

from fastapi import APIRouter, FastAPI, Query

from arbitro.server.database.statements import transact
from arbitro.server.http.dependencies import TheGame, TheHub
from arbitro.server.matches.live_match import LiveMatch
from arbitro.server.matches.requests import Language, Word
from arbitro.server.players.current import CurrentPlayer, Visitor
from arbitro.server.rivals import challenges, history, privacy, ratings, record
from arbitro.server.rivals.models import OpenChallenge, PlayerRecord, Ranked, SeatOffer, Switch


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.hub.on_end.append(history.count_match)
    yield


router = APIRouter(prefix="/api", tags=["rivals"], lifespan=_lifespan)

Latest = Annotated[int, Query(ge=0, le=1_000, description="How many of his matches to give.")]


@router.get("/challenges")
async def list_challenges(hub: TheHub, player: Visitor) -> list[OpenChallenge]:
    """Make one with `POST /api/matches`, and withdraw it by deleting its match."""
    return await hub.database.read(challenges.list_for, player.id)


@router.post("/challenges/{match_id}/accept")
async def accept_challenge(hub: TheHub, player: CurrentPlayer, match_id: Word) -> SeatOffer:
    return await transact(hub.database, challenges.accept, match_id, player)


@router.post("/challenges/{match_id}/decline", status_code=204)
async def decline_challenge(hub: TheHub, player: Visitor, match_id: Word) -> None:
    """For one that was made to this player."""
    await hub.database.read(challenges.check_addressee, match_id, player.id)

    async def work(match: LiveMatch) -> None:
        match.row.challenge = "declined"
        match.also(partial(challenges.withdraw, match_id=match_id))

    await hub.change(match_id, 0, work)


@router.get("/games/{game}/ranking")
async def get_ranking(hub: TheHub, game: TheGame) -> list[Ranked]:
    """The best of the players who chose to be listed."""
    return await hub.database.read(ratings.ranking, game.id)


@router.get("/me/record")
async def get_own_record(
    hub: TheHub, player: Visitor, language: Language = "en", latest: Latest = 20
) -> PlayerRecord:
    return await hub.database.read(record.read, player.id, player.id, language, latest)


@router.put("/me/listed", status_code=204)
async def set_listed(hub: TheHub, player: CurrentPlayer, listed: Switch) -> None:
    await transact(hub.database, privacy.set_listed, player.id, listed.on)


@router.get("/players/{player_id}")
async def get_player_record(
    hub: TheHub, player: Visitor, player_id: Word, language: Language = "en", latest: Latest = 20
) -> PlayerRecord:
    """Of a player who is listed, or whom the caller has come across."""
    return await hub.database.read(record.read, player_id, player.id, language, latest)


@router.put("/players/{player_id}/blocked", status_code=204)
async def set_blocked(hub: TheHub, player: CurrentPlayer, player_id: Word, blocked: Switch) -> None:
    most = hub.limits.blocks_per_player
    await transact(hub.database, privacy.set_block, player.id, player_id, blocked.on, most)
