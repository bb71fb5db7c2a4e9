"""Rolling tests, alone or together (T1 to T3), with their boosts and rerolls."""

from arbitro.core.abilities.modifiers import total
from arbitro.core.abilities.running import fire, listens, take
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.abilities.occasion import NO_FACES
from arbitro.games.takkure.rules import actions, events
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.cards.individual import declare, moment_of, resolve_card
from arbitro.games.takkure.rules.dice.grades import D12, FAILURE, rank_of, result_of
from arbitro.games.takkure.rules.dice.requests import TestRoll
from arbitro.games.takkure.rules.dice.rerolls import (
    Boost,
    Reroll,
    any_may_reroll,
    could_gain,
    reroll_abilities,
    reroll_cards,
)
from arbitro.games.takkure.rules.dice.targets import (
    AFTER_INT,
    ASK,
    NEVER,
    NO_ABILITIES,
    PlayerTest,
    prepare,
)
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.tokens import most_boost, pay_boost
from arbitro.games.takkure.rules.vocabulary import TestKind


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


def roll(state: TakkureState, tests: list[PlayerTest]) -> Flow[None]:
    """Roll tests together. Then each may be rerolled, until nobody wants to."""
    within_another, at_ease = state.rolling, state.at_ease
    state.rolling, state.at_ease = True, False
    for test in tests:
        test.faces, test.together = NO_FACES, tests
    if listens(state, table.BEFORE_ROLL):
        yield from _before_rolls(state, tests)
    for test in tests:
        if test.boost != 0:
            yield from _boost(state, test, tests)
    for test in tests:
        test.offered, test.card_used, test.used = v.NONE, False, NO_ABILITIES
        yield from throw(state, test, test.dice, [])
        if test.rank == FAILURE and test.retry != NEVER and test.target() > 0:
            yield from _retry(state, test)
        challenge = test.kind in (TestKind.TACKLE, TestKind.STEAL)
        state.contested = state.contested or (challenge and test.target() > 0)
    if any_may_reroll(state, tests):
        yield from _offer_rerolls(state, tests)
    if not within_another and state.ledger.depth == 0:
        # A test that an ability or a card calls for is not "his next roll".
        _end_rolls(state, tests)
    if listens(state, table.ROLLED):
        yield from _after_roll(state, tests)
    for test in tests:
        # T13: another comparison, or a tie-break, is boosted and paid for on its own.
        test.boost, test.together = ASK, None
    state.rolling, state.at_ease = within_another, at_ease


def _end_rolls(state: TakkureState, tests: list[PlayerTest]) -> None:
    for test in tests:
        state.ledger.end(table.ROLL, test.player.index)


def _after_roll(state: TakkureState, tests: list[PlayerTest]) -> Flow[None]:
    for test in tests:
        yield from fire(state, table.ROLLED, test.player.index, test)


def _before_rolls(state: TakkureState, tests: list[PlayerTest]) -> Flow[None]:
    for test in tests:
        yield from before_roll(state, test)


def before_roll(state: TakkureState, test: PlayerTest) -> Flow[None]:
    """Let abilities act on a prepared test. What they add is for this one roll."""
    before = _afresh(state, test)
    yield from fire(state, table.BEFORE_ROLL, test.player.index, test)
    after = _afresh(state, test)
    test.total += after.total - before.total - test.shift
    test.shift = after.total - before.total
    test.shifted = list(after.modifiers or [])
    for modifier in before.modifiers or []:
        if modifier in test.shifted:
            test.shifted.remove(modifier)
        else:
            undone = modifier.copy()
            undone["value"] = -modifier["value"]
            test.shifted.append(undone)
    test.dice = min(2, test.dice + max(0, after.dice - before.dice))
    test.retry = max(test.retry, after.retry)


def _afresh(state: TakkureState, test: PlayerTest) -> PlayerTest:
    rival = None if test.rival == v.NONE else state.players[test.rival]
    return prepare(state, test.player, test.kind, test.at, rival, test.band)


def _offer_rerolls(state: TakkureState, tests: list[PlayerTest]) -> Flow[None]:
    again = True
    while again:
        again = False
        for test in tests:
            to_beat = _best_rival(test, tests)
            if test.offered == to_beat or not could_gain(state, test, to_beat):
                continue
            test.offered = to_beat
            uses, cards = reroll_abilities(state, test), reroll_cards(state, test)
            if uses or cards:
                again = (yield from _offer(Reroll(state, test, to_beat, uses, cards))) or again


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
        pay_boost(state, test.player, count)


def throw(state: TakkureState, test: PlayerTest, count: int, kept: list[int]) -> Flow[None]:
    player, target = test.player, test.target()
    faces: list[int] = yield TestRoll(test, count)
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


def _retry(state: TakkureState, test: PlayerTest) -> Flow[None]:
    """A free reroll is always taken. Its INT test feels the pressure where he rolls (T25)."""
    player, tested = test.player, test.retry == AFTER_INT
    sources: list[Json] = []
    if state.log is not None:
        word = table.TESTED_REROLL if tested else table.FREE_REROLL
        total(state, word, player.index, test, sources)
    if tested:
        wits = prepare(state, player, TestKind.INTELLIGENCE, test.at)
        yield from roll(state, [wits])
        if wits.rank == FAILURE:
            return
    for source in sources[:1]:
        state.emit(events.Rerolls, "T11", player=player.id, ability=source["params"]["ability"])
    yield from throw(state, test, test.dice, [])


def _offer(prompt: Reroll) -> Flow[bool]:
    state, test = prompt.state, prompt.test
    action: Action = yield prompt
    if action.is_a(actions.Keep):
        return False
    test.offered = v.NONE
    if action.is_a(actions.Card):
        test.card_used = True
        yield from _after_failure(state, test, action.read(actions.Card)["card"])
    else:
        use = prompt.use_of(action)
        test.used = [*test.used, use.ability.key]
        yield from take(use)
    return True


def _after_failure(state: TakkureState, test: PlayerTest, card_id: str) -> Flow[None]:
    """A card that gives him a reroll is spent on this one."""
    player, card = test.player, state.rules.cards[card_id]
    declare(state, player, card)
    yield from resolve_card(state, player, card, moment_of(player, test.at))
    sources: list[Json] = []
    total(state, table.FREE_REROLL, player.index, test, sources)
    if any(source["params"]["ability"] == card.entry.key for source in sources):
        state.ledger.cancel(player.index, card.entry)
        yield from throw(state, test, test.dice, [])


def kept_dice(state: TakkureState, test: PlayerTest) -> list[int]:
    """T13 rerolls one die, and there is never a reason to give up the better of two."""
    if len(test.faces) == 1:
        return []
    first, second = sorted(test.faces)
    return [
        first if rank_of([first], test.target(), state.rules.criticals) == test.rank else second
    ]
