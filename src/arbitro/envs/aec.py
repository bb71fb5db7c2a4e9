"""The AEC environment that both games share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from arbitro.api import Action, IllegalActionError, Match, View
from arbitro.core.basics import SEAT_NAMES
from arbitro.core.rng import Rng

Features = Iterator[tuple[str, float]]
Observation = dict[str, NDArray[Any]]

BOUND = 1000.0


def one_hot(name: str, value: object, choices: Iterable[object]) -> Features:
    return ((f"{name}={choice}", value == choice) for choice in choices)


def counts(name: str, items: list[Any], choices: Iterable[str]) -> Features:
    return ((f"{name}:{choice}", items.count(choice)) for choice in choices)


class Encoding(ABC):
    """A game's views as numbers, and its actions as indexes, for one body of content."""

    game: str
    actions: int

    @abstractmethod
    def __init__(self, view: View) -> None: ...

    @abstractmethod
    def features(self, view: View) -> Features:
        """The same names in the same order, whatever the view."""

    @abstractmethod
    def legal(self, view: View) -> Mapping[int, Action]: ...

    def extras(self, view: View) -> Observation:
        """Further arrays for the observation, each of a fixed shape."""
        return {}


class TabletopEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    """Agents are "home" and "away". The winner gets 1 and the loser −1, at the end."""

    def __init__(self, encoding: type[Encoding], render_mode: str | None, **match: Any) -> None:
        super().__init__()
        self.metadata = {
            "name": encoding.__module__.rpartition(".")[2],
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = list(SEAT_NAMES)
        self._arguments = match
        self._seeds: Rng | None = None
        self.match = Match(encoding.game, **match)
        view = self.match.view(0)
        self._encoding = encoding(view)
        self.feature_names = [name for name, _ in self._encoding.features(view)]
        self._action_spaces = {a: spaces.Discrete(self._encoding.actions) for a in SEAT_NAMES}
        self._observation_spaces = {agent: self._space() for agent in SEAT_NAMES}

    def _space(self) -> spaces.Dict:
        boxes: dict[str, spaces.Space[Any]] = {
            name: spaces.Box(-BOUND, BOUND, array.shape, np.float32)
            for name, array in self.observe("home").items()
        }
        boxes["action_mask"] = spaces.Box(0, 1, (self._encoding.actions,), np.int8)
        return spaces.Dict(boxes)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self._action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._seeds = Rng(int(seed))
        seed = None if self._seeds is None else self._seeds.below(1 << 30)
        self.match = Match(self._encoding.game, seed=seed, **self._arguments)
        self.agents = list(SEAT_NAMES)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_turn()

    def legal_actions(self, agent: str) -> Mapping[int, Action]:
        """What each index in the agent's mask stands for."""
        return self._encoding.legal(self.match.view(SEAT_NAMES.index(agent)))

    def observe(self, agent: str) -> Observation:
        view = self.match.view(SEAT_NAMES.index(agent))
        mask = np.zeros(self._encoding.actions, np.int8)
        mask[list(self._encoding.legal(view))] = 1
        features = np.array([value for _, value in self._encoding.features(view)], np.float32)
        return {"observation": features, "action_mask": mask, **self._encoding.extras(view)}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        chosen = None if action is None else self.legal_actions(agent).get(int(action))
        if chosen is None:
            raise IllegalActionError("api-action-masked", index=str(action))
        self.match.apply(chosen)
        self._pass_turn()
        if self.render_mode == "human":
            self.render()

    def _pass_turn(self) -> None:
        seat, winner = self.match.to_act, self.match.winner
        self.agent_selection = SEAT_NAMES[seat or 0]
        if seat is None:
            self.terminations = dict.fromkeys(self.agents, True)
            if winner is not None:
                self.rewards = {SEAT_NAMES[winner]: 1.0, SEAT_NAMES[1 - winner]: -1.0}
            self._accumulate_rewards()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.match)
        return str(self.match) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open, but PettingZoo asks for this wherever there is `render`."""


def wrapped(encoding: type[Encoding], render_mode: str | None, **match: Any) -> AECEnv:
    return OrderEnforcingWrapper(TabletopEnv(encoding, render_mode, **match))
