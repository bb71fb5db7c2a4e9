"""What a game supplies to be played by indexes."""

from collections.abc import Generator

from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.view import View
from arbitro.envs.features import Features


class Step:
    """One choice among indexes. A decision takes one step or several."""

    def __init__(self, name: str, legal: list[int]) -> None:
        self.name = name
        self.legal = legal


Steps = Generator[Step, int, Action]


class Encoding:
    """For one body of content. `table` says what each index stands for."""

    def __init__(self, table: list[Action]) -> None:
        self.table = table

    def steps(self, view: View, prompt: Prompt) -> Steps:
        """Yields at least one step, is sent the index chosen at each, and gives a legal action."""
        raise NotImplementedError

    def closest(self, step: Step, wanted: Action) -> int:
        """The legal index that leads nearest to an action."""
        raise NotImplementedError

    def observe(self, view: View, features: Features) -> None:
        raise NotImplementedError

    def observe_step(self, step: Step | None, features: Features) -> None:
        """What has been chosen so far in this decision. There is no step for a seat that waits."""
