"""When the log need not name an ability."""

from typing import Final

from arbitro.core.abilities import grammar
from arbitro.core.abilities.events import AbilityUsed
from arbitro.core.events import EVENT_CODES, Event
from arbitro.games.kumite.abilities.table import SUCCEEDS
from arbitro.games.kumite.rules import events
from arbitro.games.kumite.rules.content import Library

_ANOTHER_ABILITY: Final = EVENT_CODES[AbilityUsed]
_CARD_LINES: Final = frozenset(
    [
        EVENT_CODES[line]
        for line in (events.Attacked, events.Defended, events.Played, events.Hit, events.Succeeded)
    ]
)


def goes_without_saying(library: Library, told: list[Event], used: AbilityUsed) -> bool:
    """What a card does on being played or succeeding follows the line that names the card."""
    ability = library.abilities.abilities[used["clause"]]
    trigger = ability.trigger
    if trigger is None or ability.optional or ability.node.word is not grammar.ABILITY:
        return False
    if trigger.word is not grammar.PLAY and trigger.word is not SUCCEEDS:
        return False
    for event in reversed(told):
        if event.code == _ANOTHER_ABILITY:
            return False
        if event.code in _CARD_LINES:
            card, seat = event.params["card"], event.params["seat"]
            return bool(used["ability"] == f"cards.{card}" and used["seat"] == seat)
    return False
