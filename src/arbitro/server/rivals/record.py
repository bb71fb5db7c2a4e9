"""A player's page: his ratings, his results by side, and his history."""

from collections import Counter, defaultdict

import sqlalchemy as sa

from arbitro.core.basics import Json
from arbitro.games import GAME_IDS
from arbitro.server.database.statements import count
from arbitro.server.matches import contents
from arbitro.server.matches.tables import seats
from arbitro.server.rivals import privacy, ratings
from arbitro.server.rivals.models import PastMatch, PlayerRecord, SideResults
from arbitro.server.rivals.tables import results

SideNames = dict[tuple[str, str], str]


def _side_names(language: str) -> SideNames:
    """Of the house's sides. A pack's own are shown by their ids."""
    return {
        (game, side["id"]): side["name"]
        for game in GAME_IDS
        for side in contents.house(game).catalogue[language]["sides"]
    }


def _by_side(connection: sa.Connection, player_id: str, names: SideNames) -> list[SideResults]:
    groups = (results.c.game, results.c.venue, results.c.side, results.c.seat, results.c.outcome)
    query = sa.select(*groups, sa.func.count()).where(results.c.player_id == player_id)
    totals: dict[tuple[str, bool, str | None, int | None], Counter[str]] = defaultdict(Counter)
    for game, venue, side, seat, outcome, number in connection.execute(query.group_by(*groups)):
        totals[game, venue == "bot", names.get((game, side), side), None][outcome] += number
        totals[game, venue == "bot", None, seat][outcome] += number
    rows = [
        SideResults(
            game=game,
            bots=bots,
            side=side,
            seat=seat,
            won=n["won"],
            drawn=n["drawn"],
            lost=n["lost"],
        )
        for (game, bots, side, seat), n in totals.items()
    ]
    return sorted(
        rows, key=lambda row: (row.game, row.bots, not row.side, row.side or "", row.seat)
    )


def _history(
    connection: sa.Connection, player_id: str, viewer: str, names: SideNames, most: int | None
) -> list[PastMatch]:
    held = sa.exists().where(seats.c.match_id == results.c.match_id, seats.c.player_id == viewer)
    query = (
        sa.select(
            results, held.label("held"), privacy.is_listed(results.c.rival_id).label("listed")
        )
        .where(results.c.player_id == player_id)
        .order_by(results.c.at.desc())
        .limit(most)
    )
    found = []
    for row in connection.execute(query):
        # Listing oneself does not list one's rivals.
        named = row.listed or row.venue == "bot" or viewer in (player_id, row.rival_id)
        past = PastMatch(
            match=row.match_id if row.held else None,
            game=row.game,
            venue=row.venue,
            outcome=row.outcome,
            side=names.get((row.game, row.side), row.side),
            rival_side=names.get((row.game, row.rival_side), row.rival_side),
            rival_name=row.rival_name if named else "",
            rival_id=row.rival_id if named else None,
            rating_change=None if row.rating_change is None else round(row.rating_change),
            at=row.at,
        )
        found.append(past)
    return found


def read(
    connection: sa.Connection, player_id: str, viewer: str, language: str, most: int | None
) -> PlayerRecord:
    if not player_id:
        return PlayerRecord(id="", name="", own=True, listed=False, blocked=False)
    record = PlayerRecord(
        **dict(privacy.find(connection, player_id, viewer)),
        own=player_id == viewer,
        listed=privacy.holds(connection, privacy.is_listed(player_id)),
        blocked=privacy.holds(connection, privacy.has_blocked(viewer, player_id)),
    )
    if record.own or record.listed:
        names = _side_names(language)
        record.ratings = ratings.of_player(connection, player_id)
        record.sides = _by_side(connection, player_id, names)
        record.history = _history(connection, player_id, viewer, names, most)
        played = count(connection, results, results.c.player_id == player_id)
        record.earlier = played - len(record.history)
    if record.own:
        record.blocks = privacy.read_blocks(connection, player_id)
    return record


def export(connection: sa.Connection, player_id: str) -> Json:
    record = read(connection, player_id, player_id, "en", None)
    return record.model_dump(include={"listed", "ratings", "history", "blocks"})
