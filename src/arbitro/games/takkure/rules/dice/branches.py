"""Every way that a few abilities may turn out, for exact odds. Choices take their defaults."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any, Final

from arbitro.core.abilities.running import listens
from arbitro.core.chance import SeededChance
from arbitro.core.flow import Flow, Input, Prompt, Roll
from arbitro.core.rng import Rng
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules.dice.grades import D12, rank_of
from arbitro.games.takkure.rules.dice.requests import TestRoll
from arbitro.games.takkure.rules.dice.targets import PlayerTest
from arbitro.games.takkure.rules.state import TakkureState

MOST_BRANCHES: Final = 300
"""Beyond so many, each further roll is taken to fall in just one way."""


class Branch:
    """The match afterwards, what the procedure gave, and the tests rolled on the way."""

    def __init__(
        self, state: TakkureState, result: Any, chance: Fraction, tests: list[PlayerTest]
    ) -> None:
        self.state = state
        self.result = result
        self.chance = chance
        self.tests = tests


def branches(state: TakkureState, procedure: Callable[[TakkureState], Flow[Any]]) -> list[Branch]:
    """The procedure runs on copies. In the first branch, every test that can be passed is."""
    found: list[Branch] = []
    scripts: list[tuple[list[Input], Fraction]] = [([], Fraction(1))]
    while scripts:
        script, chance = scripts.pop()
        twin, tests = state.copy(), list[PlayerTest]()
        twin.explain = state.explain
        flow = procedure(twin)
        try:
            request = next(flow)
            for answer in script:
                if isinstance(request, TestRoll) and request.test not in tests:
                    tests.append(request.test)
                request = flow.send(answer)
        except StopIteration as end:
            found.append(Branch(twin, end.value, chance, tests))
            continue
        if isinstance(request, Prompt):
            scripts.append(([*script, request.default()], chance))
            continue
        assert isinstance(request, Roll), "hands change only between steps"
        if len(found) + len(scripts) > MOST_BRANCHES:
            scripts.append(([*script, SeededChance(Rng(len(script))).roll(request)], chance))
            continue
        for dice in reversed(list(product(_alike(twin, request), repeat=request.count))):
            ways = Fraction(prod([len(group) for group in dice]), request.sides**request.count)
            scripts.append(([*script, [group[0] for group in dice]], chance * ways))
    return found


def _alike(state: TakkureState, request: Roll) -> list[list[int]]:
    """The faces, in groups that lead to the same thing."""
    faces = list(range(1, request.sides + 1))
    if not isinstance(request, TestRoll) or len(request.tests) > 1 or listens(state, table.ROLLED):
        return [[face] for face in faces]
    target, groups = request.test.target(), dict[tuple[bool, bool, bool], list[int]]()
    for face in faces:
        rank = rank_of([face], target, state.rules.criticals)
        groups.setdefault((rank > 0, rank > D12, face == D12), []).append(face)
    return list(groups.values())
