"""What the lab knows of abilities, in any game."""

from collections import Counter
from typing import Final

from arbitro.core.abilities.events import AbilityUsed
from arbitro.core.events import EVENT_CODES, Event

_USED: Final = EVENT_CODES[AbilityUsed]


def times_acted(events: list[Event]) -> Counter[str]:
    """How often the log names each entry: as used, or as changing a roll or a total."""
    times: Counter[str] = Counter()
    for event in events:
        params = event.params
        if "ability" in params:
            times[params["ability"]] += event.code == _USED or "amount" in params
        if "modifiers" in params:
            for modifier in params["modifiers"]:
                if "ability" in modifier["params"]:
                    times[modifier["params"]["ability"]] += 1
    return +times
