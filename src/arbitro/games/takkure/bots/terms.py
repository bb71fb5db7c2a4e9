"""The terms that make up the worth of a position, by name."""

from dataclasses import dataclass


@dataclass
class Weights:
    """What each term counts for. `outlook` works the terms out, and `weights` has the values."""

    # The attack's prospects, wherever the ball is.
    possession: float = 0.0
    upfield: float = 0.0
    far_upfield: float = 0.0
    support: float = 0.0
    runner_near: float = 0.0
    runner_near_upfield: float = 0.0
    cover: float = 0.0
    defenders_down: float = 0.0
    set_plays: float = 0.0
    infield: float = 0.0
    # The rival's prospects.
    rival_time: float = 0.0
    near_own_line: float = 0.0
    mates_behind: float = 0.0
    stolen: float = 0.0
    stolen_near_own_line: float = 0.0
    # The next run of a carrier who stands.
    breaks_free: float = 0.0
    breaks_free_upfield: float = 0.0
    runs_in: float = 0.0
    tackled_and_kept: float = 0.0
    tackled_and_kept_upfield: float = 0.0
    unmarked: float = 0.0
    line_in_reach: float = 0.0
    scores_next: float = 0.0
    speed: float = 0.0
    about_to_tire: float = 0.0
    # The contest for a ball on the ground.
    kept: float = 0.0
    kept_upfield: float = 0.0
    kept_against_cover: float = 0.0
    gathered_at_once: float = 0.0
    help_far_off: float = 0.0
