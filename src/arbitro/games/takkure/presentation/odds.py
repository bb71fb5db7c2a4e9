"""Exact odds for the page, with each modifier and its source.

Where abilities can turn out in too many ways, `odds_of` gives None and the rest raise
`TooManyWaysError`.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial

from arbitro.core.abilities.running import listens
from arbitro.core.action import Action
from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.presentation import choice_types as t
from arbitro.games.takkure.presentation import played_out
from arbitro.games.takkure.presentation.winners import in_turn
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.contests import (
    ball_on_ground,
    reception_test,
    tacklers,
    tackles_on,
)
from arbitro.games.takkure.rules.activation.second_action import shared_dice, unopposed_rivals
from arbitro.games.takkure.rules.activation.second_choice import END, contest_of, renewed
from arbitro.games.takkure.rules.activation.sequence import declared
from arbitro.games.takkure.rules.aftermath import at_ease
from arbitro.games.takkure.rules.cards.individual import moment_of, resolve_card
from arbitro.games.takkure.rules.dice.branches import TooManyWaysError, branches
from arbitro.games.takkure.rules.dice.chances import acting_before, spec_of, success
from arbitro.games.takkure.rules.dice.forecasts import forecast
from arbitro.games.takkure.rules.dice.targets import PlayerTest, prepare
from arbitro.games.takkure.rules.pitch.geometry import Point, distance
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import Outcome, TestKind

GOOD = (Outcome.CRITICAL, Outcome.SUCCESS, Outcome.CAUGHT)

Branch = tuple[TakkureState | Outcome, Fraction]
"""The match just before the roll, or the outcome that came instead of it, and its chance."""


def chance(value: Fraction) -> t.TakkureChance:
    return {"fraction": str(value), "value": round(float(value), 4)}


def explained(state: TakkureState) -> TakkureState:
    """A copy to try things on, whose tests list their modifiers."""
    twin = state.copy()
    twin.explain = True
    return twin


def succeeds(state: TakkureState, test: PlayerTest) -> Fraction:
    if test.together is None and played_out.acts_on_rolls(state, [test.player]):
        return played_out.succeeds(state, test)
    return success(spec_of(state, test))


def shown(state: TakkureState, test: PlayerTest) -> t.TakkureTest:
    return {
        "player": test.player.id,
        "test": test.kind,
        "rule": v.TEST_RULES[test.kind],
        "base": test.base,
        "modifiers": test.listed_modifiers(),
        "target": test.target(),
        "dice": test.dice,
        "chance": chance(succeeds(state, test)),
        "pending": acting_before(state, test) if test.together is None else [],
    }


def fitness(state: TakkureState, player: Player) -> Fraction:
    """T43: the chance that he gets to act at all."""
    if not player.stats.needs_body_test:
        return Fraction(1)
    return succeeds(state, prepare(state, player, TestKind.BODY, player.at))


def _holders(state: TakkureState) -> list[Player]:
    return [] if state.holder == v.NONE else [state.players[state.holder]]


def must_play_out(state: TakkureState, player: Player, action: Action) -> bool:
    """Whether an ability or an injury may come between the dice, which no formula covers."""
    carrier = state.carrier()
    frail = carrier is not None and carrier.bruises + 1 >= carrier.stats.body
    if frail and carrier is not player and tacklers(state):
        return True
    receiver = contest_of(state, player, action).receiver
    involved = [player, *_holders(state), *([receiver] if receiver else [])]
    return played_out.acts_in_action(state, involved)


def stopped_by(state: TakkureState, player: Player, action: Action) -> dict[int, Fraction]:
    """By each defender's index, the chance that he is the one who stops the action."""
    found: dict[int, Fraction] = {}
    for (_, defender), likely in played_out.endings(state, player, action).items():
        found[defender] = found.get(defender, Fraction(0)) + likely
    return found


def unopposed_wins(state: TakkureState) -> dict[str, Fraction]:
    """For each defender, the chance that his tackle or steal is the one that lands (T30)."""
    rivals = unopposed_rivals(state)
    if rivals and played_out.acts_in_action(state, _holders(state)):
        stoppers = stopped_by(state, state.players[state.active], END)
        return {rival.player.id: stoppers.get(rival.subject, Fraction(0)) for rival in rivals}
    winners = in_turn([success(spec_of(state, rival)) for rival in rivals])
    return {rival.player.id: winners[index] for index, rival in enumerate(rivals)}


def _up_to_dice(index: int, action: Action, at: Point, state: TakkureState) -> Flow[Action | None]:
    """What abilities and his own cards do first. It gives the action, if it is still made."""
    player, cards = state.players[index], actions.rolled(action).get("cards", [])
    still: Action | None = action
    if listens(state, table.DECLARES):
        still = yield from declared(state, player, action)
    if still is None or not cards:
        return still
    for card in cards:
        moment = moment_of(player, at)
        yield from at_ease(state, resolve_card(state, player, state.rules.cards[card], moment))
    return renewed(state, player, still)


def _after_tackles(state: TakkureState, index: int) -> Iterator[Branch]:
    """T27: before a pick-up, tackles on the team-mate who holds the ball are rolled unopposed."""
    left = Fraction(1)
    if index != state.holder and not ball_on_ground(state):
        felled = explained(state)
        felled.players[state.holder].down += 1
        for tackle in tackles_on(state, state.players[state.holder]):
            down = success(spec_of(state, tackle))
            yield Outcome.TACKLED if state.play else felled, left * down
            left *= 1 - down
    yield state, left


def _outcomes(state: TakkureState | Outcome, index: int, action: Action) -> dict[Outcome, Fraction]:
    if isinstance(state, Outcome):
        return {state: Fraction(1)}
    player = state.players[index]
    contest = contest_of(state, player, action)
    dice = shared_dice(state, contest, action) if contest.splits() else None
    found = forecast(state, contest, dice).outcomes
    if not player.stats.needs_body_test:
        return found
    fit = fitness(state, player)
    found = {name: fit * likely for name, likely in found.items()}
    # If he cannot act, the tackles or steals that are left are rolled unopposed.
    stopped = sum(unopposed_wins(state).values()) if contest.rivals else 0
    lost = Outcome.STOLEN if ball_on_ground(state) else Outcome.TACKLED
    found[lost] = found.get(lost, Fraction(0)) + (1 - fit) * stopped
    return {**found, Outcome.UNABLE: (1 - fit) * (1 - stopped)}


def _from_the_dice(
    state: TakkureState, index: int, action: Action
) -> Iterator[tuple[Outcome, Fraction]]:
    player = state.players[index]
    if must_play_out(state, player, action):
        for (name, _), likely in played_out.endings(state, player, action).items():
            yield name, likely
        return
    for branch, likely in _after_tackles(state, index):
        for name, share in _outcomes(branch, index, action).items():
            yield name, likely * share


def odds_of(state: TakkureState, player: Player, action: Action) -> t.TakkureOdds | None:
    """An accepted second action with dice. The tests shown are those if every card takes effect."""
    try:
        return _odds_of(state, player, action)
    except TooManyWaysError:
        return None


def _odds_of(state: TakkureState, player: Player, action: Action) -> t.TakkureOdds:
    index, state = player.index, explained(state)
    player = state.players[index]
    player.boost = actions.rolled(action).get("boost", 0)
    at = contest_of(state, player, action).at
    return odds_after(state, index, action, partial(_up_to_dice, index, action, at))


def odds_after(
    state: TakkureState,
    index: int,
    action: Action,
    before_dice: Callable[[TakkureState], Flow[Action | None]],
) -> t.TakkureOdds:
    """The same, where `before_dice` is all that is left to happen first."""
    player, worlds = state.players[index], branches(state, before_dice)
    first = [
        shown(state, prepare(state, state.players[test.subject], test.kind, test.at))
        for test in worlds[0].run.history.tests
    ]
    if player.stats.needs_body_test:
        at = contest_of(state, player, action).at
        first.append(shown(state, prepare(state, player, TestKind.BODY, at)))
    totals = dict.fromkeys(Outcome, Fraction(0))
    for world in worlds:
        if world.run.result is None:
            totals[Outcome.FAILURE] += world.chance
            continue
        for name, likely in _from_the_dice(world.run.state, index, world.run.result):
            totals[name] += world.chance * likely
    if worlds[0].run.result is not None:
        state = worlds[0].run.state
    contest = contest_of(state, state.players[index], action)
    dice = shared_dice(state, contest, action) if contest.splits() else []
    rivals = [shown(state, test) for test in contest.rivals]
    for rival, count in zip(rivals, dice, strict=False):
        rival["faces"] = count
    if index != state.holder and not ball_on_ground(state):
        first += [shown(state, test) for test in tackles_on(state, state.players[state.holder])]
    receiver = contest.receiver
    reception = reception_test(state, receiver, contest.band) if receiver else None
    return {
        "action": action.to_json(),
        "test": action.kind,
        "success": chance(sum((totals[name] for name in GOOD), Fraction(0))),
        "outcomes": [
            {"outcome": name, "good": name in GOOD, "chance": chance(likely)}
            for name, likely in totals.items()
            if likely
        ],
        "own": shown(state, contest.own),
        "rivals": rivals,
        "first": first,
        "reception": shown(state, reception) if reception else None,
        "at": list(contest.at),
        "distance": max(0, distance(contest.at, receiver.at) - state.pitch.base)
        if receiver
        else None,
        "splits": contest.splits() and len(rivals) > 1,
    }
