"""The floor of the ladder."""

from arbitro.core.action import Action
from arbitro.core.bot import Bot
from arbitro.core.playout import Playout
from arbitro.core.view import View


class RandomBot(Bot):
    def choose(self, view: View) -> Action:
        return self.rng.choice(view.actions)


def play_at_random(match: Playout, bots: list[Bot], decisions: int) -> None:
    """What two `RandomBot`s would do, for so many decisions at most. They need no views."""
    while decisions and (prompt := match.prompt) is not None:
        match.apply(bots[prompt.seat].rng.choice(prompt.options()))
        decisions -= 1
