"""What the lab learns from a finished bout."""

from collections import Counter
from collections.abc import Sequence

from arbitro.core.basics import HOME
from arbitro.core.events import Event
from arbitro.core.rules import Tally
from arbitro.games.kumite.presentation.board import ending
from arbitro.games.kumite.rules.state import Bout

_PLAYS = ("kumite-attacked", "kumite-defended", "kumite-played")


def tally(bout: Bout, events: Sequence[Event]) -> Tally:
    codes = Counter(event.code for event in events)
    held: tuple[set[str], set[str]] = (set(), set())
    played: tuple[set[str], set[str]] = (set(), set())
    for event in events:
        if event.secret is not None:
            held[event.owner].update(event.secret["drawn_card"])
        elif event.code in _PLAYS:
            played[event.params["seat"]].add(event.params["card"])
    cards, sand = bout.library.cards, bout.mat is not None and bout.mat.sand
    allowed = [
        sorted(card for card in held[seat] | played[seat] if sand or not cards[card].sand)
        for seat in range(2)
    ]
    firsts = (event.params["seat"] for event in events if event.code == "kumite-initiative")
    return Tally(
        counts={
            "rounds": bout.round,
            "knockouts": codes["kumite-knocked-out"],
            "on_fire": codes["kumite-on-fire"],
            "ring_outs": codes["kumite-ring-out"] + codes["kumite-lost-by-ring-out"],
            "attacks": codes["kumite-attacked"],
            "hits": codes["kumite-hit"],
            "defences": codes["kumite-defended"],
            "knockdowns": codes["kumite-knocked-down"],
            "holds": codes["kumite-held"],
            "damage": bout.home.dealt + bout.away.dealt,
        },
        facts={"ending": ending(bout) or "concession"} | ({"mat": bout.mat.id} if bout.mat else {}),
        first=next(firsts, HOME),
        held=(allowed[0], allowed[1]),
        played=(sorted(played[0]), sorted(played[1])),
    )
