"""The yardstick of Kumite's network: a weighted sum of hand-made terms, as a round begins."""

import math

from arbitro.games.kumite.bots import worth
from arbitro.games.kumite.bots.forecast import chance_to_beat
from arbitro.games.kumite.bots.planner import Planner
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.rules.dice import pool_of
from arbitro.games.kumite.rules.grid import margin
from arbitro.games.kumite.rules.state import NO_HITS, Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import ATTRIBUTES, Attribute, Colour

OUTLOOK = {
    "stamina": 0.143, "stamina_root": 1.152, "full_stamina": -0.25, "turn_with_good_points": 0.085,
    "turn_with_poor_points": 0.071, "first_with_good_points": 0.041,
    "first_with_poor_points": -0.001, "first_and_near": 0.337, "facing": 0.005,
    "facing_and_near": 0.039, "down": 0.322, "cost_of_being_down": 0.26, "holding": 0.606,
    "edge_behind": 0.039, "edge_behind_and_near": 0.016, "edge_two_behind": -0.011,
    "room_from_edge": 0.027, "has_defence": 0.138, "defences": 0.064, "attacks": 0.087,
    "initiative_dice": 0.062, "movement_dice": 0.056, "action_dice": 0.261, "dex_dice": 0.183,
    "ref_dice": 0.126, "res_dice": 0.093,
}  # fmt: skip
_DICE_TERMS = {attribute: f"{attribute}_dice" for attribute in ATTRIBUTES}


def outlook(bout: Bout, seat: int, style: Style) -> float:
    lead = 0.0
    for name, term in terms(bout, seat, style).items():
        lead += term * OUTLOOK[name]
    fighter, rival = bout.fighter(seat), bout.fighter(1 - seat)
    rounds_left = bout.rules.rounds - bout.round + 1
    on_stamina = _odds(lead)
    on_damage = _odds((fighter.dealt - rival.dealt) / (3.0 * math.sqrt(rounds_left)))
    return on_stamina + bell(bout) * (on_damage - on_stamina)


def bell(bout: Bout) -> float:
    """The bell decides a match that has more Stamina left than time to take it."""
    rounds_left = bout.rules.rounds - bout.round + 1
    return max(0.0, 1.0 - 4.0 * rounds_left / (bout.home.stamina + bout.away.stamina))


def _odds(lead: float) -> float:
    return 0.5 + 0.5 * lead / math.sqrt(1.0 + lead * lead)


def terms(bout: Bout, seat: int, style: Style) -> dict[str, float]:
    """The seat's less his rival's. Each counts for more as the Stamina runs out."""
    trial = bout.copy()
    trial.attacks, trial.hits = 0, NO_HITS
    trial.recovered, trial.acted, trial.second_turn = False, True, True
    fighter, rival = trial.fighter(seat), trial.fighter(1 - seat)
    fighter.ap = rival.ap = 4
    dice, against = (
        pool_of(bout, fighter, Attribute.INITIATIVE),
        pool_of(bout, rival, Attribute.INITIATIVE),
    )
    quicker = chance_to_beat(dice.size(), Colour.YELLOW, against.size())
    first = quicker / (quicker + chance_to_beat(against.size(), Colour.YELLOW, dice.size()))
    own = _own_terms(trial, fighter, first, style)
    his = _own_terms(trial, rival, 1.0 - first, style)
    scale = 1.0 / math.sqrt(fighter.stamina + rival.stamina + 4.0)
    return {name: scale * (term - his[name]) for name, term in own.items()}


def _own_terms(bout: Bout, fighter: Fighter, first: float, style: Style) -> dict[str, float]:
    rival, size = bout.rival(fighter), bout.rules.mat_size
    dx, dy = rival.x - fighter.x, rival.y - fighter.y
    near = max(0.0, 1.0 - (abs(dx) + abs(dy) - 1) / 3.0)
    # What he could do with a poor roll of points, and with a good one.
    fighter.mp = pool_of(bout, fighter, Attribute.MOVEMENT).size()
    planner = Planner(bout, fighter, style)
    rich = planner.score(fighter.mp, 4, fighter.down, fighter.facing, None)
    poor = planner.score(fighter.mp // 2, 2, fighter.down, fighter.facing, None)
    behind = worth.room_behind(size, fighter.x, fighter.y, -dx, -dy)
    edge = worth.edge_worth(bout, fighter)
    facing = worth.facing_worth(fighter.facing, dx, dy)
    down = 1.0 if fighter.down else 0.0
    defences = attacks = 0
    for name in fighter.hand:
        card = bout.library.cards[name]
        defences += int(card.is_defence)
        attacks += int(card.is_attack)
    found = {
        "stamina": float(fighter.stamina),
        "stamina_root": math.sqrt(fighter.stamina),
        "full_stamina": float(fighter.profile.stamina),
        "turn_with_good_points": rich,
        "turn_with_poor_points": poor,
        "first_with_good_points": first * rich,
        "first_with_poor_points": first * poor,
        "first_and_near": first * near,
        "facing": facing,
        "facing_and_near": facing * near,
        "down": down,
        "cost_of_being_down": down * worth.fall_worth(bout, fighter),
        "holding": 1.0 if bout.holder == fighter.seat else 0.0,
        "edge_behind": edge * worth.injury_reaches(behind),
        "edge_behind_and_near": edge * worth.injury_reaches(behind) * near,
        "edge_two_behind": edge if behind == 2 else 0.0,
        "room_from_edge": float(min(2, margin(size, fighter.x, fighter.y))),
        "has_defence": float(min(defences, 1)),
        "defences": float(min(defences, 3)),
        "attacks": float(min(attacks, 3)),
    }
    for attribute, name in _DICE_TERMS.items():
        lasting = 1 if attribute in fighter.profile.favoured_pools else 0
        found[name] = float(pool_of(bout, fighter, attribute).change - lasting)
    return found
