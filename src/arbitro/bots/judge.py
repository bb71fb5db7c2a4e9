"""A game's judgement, as the bots that know no game need it."""

from arbitro.core.action import Action
from arbitro.core.bot import Bot
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Choice, Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.core.view import View

Plan = list[Action]
"""Legal actions for one seat to take one after another, with no chance or rival in between."""


class Judge:
    """The state given may be a seat's view or an imagined match, so never read the rival's hand."""

    def policy(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        """A quick, sensible and legal action for `prompt.seat`. Rollouts spend their time here.

        Use only the prompt's `seat`, `kind`, `params()`, `options()` and `default()`: the one
        that stands for a view has no more.
        """
        raise NotImplementedError

    def hunches(self, state: State, prompt: Prompt, rng: Rng) -> list[tuple[int, Plan]]:
        """A few different plans that are worth a search, the policy's own choice first.

        Each comes with a guess at how much worse it is than that, in the evaluator's unit.
        """
        raise NotImplementedError

    def shortlist(self, state: State, prompt: Prompt, rng: Rng) -> list[Plan]:
        return [plan for _, plan in self.hunches(state, prompt, rng)]

    def effort(self, state: State) -> int:
        """Roughly how many times slower than usual the policy is in this state."""
        return 1

    def far_enough(self, start: State, now: State) -> bool:
        """Whether a rollout may stop here and be scored.

        Stop every rollout at a like moment, such as the start of a round, so that they compare.
        """
        raise NotImplementedError


class SeenPrompt(Choice):
    """The prompt that a view tells of."""

    __slots__ = ("_default",)

    def __init__(self, view: View) -> None:
        super().__init__(view.seat, view.prompt, "", view.actions, view.params)
        if view.default is None:
            raise IllegalActionError("not-your-turn")
        self._default = view.default

    def default(self) -> Action:
        return self._default


class PolicyBot(Bot):
    """Plays a judge's policy, with no search."""

    def __init__(self, judge: Judge) -> None:
        super().__init__()
        self.judge = judge

    def choose(self, view: View) -> Action:
        return self.judge.policy(view.state, SeenPrompt(view), self.rng)
