"""What each format does next. The organiser pairs the rounds of a Swiss event or a league.

A knock-out and a ladder need him only to start: `settle` then makes their pairings from results.
"""

import random

from arbitro.bots import LADDER
from arbitro.club import league
from arbitro.club.bracket import Tie, bracket
from arbitro.club.results import Entry
from arbitro.club.swiss import pair_round
from arbitro.core.errors import IllegalActionError
from arbitro.server.events.event import Entrant, Event, Pairing

MOST_PAIRINGS = 4_400
"""With the joins, they still fit on one sheet of a results file."""
MOST_ROUNDS = 999


def runs_itself(event: Event) -> bool:
    return event.settings.format in ("knock-out", "ladder")


def _active(event: Event) -> list[str]:
    return [entrant.name for entrant in event.seeded if entrant.active]


def _matches(event: Event) -> list[Entry]:
    return [event.entry(pairing) for pairing in event.pairings.values() if pairing.away]


def ties(event: Event) -> list[list[Tie]]:
    seeds = [entrant.name for entrant in event.seeded]
    return bracket(seeds, list(map(event.entry, event.pairings.values())), set(_active(event)))


def rungs(event: Event) -> list[Entrant]:
    bots = [entrant for entrant in event.seeded if entrant.bot and entrant.active]
    return sorted(bots, key=lambda bot: LADDER.index(bot.bot) if bot.bot in LADDER else 0)


def has_lost(entrant: Entrant, pairing: Pairing) -> bool:
    return entrant.number == {"home": pairing.away, "away": pairing.home}.get(pairing.result or "")


def next_rung(event: Event) -> Entrant | None:
    played = event.pairings.values()
    return next((bot for bot in rungs(event) if not any(has_lost(bot, p) for p in played)), None)


def _is_all_paired(event: Event) -> bool:
    settings = event.settings
    if settings.format == "league":
        return not league.owed(_active(event), _matches(event), settings.legs)
    return runs_itself(event)


def is_over(event: Event) -> bool:
    if event.settings.ended:
        return True
    return bool(event.pairings) and not event.pending and _is_all_paired(event)


def obstacle(event: Event) -> IllegalActionError | None:
    """Why the next round cannot be paired now."""
    if event.settings.ended:
        return IllegalActionError("event-has-ended")
    if len(_active(event)) < 2:
        return IllegalActionError("club-too-few-players")
    if event.pairings and _is_all_paired(event):
        return IllegalActionError("event-all-paired")
    if event.settings.format == "ladder" and not _climber(event):
        return IllegalActionError("event-ladder-needs-climber")
    if event.settings.format == "swiss" and event.pending:
        return IllegalActionError("event-round-in-progress", count=len(event.pending))
    if not _has_room(event):
        return IllegalActionError("event-too-long")
    return None


def _has_room(event: Event) -> bool:
    more = len(event.entrants) // 2 + 1
    return len(event.pairings) + more <= MOST_PAIRINGS and event.round < MOST_ROUNDS


def pair(event: Event, number: int, lot: int) -> tuple[Event, bool]:
    """The event with that round, and whether it is new. It may take seconds, in a worker."""
    if number <= event.round:
        return event, False
    if number != event.round + 1:
        raise IllegalActionError("event-not-next-round", next=event.round + 1)
    if error := obstacle(event):
        raise error
    settings = event.settings
    if settings.format == "swiss":
        event.add_pairings(pair_round(event.history(), settings.scoring).entries)
    elif settings.format == "league":
        starters = [entrant.name for entrant in event.seeded if entrant.spells[0] == 0]
        pairs = league.next_round(starters, _active(event), _matches(event), settings.legs)
        event.add_pairings([Entry(number, home, away) for home, away in pairs])
    elif settings.format == "ladder":
        _settle_ladder(event)
    else:
        if settings.by_lot:
            drawn = random.Random(lot).sample(event.seeded, len(event.entrants))
            for seed, entrant in enumerate(drawn):
                entrant.seed = seed
        _settle_bracket(event)
    return event, True


def to_unpair(event: Event) -> list[Pairing]:
    """The last round, or a whole bracket or ladder, if none of it has been played."""
    first = 1 if runs_itself(event) else event.round
    last = [pairing for pairing in event.pairings.values() if pairing.round >= first]
    for pairing in last:
        # Nobody is put out if bots have to play again.
        decided = pairing.source not in (None, "walkover", "bots")
        if decided or pairing.home_says or pairing.away_says or event.is_being_played(pairing):
            return []
    return [] if event.settings.ended else last


def unpair(event: Event, number: int) -> None:
    if number > event.round:
        return
    last = to_unpair(event)
    if number < event.round or not last:
        raise IllegalActionError("event-round-has-begun")
    for pairing in last:
        del event.pairings[pairing.number]


def settle(event: Event) -> None:
    """After any change: make the pairings that results call for, and remove those they rule out."""
    if event.pairings and event.settings.format == "knock-out":
        _settle_bracket(event)
    elif event.pairings and event.settings.format == "ladder":
        _settle_ladder(event)
    last = event.round
    for entrant in event.entrants.values():
        entrant.set_spells(entrant.spells, last)


def _settle_bracket(event: Event) -> None:
    wanted = [tie.entry for tied in ties(event) for tie in tied if tie.entry]
    stored = {event.entry(pairing): pairing for pairing in event.pairings.values()}
    for entry in sorted(stored.keys() - set(wanted), key=lambda entry: stored[entry].number):
        event.remove_pairing(stored[entry])
    event.add_pairings([entry for entry in wanted if entry not in stored])


def _climber(event: Event) -> Entrant | None:
    return next((each for each in event.seeded if each.active and not each.bot), None)


def _settle_ladder(event: Event) -> None:
    climber, rung = _climber(event), next_rung(event)
    for pairing in event.pending:
        # A correction may have moved him to another rung.
        if (rung is None or rung.number not in pairing.seats) and not event.is_being_played(
            pairing
        ):
            event.remove_pairing(pairing)
    if climber and rung and not event.pending and _has_room(event):
        number = event.round + 1
        home, away = (climber, rung) if number % 2 else (rung, climber)
        event.add_pairings([Entry(number, home.name, away.name)])
