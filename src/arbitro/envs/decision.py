"""From a view to an observation, and from indexes to an action."""

from array import array
from functools import lru_cache
from typing import Any, SupportsInt

import numpy as np
from numpy.typing import NDArray

from arbitro.core.action import Action
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Prompt
from arbitro.core.rules import Content
from arbitro.core.view import View
from arbitro.envs.encoding import Encoding, Step
from arbitro.envs.features import Features
from arbitro.envs.kumite.encoding import KumiteEncoding
from arbitro.envs.takkure.encoding import TakkureEncoding

Observation = dict[str, NDArray[Any]]

_ENCODINGS = {"kumite": KumiteEncoding, "takkure": TakkureEncoding}


class _Layout:
    """The places of one body of content's features and actions."""

    def __init__(self, content: Content) -> None:
        self.encoding: Encoding = _ENCODINGS[content.game.id](content)
        self.names: list[str] = []

    def measure(self, view: View) -> None:
        features = Features()
        self.encoding.observe(view, features)
        self.encoding.observe_step(None, features)
        self.names = features.names


@lru_cache(maxsize=8)
def _layout_of(content: Content) -> _Layout:
    return _Layout(content)


class Decision:
    """A view as an agent sees it. Choose indexes until `action` is no longer None."""

    def __init__(self, view: View, _prompt: Prompt | None = None) -> None:
        self._view = view
        self._layout = layout = _layout_of(view.setup.content)
        if not layout.names:
            layout.measure(view)
        self._encoding = layout.encoding
        self._position: array[float] | None = None
        self._position_size = 0
        self._step: Step | None = None
        self.action: Action | None = None
        if view.to_act == view.seat:
            self._steps = self._encoding.steps(view, _prompt or view.own_prompt())
            self._step = next(self._steps)

    @property
    def feature_names(self) -> list[str]:
        return self._layout.names

    @property
    def legal_actions(self) -> dict[int, Action]:
        """What each index of the mask stands for."""
        legal = self._step.legal if self._step else []
        return {index: self._encoding.table[index] for index in legal}

    def observation(self) -> Observation:
        if self._position is None:
            self._position = array("f", bytes(4 * len(self._layout.names)))
            features = Features(self._position)
            self._encoding.observe(self._view, features)
            self._position_size = features.size
        values, mask = self._position[:], bytearray(len(self._encoding.table))
        self._encoding.observe_step(self._step, Features(values, self._position_size))
        for index in self._step.legal if self._step else ():
            mask[index] = 1
        return {
            "observation": np.frombuffer(values, np.float32),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def choose(self, index: SupportsInt) -> None:
        """NumPy's integers will do."""
        chosen = int(index)
        if self._step is None or chosen not in self._step.legal:
            raise IllegalActionError("api-action-masked", index=str(index))
        try:
            self._step = self._steps.send(chosen)
        except StopIteration as finished:
            self._step, self.action = None, finished.value

    def closest(self, action: Action) -> int:
        """The index that leads nearest to an action, for an agent that learns from a bot."""
        if self._step is None:
            raise IllegalActionError("not-your-turn")
        return self._encoding.closest(self._step, action)
