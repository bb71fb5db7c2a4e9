"""What training needs to know of Takkure."""

import math
import random

from arbitro.core.basics import HOME, Json
from arbitro.core.evaluator import WIN, for_seat
from arbitro.core.rng import Rng
from arbitro.games.takkure.bots.clock import Clock
from arbitro.games.takkure.bots.outlook import outlook
from arbitro.games.takkure.bots.situation import situation_of
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import Phase
from tools.train.takkure_positions import gather, has_inputs

__all__ = ["gather", "has_inputs"]

MATCHES = 9_000
TEST_MATCHES = 1_000
HIDDEN = [64, 24]
EPOCHS = 50
TRACE = 0.85
DECAY = 0.05

MOVES = ("move_attack", "move_defence")
TESTED = ("control", "control_try", "strength", "reflexes", "intelligence")
RULES: Json = {
    "pitch_length": [26, 28, 36, 40],
    "pitch_width": [14, 16, 24, 28],
    "halves": [1],
    "time_levels": [2, 3, 4, 6, 7],
    "activation_tokens": [3, 5, 6],
    "criticals": [False],
    "highest_target": [9, 10],
    "drop_turns_both": [False],
    "stalling_rule": [False],
    "try_points": [2, 5],
}
YARDSTICK_SLOPE = 8.0
"""It turns `standard`'s tries into a chance of winning, and is the value that suits it best."""


def vary(data: Json, rng: Rng) -> None:
    """Stronger and weaker teams, other attributes, skills and ⚙ values, as an owner's might be."""
    dice = random.Random(rng.below(1 << 30))
    skills = [name for name, skill in data["skills"].items() if skill["kind"] != "position"]
    spread = dice.choice([0.5, 1.0, 1.5])
    edges = {team: dice.gauss(0, 0.4 * spread) for team in data["teams"]}
    for player in data["players"].values():
        for name in MOVES + TESTED:
            change = (edges[player["team"]] + dice.gauss(0, spread)) * (0.6 if name in MOVES else 1)
            player[name] = min(12, max(1, round(player[name] + change)))
        for name in ("armour", "body"):
            player[name] = min(8, max(1, player[name] + dice.choice([-1, 0, 0, 1])))
        if dice.random() < 0.5:
            player["skills"] = dice.sample(skills, dice.randrange(3))
    for name, values in RULES.items():
        if dice.random() < 0.12:
            data["rules"][name] = dice.choice(values)


def yardstick(state: TakkureState) -> int | None:
    """The lead and `standard`'s outlook, weighed by the time left, as an activation begins."""
    if state.phase is not Phase.FIRST_ACTION:
        return None
    seat, teams = state.attacker, state.teams
    lead = (teams[seat].score - teams[1 - seat].score) / state.rules.try_points
    ahead = lead + outlook(situation_of(state, HOME, Rng(0)))
    clock = Clock(state, seat, state.level, state.tokens, teams[1 - seat].time_active)
    log_odds = YARDSTICK_SLOPE * ahead / math.sqrt(clock.activations_left() + 8)
    return for_seat(round(WIN / (1 + math.exp(-log_odds))), seat)
