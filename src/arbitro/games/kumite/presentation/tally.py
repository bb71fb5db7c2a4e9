"""What the lab learns from a finished bout."""

from collections import Counter
from collections.abc import Sequence

from arbitro.core.basics import HOME
from arbitro.core.events import EVENT_CODES, Event
from arbitro.core.rules import Tally
from arbitro.games.kumite.rules import events
from arbitro.games.kumite.rules.playing import forbidden_by_mat
from arbitro.games.kumite.rules.state import Bout
from arbitro.games.kumite.rules.vocabulary import Ending


def tally(bout: Bout, log: Sequence[Event]) -> Tally:
    codes = Counter(event.code for event in log)

    def count(declared: type) -> int:
        return codes[EVENT_CODES[declared]]

    held: tuple[set[str], set[str]] = (set(), set())
    played: tuple[set[str], set[str]] = (set(), set())
    for event in log:
        if drew := event.read(events.Drew):
            held[drew["seat"]].update(drew["drawn_card"])
        elif play := (
            event.read(events.Attacked) or event.read(events.Defended) or event.read(events.Played)
        ):
            played[play["seat"]].add(play["card"])
    cards = bout.library.cards
    allowed = [
        sorted(
            card for card in held[seat] | played[seat] if not forbidden_by_mat(bout, cards[card])
        )
        for seat in range(2)
    ]
    firsts = (won["seat"] for event in log if (won := event.read(events.WonInitiative)))
    facts = {"ending": str(bout.ending or Ending.CONCESSION)}
    return Tally(
        counts={
            "rounds": bout.round,
            "knockouts": count(events.KnockedOut),
            "on_fire": count(events.OnFire),
            "ring_outs": count(events.RingOut) + count(events.LostByRingOut),
            "attacks": count(events.Attacked),
            "hits": count(events.Hit),
            "defences": count(events.Defended),
            "knockdowns": count(events.KnockedDown),
            "holds": count(events.Held),
            "damage": bout.home.dealt + bout.away.dealt,
        },
        facts=facts | ({"mat": bout.mat.id} if bout.mat else {}),
        first=next(firsts, HOME),
        held=(allowed[0], allowed[1]),
        played=(sorted(played[0]), sorted(played[1])),
    )
