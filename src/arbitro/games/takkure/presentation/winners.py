"""Who wins when several roll for one thing: each player's own chance, by his index (T3 to T5)."""

from fractions import Fraction
from functools import lru_cache

from arbitro.core.odds import grouped, then, without
from arbitro.games.takkure.presentation import played_out
from arbitro.games.takkure.rules.dice.chances import spec_of, success, verdicts
from arbitro.games.takkure.rules.dice.forecasts import scrum_leaders, split_specs
from arbitro.games.takkure.rules.dice.specs import Spec, unboosted
from arbitro.games.takkure.rules.dice.targets import PlayerTest
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import NONE, Verdict

Winners = dict[int, Fraction]
"""The chance that nobody wins is under `NONE`."""


def in_turn(chances: list[Fraction]) -> Winners:
    """Each has his go only if nobody before him has won."""
    winners, left = {}, Fraction(1)
    for index, likely in enumerate(chances):
        winners[index] = left * likely
        left -= winners[index]
    return {**winners, NONE: left}


def outright(specs: list[Spec]) -> Winners:
    """One roll, in which a tie is no win."""
    return grouped(scrum_leaders(specs), lambda best: best[0] if len(best) == 1 else NONE)


@lru_cache(maxsize=4096)
def scrum_winners(specs: tuple[Spec, ...], seats: tuple[int, ...]) -> Winners:
    """T5, with its tie-breaks. One among team-mates goes on until one of them wins."""
    everybody, mates = tuple(range(len(specs))), len(set(seats)) == 1
    if mates and not any(success(spec) for spec in specs):
        return {0: Fraction(1)}
    plain = tuple(unboosted(spec) for spec in specs)
    first = scrum_leaders(list(specs))
    if specs == plain:
        # These lead to the very same roll again.
        first = without(without(first, ()) if mates else first, everybody)

    def follow(leaders: tuple[int, ...]) -> Winners:
        if len(leaders) == 1 or not (leaders or mates):
            return {leaders[0] if leaders else NONE: Fraction(1)}
        tied = leaders or everybody
        later = scrum_winners(tuple(plain[i] for i in tied), tuple(seats[i] for i in tied))
        return grouped(later, lambda index: NONE if index == NONE else tied[index])

    return then(first, follow)


def competing(state: TakkureState, tests: list[PlayerTest]) -> Winners:
    """The odds of `compete`."""
    if tests and played_out.acts_on_rolls(state, [test.player for test in tests]):
        return played_out.winners(state, tests)
    specs, seats = [spec_of(state, test) for test in tests], [test.player.seat for test in tests]
    if len(set(seats)) < 2:
        return in_turn([success(spec) for spec in specs])
    return outright(specs) if len(specs) == 2 else scrum_winners(tuple(specs), tuple(seats))


def split_winners(own: Spec, rivals: list[Spec], dice: list[int]) -> Winners:
    """T4: the chance of each rival being the one who stops the action."""
    pairs = zip(split_specs(own, dice), rivals, strict=True)
    return in_turn([verdicts(*pair).get(Verdict.BEATEN, Fraction(0)) for pair in pairs])
