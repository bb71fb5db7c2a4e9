"""Rolling tests, alone or together (T1 to T3), with their boosts and rerolls."""

from typing import assert_never

from arbitro.core.action import Action
from arbitro.core.flow import Flow
from arbitro.games.takkure.rules import actions, events
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.cards.individual import declare, take_effect
from arbitro.games.takkure.rules.content import Card
from arbitro.games.takkure.rules.dice.grades import (
    CRITICAL,
    D12,
    FAILURE,
    fumbled,
    rank_of,
    result_of,
)
from arbitro.games.takkure.rules.dice.requests import TestRoll
from arbitro.games.takkure.rules.dice.rerolls import (
    Boost,
    Reroll,
    ability_rerolls,
    any_may_reroll,
    could_gain,
    reroll_cards,
)
from arbitro.games.takkure.rules.dice.targets import ASK, NO_FACES, PlayerTest, prepare
from arbitro.games.takkure.rules.injury.fatigue import fatigue_of
from arbitro.games.takkure.rules.pitch.geometry import Point
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import ability_of
from arbitro.games.takkure.rules.teams.tokens import REROLL_COST, most_boost, spend
from arbitro.games.takkure.rules.vocabulary import Ability, TestKind, TokenUse


def passes_test(
    state: TakkureState, player: Player, kind: TestKind, rival: Player | None = None
) -> Flow[bool]:
    """A plain, unopposed test."""
    test = prepare(state, player, kind, player.at, rival)
    yield from roll(state, [test])
    return test.rank != FAILURE


def fit_to_act(state: TakkureState, player: Player) -> Flow[bool]:
    """T43: with a broken vertebra, each action first needs a TCO test."""
    if not player.stats.needs_body_test or (yield from passes_test(state, player, TestKind.BODY)):
        return True
    state.emit(events.Unable, "T43", player=player.id)
    return False


def _passes_int(state: TakkureState, player: Player, at: Point) -> Flow[bool]:
    """Pressure is measured where the roll that it serves is made (T25)."""
    test = prepare(state, player, TestKind.INTELLIGENCE, at)
    yield from roll(state, [test])
    return test.rank != FAILURE


def resolve_card(state: TakkureState, player: Player, card: Card, at: Point) -> Flow[bool]:
    if card.int_test and not (yield from _passes_int(state, player, at)):
        state.emit(events.CardFailed, "T38", card=card.id, player=player.id)
        return False
    take_effect(state, player, card)
    return True


def roll(state: TakkureState, tests: list[PlayerTest]) -> Flow[None]:
    """Roll tests together. Then each may be rerolled, until nobody wants to."""
    for test in tests:
        test.faces = NO_FACES
        if test.boost != 0:
            yield from _boost(state, test, tests)
    for test in tests:
        test.offered = v.NONE
        test.ability_used = test.card_used = False
        yield from _throw(state, test, tests, test.dice, [])
        if test.rank == FAILURE and test.retry is not None and test.target() > 0:
            yield from _retry(state, test, tests)
        if test.kind in (TestKind.TACKLE, TestKind.STEAL) and test.target() > 0:
            state.contested = True
    if any_may_reroll(state, tests):
        yield from _offer_rerolls(state, tests)
    for test in tests:
        # T13: another comparison, or a tie-break, is boosted and paid for on its own.
        test.boost = ASK


def _offer_rerolls(state: TakkureState, tests: list[PlayerTest]) -> Flow[None]:
    again = True
    while again:
        again = False
        for test in tests:
            to_beat = _best_rival(test, tests)
            if test.offered == to_beat or not could_gain(state, test, to_beat):
                continue
            test.offered = to_beat
            ability, cards = ability_rerolls(state, test), reroll_cards(state, test)
            if ability or cards:
                prompt = Reroll(state, test, to_beat, ability, cards)
                again = (yield from _offer(prompt, tests)) or again


def _best_rival(test: PlayerTest, tests: list[PlayerTest]) -> int:
    best = FAILURE
    for other in tests:
        if other.player.seat != test.player.seat:
            best = max(best, other.rank)
    return best


def _boost(state: TakkureState, test: PlayerTest, tests: list[PlayerTest]) -> Flow[None]:
    """T13. A declared boost is paid only now, so one whose roll never comes costs nothing."""
    count = min(test.boost, most_boost(state, test.player))
    if test.boost == ASK and most_boost(state, test.player) > 0:
        action: Action = yield Boost(state, test, tests)
        count = action.read(actions.Boost)["boost"]
    test.boost = max(0, count)
    if count > 0:
        spend(state, test.player, count, TokenUse.BOOST)


def _throw(
    state: TakkureState, test: PlayerTest, tests: list[PlayerTest], count: int, kept: list[int]
) -> Flow[None]:
    player, target = test.player, test.target()
    faces: list[int] = yield TestRoll(test, tests, count)
    test.faces = kept + faces
    test.rank = rank_of(test.faces, target, state.rules.criticals)
    if state.log is not None:
        state.emit(
            events.Tested,
            v.TEST_RULES[test.kind],
            seat=player.seat,
            player=player.id,
            test=test.kind,
            sides=D12,
            dice=list(faces),
            kept=kept,
            target=target,
            base=test.base,
            modifiers=test.listed_modifiers(),
            successes=len([face for face in faces if face <= target]),
            expected=(1000 * count * target + D12 // 2) // D12,
            result=result_of(test.faces, test.rank),
        )


def _retry(state: TakkureState, test: PlayerTest, tests: list[PlayerTest]) -> Flow[None]:
    """A skill's or a card's own reroll costs nothing, so it is always taken."""
    effect, player = test.retry, test.player
    assert effect is not None
    if effect.int_test and not (yield from _passes_int(state, player, test.at)):
        return
    if effect.origin == "card":
        state.emit(events.CardRerolls, "T38", player=player.id, card=effect.source)
    else:
        state.emit(events.SkillRerolls, "T11", player=player.id, skill=effect.source)
    yield from _throw(state, test, tests, test.dice, [])


def _offer(prompt: Reroll, tests: list[PlayerTest]) -> Flow[bool]:
    state, test = prompt.state, prompt.test
    player = test.player
    action: Action = yield prompt
    if action.is_a(actions.Keep):
        return False
    test.offered = v.NONE
    if action.is_a(actions.Card):
        test.card_used = True
        card = state.rules.cards[action.read(actions.Card)["card"]]
        declare(state, player, card)
        if (yield from resolve_card(state, player, card, test.at)):
            yield from _throw(state, test, tests, test.dice, [])
        return True
    test.ability_used = True
    ability = ability_of(state, player)
    match ability:
        case Ability.GRIT:
            spend(state, player, 1, TokenUse.REROLL)
            yield from _throw(state, test, tests, test.dice, [])
        case Ability.PACK:
            spend(state, player, REROLL_COST, TokenUse.REROLL)
            yield from _throw(state, test, tests, 1, kept_dice(state, test))
        case Ability.OVERDRIVE:
            yield from _overdrive(state, test, tests)
        case Ability.NONE:
            raise AssertionError("no reroll is offered without an ability")
        case _:
            assert_never(ability)
    return True


def kept_dice(state: TakkureState, test: PlayerTest) -> list[int]:
    """T13 rerolls one die, and there is never a reason to give up the better of two."""
    if len(test.faces) == 1:
        return []
    first, second = sorted(test.faces)
    return [
        first if rank_of([first], test.target(), state.rules.criticals) == test.rank else second
    ]


def _overdrive(state: TakkureState, test: PlayerTest, tests: list[PlayerTest]) -> Flow[None]:
    """T14."""
    player = test.player
    player.inactive_fatigue += 1
    state.emit(events.Overdrive, "T14", **fatigue_of(player))
    yield from _throw(state, test, tests, test.dice, [])
    if test.rank == CRITICAL:
        player.inactive_fatigue -= 1
        state.emit(events.FatigueRemoved, "T14", **fatigue_of(player))
    elif fumbled(test.faces):
        player.inactive_fatigue -= 1
        player.fatigue += 1
        state.emit(events.FatigueGained, "T14", **fatigue_of(player))
