"""A rough value for any ability, from the `worth` of its words. A card drawn is about 1."""

from typing import Any, Final

from arbitro.core.abilities import grammar
from arbitro.core.abilities.reading import Use, amount_of, holds, possible, select
from arbitro.core.abilities.state import NO_PIECE, AbilityState, Moment
from arbitro.core.abilities.tree import Entry, Node
from arbitro.core.abilities.words import Kind

_UNSURE: Final = 0.5
"""The chance of what cannot be known yet: a trigger, an outcome, a condition on future dice."""
_PREVENTING: Final = 2.0


def entry_worth(
    state: AbilityState, piece: int, entry: Entry, moment: Moment | None = None
) -> float:
    """What playing a card, or having a skill, is worth to the piece's side just now."""
    found = 0.0
    for ability in entry.abilities:
        at_once = ability is entry.requirement or ability in entry.on_play
        known = at_once and moment is not None
        use = Use(state, piece, ability, moment or Moment(NO_PIECE))
        value = worth(use, ability.costs + ability.effects, known)
        if ability is not entry.requirement:
            value *= _chance(use, ability.condition, known)
            value = max(0.0, value) if ability.optional else value
        found += value if at_once or ability.trigger is None else value * _UNSURE
    return found


def worth(use: Use[Any], nodes: list[Node], known: bool = True) -> float:
    """Of some costs or effects. Unless their moment is `known`, what depends on it is guessed."""
    found = 0.0
    for node in nodes:
        found += _grammar(use, node, known) if node.word.builtin else _word(use, node, known)
    return found


def _chance(use: Use[Any], condition: Node | None, known: bool) -> float:
    if condition is not None and condition.needy and not known:
        return _UNSURE
    return 1.0 if holds(use, condition) else 0.0


def _grammar(use: Use[Any], node: Node, known: bool) -> float:
    word = node.word
    if word is grammar.CHOOSE:
        return max([worth(use, [option], known) for option in node.children])
    if word is grammar.BRANCH:
        chance = _chance(use, node.child("if"), known)
        otherwise = worth(use, node.nodes("else"), known)
        return chance * worth(use, node.nodes("do"), known) + (1 - chance) * otherwise
    if word is grammar.NEXT or word is grammar.WHENEVER:
        return worth(use, node.nodes("do"), False) * (_UNSURE if word is grammar.NEXT else 1.0)
    if word is grammar.PREVENT:
        return _PREVENTING
    if word is grammar.SETTLED:
        return 0.0
    return _around(use, node, node.nodes("do"), known)


def _around(use: Use[Any], node: Node, effects: list[Node], known: bool) -> float:
    """Effects in which `that` is each of the node's targets."""
    who = node.who
    if who is None or not known:
        return worth(use, effects, known)
    before, values = use.that, []
    for piece in select(use, who):
        use.that = piece
        values.append(worth(use, effects, known))
    use.that = before
    return _together(who, values)


def _word(use: Use[Any], node: Node, known: bool) -> float:
    word, who = node.word, node.who
    if word.outcomes:
        found = 0.0
        for outcome in word.outcomes:
            found += _around(use, node, node.nodes(outcome), known)
        return word.worth + found / len(word.outcomes)
    if node.needy and not known:
        each: int = node.amount if node.counted is None else node.counted.arg("each")
        return word.worth * each * (1 if who is None else _side(who))
    if word.kind is not Kind.COST and not possible(use, node):
        return 0.0
    value = word.worth * amount_of(use, node)
    if who is None:
        return value
    host, seat = use.state.ledger.library.host, use.seat
    pieces = select(use, who)
    return _together(who, [value if host.seat(use.state, p) == seat else -value for p in pieces])


def _side(who: Node) -> int:
    if who.word is grammar.CHOSEN:
        return _side(who.node("among"))
    return 1 if who.word is grammar.YOU else who.word.side


def _together(who: Node, values: list[float]) -> float:
    if values and who.word is grammar.CHOSEN:
        return max(values)
    found = 0.0
    for value in values:
        found += value
    return found
