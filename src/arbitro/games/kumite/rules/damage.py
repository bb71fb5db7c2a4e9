"""From impacts to damage, and the injury table (K28, K29)."""

from typing import Final

from arbitro.core.flow import Flow, Roll
from arbitro.core.state import State
from arbitro.games.kumite.rules.conditions import blind, hurt, knock_down, mark_next_round
from arbitro.games.kumite.rules.dice import Pool, roll
from arbitro.games.kumite.rules.pushes import push
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import ATTRIBUTES, DISORIENTED, STUNNED

INJURIES: Final = {
    2: "sturdy",
    3: "scratch",
    4: "scratch",
    5: "scratch",
    6: "step-back",
    7: "driven-back",
    8: "driven-back",
    9: "knocked-down",
    10: "disoriented",
    11: "cut",
    12: "stunned",
}
MUDDLED_POOLS: Final = 3


def unsavable(impacts: int) -> int:
    return 3 if impacts >= 7 else 2 if impacts >= 4 else 1 if impacts >= 2 else 0


def damage_after(impacts: int, saves: int) -> int:
    return max(unsavable(impacts), impacts - saves)


def resist(state: State, seat: int, impacts: int, pool: Pool, saves_per_success: int) -> Flow[int]:
    """Roll RES against the impacts, and give the damage that is left (K28)."""
    if impacts <= 0:
        return 0
    successes = yield from roll(state, seat, "res", "K28", pool)
    damage = damage_after(impacts, successes * saves_per_success)
    if state.log is not None:
        state.emit_code(
            "kumite-resisted", "K28", seat=seat, impacts=impacts, unsavable=unsavable(impacts),
            saved=impacts - damage, damage=damage,
        )  # fmt: skip
    return damage


def roll_injury(state: State, seat: int) -> Flow[str]:
    faces: list[int] = yield Roll(seat, "injury", "K29", 2, 6)
    injury = INJURIES[faces[0] + faces[1]]
    if state.log is not None:
        state.emit_code("kumite-injury", "K29", seat=seat, sides=6, dice=list(faces), injury=injury)
    return injury


def suffer(bout: Bout, fighter: Fighter, damage: int, injury: str) -> Flow[None]:
    """Take an attack's damage and its injury. Sturdy counts before the knock-out (K29)."""
    hurt(bout, fighter, damage - 1 if injury == "sturdy" else damage, "K28")
    if bout.over:
        return
    if injury == "step-back":
        yield from push(bout, fighter, 1)
    elif injury == "driven-back":
        yield from push(bout, fighter, 2)
    elif injury == "knocked-down" and not fighter.down:
        knock_down(bout, fighter)
    elif injury in ("knocked-down", "disoriented"):
        mark_next_round(bout, fighter, DISORIENTED, "K29")
    elif injury == "cut":
        blind(bout, fighter)
    elif injury == "stunned":
        mark_next_round(bout, fighter, STUNNED, "K29")


def muddle(bout: Bout, fighter: Fighter) -> Flow[None]:
    """As his disoriented round begins, a d6 picks each of three different pools (K29)."""
    missing = MUDDLED_POOLS
    while missing:
        faces: list[int] = yield Roll(fighter.seat, "disorientation", "K29", missing, 6)
        for face in faces:
            if not fighter.muddled >> (face - 1) & 1:
                fighter.muddled |= 1 << (face - 1)
                missing -= 1
        if bout.log is not None:
            bout.emit_code(
                "kumite-muddled", "K29", seat=fighter.seat, sides=6, dice=list(faces),
                lost_attribute=muddled_pools(fighter), missing=missing,
            )  # fmt: skip


def muddled_pools(fighter: Fighter) -> list[str]:
    return [name for index, name in enumerate(ATTRIBUTES) if fighter.muddled >> index & 1]
