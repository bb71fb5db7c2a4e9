"""Tests that abilities call for, and what they do to dice that have been rolled."""

from typing import Final

from arbitro.core.abilities.words import Param, amount, number, target, term, who
from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities.occasion import Occasion
from arbitro.games.takkure.abilities.table import DICE, RULE, TABLE, WORDS, results_of
from arbitro.games.takkure.abilities.targets import Using
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules.dice.grades import CRITICAL, D12, FAILURE, rank_of, result_of
from arbitro.games.takkure.rules.dice.rolling import kept_dice, roll, throw
from arbitro.games.takkure.rules.dice.targets import PlayerTest, prepare
from arbitro.games.takkure.rules.injury.harm import injury_of, roll_injury
from arbitro.games.takkure.rules.vocabulary import TESTS, Result

_OUTCOMES: Final = [Result.SUCCESS, Result.FAILURE, Result.CRITICAL, Result.FUMBLE]


def _attribute(name: str = "stat") -> Param:
    param = term(name, ["intelligence", "control", "strength", "reflexes", "body"], "intelligence")
    param.sort = "attribute"
    return param


def _prepared(use: Using, index: int, attribute: str) -> PlayerTest:
    """Pressure is measured where the roll that it serves is made (T25)."""
    player, about = use.state.players[index], use.about
    at = about.at if isinstance(about, Occasion) and about.subject == index else player.at
    return prepare(use.state, player, TESTS[attribute], at)


def _can_test(use: Using, attribute: str) -> bool:
    return use.state.players[use.piece].on_pitch


@WORDS.cost("pass_test", _attribute(), worth=-0.3, able=_can_test)
def pass_test(use: Using, attribute: str) -> Flow[None]:
    test = _prepared(use, use.piece, attribute)
    yield from roll(use.state, [test])
    use.stopped = test.rank == FAILURE


@WORDS.test("test", who(), _attribute(), outcomes=[str(outcome) for outcome in _OUTCOMES])
def plain_test(use: Using, index: int, attribute: str) -> Flow[list[str]]:
    test = _prepared(use, index, attribute)
    yield from roll(use.state, [test])
    return results_of(test)


@WORDS.test("opposed_test", who(), _attribute(), target("rival"), _attribute("rival_stat"))
def opposed_test(use: Using, index: int, own: str, rival: int, theirs: str) -> Flow[list[str]]:
    """T3. A tie is no success."""
    tests = [_prepared(use, index, own), _prepared(use, rival, theirs)]
    yield from roll(use.state, tests)
    return [Result.SUCCESS if tests[0].rank > tests[1].rank else Result.FAILURE]


def _worth_rerolling(use: Using) -> bool:
    """One's own roll if it could be better, and a rival's if it could be worse."""
    test: PlayerTest = use.about
    if test.player.seat == use.seat:
        return test.rank != CRITICAL and test.target() > 0
    return test.rank != FAILURE


@WORDS.test("reroll", outcomes=[str(outcome) for outcome in _OUTCOMES], needs=[DICE])
def reroll(use: Using) -> Flow[list[str]]:
    test: PlayerTest = use.about
    yield from throw(use.state, test, test.dice, [])
    return results_of(test)


@WORDS.effect("reroll_die", worth=1.0, able=_worth_rerolling, needs=[DICE])
def reroll_die(use: Using) -> Flow[None]:
    test: PlayerTest = use.about
    return throw(use.state, test, 1, kept_dice(use.state, test))


WORDS.words["reroll"].able = _worth_rerolling
WORDS.words["reroll"].worth = 1.0


def _with_die_changed(use: Using, change: int) -> tuple[int, list[int]]:
    """The rank and the faces, with the change made to the die where it serves its user best."""
    test: PlayerTest = use.about
    tried: list[tuple[int, list[int]]] = []
    for index, face in enumerate(test.faces):
        faces = test.faces.copy()
        faces[index] = min(D12, max(1, face + change))
        tried.append((rank_of(faces, test.target(), use.state.rules.criticals), faces))
    return max(tried) if test.player.seat == use.seat else min(tried)


def _worth_changing(use: Using, change: int) -> bool:
    """Only a change that turns the result its user's way."""
    test: PlayerTest = use.about
    rivals = [other.rank for other in test.together or [] if other.player.seat != test.player.seat]
    to_beat, rank = max([FAILURE, *rivals]), _with_die_changed(use, change)[0]
    low, high = (test.rank, rank) if test.player.seat == use.seat else (rank, test.rank)
    return low < high and (low <= to_beat <= high or high == CRITICAL)


@WORDS.effect("change_die", number("by", -6, 6, -1), worth=1.0, able=_worth_changing, needs=[DICE])
def change_die(use: Using, change: int) -> None:
    test: PlayerTest = use.about
    test.rank, test.faces = _with_die_changed(use, change)
    result = result_of(test.faces, test.rank)
    use.state.emit(events.DieChanged, RULE, player=test.player.id, faces=test.faces, result=result)


@WORDS.effect("reroll_table", worth=0.5, needs=[TABLE])
def reroll_table(use: Using) -> Flow[None]:
    return roll_injury(use.state, use.about)


def _changed(about: Occasion, change: int) -> int:
    return min(D12, max(1, about.faces[0] + change))


def _changes_table_roll(use: Using, change: int) -> bool:
    about: Occasion = use.about
    return _changed(about, change) != about.faces[0]


@WORDS.effect(
    "change_table_roll", amount(-6, 6, -1), worth=-0.3, able=_changes_table_roll, needs=[TABLE]
)
def change_table_roll(use: Using, change: int) -> None:
    about: Occasion = use.about
    about.faces = [_changed(about, change)]
    player, injury = use.state.players[about.subject], injury_of(about)
    use.state.emit(
        events.InjuryChanged, "T43", player=player.id, face=about.faces[0], injury=injury
    )
