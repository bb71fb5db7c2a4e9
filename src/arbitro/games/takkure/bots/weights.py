"""The weights of `outlook` with the carrier standing, and with the ball on the ground.

They were fitted to self-play on the house content. They stay as they are, since `standard` is the
yardstick of the other bots.
"""

from typing import Final

CARRY: Final = {
    "possession": -0.07,
    "upfield": 0.53,
    "far_upfield": -0.307,
    "support": 0.016,
    "runner_near": 0.084,
    "runner_near_upfield": -0.09,
    "cover": -0.049,
    "defenders_down": 0.006,
    "set_plays": 0.045,
    "infield": 0.028,
    "rival_time": -0.01,
    "near_own_line": -0.125,
    "mates_behind": -0.094,
    "breaks_free": 0.408,
    "breaks_free_upfield": -0.333,
    "runs_in": 0.52,
    "tackled_and_kept": 0.029,
    "tackled_and_kept_upfield": 0.102,
    "unmarked": 0.081,
    "line_in_reach": -0.083,
    "scores_next": 0.618,
    "speed": 0.025,
    "about_to_tire": -0.615,
    "stolen": -0.011,
    "stolen_near_own_line": -0.074,
}
RUCK: Final = {
    "possession": 0.059,
    "upfield": -0.265,
    "far_upfield": 0.075,
    "support": 0.038,
    "runner_near": -0.057,
    "runner_near_upfield": 0.122,
    "cover": 0.036,
    "defenders_down": 0.031,
    "set_plays": 0.05,
    "infield": -0.004,
    "rival_time": -0.09,
    "near_own_line": -0.023,
    "mates_behind": -0.021,
    "kept": 0.436,
    "kept_upfield": 0.276,
    "kept_against_cover": -0.133,
    "gathered_at_once": -0.231,
    "help_far_off": 0.043,
    "stolen": 0.04,
    "stolen_near_own_line": -0.446,
}
