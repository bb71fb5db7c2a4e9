"""Exact odds, from the very procedures that resolve play: each is run with every weighted roll."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial
from typing import TypeVar

from arbitro.core.flow import Flow, Input, Prompt, Roll

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


@cache
def _rolls(count: int, alike: tuple[tuple[int, ...], ...]) -> list[tuple[list[int], int]]:
    """Each different handful of dice, and in how many ways it can fall."""
    rolls = []
    for groups in combinations_with_replacement(alike, count):
        ways = factorial(count)
        for group, times in Counter(groups).items():
            ways = ways // factorial(times) * len(group) ** times
        rolls.append(([group[0] for group in groups], ways))
    return rolls


def spread(procedure: Callable[[], Flow[T]]) -> dict[T, Fraction]:
    """The chance of each result of a procedure. Prompts on the way take their defaults.

    The procedure is started afresh for every branch, so it must work on its own copy of any
    state. The cost multiplies with each roll: chain short procedures with `then`.
    """
    totals: dict[tuple[T, int], int] = {}
    branches: list[tuple[list[Input], int, int]] = [([], 1, 1)]
    while branches:
        script, ways, out_of = branches.pop()
        flow = procedure()
        try:
            request = next(flow)
            for answer in script:
                request = flow.send(answer.copy() if isinstance(answer, list) else answer)
        except StopIteration as end:
            totals[end.value, out_of] = totals.get((end.value, out_of), 0) + ways
            continue
        if isinstance(request, Prompt):
            branches.append(([*script, request.default()], ways, out_of))
            continue
        assert isinstance(request, Roll), "odds cannot depend on a hidden draw"
        alike = request.alike or tuple((face,) for face in range(1, request.sides + 1))
        out_of *= request.sides**request.count
        for faces, weight in _rolls(request.count, alike):
            branches.append(([*script, faces], ways * weight, out_of))
    chances: dict[T, Fraction] = {}
    for (result, out_of), ways in totals.items():
        chances[result] = chances.get(result, 0) + Fraction(ways, out_of)
    return chances


def then(
    first: Mapping[T, Fraction], follow: Callable[[T], Mapping[U, Fraction]]
) -> dict[U, Fraction]:
    """The spread after a second stage, whose own spread depends on the result of the first."""
    chances: dict[U, Fraction] = {}
    for result, chance in first.items():
        for later, later_chance in follow(result).items():
            chances[later] = chances.get(later, 0) + chance * later_chance
    return chances


def grouped(chances: Mapping[T, Fraction], key: Callable[[T], U]) -> dict[U, Fraction]:
    return then(chances, lambda result: {key(result): Fraction(1)})


def without(chances: Mapping[T, Fraction], again: T) -> dict[T, Fraction]:
    """The spread of a roll that is repeated for as long as it gives `again`."""
    rest = 1 - chances.get(again, Fraction(0))
    return {result: chance / rest for result, chance in chances.items() if result != again}
