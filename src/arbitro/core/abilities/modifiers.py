"""What abilities add to something just now. Play, odds and bots all ask here."""

from typing import Any

from arbitro.core.abilities.reading import Use, amount_of, concerns, holds
from arbitro.core.abilities.state import AbilityState, Borne, Moment
from arbitro.core.abilities.tree import Ability, Entry, Node, fits
from arbitro.core.abilities.words import Word
from arbitro.core.basics import Json


def total(
    state: AbilityState, word: Word, piece: int, about: Any = None, named: list[Json] | None = None
) -> int:
    """The sum of a modifier on a piece. Each part is added to `named`, with its ability."""
    ledger = state.ledger
    borne = ledger.bearing[word.number][piece]
    found = _borne(state, borne, piece, about, named) if borne else 0
    for grant in ledger.grants:
        ability = grant.ability
        if ability.trigger is None and not grant.span.waits:
            for node in ability.effects:
                if node.word is word:
                    value = _value(state, grant.piece, ability, node, piece, about)
                    found += _told(state, value, ability.entry, named)
    for mark in ledger.marks:
        if mark.word is word and mark.piece == piece and not mark.span.waits:
            value = mark.amount if fits(word, mark.passed, about) else 0
            found += _told(state, value, mark.entry, named)
    return found


def foreseen(
    state: AbilityState, user: int, card: Entry, word: Word, piece: int, about: Any = None
) -> int:
    """What a card would plainly add to `total` if the user played it now. It is a bot's shortcut.

    It leaves out whatever takes a choice, a test or another trigger, or names its own duration.
    Exact odds `play` the card on a copy of the state instead.
    """
    found = 0
    for ability in card.abilities:
        if ability.trigger is None or (ability in card.on_play and not ability.optional):
            for node in ability.effects:
                if node.word is word and node.child("for") is None:
                    condition = ability.condition
                    unknown = node.needy or (condition is not None and condition.needy)
                    if ability.trigger is None or card.window is None or not unknown:
                        found += _value(state, user, ability, node, piece, about)
    return found


def _borne(
    state: AbilityState, borne: list[Borne], piece: int, about: Any, named: list[Json] | None
) -> int:
    host = state.ledger.library.host
    found = 0
    shared: list[tuple[str, int]] | None = None
    for each in borne:
        entry = each.ability.entry
        value = _value(state, each.piece, each.ability, each.node, piece, about)
        if not value or not host.works(state, each.piece, entry, about):
            continue
        if entry.shared:
            once = (each.node.key, host.seat(state, each.piece))
            if shared is not None and once in shared:
                continue
            shared = [once] if shared is None else [*shared, once]
        found += _told(state, value, entry, named)
    return found


def _value(
    state: AbilityState, user: int, ability: Ability, node: Node, piece: int, about: Any
) -> int:
    if (node.mine and user != piece) or not fits(node.word, node.passed, about):
        return 0
    if node.mine and ability.condition is None and node.counted is None:
        return node.amount
    # A condition may ask for a total in its turn, which then counts only the plain modifiers.
    ledger = state.ledger
    if ledger.asking:
        return 0
    ledger.asking = True
    use = Use(state, user, ability, Moment(piece, about))
    value = amount_of(use, node) if concerns(use, node) and holds(use, ability.condition) else 0
    ledger.asking = False
    return value


def _told(state: AbilityState, value: int, entry: Entry, named: list[Json] | None) -> int:
    if value and named is not None:
        params, rule = {"ability": entry.key}, state.ledger.library.rule
        named.append({"code": "ability-modifier", "params": params, "value": value, "rule": rule})
    return value
