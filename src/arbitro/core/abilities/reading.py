"""Conditions, quantities, amounts and targets. Nothing here changes the state."""

from typing import Any, Generic, TypeVar

from mypy_extensions import mypyc_attr

from arbitro.core.abilities import grammar
from arbitro.core.abilities.state import AbilityState, Moment
from arbitro.core.abilities.tree import Ability, Node, fits
from arbitro.core.abilities.words import CARD, Kind, Word

S = TypeVar("S", bound=AbilityState)


@mypyc_attr(free_list_len=1)
class Use(Generic[S]):
    """One use of an ability, which every word's function gets first.

    `piece` has the ability. `about` is what the rules passed with the trigger or the query.
    """

    def __init__(self, state: S, piece: int, ability: Ability, moment: Moment) -> None:
        self.state = state
        self.piece = piece
        self.ability = ability
        self.moment = moment
        self.about: Any = moment.about
        self.that = moment.subject
        self.stopped = False
        """An effect sets this to leave out the rest of the ability, as when a set play ends."""
        self.lasts: Word | None = None
        self.picks: dict[str, Any] | None = None
        self.granted = False
        self.matching = False
        """Whether targets are being found only to see if the moment's subject is one of them."""

    @property
    def seat(self) -> int:
        return self.state.ledger.library.host.seat(self.state, self.piece)


def call(use: Use[Any], node: Node, row: list[Any]) -> Any:
    function = node.word.function
    assert function is not None
    return function(use, *row)


def rows(use: Use[Any], node: Node) -> list[list[Any]]:
    """The arguments of each call of a word's function: one row for each set of targets."""
    if not node.children:
        return [node.passed]
    found: list[list[Any]] = [[]]
    for at in node.word.passed:
        param, arg = node.word.params[at], node.args[at]
        if isinstance(arg, Node):
            if param.kind is Kind.SELECTOR:
                targets = select(use, arg)
                if not param.whole:
                    found = [[*row, target] for row in found for target in targets]
                    continue
                arg = targets
            elif param.kind is Kind.AMOUNT:
                arg = amount_of(use, node)
            elif param.kind is Kind.QUANTITY:
                arg = quantity(use, arg)
        for row in found:
            row.append(arg)
    return found


def select(use: Use[Any], node: Node) -> list[Any]:
    """Until a choice is made, `chosen` stands for all that could be chosen."""
    word = node.word
    if word is grammar.YOU:
        return [use.piece]
    if word is grammar.THAT:
        return [use.that]
    if word is grammar.CHOSEN or word is grammar.NAMED:
        if use.picks is not None and node.key in use.picks:
            return [use.picks[node.key]]
        return list(dict.fromkeys(select(use, node.node("among"))))
    found: list[Any] = []
    for row in rows(use, node):
        for target in call(use, node, row):
            # Copies of a card have one name, and each counts.
            if word.sort == CARD or target not in found:
                found.append(target)
    return found


def quantity(use: Use[Any], value: Any) -> int:
    if not isinstance(value, Node):
        return int(value)
    if value.word is grammar.COUNT:
        return len(select(use, value.node("among")))
    if value.word is grammar.LEAD:
        return max(0, quantity(use, value.args[0]) - quantity(use, value.args[1]))
    total = 0
    for row in rows(use, value):
        total += int(call(use, value, row))
    return total


def amount_of(use: Use[Any], node: Node) -> int:
    """A counted amount keeps to its own cap, and to the bounds of the word that takes it."""
    counted = node.counted
    if counted is None:
        return node.amount
    param = node.word.params[node.word.places["amount"]]
    value: int = counted.arg("each") * max(0, quantity(use, counted.arg("of")))
    most: int = counted.arg("most") or 99
    return max(min(param.low, 0), -most, min(value, most, max(param.high, 0)))


def holds(use: Use[Any], node: Node | None) -> bool:
    if node is None:
        return True
    word = node.word
    if not word.builtin:
        return any(call(use, node, row) for row in rows(use, node))
    if word is grammar.AND:
        return all(holds(use, part) for part in node.children)
    if word is grammar.OR:
        return any(holds(use, part) for part in node.children)
    if word is grammar.NOT:
        return not holds(use, node.children[0])
    lead = quantity(use, node.args[0]) - quantity(use, node.args[1])
    if lead == 0:
        return word is not grammar.LESS and word is not grammar.MORE
    if lead < 0:
        return word is grammar.LESS or word is grammar.AT_MOST
    return word is grammar.MORE or word is grammar.AT_LEAST


def concerns(use: Use[Any], node: Node) -> bool:
    """Whether a trigger or a modifier is meant for the moment's piece and occasion."""
    if not fits(node.word, node.passed, use.about):
        return False
    if node.who is None:
        return True
    use.matching = True
    found = select(use, node.who)
    use.matching = False
    return use.moment.subject in found


def is_hidden(node: Node) -> bool:
    """Whether it is a choice among things that the rival cannot see."""
    return node.word is grammar.CHOSEN and node.node("among").word.hidden


def possible(use: Use[Any], node: Node) -> bool:
    """Whether a cost can be paid, or an effect would do anything, by public facts alone."""
    word = node.word
    if word is grammar.ALL or word is grammar.CHOOSE:
        return any_possible(use, node.children)
    if word is grammar.BRANCH:
        return any_possible(use, node.nodes("do" if holds(use, node.child("if")) else "else"))
    if amount_of(use, node) == 0:
        return word.kind is Kind.COST
    if node.who is not None and not select(use, node.who):
        return False
    if word.builtin or word.kind is Kind.MODIFIER:
        return True
    able = word.able
    if able is None or any(is_hidden(child) for child in node.children):
        return bool(rows(use, node))
    return any(able(use, *row) for row in rows(use, node))


def any_possible(use: Use[Any], nodes: list[Node]) -> bool:
    return any(possible(use, node) for node in nodes)
