"""Trying a card or an ability on a copy of the bout, and weighing what it leaves."""

from typing import Any, Final

from arbitro.core.abilities.grammar import MATCH
from arbitro.core.abilities.prompts import AbilityPrompt
from arbitro.core.abilities.reading import Use
from arbitro.core.abilities.state import Moment
from arbitro.core.basics import NOBODY
from arbitro.core.flow import Flow, Prompt, Request, Roll
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.abilities.words import WORDS
from arbitro.games.kumite.bots import effects, worth
from arbitro.games.kumite.bots.choices import rank_options
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.rules.content import Card
from arbitro.games.kumite.rules.moments import any_modifiers
from arbitro.games.kumite.rules.playing import why_not_play
from arbitro.games.kumite.rules.state import Bout

_ROLLING: Final = frozenset(
    [word for word in WORDS.words.values() if word.outcomes or word.name == "injure"]
)


def rolls_dice(card: Card) -> bool:
    return not card.words.isdisjoint(_ROLLING)


def run(bout: Bout, flow: Flow[Any], face: int, style: Style) -> None:
    """The active fighter's dice all show one face, and his rival's the opposite one."""
    answer: Any = None
    while not bout.over:
        try:
            request: Request = flow.send(answer)
        except StopIteration:
            return
        if isinstance(request, Roll):
            own = request.seat == bout.active or request.kind == "injury"
            answer = [face if own else 7 - face] * request.count
        elif isinstance(request, AbilityPrompt) and not request.private() and not bout.over:
            answer = rank_options(bout, request, style).best()
        else:
            assert isinstance(request, Prompt)
            answer = request.default()


def standing(bout: Bout, seat: int) -> float:
    """What lasts beyond this action, for the seat and against his rival."""
    total = 0.0 if bout.holder == NOBODY else worth.HOLD if bout.holder == seat else -worth.HOLD
    for owner in range(2):
        fighter = bout.fighter(owner)
        own = 0.9 * fighter.stamina + worth.marks_worth(fighter.next_marks)
        own -= worth.BLINDNESS if fighter.blind_until > bout.round else 0.0
        own += 0.15 * fighter.tokens + (in_force(bout, owner) if any_modifiers(bout) else 0.0)
        total += own if owner == seat else -own + (worth.FALL if fighter.down else 0.0)
    return total


def in_force(bout: Bout, seat: int) -> float:
    """What abilities have left on a fighter. A plan for this turn counts the rest by itself."""
    total = 0.0
    for mark in bout.ledger.marks:
        span = mark.span
        if mark.piece == seat and span.period in (table.ROUND.name, MATCH.name):
            # It may be for one type of card or one pool, and so not count every time.
            share = 0.6 if any(narrowed is not None for narrowed in mark.passed) else 1.0
            lasts = effects.span_worth(span.period, span.ends - span.waits)
            total += share * lasts * mark.word.worth * mark.amount
    for grant in bout.ledger.grants:
        if grant.piece == seat and (
            grant.span.period != table.TURN.name or _can_attack(bout, seat)
        ):
            use = Use(bout, seat, grant.ability, Moment(seat))
            total += effects.nodes_worth(use, grant.ability.effects, False)
    return total


def _can_attack(bout: Bout, seat: int) -> bool:
    fighter = bout.fighter(seat)
    hand = [bout.library.cards[name] for name in fighter.hand if name in bout.library.cards]
    return any(card.is_attack and why_not_play(bout, fighter, card) is None for card in hand)
