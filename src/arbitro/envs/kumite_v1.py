"""Kumite as a PettingZoo AEC environment."""

from typing import Any

from pettingzoo import AECEnv

from arbitro.envs.aec import wrapped

__all__ = ["env"]


def env(render_mode: str | None = None, **match: Any) -> AECEnv:
    """`match` takes `home`, `away`, `pack` and `options`, as `arbitro.Match` does."""
    return wrapped("kumite", render_mode, **match)
