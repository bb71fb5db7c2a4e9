"""What each player has chosen beforehand, and playing it for him when its prompt comes."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.driver import Driver
from arbitro.core.errors import RefusedActionError
from arbitro.core.flow import Input, Prompt
from arbitro.core.plans import PlannedStep, Planner
from arbitro.core.questions import Note, Questions

_NOTES_KEPT = 6


class Instructions(BaseModel):
    """One seat's. Nobody else may be shown any of it."""

    standing: list[str] = []
    plan: list[PlannedStep] = []
    joined: list[int] = []
    """The inputs, by number, that were sent with the one before, and are undone with it."""
    last_answers: dict[str, Json] = {}
    notes: list[Note] = []


@dataclass(frozen=True)
class Assistant:
    """Plays through a driver, and answers the prompts that the seats' instructions cover."""

    driver: Driver
    questions: Questions
    seats: Sequence[Instructions]

    @property
    def planner(self) -> Planner:
        return Planner(self.questions, self.driver.discreet)

    def play(self, answer: Input, then: Sequence[Action] = ()) -> None:
        """Go on until somebody must really be asked. A refusal changes nothing."""
        prompt, plan = self.driver.prompt, []
        if prompt is not None and isinstance(answer, Action) and then:
            plan = self.planner.steps(self.driver.view(prompt.seat), [answer, *then])
        self._apply(answer)
        if prompt is not None:
            self.seats[prompt.seat].plan = plan
        self.carry_on(None if prompt is None else prompt.seat)

    def carry_on(self, last_seat: int | None = None) -> bool:
        """Answer every prompt that can be answered now. False if there is none."""
        driver, moved = self.driver, False
        while (prompt := driver.prompt) is not None:
            own = self.seats[prompt.seat]
            action = self._planned(prompt)
            if action is not None and prompt.seat == last_seat:
                recent = [number for number in own.joined if number >= driver.anchor.inputs]
                own.joined = [*recent, driver.origin.inputs + len(driver.inputs)]
            action = action or self._standing(prompt)
            if action is None:
                break
            self._apply(action)
            last_seat, moved = prompt.seat, True
        self.join()
        return moved

    def join(self) -> None:
        """Tell the driver which decisions are undone together. A resumed one does not know."""
        self.driver.join([number for own in self.seats for number in own.joined])

    def forget_undone(self) -> None:
        """After moves are taken back."""
        inputs = self.driver.origin.inputs + len(self.driver.inputs)
        for own in self.seats:
            own.plan = []
            own.joined = [number for number in own.joined if number < inputs]
            own.notes = [note for note in own.notes if note.at < self._events]

    def offered_again(self, prompt: Prompt) -> Action | None:
        last = self.seats[prompt.seat].last_answers.get(prompt.kind)
        if last is None:
            return None
        try:
            return prompt.accept(self.questions.adapted(prompt, Action.from_json(last)))
        except RefusedActionError:
            return None

    @property
    def _events(self) -> int:
        return self.driver.origin.events + len(self.driver.events)

    def _apply(self, answer: Input) -> None:
        prompt, number = self.driver.prompt, len(self.driver.inputs)
        self.driver.apply(answer, self._explain)
        if prompt is not None and prompt.kind in self.questions.offered_again:
            accepted = self.driver.inputs[number]
            assert isinstance(accepted, Action)
            self.seats[prompt.seat].last_answers[prompt.kind] = accepted.to_json()

    def _planned(self, prompt: Prompt) -> Action | None:
        own = self.seats[prompt.seat]
        if not own.plan:
            return None
        step = own.plan[0]
        upset = self.planner.upset(step, self.driver.view(prompt.seat))
        own.plan = [] if upset else own.plan[1:]
        if upset not in (None, "prompt"):
            self._note(prompt, Note(code="plan-upset", rule=prompt.rule, params={"why": upset}))
        return None if upset else Action.from_json(step.action)

    def _standing(self, prompt: Prompt) -> Action | None:
        for name, answer in self.questions.standing_answers.items():
            if name in self.seats[prompt.seat].standing and (action := answer(prompt)):
                code = f"{self.driver.setup.game.id}-skipped-{name}"
                self._note(prompt, Note(code=code, rule=prompt.rule, params=prompt.params()))
                return action
        return None

    def _explain(self, prompt: Prompt) -> None:
        if note := self.questions.why_forced(prompt):
            self._note(prompt, note)

    def _note(self, prompt: Prompt, note: Note) -> None:
        own = self.seats[prompt.seat]
        note.at = self._events
        own.notes = [*own.notes, note][-_NOTES_KEPT:]
