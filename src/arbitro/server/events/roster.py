"""Joining and leaving an event."""

from collections import Counter
from collections.abc import Mapping

from arbitro.bots import LADDER
from arbitro.club.history import MOST_PLAYERS
from arbitro.club.names import LONGEST_NAME, name_key, tidy
from arbitro.core.errors import IllegalActionError
from arbitro.core.language import say
from arbitro.server.events.event import Entrant, Event

MOST_IN_A_LEAGUE = 64
"""Two legs of that many still fit in a results file."""
MOST_BOTS = 32


def takes_entries(event: Event) -> bool:
    drawn = event.settings.format == "knock-out" and bool(event.pairings)
    return not (drawn or event.settings.ended)


def has_climber(event: Event) -> bool:
    people = any(not entrant.bot for entrant in event.entrants.values())
    return people and event.settings.format == "ladder"


def _check_entries(event: Event) -> None:
    event.check_running()
    if not takes_entries(event):
        raise IllegalActionError("event-bracket-drawn")


def _check_name(event: Event, name: str, own: Entrant | None = None) -> None:
    for other in event.entrants.values():
        if other is not own and name_key(other.name) == name_key(name):
            raise IllegalActionError("event-name-taken", name=other.name)


def add(event: Event, name: str, player_id: str | None = None, bot: str | None = None) -> Entrant:
    _check_entries(event)
    _check_name(event, name)
    most = MOST_IN_A_LEAGUE if event.settings.format == "league" else MOST_PLAYERS
    if len(event.entrants) >= most:
        raise IllegalActionError("club-too-many-players", limit=most)
    if not bot and has_climber(event):
        raise IllegalActionError("event-ladder-is-for-one")
    number = event.new_number()
    event.entrants[number] = Entrant(number, name, number, [event.round], player_id, bot)
    return event.entrants[number]


def add_bots(event: Event, levels: list[str], sides: Mapping[str, str], language: str) -> None:
    """Each plays the side that the fewest bots have, and is named after it."""
    for level in levels:
        used = Counter(entrant.side for entrant in event.entrants.values() if entrant.bot)
        if used.total() >= MOST_BOTS:
            raise IllegalActionError("event-too-many-bots", limit=MOST_BOTS)
        side = min(sides, key=used.__getitem__)
        short = tidy(sides[side])[: LONGEST_NAME // 2]
        name = stem = f"{short} ({say(language, 'page-bot-name', {'bot': level})})"
        taken = {name_key(entrant.name) for entrant in event.entrants.values()}
        copy = 1
        while name_key(name) in taken:
            copy += 1
            name = f"{stem} {copy}"
        add(event, name, bot=level).side = side


def usual_ladder(levels: list[str]) -> list[str]:
    """Two rungs at each level, but one at the lowest and one at the highest."""
    return sorted([*levels, *levels[1:-1]], key=LADDER.index)


def rename(event: Event, entrant: Entrant, name: str) -> None:
    _check_name(event, name, entrant)
    entrant.name = name


def drop(event: Event, entrant: Entrant) -> None:
    """He loses a pairing that he has not played. With no pairings, he leaves no trace."""
    his = [pairing for pairing in event.pairings.values() if entrant.number in pairing.seats]
    in_bracket = event.settings.format == "knock-out" and event.pairings
    if not his and not in_bracket:
        del event.entrants[entrant.number]
        return
    if entrant.active:
        entrant.spells.append(event.round)
    for pairing in his:
        played = pairing.home_says or pairing.away_says or event.is_being_played(pairing)
        if pairing.result is None and not played and not event.settings.ended:
            winner = pairing.home != entrant.number
            event.set_result(pairing, "home" if winner else "away", "walkover")


def bring_back(event: Event, entrant: Entrant) -> None:
    if not entrant.active:
        _check_entries(event)
        entrant.set_spells([*entrant.spells, event.round], event.round)
