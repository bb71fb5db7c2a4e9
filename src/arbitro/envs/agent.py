"""A bot made from what was learnt in an environment."""

from arbitro.core.action import Action
from arbitro.core.bot import Bot
from arbitro.core.view import View
from arbitro.envs.decision import Decision, Observation


class Agent(Bot):
    """A bot that plays as in an environment. Subclass it, and write `act`."""

    def act(self, observation: Observation) -> int:
        raise NotImplementedError

    def choose(self, view: View) -> Action:
        decision = Decision(view)
        while decision.action is None:
            decision.choose(self.act(decision.observation()))
        return decision.action
