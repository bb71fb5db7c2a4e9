"""An evaluator whose scores come from a network that `tools/train` has fitted to self-play."""

import json
from importlib.resources import files
from typing import Final

from arbitro.bots.network import Network
from arbitro.core.evaluator import Evaluator, for_seat
from arbitro.core.state import State

NETWORK_FILE: Final = "network.json"
_LOADED: Final[dict[str, Network]] = {}


class LearnedEvaluator(Evaluator):
    """A game writes `side` and `inputs`, and names the package that holds its network's file."""

    def __init__(self, package: str) -> None:
        self.package = package

    def side(self, state: State) -> int:
        """The seat from whose side the state is told to the network, such as the one to act."""
        raise NotImplementedError

    def inputs(self, state: State, seat: int) -> list[int]:
        """Always as many, each within 16 bits, and none made from an id. A zero costs no time."""
        raise NotImplementedError

    @property
    def network(self) -> Network:
        """Read when first needed, since training starts without one."""
        if self.package not in _LOADED:
            data = json.loads(files(self.package).joinpath(NETWORK_FILE).read_bytes())
            _LOADED[self.package] = Network(data)
        return _LOADED[self.package]

    def score(self, state: State) -> int:
        seat = self.side(state)
        return for_seat(self.network.score(self.inputs(state, seat)), seat)
