"""Everything public about a bout, shaped as `KumiteBoard`."""

from collections import Counter

from arbitro.core.basics import Json
from arbitro.games.kumite.rules.dice import pool_of
from arbitro.games.kumite.rules.grid import DIRECTIONS, on_mat, square_name
from arbitro.games.kumite.rules.moving import controls
from arbitro.games.kumite.rules.playing import OPPORTUNITIES
from arbitro.games.kumite.rules.state import Bout, Fighter, Play
from arbitro.games.kumite.rules.vocabulary import ATTRIBUTES, COLOURS, MARKS, PHASES, TURNS

CONDITIONS = {
    "down": ("K32", False),
    "held": ("K33", False),
    "holding": ("K33", True),
    "blinded": ("K34", False),
    "on-fire": ("K13", True),
    "stunned": ("K29", False),
    "disoriented": ("K29", False),
    "on-guard": ("K20", True),
    "struggling": ("K21", True),
    "fenced": ("K31", False),
    "rebounding": ("K31", True),
    "countering": ("K23", True),
    "slowed": ("K23", False),
    "winded": ("K23", False),
    "numbed": ("K23", False),
    "focused": ("K23", True),
    "alert": ("K23", True),
    "braced": ("K23", True),
    "rallied": ("K23", True),
    "at-home": ("K6", True),
}
"""Each condition's rule, and whether it is good to have."""


def board(bout: Bout) -> Json:
    return {
        "size": bout.rules.mat_size,
        "mat": bout.mat.id if bout.mat else None,
        "edge": bout.mat.edge if bout.mat else None,
        "round": bout.round,
        "rounds": bout.rules.rounds,
        "phase": PHASES[bout.phase],
        "active": bout.active,
        "first": bout.first,
        "opportunities": [_opportunity(bout, index) for index in range(OPPORTUNITIES)],
        "holder": bout.holder,
        "fighters": [_fighter(bout, bout.home), _fighter(bout, bout.away)],
        "attack": _play(bout.attack, bout.active),
        "defence": _play(bout.defence, 1 - bout.active),
        "winner": bout.winner,
        "ending": ending(bout),
    }


def ending(bout: Bout) -> str | None:
    return (bout.ending or "concession") if bout.over else None


def _opportunity(bout: Bout, index: int) -> str:
    if bout.hits >> index & 1:
        return "hit"
    if index < bout.attacks:
        return "miss"
    return "next" if index == bout.attacks and bout.phase == TURNS else "open"


def _play(play: Play | None, seat: int) -> Json | None:
    if play is None:
        return None
    return {"seat": seat, "card": play.card.id, "colour": COLOURS[play.colour]}


def _fighter(bout: Bout, fighter: Fighter) -> Json:
    around = [(fighter.x + dx, fighter.y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
    return {
        "id": fighter.profile.id,
        "x": fighter.x,
        "y": fighter.y,
        "square": square_name(fighter.x, fighter.y),
        "facing": DIRECTIONS[fighter.facing],
        "down": fighter.down,
        "stamina": fighter.stamina,
        "max_stamina": fighter.profile.stamina,
        "dealt": fighter.dealt,
        "ap": fighter.ap,
        "mp": fighter.mp,
        "pools": {name: pool_of(bout, fighter, n).size() for n, name in enumerate(ATTRIBUTES)},
        "conditions": _conditions(bout, fighter),
        "control": [
            {"x": x, "y": y}
            for x, y in around
            if on_mat(bout.rules.mat_size, x, y) and controls(bout, fighter, x, y)
        ],
        "hand_size": len(fighter.hand),
        "deck_size": len(fighter.deck),
        "discards": list(fighter.discards),
        "deck_list": dict(Counter(fighter.deck_list)),
    }


def _conditions(bout: Bout, fighter: Fighter) -> list[Json]:
    facts = {
        "down": fighter.down,
        "held": bout.is_held(fighter),
        "holding": bout.holder == fighter.seat,
        "blinded": fighter.blind_until > 0,
    }
    now = [name for name, true in facts.items() if true] + _names(fighter.marks)
    return [
        {"id": name, "rule": CONDITIONS[name][0], "good": CONDITIONS[name][1], "pending": pending}
        for pending, names in ((False, now), (True, _names(fighter.next_marks & ~fighter.marks)))
        for name in names
    ]


def _names(marks: int) -> list[str]:
    return [name for bit, name in enumerate(MARKS) if marks >> bit & 1] if marks else []
