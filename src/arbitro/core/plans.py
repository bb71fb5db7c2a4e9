"""Plans: an action and those that follow it, all chosen from what one seat knows."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.errors import IllegalActionError, RefusedActionError
from arbitro.core.flow import Input, Prompt
from arbitro.core.position import Position
from arbitro.core.questions import Questions
from arbitro.core.rng import Rng
from arbitro.core.view import View

MOST_STEPS = 15
Upset = Literal["prompt", "illegal", "options", "odds"]


class PlannedStep(BaseModel):
    """An action for a later prompt, with digests of the `Prospects` that it was chosen on."""

    prompt: str
    action: Json
    options: str
    odds: str


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Planner:
    """`discreet` is the driver's, so that both pass over the same forced prompts."""

    questions: Questions
    discreet: bool

    def ahead(self, view: View, actions: Sequence[Action]) -> View | None:
        """The seat's next prompt as if these were played, or None if nothing can follow them."""
        if not actions:
            return view
        views = list(self._views(view, actions))
        return views[-1] if len(views) == len(actions) else None

    def steps(self, view: View, actions: Sequence[Action]) -> list[PlannedStep]:
        """All but the first. Those that no prompt would ask for are left out."""
        found = []
        for action, then in zip(actions[1:], self._views(view, actions), strict=False):
            found.append(self._step(then, then.own_prompt().accept(action)))
        return found

    def upset(self, step: PlannedStep, view: View) -> Upset | None:
        """What keeps a step from being played, now that the seat's next prompt has come."""
        if view.prompt != step.prompt:
            return "prompt"
        try:
            now = self._step(view, view.own_prompt().accept(Action.from_json(step.action)))
        except RefusedActionError:
            return "illegal"
        if now.action != step.action:
            return "illegal"
        if now.options != step.options:
            return "options"
        return "odds" if now.odds != step.odds else None

    def _step(self, view: View, accepted: Action) -> PlannedStep:
        prospects = self.questions.prospects(view, accepted)
        return PlannedStep(
            prompt=view.prompt,
            action=accepted.to_json(),
            options=_digest(prospects.options),
            odds=_digest(prospects.odds),
        )

    def _views(self, view: View, actions: Sequence[Action]) -> Iterator[View]:
        if view.default is None:
            raise IllegalActionError("not-your-turn")
        # With two guesses at the hidden cards, a rule that would show one of them can be noticed.
        position, other = view.imagine(Rng(0)), view.imagine(Rng(1))
        for action in actions:
            if not (self._advance(position, action) and self._advance(other, action)):
                return
            then, check = (View(view.setup, each, view.seat) for each in (position, other))
            if (then.actions, then.hand, then.board) != (check.actions, check.hand, check.board):
                return
            yield then

    def _advance(self, position: Position, action: Action) -> bool:
        """Play an action, and go on to the same seat's next prompt if that can be foreseen."""
        first = position.prompt
        assert first is not None
        answer: Input | None = first.accept(action)
        while answer is not None:
            position.send(answer)
            request = position.request
            if request is None:
                return False
            answer = None
            if isinstance(request, Prompt):
                own = request.seat == first.seat
                if not request.private() or (own and not self.discreet):
                    answer = request.forced()
                if own and answer is None:
                    return self.questions.may_follow(first, action, request)
            if answer is None:
                answer = self.questions.assumed(request)
        return False
