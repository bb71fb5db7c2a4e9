"""The floor of the ladder."""

from arbitro.core.action import Action
from arbitro.core.bot import Bot
from arbitro.core.view import View


class RandomBot(Bot):
    def choose(self, view: View) -> Action:
        return self.rng.choice(view.actions)
