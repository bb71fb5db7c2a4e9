"""What a bot is."""

import math
import time
from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.core.view import View

PATIENCE: Final = 3.0
"""The seconds for which a bot may keep a person waiting."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Subclass this and write `choose`. Take any randomness from `self.rng`, so that runs repeat.

    The bots that ship remember nothing between decisions, so a stored match resumes with new ones.
    """

    deadline: float = math.inf
    """By `time.monotonic`. Only a live match sets one, so that a seeded match repeats."""

    def __init__(self) -> None:
        self.rng = Rng(0)

    def choose(self, view: View) -> Action:
        """Any legal action; `view.actions` holds some or all of them."""
        raise NotImplementedError

    def choose_without_view(self, state: State, prompt: Prompt) -> Action | None:
        """What `choose` would give, or None if that takes a view. Only our own bots are asked."""
        return None

    def time_is_up(self) -> bool:
        """A bot that searches asks this often, and then gives its best choice so far."""
        return self.deadline != math.inf and time.monotonic() >= self.deadline
