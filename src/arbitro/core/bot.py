"""What a bot is."""

from mypy_extensions import mypyc_attr

from arbitro.core.action import Action
from arbitro.core.rng import Rng
from arbitro.core.view import View


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Subclass this and write `choose`. Take any randomness from `self.rng`, so that runs repeat.

    The bots that ship remember nothing between decisions, so a stored match resumes with new ones.
    """

    def __init__(self) -> None:
        self.rng = Rng(0)

    def choose(self, view: View) -> Action:
        """Any legal action; `view.actions` holds some or all of them."""
        raise NotImplementedError
