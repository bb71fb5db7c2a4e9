"""Matches as numbers, for agents that learn. `kumite_v1` and `takkure_v1` need the extra `envs`."""

from arbitro.envs.agent import Agent
from arbitro.envs.decision import Decision

__all__ = ["Agent", "Decision"]
