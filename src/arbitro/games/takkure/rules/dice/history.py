"""What has happened in one run of a procedure, as far as the rest of the run can depend on it.

A generator cannot be copied or compared. But two runs that agree in their `History` and in their
`fingerprint` go on alike, so the odds need follow only one of them.
"""

from typing import Final

from arbitro.core.abilities.state import Resolving
from arbitro.core.abilities.tree import Ability
from arbitro.core.abilities.words import Word
from arbitro.core.events import EVENT_CODES, Event, Log
from arbitro.core.flow import Roll
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules.dice.grades import CRITICAL, D12, FAILURE, fumbled
from arbitro.games.takkure.rules.dice.requests import InjuryRoll, TestRoll
from arbitro.games.takkure.rules.dice.rerolls import rewards_critical
from arbitro.games.takkure.rules.dice.targets import PlayerTest
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import TestKind

_ABOUT_DICE: Final = (EVENT_CODES[events.Tested], EVENT_CODES[events.Rerolls])
_INJURED: Final = EVENT_CODES[events.Injured]
_SCRUM: Final = EVENT_CODES[events.Scrum]
_SCRUM_TIED: Final = EVENT_CODES[events.ScrumTied]

Rolled = tuple[int, TestKind, int]
"""A player's index, the kind of his test, and its final rank."""


def unbidden(state: TakkureState, trigger: Word) -> list[tuple[int, Ability]]:
    """The abilities that may answer a trigger with nobody's leave, each with its bearer."""
    ledger = state.ledger
    found = [(one.piece, one.ability) for one in ledger.borne.get(trigger.name, [])]
    found += [(grant.piece, grant.ability) for grant in ledger.grants]
    return [
        (piece, ability)
        for piece, ability in found
        if ability.trigger is not None and ability.trigger.word is trigger and not ability.optional
    ]


def may_hear(piece: int, ability: Ability, subjects: list[int]) -> bool:
    """Whether its trigger could be about one of these players."""
    return piece in subjects or (ability.trigger is not None and not ability.trigger.mine)


def _has_outcome(within: Resolving, outcome: str) -> bool:
    nodes = within.ability.node.walk()
    return any(outcome in node.word.places and bool(node.nodes(outcome)) for node in nodes)


def result_class(within: Resolving | None, kind: TestKind, faces: list[int], rank: int) -> int:
    """The same for results that the ability, or else the rules, cannot tell apart."""
    if rank == FAILURE:
        fumble = within is not None and fumbled(faces) and _has_outcome(within, "fumble")
        return -1 if fumble else 0
    if rank != CRITICAL:
        return 1
    if within is not None:
        return 2 if _has_outcome(within, "critical") else 1
    return 2 if rewards_critical(kind) or kind in (TestKind.TRY, TestKind.PICK_UP) else 1


def order_among(rank: int, tests: list[PlayerTest]) -> tuple[int, ...]:
    return tuple([int(rank > test.rank) - int(rank < test.rank) for test in tests])


class History(Log):
    """`rolled` holds the rules' own finished rolls, and `tests` every test that was begun.

    Each fact is kept with the ability during which it came about, and lapses when that ends.
    """

    def __init__(self, state: TakkureState) -> None:
        super().__init__([], None, {})
        self.state = state
        self.rolled: list[list[Rolled]] = []
        self.tests: list[PlayerTest] = []
        self._facts: list[tuple[Resolving | None, object]] = []
        self._rolling: list[tuple[Resolving | None, list[PlayerTest]]] = []
        self._scrum_began = (0, 0)
        self._injury_began = 0

    def add(self, event: Event, state: object) -> None:
        self.events.append(event)
        if event.code in _ABOUT_DICE:
            return
        self.close_rolls()
        if event.code == _SCRUM_TIED:
            # T5: nothing is left of a tied roll but who was tied, so a scrum can come round again.
            del self._facts[self._scrum_began[0] :]
            del self.rolled[self._scrum_began[1] :]
        params = event.params
        self._note(
            (event.code, params.get("clause"), params.get("player"), str(params.get("players")))
        )
        if event.code == _SCRUM:
            self._scrum_began = (len(self._facts), len(self.rolled))
        elif event.code == _INJURED and self.state.ledger.resolving is None:
            self._injury_began = len(self._facts)

    def _note(self, fact: object) -> None:
        self._facts.append((self.state.ledger.resolving, fact))

    def asked(self, roll: Roll) -> None:
        self.close_rolls()
        ruled = self.state.ledger.resolving is None
        if self._injury_began and ruled and not isinstance(roll, InjuryRoll):
            # He has left the pitch, whatever the tables said.
            del self._facts[self._injury_began :]
            self._injury_began = 0
        if isinstance(roll, TestRoll):
            if roll.test not in self.tests:
                self.tests.append(roll.test)
            if not any(tests is roll.tests for _, tests in self._rolling):
                self._rolling.append((self.state.ledger.resolving, roll.tests))

    def answered(self, roll: Roll, faces: list[int]) -> None:
        within = self.state.ledger.resolving
        if isinstance(roll, TestRoll) and self._rolling[-1][0] is within:
            return
        fact = (roll.kind, roll.seat, tuple(faces))
        if roll.kind == "injury" and faces == [D12]:
            # T43: after a scare the table is rolled until it gives no 12, however often that is.
            earlier = [at for at, one in enumerate(self._facts) if one == (within, fact)]
            if earlier and earlier[-1] >= len(self._facts) - 2:
                del self._facts[earlier[-1] :]
        self._note(fact)

    def close_rolls(self) -> None:
        """Of a finished roll, only how each test went, and how they compare, can still matter."""
        while self._rolling and self._rolling[-1][1][0].together is not self._rolling[-1][1]:
            within, tests = self._rolling.pop()
            for test in tests:
                went = result_class(within, test.kind, test.faces or [1], test.rank)
                self._facts.append((within, (_prepared(test), went, order_among(test.rank, tests))))
            if within is None:
                self.rolled.append([(test.player.index, test.kind, test.rank) for test in tests])

    def key(self, roll: Roll) -> object:
        """With the roll that is now asked for."""
        under_way: list[Resolving | None] = [None]
        within = self.state.ledger.resolving
        while within is not None:
            under_way.append(within)
            within = within.outer
        facts = [fact for during, fact in self._facts if during in under_way]
        rolling = [
            (_prepared(test), test.boost, tuple(test.faces))
            for _, tests in self._rolling
            for test in tests
        ]
        who = roll.test.player.index if isinstance(roll, TestRoll) else roll.seat
        return tuple(facts), tuple(rolling), roll.kind, who, roll.count


def _prepared(test: PlayerTest) -> object:
    return test.player.index, test.kind, test.total, test.shift, test.dice, test.retry


def fingerprint(state: TakkureState) -> object:
    """All that can still bear on an activation. Like modifiers count only by their sum."""
    ledger = state.ledger
    sums: dict[object, int] = {}
    for mark in ledger.marks:
        # A card can be cancelled, so it matters which of them gave what.
        card = (mark.entry.key, mark.giver) if mark.entry.key.startswith("cards.") else None
        span = mark.span
        kind = (
            mark.piece,
            mark.word.name,
            tuple(mark.passed),
            card,
            span.period,
            span.ends,
            span.waits,
        )
        sums[kind] = sums.get(kind, 0) + mark.amount
    grants = [(one.piece, one.ability.key, one.span.ends, one.span.waits) for one in ledger.grants]
    players = [
        (
            one.index, one.at, one.down, one.bruises, one.fatigue, one.inactive_fatigue,
            one.tokens, one.order, one.reached, one.boost, one.run, one.moves, tuple(one.trail),
            tuple(one.stats.injuries),
        )
        for one in state.players
        if one.on_pitch
    ]  # fmt: skip
    teams = [
        (one.score, one.pool, one.played, tuple(one.hand), tuple(one.discards), tuple(one.used))
        for one in state.teams
    ]
    return (
        frozenset(sums.items()), tuple(grants), frozenset(ledger.uses.items()),
        ledger.work if ledger.depth else 0, tuple(players), tuple(teams), state.holder, state.ball,
        state.phase, state.tokens, state.level, state.passes, state.tackle_declared,
    )  # fmt: skip
