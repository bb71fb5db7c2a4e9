"""What the lab learns from a finished bout."""

from collections.abc import Sequence

from arbitro.core.basics import HOME
from arbitro.core.events import EVENT_CODES, Event, by_code
from arbitro.core.rules import Tally
from arbitro.games.kumite.rules import events
from arbitro.games.kumite.rules.playing import forbidden_by_mat
from arbitro.games.kumite.rules.state import Bout
from arbitro.games.kumite.rules.vocabulary import Ending


def tally(bout: Bout, log: Sequence[Event]) -> Tally:
    told = by_code(log)

    def count(declared: type) -> int:
        return len(told.get(EVENT_CODES[declared], ()))

    held: tuple[set[str], set[str]] = (set(), set())
    played: tuple[set[str], set[str]] = (set(), set())
    for event in told.get(EVENT_CODES[events.Drew], ()):
        if drew := event.read(events.Drew):
            held[drew["seat"]].update(drew["drawn_card"])
    for kind in (events.Attacked, events.Defended, events.Played):
        for event in told.get(EVENT_CODES[kind], ()):
            played[event.params["seat"]].add(event.params["card"])
    cards = bout.library.cards
    allowed = [
        sorted(
            card for card in held[seat] | played[seat] if not forbidden_by_mat(bout, cards[card])
        )
        for seat in range(2)
    ]
    firsts = [event.params["seat"] for event in told.get(EVENT_CODES[events.WonInitiative], ())]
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
        first=firsts[0] if firsts else HOME,
        held=(allowed[0], allowed[1]),
        played=(sorted(played[0]), sorted(played[1])),
    )
