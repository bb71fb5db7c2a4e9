"""Each player's rating in each game, by OpenSkill's Bradley-Terry model."""

from typing import Any

import sqlalchemy as sa
from openskill.models import BradleyTerryFull

from arbitro.core.basics import AWAY, HOME
from arbitro.server.database.statements import insert
from arbitro.server.players.tables import players
from arbitro.server.rivals import privacy
from arbitro.server.rivals.models import Person, Ranked, Rating
from arbitro.server.rivals.tables import ratings

# The scale that players know from chess. Beta and tau keep the library's ratios to sigma.
# Its gamma slows the narrowing of sigma to suit matches of many players, so ours is 1.
MODEL = BradleyTerryFull(mu=1500, sigma=350, beta=175, tau=3.5, gamma=lambda *_: 1.0)
RANKED = 50


def rate(
    connection: sa.Connection, game: str, seated: dict[int, str], winner: int
) -> dict[int, float]:
    """Count one match, and give the change in each seat's rating."""
    before = {}
    # Locked in one order, since two matches of the same players may end at once.
    for seat, player_id in sorted(seated.items(), key=lambda held: held[1]):
        first = {"player_id": player_id, "game": game, "mu": MODEL.mu, "sigma": MODEL.sigma}
        connection.execute(
            insert(connection, ratings).values(**first, matches=0).on_conflict_do_nothing()
        )
        query = sa.select(ratings).where(_his(player_id, game)).with_for_update()
        before[seat] = connection.execute(query).one()
    teams = [[MODEL.rating(before[seat].mu, before[seat].sigma)] for seat in (HOME, AWAY)]
    after = MODEL.rate(teams, ranks=[float(winner == AWAY), float(winner == HOME)])
    for seat, [new] in enumerate(after):
        changed = {"mu": new.mu, "sigma": new.sigma, "matches": before[seat].matches + 1}
        connection.execute(sa.update(ratings).where(_his(seated[seat], game)).values(changed))
    return {seat: new.mu - before[seat].mu for seat, [new] in enumerate(after)}


def _his(player_id: str, game: str) -> sa.ColumnElement[bool]:
    return (ratings.c.player_id == player_id) & (ratings.c.game == game)


def shown(row: sa.Row[Any]) -> Rating:
    margin = round(2 * row.sigma)
    return Rating(game=row.game, rating=round(row.mu), margin=margin, matches=row.matches)


def of_player(connection: sa.Connection, player_id: str) -> list[Rating]:
    query = sa.select(ratings).where(ratings.c.player_id == player_id).order_by(ratings.c.game)
    return [shown(row) for row in connection.execute(query)]


def ranking(connection: sa.Connection, game: str) -> list[Ranked]:
    """The listed players, by the low end of their margin, so that one lucky win leads nothing."""
    query = (
        sa.select(ratings, players.c.name)
        .join_from(ratings, players)
        .where(ratings.c.game == game, privacy.is_listed(ratings.c.player_id))
        .order_by((ratings.c.mu - 2 * ratings.c.sigma).desc(), ratings.c.player_id)
        .limit(RANKED)
    )
    return [
        Ranked(**dict(shown(row)), player=Person(id=row.player_id, name=row.name))
        for row in connection.execute(query)
    ]
