"""Plays a scenario's steps on the real engine, and checks what they expect."""

import copy
import json
from dataclasses import dataclass

from arbitro.core.action import Action
from arbitro.core.basics import Json, seat_name
from arbitro.core.chance import Chance
from arbitro.core.driver import Driver, Keep
from arbitro.core.errors import ArbitroError, RefusedActionError
from arbitro.core.events import Event
from arbitro.core.flow import Input
from arbitro.scenarios.format import Expectation, Scenario, Step


class ScriptError(ArbitroError):
    """The rules refused a step that the script needs. `refusal` says why."""

    def __init__(self, step: int, refusal: RefusedActionError) -> None:
        super().__init__("scenario-step-refused", step=step)
        self.refusal = refusal


@dataclass(frozen=True)
class Surprise:
    """An expectation that was not met. Steps count from 1, and the set-up is step 0."""

    step: int
    subject: str
    expected: str
    found: str

    @staticmethod
    def of(step: int, subject: str, expected: object, found: object) -> "Surprise":
        texts = (json.dumps(value, ensure_ascii=False, default=str) for value in (expected, found))
        return Surprise(step, subject, *texts)


def refusal_at_set_up(scenario: Scenario) -> ArbitroError | None:
    """Why the match cannot start, if it cannot: its content, sides, options or position."""
    try:
        scenario.setup.opening()
    except ArbitroError as refusal:
        return refusal
    return None


def unexpected(step: int, expected: str, refusal: ArbitroError | None) -> list[Surprise]:
    """Nothing, if the refusal has the rule id or the code that was expected."""
    found = None if refusal is None else [refusal.rule, refusal.code]
    return [] if found and expected in found else [Surprise.of(step, "refused", expected, found)]


def flattened(event: Event) -> Json:
    """An event as an expectation writes it."""
    return {**event.params, **(event.secret or {}), "code": event.code, "rule": event.rule}


def holds(wanted: object, found: object) -> bool:
    """Whether all that is wanted is there. A table with numbers for keys picks from a list."""
    if not isinstance(wanted, dict):
        return wanted == found
    if isinstance(found, list):
        found = {str(index): item for index, item in enumerate(found)}
    return isinstance(found, dict) and all(
        key in found and holds(value, found[key]) for key, value in wanted.items()
    )


def _picked(wanted: object, found: object) -> object:
    """The part of what was found that answers to what was wanted."""
    if isinstance(wanted, dict) and isinstance(found, list):
        found = {str(index): item for index, item in enumerate(found)}
    if isinstance(wanted, dict) and isinstance(found, dict):
        return {key: _picked(value, found.get(key)) for key, value in wanted.items()}
    return found


class Run:
    """A scenario in progress. No die is rolled, and no card drawn, but those in the script."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.driver = Driver.start(scenario.setup, Chance(), Keep.FILM)
        self.done = 0
        self.surprises: list[Surprise] = []
        self._checked_events = 0

    @property
    def next_step(self) -> Step | None:
        steps = self.scenario.steps
        return steps[self.done] if self.done < len(steps) else None

    def play(self, step: Step, choice: Action | None = None) -> None:
        """Play the next step, with a learner's own choice in place of the script's if given."""
        self.done += 1
        try:
            if step.choose is not None:
                self._choose(choice or Action.from_json(step.choose), step.refused)
            answers: list[Input] = [] if step.roll is None else [step.roll]
            for answer in [*answers, *step.draw]:
                self.driver.apply(answer)
        except RefusedActionError as refusal:
            raise ScriptError(self.done, refusal) from refusal
        if step.expect is not None:
            self._check(step.expect)

    def copy(self) -> "Run":
        twin = copy.copy(self)
        twin.driver = self.driver.copy()
        twin.surprises = list(self.surprises)
        return twin

    def finish(self) -> "Run":
        while (step := self.next_step) is not None:
            self.play(step)
        return self

    def _choose(self, action: Action, refused: str | None) -> None:
        if refused is None:
            self.driver.apply(action)
            return
        try:
            self.driver.copy().apply(action)
        except RefusedActionError as refusal:
            self.surprises += unexpected(self.done, refused, refusal)
        else:
            self.surprises += unexpected(self.done, refused, None)

    def _check(self, expected: Expectation) -> None:
        driver = self.driver
        events = [flattened(event) for event in driver.events[self._checked_events :]]
        self._checked_events = len(driver.events)
        later = iter(events)
        for wanted in expected.events:
            if not any(holds(wanted, event) for event in later):
                alike = [event for event in events if event["code"] == wanted.get("code")]
                self._surprise("events", wanted, [_picked(wanted, event) for event in alike])
                break
        codes = [event["code"] for event in events]
        if present := [code for code in expected.absent if code in codes]:
            self._surprise("absent", expected.absent, present)
        board = driver.setup.game.board(driver.state)
        if not holds(expected.board, board):
            self._surprise("board", expected.board, _picked(expected.board, board))
        prompt = None if driver.prompt is None else driver.prompt.kind
        if expected.prompt not in (None, prompt):
            self._surprise("prompt", expected.prompt, prompt)
        to_act = (driver.prompt and seat_name(driver.prompt.seat)) or "nobody"
        if expected.to_act not in (None, to_act):
            self._surprise("to_act", expected.to_act, to_act)
        winner = (seat_name(driver.state.winner) or "draw") if driver.state.over else None
        if expected.winner not in (None, winner):
            self._surprise("winner", expected.winner, winner)

    def _surprise(self, subject: str, expected: object, found: object) -> None:
        self.surprises.append(Surprise.of(self.done, subject, expected, found))
