"""What abilities are worth to their user, in points of damage. It goes by words, never by cards.

A word with no rate in `rates` has the rough worth that its own entry in the table gives it.
"""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from arbitro.core.abilities import grammar
from arbitro.core.abilities.reading import Use, amount_of, holds, possible, select
from arbitro.core.abilities.state import Moment
from arbitro.core.abilities.tree import Ability, Node
from arbitro.core.abilities.words import Kind, Word
from arbitro.core.abilities.worth import worth as rough_worth
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.abilities.table import Occasion
from arbitro.games.kumite.abilities.words import WORDS
from arbitro.games.kumite.bots import worth
from arbitro.games.kumite.bots.rates import RATES, damage, hold_worth
from arbitro.games.kumite.bots.worth import FALL, HOLD
from arbitro.games.kumite.rules.content import Card
from arbitro.games.kumite.rules.moments import has_reached_limit
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Attribute

PUSH: Final[Word] = WORDS.words["push"]
ADVANCE: Final[Word] = WORDS.words["advance"]
KNOCK_DOWN: Final[Word] = WORDS.words["knock_down"]
DROP: Final[Word] = WORDS.words["drop"]
RIVAL: Final[Word] = WORDS.words["rival"]
_UNSURE: Final = 0.5
_ROUNDS_THAT_COUNT: Final = 3


def is_of_rival(node: Node) -> bool:
    who = node.who
    return who is not None and who.word is RIVAL


def _use(bout: Bout, user: Fighter, ability: Ability) -> Use[Any]:
    return Use(bout, user.seat, ability, Moment(user.seat))


def _applies(bout: Bout, user: Fighter, ability: Ability) -> bool:
    """As things stand. A condition on dice that are still to be rolled is taken to hold."""
    if has_reached_limit(bout, user.seat, ability):
        return False
    condition = ability.condition
    return condition is None or condition.needy or holds(_use(bout, user, ability), condition)


def _amount(bout: Bout, user: Fighter, ability: Ability, node: Node) -> int:
    counted = node.counted
    if counted is None:
        return node.amount
    each: int = counted.arg("each")
    return each if counted.needy else amount_of(_use(bout, user, ability), node)


@mypyc_attr(acyclic=True, free_list_len=1)
class Sight:
    """What a card would plainly do to the rolls of its own technique."""

    __slots__ = ("dice", "impact", "resistance", "rival_dice", "rival_impact")

    def __init__(self, bout: Bout, user: Fighter, card: Card) -> None:
        self.dice = self.rival_dice = self.resistance = self.impact = self.rival_impact = 0
        for ability in card.always:
            self._add(bout, user, ability)
        for ability in card.entry.on_play:
            if not ability.optional:
                self._add(bout, user, ability)

    def _add(self, bout: Bout, user: Fighter, ability: Ability) -> None:
        for node in ability.effects:
            if _is_seen(node) and _applies(bout, user, ability):
                amount = _amount(bout, user, ability, node)
                if node.word is table.IMPACT:
                    self.impact += amount if node.mine else 0
                    self.rival_impact += 0 if node.mine else amount
                elif node.passed[0] == Attribute.RES:
                    self.resistance += amount if node.mine == (bout.active != user.seat) else 0
                elif node.mine:
                    self.dice += amount
                else:
                    self.rival_dice += amount


def _is_seen(node: Node) -> bool:
    return (node.word is table.DICE or node.word is table.IMPACT) and node.args[-1] is None


def amount_done(bout: Bout, user: Fighter, card: Card, word: Word, to_user: bool = False) -> int:
    """How much of one effect a card would have on the rival, or on its user, if it succeeded."""
    if word not in card.words:
        return 0
    total = 0
    for ability in card.entry.abilities:
        if ability in card.on_failure:
            continue
        for node in ability.effects:
            if node.word is word and node.mine == to_user and _applies(bout, user, ability):
                total += _amount(bout, user, ability, node)
    return total


def play_worth(bout: Bout, user: Fighter, card: Card) -> float:
    """Whatever the dice say. It leaves out the `Sight`, and what a push does at the edge."""
    total = _abilities_worth(bout, user, card.entry.on_play)
    if len(card.others):
        total += _UNSURE * _abilities_worth(bout, user, card.others)
    if len(card.always):
        total += _abilities_worth(bout, user, card.always)
    requirement = card.entry.requirement
    if card.pays and requirement is not None:
        total += nodes_worth(_use(bout, user, requirement), requirement.costs, False)
    return total


def success_worth(bout: Bout, user: Fighter, card: Card) -> float:
    total = _abilities_worth(bout, user, card.on_success)
    if card.hold:
        total += hold_worth(bout, user)
    return total


def failure_worth(bout: Bout, user: Fighter, card: Card) -> float:
    return _abilities_worth(bout, user, card.on_failure)


def _abilities_worth(bout: Bout, user: Fighter, abilities: list[Ability]) -> float:
    total = 0.0
    for ability in abilities:
        if ability.optional:
            if _applies(bout, user, ability):
                use = _use(bout, user, ability)
                if all(cost.needy or possible(use, cost) for cost in ability.costs):
                    total += max(0.0, nodes_worth(use, ability.costs + ability.effects, False))
            continue
        for node in ability.effects:
            if not _is_seen(node) and _applies(bout, user, ability):
                total += _node_worth(bout, user, ability, node)
    return total


def _node_worth(bout: Bout, user: Fighter, ability: Ability, node: Node) -> float:
    """Most effects name a fighter and a number outright, and need no `Use`."""
    rate = RATES.get(node.word)
    if rate is not None and node.counted is None:
        if node.mine or node.who is None:
            return rate(bout, user, node.amount, node)
        if is_of_rival(node):
            return -rate(bout, bout.rival(user), node.amount, node)
    return nodes_worth(_use(bout, user, ability), [node], False)


def nodes_worth(use: Use[Any], nodes: list[Node], known: bool = True) -> float:
    """Unless their moment is `known`, what depends on it is guessed."""
    total = 0.0
    for node in nodes:
        word = node.word
        if word is grammar.CHOOSE:
            total += max([nodes_worth(use, [option], known) for option in node.children])
        elif word is grammar.ALL:
            total += nodes_worth(use, node.children, known)
        elif word is grammar.BRANCH and (known or not node.node("if").needy):
            total += nodes_worth(
                use, node.nodes("do" if holds(use, node.child("if")) else "else"), known
            )
        elif word is grammar.NEXT or word is grammar.WHENEVER:
            total += nodes_worth(use, node.nodes("do"), False) * (
                0.7 if word is grammar.NEXT else 1.2
            )
        elif word is grammar.PREVENT and known:
            total += _prevention(use)
        elif word.outcomes:
            total += _UNSURE * nodes_worth(
                use, node.nodes("success") + node.nodes("failure"), known
            )
        elif word.kind is Kind.MODIFIER:
            lasts = node.child("for")
            span = (
                1.0
                if lasts is None
                else span_worth(lasts.word.period, lasts.word.ends - lasts.word.waits)
            )
            total += span * rough_worth(use, [node], known)
        else:
            total += _effect_worth(use, node, known)
    return total


def span_worth(period: str, ends: int) -> float:
    """About how many times a modifier will count."""
    if period == grammar.MATCH.name:
        return float(_ROUNDS_THAT_COUNT)
    return float(ends) if period == table.ROUND.name else 1.0


def _effect_worth(use: Use[Any], node: Node, known: bool) -> float:
    rate, who = RATES.get(node.word), node.who
    if rate is None or (not known and who is not None and who.needy):
        if known and node.word.name == "reroll_injury" and possible(use, node):
            return _for_user(use, 0.3 * (_about(use).amount - 7.5))
        return rough_worth(use, [node], known)
    bout: Bout = use.state
    user = bout.fighter(use.piece)
    amount = amount_of(use, node) if known else _amount(bout, user, use.ability, node)
    if not amount:
        return 0.0
    values: list[float] = []
    for seat in [use.piece] if who is None else select(use, who):
        value = rate(bout, bout.fighter(seat), amount, node)
        values.append(value if seat == use.piece else -value)
    return max(values) if who is not None and who.word is grammar.CHOSEN else sum(values)


def _about(use: Use[Any]) -> Occasion:
    about: Occasion = use.about
    return about


def _for_user(use: Use[Any], for_subject: float) -> float:
    return for_subject if use.moment.subject == use.piece else -for_subject


def _prevention(use: Use[Any]) -> float:
    bout: Bout = use.state
    ability, subject = use.ability, bout.fighter(use.moment.subject)
    trigger = ability.trigger
    if trigger is not None and trigger.word.builtin:
        trigger = ability.entry.window
    word = None if trigger is None else trigger.word
    if word is table.WOULD_BE_HURT:
        return _for_user(use, -damage(bout, subject, _about(use).amount, ability.node))
    if word is table.WOULD_BECOME:
        return _for_user(use, -worth.condition_worth(subject, _about(use).name))
    if word is table.INJURY_ROLLED:
        return _for_user(use, 0.3 * (_about(use).amount - 5))
    if word is table.PLAYS_CARD:
        return _for_user(use, -0.8 - 0.6 * _about(use).cost)
    if word is table.MEETS_EDGE:
        return _for_user(use, worth.edge_worth(bout, subject))
    return _for_user(use, 0.0 if word is None else _PREVENTING.get(word, 0.0))


_PREVENTING: Final[dict[Word, float]] = {
    table.WOULD_BE_KNOCKED_OUT: 50.0,
    table.WOULD_FALL: FALL,
    table.WOULD_BE_HELD: 1.5 * HOLD,
    table.WOULD_BE_PUSHED: 0.4,
    table.TAKES_ACTION: -0.6,
}
