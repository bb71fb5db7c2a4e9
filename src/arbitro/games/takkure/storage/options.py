"""Starting a match from its options."""

from typing import Annotated, Literal

from pydantic import Field

from arbitro.core.abilities.state import Ledger
from arbitro.core.basics import Json
from arbitro.core.content import Id, Model, checked
from arbitro.core.errors import ContentError
from arbitro.games.takkure.content.building import without_settled
from arbitro.games.takkure.rules.content import Ruleset
from arbitro.games.takkure.rules.match.preparation import field_players, line_up_of
from arbitro.games.takkure.rules.state import Player, TakkureState, Team
from arbitro.games.takkure.rules.vocabulary import POSITIONS

Seat = Literal["home", "away"]
Ids = Annotated[list[Id], Field(max_length=64)]


class Options(Model):
    """`lineups` holds home's and away's, each a list of four players or null to be asked."""

    lineups: (
        Annotated[list[Ids | None], Field(min_length=2, max_length=2)] | dict[Seat, Ids | None]
    ) = {}
    without_settled: bool = False


_USUAL = Options()


def start(rules: Ruleset, sides: tuple[str, str], options: Json) -> TakkureState:
    chosen = checked(Options, options) if options else _USUAL
    rules = without_settled(rules) if chosen.without_settled else rules
    teams = [Team(rules.clubs[side], [], []) for side in sides]
    players = [
        Player(seat, team.club.for_position(position)[0])
        for seat, team in enumerate(teams)
        for position in POSITIONS
    ]
    state = TakkureState(rules, teams, players, Ledger.empty(rules.library))
    state.equip()
    lineups = chosen.lineups
    given = lineups if isinstance(lineups, list) else [lineups.get("home"), lineups.get("away")]
    for seat, ids in enumerate(given):
        if ids:
            profiles = line_up_of(teams[seat].club, ids)
            if profiles is None:
                raise ContentError("takkure-bad-line-up", "T10")
            field_players(state, seat, profiles)
            teams[seat].picked = True
    return state
