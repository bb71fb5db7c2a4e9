"""The AEC environment that both games share."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from arbitro.api import Action, IllegalActionError, Match
from arbitro.core.basics import SEAT_NAMES
from arbitro.core.rng import Rng
from arbitro.envs.decision import Decision, Observation

BOUND = 10_000.0


class TabletopEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    """Agents are "home" and "away". The winner gets 1 and the loser −1, at the end."""

    def __init__(self, game: str, render_mode: str | None, **match: Any) -> None:
        super().__init__()
        self.metadata = {
            "name": f"{game}_v1",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = list(SEAT_NAMES)
        self._game, self._arguments = game, match
        self._seeds: Rng | None = None
        self.match = Match(game, **match)
        self._decision = Decision(self.match.view(0))
        self.feature_names = self._decision.feature_names
        actions = len(self._decision.observation()["action_mask"])
        self._action_spaces = {agent: spaces.Discrete(actions) for agent in SEAT_NAMES}
        self._observation_spaces = {agent: self._space(actions) for agent in SEAT_NAMES}

    def _space(self, actions: int) -> spaces.Dict:
        features = spaces.Box(-BOUND, BOUND, (len(self.feature_names),), np.float32)
        mask = spaces.Box(0, 1, (actions,), np.int8)
        return spaces.Dict({"observation": features, "action_mask": mask})

    def observation_space(self, agent: str) -> spaces.Dict:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self._action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._seeds = Rng(int(seed))
        seed = None if self._seeds is None else self._seeds.below(1 << 30)
        self.match = Match(self._game, seed=seed, **self._arguments)
        self.agents = list(SEAT_NAMES)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_turn()

    def _decision_of(self, agent: str) -> Decision:
        if agent == self.agent_selection:
            return self._decision
        return Decision(self.match.view(SEAT_NAMES.index(agent)))

    def legal_actions(self, agent: str) -> Mapping[int, Action]:
        """What each index in the agent's mask stands for."""
        return self._decision_of(agent).legal_actions

    def observe(self, agent: str) -> Observation:
        return self._decision_of(agent).observation()

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalActionError("api-action-masked", index="None")
        self._decision.choose(action)
        if self._decision.action is None:
            return
        self.match.apply(self._decision.action)
        self._pass_turn()
        if self.render_mode == "human":
            self.render()

    def _pass_turn(self) -> None:
        driver = self.match._driver
        prompt = driver.prompt
        seat = 0 if prompt is None else prompt.seat
        self.agent_selection = SEAT_NAMES[seat]
        self._decision = Decision(driver.view(seat), prompt)
        if prompt is None:
            winner = self.match.winner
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


class _OrderEnforced(OrderEnforcingWrapper):  # type: ignore[misc]
    """The usual wrapper reaches each attribute through two `__getattr__`s, a third of a step."""

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


def wrapped(game: str, render_mode: str | None, **match: Any) -> AECEnv:
    return _OrderEnforced(TabletopEnv(game, render_mode, **match))
