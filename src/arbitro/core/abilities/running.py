"""What the rules call: firing a trigger, playing a card, and offering what is used at will."""

from typing import Any, Final

from arbitro.core.abilities import events, grammar
from arbitro.core.abilities.effects import MOST_WORK, carry_out, cut_short
from arbitro.core.abilities.prompts import MayPrompt, RespondPrompt, name_of, use_action
from arbitro.core.abilities.reading import Use, any_possible, concerns, holds, possible
from arbitro.core.abilities.state import (
    NO_PIECE,
    AbilityState,
    Borne,
    Grant,
    Ledger,
    Moment,
    Resolving,
    span_of,
)
from arbitro.core.abilities.tree import Ability, Entry, Node
from arbitro.core.abilities.words import Word
from arbitro.core.action import Action
from arbitro.core.flow import Flow

MOST_DEPTH: Final = 6
"""How deep abilities and answering cards may interrupt one another."""
MOST_AT_WILL: Final = 5
"""Uses of an ability at will in its trigger's period, whatever its own limit."""
_NOBODY: Final[list[Borne]] = []


def listens(state: AbilityState, trigger: Word) -> bool:
    """Whether anything could answer. Ask before `fire`, to save making a generator."""
    ledger = state.ledger
    for grant in ledger.grants:
        node = grant.ability.trigger
        if node is not None and node.word is trigger:
            return True
    return trigger.name in ledger.borne or trigger.name in ledger.answers


def fire(
    state: AbilityState, trigger: Word, subject: int = NO_PIECE, about: Any = None
) -> Flow[bool]:
    """Announce a moment, and say whether it was prevented. The match may be over afterwards.

    What pieces bear answers first, then what is in force from oldest to newest, then hands.
    """
    moment = Moment(subject, about)
    ledger = state.ledger
    _enter(ledger)
    answered: list[tuple[str, int]] = []
    for use in _listeners(state, trigger, moment, False):
        ability = use.ability
        if state.over or moment.prevented:
            break
        once = (ability.key, _user(use))
        if _ready(use) and not (ability.entry.shared and once in answered):
            answered.append(once)
            yield from _offer(use)
    if trigger.name in ledger.answers:
        first = 0 if subject == NO_PIECE else ledger.library.host.seat(state, subject)
        yield from _respond(state, trigger, moment, first)
        yield from _respond(state, trigger, moment, 1 - first)
    ledger.depth -= 1
    return moment.prevented


def bound_to_answer(state: AbilityState, trigger: Word, subject: int, about: Any) -> list[str]:
    """The keys of the entries that would answer a moment with nobody's leave, for the odds."""
    uses = _listeners(state, trigger, Moment(subject, about), False)
    keys = [use.ability.entry.key for use in uses if not use.ability.optional and _ready(use)]
    return list(dict.fromkeys(keys))


# Cards


def may_play(state: AbilityState, piece: int, card: Entry, moment: Moment | None = None) -> bool:
    """Whether its `to_play` is met. A card that answers a trigger needs that moment."""
    requirement = card.requirement
    if requirement is None:
        return True
    if card.window is not None and moment is None:
        return False
    use = Use(state, piece, requirement, moment or Moment(piece))
    return (card.window is None or concerns(use, card.window)) and _allowed(use)


def pay(state: AbilityState, piece: int, card: Entry, moment: Moment | None = None) -> Flow[bool]:
    """Pay what its `to_play` asks. It is apart from `play`, as a cancelled card is still paid.

    False if a cost stopped the card, as a failed test may.
    """
    if card.requirement is None:
        return True
    use = Use(state, piece, card.requirement, moment or Moment(piece))
    _count(use)
    yield from resolve(use, use.ability.costs)
    return not use.stopped


def resolve(use: Use[Any], nodes: list[Node]) -> Flow[None]:
    """Carry out a part of an ability, as a chain of its own unless one is under way."""
    state: AbilityState = use.state
    _enter(state.ledger)
    yield from carry_out(use, nodes)
    state.ledger.depth -= 1


def put_in_force(state: AbilityState, piece: int, card: Entry, duration: Word) -> None:
    """All of `play` for a card with nothing `on_play`, without the cost of a generator."""
    if card.lasting:
        span = span_of(duration)
        state.ledger.grants = state.ledger.grants + [Grant(piece, a, span) for a in card.lasting]


def play(
    state: AbilityState, piece: int, card: Entry, duration: Word, moment: Moment | None = None
) -> Flow[None]:
    """Put a card in force for a duration, and resolve what it does on being played."""
    put_in_force(state, piece, card, duration)
    _enter(state.ledger)
    for ability in card.on_play:
        use = Use(state, piece, ability, moment or Moment(piece))
        use.lasts = duration
        if not state.over and _allowed(use):
            yield from _offer(use)
    state.ledger.depth -= 1


def _respond(state: AbilityState, trigger: Word, moment: Moment, seat: int) -> Flow[None]:
    ledger = state.ledger
    host = ledger.library.host
    while not (state.over or moment.prevented or _exhausted(ledger)):
        plays = [
            (piece, card)
            for owner, card in ledger.answers[trigger.name]
            if owner == seat and host.may_hold(state, seat, card)
            for piece in host.players(state, seat, card)
            if may_play(state, piece, card, moment)
        ]
        if not plays:
            return
        prompt = RespondPrompt(state, seat, moment, plays)
        answer: Action = yield prompt
        index = prompt.options().index(answer)
        if not index:
            return
        ledger.work += 1
        piece, card = prompt.plays[index - 1]
        yield from host.respond(state, piece, card, moment)


# At will


def offers(
    state: AbilityState, trigger: Word, piece: int, about: Any = None, apart: bool = False
) -> list[Use[Any]]:
    """What the piece's side may use now. Add the `use_action` of each to the game's own prompt."""
    seat = state.ledger.library.host.seat(state, piece)
    uses = _listeners(state, trigger, Moment(piece, about), apart)
    return [u for u in uses if u.seat == seat and _ready(u) and any_possible(u, u.ability.effects)]


def offered(uses: list[Use[Any]], action: Action) -> Use[Any] | None:
    for use in uses:
        if use_action(use) == action:
            return use
    return None


def take(use: Use[Any]) -> Flow[None]:
    """Use an ability that was on offer, or that must be used."""
    state: AbilityState = use.state
    ledger, ability = state.ledger, use.ability
    _enter(ledger)
    _count(use)
    if ability.node.word is grammar.NEXT:
        spent = _grant(use)
        ledger.grants = [grant for grant in ledger.grants if grant is not spent]
    if state.log is not None:
        state.emit(
            events.AbilityUsed, ledger.library.rule, seat=use.seat, piece=name_of(state, use.piece),
            ability=ability.entry.key, clause=ability.key,
        )  # fmt: skip
    outer = ledger.resolving
    ledger.resolving = Resolving(ability, use.piece, outer)
    if ability.costs:
        yield from carry_out(use, ability.costs)
    yield from carry_out(use, ability.effects)
    ledger.resolving = outer
    ledger.depth -= 1


def _offer(use: Use[Any]) -> Flow[None]:
    state: AbilityState = use.state
    ability = use.ability
    for turn in range(ability.repeat):
        if turn and (state.over or use.stopped or use.moment.prevented or not _allowed(use)):
            return
        # What would do nothing is not asked, logged or counted. A `next` has had its turn, though.
        if ability.node.word is not grammar.NEXT and not any_possible(use, ability.effects):
            return
        if _exhausted(state.ledger):
            cut_short(use)
            return
        if ability.optional:
            answer: Action = yield MayPrompt(use)
            if answer.is_a(events.AbilityDecline):
                return
        yield from take(use)


def _enter(ledger: Ledger) -> None:
    if not ledger.depth:
        ledger.work = 0
    ledger.depth += 1


def _exhausted(ledger: Ledger) -> bool:
    # Each interruption enters twice: its moment, and its ability or card.
    return ledger.depth > 2 * MOST_DEPTH or ledger.work >= MOST_WORK


def _listeners(state: AbilityState, trigger: Word, moment: Moment, apart: bool) -> list[Use[Any]]:
    ledger = state.ledger
    found: list[Use[Any]] = []
    for each in ledger.borne.get(trigger.name_apart if apart else trigger.name, _NOBODY):
        mine = each.piece == moment.subject or not each.node.mine
        if mine and ledger.library.host.works(state, each.piece, each.ability.entry, moment.about):
            found.append(Use(state, each.piece, each.ability, moment))
    for grant in ledger.grants:
        node = grant.ability.trigger
        begun = not grant.span.waits
        if node is not None and node.word is trigger and begun and grant.ability.apart == apart:
            use = Use(state, grant.piece, grant.ability, moment)
            use.granted = True
            found.append(use)
    for use in found:
        use.lasts = trigger.lasts
    return found


def _grant(use: Use[Any]) -> Grant | None:
    state: AbilityState = use.state
    for grant in state.ledger.grants:
        if grant.ability is use.ability and grant.piece == use.piece and not grant.span.waits:
            return grant
    return None


def _ready(use: Use[Any]) -> bool:
    """Whether it answers this moment. No ability answers what it has itself set off."""
    state: AbilityState = use.state
    resolving = state.ledger.resolving
    while resolving is not None:
        if resolving.ability is use.ability and resolving.piece == use.piece:
            return False
        resolving = resolving.outer
    if use.granted and _grant(use) is None:
        return False
    trigger = use.ability.trigger
    return trigger is not None and concerns(use, trigger) and _allowed(use)


def _allowed(use: Use[Any]) -> bool:
    state: AbilityState = use.state
    ability, uses = use.ability, state.ledger.uses
    if uses:
        for period, most in _limits(ability).items():
            if uses.get((ability.key, _user(use), period), 0) >= most:
                return False
    return holds(use, ability.condition) and all(possible(use, cost) for cost in ability.costs)


def _limits(ability: Ability) -> dict[str, int]:
    limits = {ability.period: ability.limit} if ability.limit else {}
    at_will = "" if ability.trigger is None else ability.trigger.word.at_will
    if at_will:
        limits[at_will] = min(MOST_AT_WILL, limits.get(at_will, MOST_AT_WILL))
    return limits


def _user(use: Use[Any]) -> int:
    return use.seat if use.ability.entry.shared else use.piece


def _count(use: Use[Any]) -> None:
    state: AbilityState = use.state
    ledger = state.ledger
    for period in _limits(use.ability):
        key = (use.ability.key, _user(use), period)
        ledger.uses = {**ledger.uses, key: ledger.uses.get(key, 0) + 1}
