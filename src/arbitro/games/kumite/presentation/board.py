"""Everything public about a bout."""

from typing import Final

from arbitro.core.abilities.storing import ledger_to_json
from arbitro.core.basics import Json
from arbitro.games.kumite.abilities.table import ACTION
from arbitro.games.kumite.presentation.types import (
    KumiteBoard,
    KumiteCondition,
    KumiteFighter,
    KumitePlay,
    Opportunity,
)
from arbitro.games.kumite.rules.dice import pool_of
from arbitro.games.kumite.rules.grid import on_mat, square_name
from arbitro.games.kumite.rules.moving import controls
from arbitro.games.kumite.rules.playing import OPPORTUNITIES
from arbitro.games.kumite.rules.rolls import colour_now
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import ATTRIBUTES, Ending, Mark, Phase

CONDITIONS: dict[str, tuple[str, bool]] = {
    "down": ("K32", False),
    "held": ("K33", False),
    "holding": ("K33", True),
    "blinded": ("K34", False),
    Mark.ON_FIRE: ("K13", True),
    Mark.STUNNED: ("K29", False),
    Mark.DISORIENTED: ("K29", False),
    Mark.ON_GUARD: ("K20", True),
    Mark.STRUGGLING: ("K21", True),
    Mark.FENCED: ("K31", False),
    Mark.REBOUNDING: ("K31", True),
    Mark.COUNTERING: ("K23", True),
    Mark.SLOWED: ("K23", False),
    Mark.WINDED: ("K23", False),
    Mark.NUMBED: ("K23", False),
    Mark.FOCUSED: ("K23", True),
    Mark.ALERT: ("K23", True),
    Mark.BRACED: ("K23", True),
    Mark.RALLIED: ("K23", True),
    Mark.AT_HOME: ("K6", True),
}
"""Each condition's rule, and whether it is good to have."""
_MARKS: Final = list(Mark)


def board(bout: Bout) -> KumiteBoard:
    return {
        "size": bout.rules.mat_size,
        "mat": bout.mat.id if bout.mat else None,
        "edge": bout.mat.edge if bout.mat else None,
        "round": bout.round,
        "rounds": bout.rules.rounds,
        "phase": bout.phase,
        "active": bout.active,
        "first": bout.first,
        "opportunities": [_opportunity(bout, n + 1) for n in range(OPPORTUNITIES)],
        "holder": bout.holder,
        "fighters": [_fighter(bout, bout.home), _fighter(bout, bout.away)],
        "attack": _play(bout, bout.active),
        "defence": _play(bout, 1 - bout.active),
        "winner": bout.winner,
        "ending": ending(bout),
        "abilities": _in_force(bout),
    }


def _in_force(bout: Bout) -> Json:
    return {
        name: [each for each in listed if each["period"] != ACTION.name]
        for name, listed in ledger_to_json(bout).items()
    }


def ending(bout: Bout) -> Ending | None:
    return (bout.ending or Ending.CONCESSION) if bout.over else None


def _opportunity(bout: Bout, number: int) -> Opportunity:
    if number in bout.hits:
        return "hit"
    if number < bout.opportunity:
        return "miss"
    return "next" if number == bout.opportunity and bout.phase is Phase.TURN else "open"


def _play(bout: Bout, seat: int) -> KumitePlay | None:
    play = bout.play_of(seat)
    if play is None:
        return None
    return {"seat": seat, "card": play.card.id, "colour": colour_now(bout, seat, play)}


def _fighter(bout: Bout, fighter: Fighter) -> KumiteFighter:
    around = [(fighter.x + dx, fighter.y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
    return {
        "id": fighter.profile.id,
        "x": fighter.x,
        "y": fighter.y,
        "square": square_name(fighter.x, fighter.y),
        "facing": fighter.facing,
        "down": fighter.down,
        "stamina": fighter.stamina,
        "max_stamina": fighter.profile.stamina,
        "dealt": fighter.dealt,
        "ap": fighter.ap,
        "mp": fighter.mp,
        "pools": {name: pool_of(bout, fighter, name).size() for name in ATTRIBUTES},
        "conditions": _conditions(bout, fighter),
        "control": [
            {"x": x, "y": y}
            for x, y in around
            if on_mat(bout.rules.mat_size, x, y) and controls(bout, fighter, x, y)
        ],
        "hand_size": len(fighter.hand),
        "deck_size": len(fighter.deck),
        "discards": list(fighter.discards),
        "deck_list": _copies(fighter.deck_list),
        "shown": list(fighter.shown),
        "tokens": fighter.tokens,
    }


def _copies(cards: list[str]) -> dict[str, int]:
    """Compiled, this is quicker than `Counter`, and a live match needs a board for each event."""
    copies: dict[str, int] = {}
    for card in cards:
        copies[card] = copies.get(card, 0) + 1
    return copies


def _conditions(bout: Bout, fighter: Fighter) -> list[KumiteCondition]:
    facts = {
        "down": fighter.down,
        "held": bout.is_held(fighter),
        "holding": bout.holder == fighter.seat,
        "blinded": fighter.blind_until > 0,
    }
    now = [name for name, true in facts.items() if true] + _in_order(fighter.marks)
    return [
        {"id": name, "rule": CONDITIONS[name][0], "good": CONDITIONS[name][1], "pending": pending}
        for pending, names in ((False, now), (True, _in_order(fighter.next_marks - fighter.marks)))
        for name in names
    ]


def _in_order(marks: frozenset[Mark]) -> list[str]:
    return [mark for mark in _MARKS if mark in marks] if marks else []
