"""Carrying out costs and effects, in their printed order."""

from typing import Any, Final

from arbitro.core.abilities import events, grammar
from arbitro.core.abilities.prompts import ChoosePrompt, PickPrompt
from arbitro.core.abilities.reading import (
    Use,
    amount_of,
    call,
    holds,
    is_hidden,
    possible,
    rows,
    select,
)
from arbitro.core.abilities.state import AbilityState, Grant, Mark, span_of
from arbitro.core.abilities.tree import Node
from arbitro.core.abilities.words import Kind
from arbitro.core.action import Action
from arbitro.core.flow import Flow

MOST_WORK: Final = 100
"""Effects in one chain: all that a moment or a card sets off, however indirectly."""
MOST_LASTING: Final = 60
"""Marks in force at once, and likewise delayed abilities."""


def carry_out(use: Use[Any], nodes: list[Node]) -> Flow[None]:
    """Each effect finds the state as the earlier ones left it."""
    state: AbilityState = use.state
    ledger = state.ledger
    for node in nodes:
        if state.over or use.stopped:
            return
        ledger.work += 1
        if ledger.work > MOST_WORK and node.word.kind is not Kind.COST:
            cut_short(use)
            return
        picked = True
        for child in node.children:
            if picked and child.word is grammar.CHOSEN:
                picked = yield from _pick(use, node, child)
        if picked and node.word.kind is Kind.MODIFIER:
            _mark(use, node)
        elif picked and node.word.builtin:
            yield from _grammar(use, node)
        elif picked and amount_of(use, node):
            yield from _word(use, node)
        if use.picks:
            _forget_picks(use, node)


def cut_short(use: Use[Any]) -> None:
    use.stopped = True
    state: AbilityState = use.state
    state.emit(events.AbilityCutShort, state.ledger.library.rule, ability=use.ability.entry.key)


def _pick(use: Use[Any], effect: Node, chosen: Node) -> Flow[bool]:
    picks = use.picks = use.picks or {}
    targets: list[Any] = []
    for target in select(use, chosen):
        picks[chosen.key] = target
        if is_hidden(chosen) or possible(use, effect):
            targets.append(target)
    picks.pop(chosen.key, None)
    if not targets:
        return False
    prompt = PickPrompt(use, effect, chosen, targets)
    answer: Action = yield prompt
    picks[chosen.key] = targets[prompt.options().index(answer)]
    if prompt.private():
        use.state.reveal()
    return True


def _forget_picks(use: Use[Any], node: Node) -> None:
    for child in node.children:
        if use.picks and child.word is grammar.CHOSEN:
            use.picks.pop(child.key, None)


def _word(use: Use[Any], node: Node) -> Flow[None]:
    word = node.word
    able = word.able
    for row in rows(use, node):
        if use.state.over or use.stopped:
            return
        if able is not None and not able(use, *row):
            continue
        flow = call(use, node, row)
        if flow is None:
            continue
        outcomes = yield from flow
        before = use.that
        for outcome in word.outcomes:
            if outcome in outcomes:
                use.that = before if node.who is None else row[word.places["who"]]
                yield from carry_out(use, node.nodes(outcome))
        use.that = before


def _mark(use: Use[Any], node: Node) -> None:
    state: AbilityState = use.state
    ledger, named = state.ledger, node.child("for")
    duration = (use.lasts if named is None else named.word) or (
        ledger.library.vocabulary.usual_duration
    )
    assert duration is not None
    amount, entry, span = amount_of(use, node), use.ability.entry, span_of(duration)
    for piece in select(use, node.node("who")) if amount else []:
        if len(ledger.marks) >= MOST_LASTING:
            cut_short(use)
            return
        mark = Mark(piece, node.word, node.passed, amount, entry, use.piece, span)
        ledger.marks = [*ledger.marks, mark]


def _grammar(use: Use[Any], node: Node) -> Flow[None]:
    word = node.word
    state: AbilityState = use.state
    if word is grammar.ALL:
        yield from carry_out(use, node.children)
    elif word is grammar.BRANCH:
        yield from carry_out(use, node.nodes("do" if holds(use, node.child("if")) else "else"))
    elif word is grammar.CHOOSE:
        yield from _choose(use, node)
    elif word is grammar.FOR_EACH:
        before = use.that
        for piece in select(use, node.node("who")):
            use.that = piece
            yield from carry_out(use, node.nodes("do"))
        use.that = before
    elif word is grammar.PREVENT:
        use.moment.prevented = True
        rule = state.ledger.library.rule
        state.emit(events.AbilityPrevented, rule, ability=use.ability.entry.key)
    elif word is grammar.SETTLED:
        # Imported late: it needs the checker and the catalogues, and most matches never do.
        from arbitro.core.abilities.settling import settle

        yield from settle(use, node.arg("text"))
    else:
        _delay(use, node)


def _choose(use: Use[Any], node: Node) -> Flow[None]:
    options = [option for option in node.children if possible(use, option)]
    if options:
        prompt = ChoosePrompt(use, options)
        answer: Action = yield prompt
        chosen = options[prompt.options().index(answer)]
        state: AbilityState = use.state
        key = use.ability.entry.key
        state.emit(events.AbilityChose, prompt.rule, seat=use.seat, ability=key, clause=chosen.key)
        yield from carry_out(use, [chosen])


def _delay(use: Use[Any], node: Node) -> None:
    state: AbilityState = use.state
    ledger = state.ledger
    if len(ledger.grants) >= MOST_LASTING:
        cut_short(use)
        return
    grant = Grant(use.piece, ledger.library.abilities[node.key], span_of(node.node("for").word))
    ledger.grants = [*ledger.grants, grant]
