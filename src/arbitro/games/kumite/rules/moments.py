"""Where the rules meet abilities. Most moments have nobody to answer them, so ask first."""

from typing import Literal

from arbitro.core.abilities.modifiers import total
from arbitro.core.abilities.running import fire, listens
from arbitro.core.abilities.tree import Ability, Entry
from arbitro.core.abilities.words import Word
from arbitro.core.basics import Json
from arbitro.core.flow import Flow
from arbitro.games.kumite.abilities.table import IMPACT, Occasion
from arbitro.games.kumite.rules import events
from arbitro.games.kumite.rules.state import Bout


def equip(bout: Bout) -> None:
    """Tell the ledger of the traits, and of the deck lists as they now stand."""
    borne: list[tuple[int, Entry]] = []
    decks: list[tuple[int, Entry]] = []
    for seat in range(2):
        fighter = bout.fighter(seat)
        borne += [
            (seat, trait)
            for trait in fighter.profile.traits
            if not (trait.settled and bout.without_settled)
        ]
        decks += [(seat, card) for card in bout.library.answers if card.id in fighter.deck_list]
    bout.ledger.equip(borne, decks)


def heard(bout: Bout, trigger: Word) -> bool:
    """Whether anything could answer the trigger. Nothing does once the match is over."""
    ledger = bout.ledger
    if len(ledger.grants) + len(ledger.borne) + len(ledger.answers) == 0:
        return False
    return not bout.over and listens(bout, trigger)


def stopped(bout: Bout, trigger: Word, seat: int, about: Occasion | None = None) -> Flow[bool]:
    """Announce what is about to happen, and say whether it now will not."""
    prevented = yield from fire(bout, trigger, seat, about)
    return prevented or bout.over


def has_reached_limit(bout: Bout, seat: int, ability: Ability) -> bool:
    limit = ability.limit
    return limit > 0 and bout.ledger.uses.get((ability.key, seat, ability.period), 0) >= limit


def any_modifiers(bout: Bout) -> bool:
    ledger = bout.ledger
    return len(ledger.marks) + len(ledger.grants) + len(ledger.borne) > 0


def modified(bout: Bout, word: Word, seat: int, about: Occasion | None = None) -> int:
    """The total of any modifier but dice and impacts."""
    return total(bout, word, seat, about) if bout.library.bends_rules else 0


def more_impacts(bout: Bout, seat: int, about: Occasion) -> int:
    return total(bout, IMPACT, seat, about) if any_modifiers(bout) else 0


def added(
    bout: Bout, word: Word, seat: int, about: Occasion | None, what: Literal["impacts", "ap", "mp"]
) -> int:
    """A total, of which the log names each part that does not come from a card on the table."""
    if not any_modifiers(bout):
        return 0
    if bout.log is None:
        return total(bout, word, seat, about)
    parts: list[Json] = []
    found = total(bout, word, seat, about, parts)
    on_table = [f"cards.{card}" for _, card in bout.in_play()]
    for part in parts:
        key = part["params"]["ability"]
        if key not in on_table:
            bout.emit(
                events.Altered, "K23", seat=seat, ability=key, what=what, amount=part["value"]
            )
    return found
