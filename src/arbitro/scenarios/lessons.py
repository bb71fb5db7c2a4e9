"""A lesson is a scenario that stops for its learner: to read, or to make a choice himself."""

from collections.abc import Mapping, Sequence
from functools import cache

from arbitro.core.action import Action
from arbitro.core.basics import SEAT_NAMES, Json
from arbitro.core.errors import ArbitroError, IllegalActionError
from arbitro.games import find_game
from arbitro.scenarios.format import Scenario, Step, parse_scenario
from arbitro.scenarios.run import Run, ScriptError, holds


@cache
def lessons_of(game_id: str) -> Mapping[str, Scenario]:
    """A game's lessons in order. `1-first-steps.toml` has the id `first-steps`."""
    paths = sorted((find_game(game_id).folder / "lessons").glob("*.toml"))
    return {
        path.stem.partition("-")[2]: parse_scenario(path.read_text(encoding="utf-8"))
        for path in paths
    }


def find_lesson(game_id: str, lesson_id: str) -> Scenario:
    lessons = lessons_of(game_id)
    if lesson_id not in lessons:
        raise ArbitroError("unknown-lesson", name=lesson_id, choices=list(lessons))
    return lessons[lesson_id]


def _stops(step: Step) -> bool:
    return step.learner or step.say is not None


def _close(wanted: object, given: object, near: float) -> bool:
    """Equal, but for coordinates (numbers inside lists), which may be `near` apart."""
    if isinstance(wanted, list) and isinstance(given, list):
        return len(wanted) == len(given) and all(
            abs(ours - theirs) <= near
            if isinstance(ours, int) and isinstance(theirs, int)
            else _close(ours, theirs, near)
            for ours, theirs in zip(wanted, given, strict=True)
        )
    if isinstance(wanted, dict) and isinstance(given, dict):
        return all(_close(value, given.get(key), near) for key, value in wanted.items())
    return wanted == given


def _includes(must: Mapping[str, list[Json]], given: Action) -> bool:
    """Whether each list of his has an item that fits each of those required."""
    return all(
        any(holds(required, item) for item in given.args.get(name, []))
        for name, items in must.items()
        for required in items
    )


class Lesson:
    """Built afresh from the learner's replies: an action where one is asked, None to read on."""

    def __init__(self, scenario: Scenario, replies: Sequence[Action | None] = ()) -> None:
        self.scenario = scenario
        self.seat = SEAT_NAMES.index(scenario.seat)
        self._run = Run(scenario)
        self.driver = self._run.driver
        self.adjusted = False
        """Whether the script's choice was played in place of the last reply."""
        self._play_on()
        for reply in replies:
            self.reply(reply)

    @property
    def step(self) -> Step | None:
        """The step that waits for the learner. None when the lesson is complete."""
        return self._run.next_step

    @property
    def wanted(self) -> Action | None:
        """The action that the learner is asked for, if any."""
        step = self.step
        return Action.from_json(step.choose) if step is not None and step.learner else None

    @property
    def stops(self) -> int:
        """How many replies complete the lesson."""
        return sum(map(_stops, self.scenario.steps))

    def reply(self, reply: Action | None) -> None:
        step, wanted, prompt = self.step, self.wanted, self.driver.prompt
        if step is None:
            raise IllegalActionError("lesson-is-over")
        if (reply is None) != (wanted is None):
            raise IllegalActionError("lesson-other-choice")
        self.adjusted = False
        if reply is not None and wanted is not None and prompt is not None:
            # The rules speak first: why an action is illegal teaches more than "not this one".
            reply = prompt.accept(reply)
            asked = {k: v for k, v in prompt.accept(wanted).to_json().items() if k not in step.free}
            if not _close(asked, reply.to_json(), step.near) or not _includes(step.must, reply):
                raise IllegalActionError("lesson-other-choice")
            if not self._story_holds(step, reply):
                reply, self.adjusted = wanted, True
        self._run.play(step, reply)
        self._play_on()

    def _story_holds(self, step: Step, reply: Action) -> bool:
        """Whether the rest of the script still plays as written after the learner's own version."""
        trial = self._run.copy()
        try:
            trial.play(step, reply)
            return not trial.finish().surprises
        except ScriptError:
            return False

    def _play_on(self) -> None:
        while (step := self.step) is not None and not _stops(step):
            self._run.play(step)
