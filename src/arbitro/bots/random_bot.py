"""The floor of the ladder."""

from arbitro.core.action import Action
from arbitro.core.bot import Bot
from arbitro.core.flow import Prompt
from arbitro.core.state import State
from arbitro.core.view import View


class RandomBot(Bot):
    def choose(self, view: View) -> Action:
        return self.rng.choice(view.actions)

    def choose_without_view(self, state: State, prompt: Prompt) -> Action | None:
        return self.rng.choice(prompt.options())
