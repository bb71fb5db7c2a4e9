"""From impacts to damage, and the injury table (K28, K29)."""

from typing import Final, assert_never

from arbitro.core.flow import Flow
from arbitro.core.state import State
from arbitro.games.kumite.rules import events
from arbitro.games.kumite.rules.conditions import blind, hurt, knock_down, mark_next_round
from arbitro.games.kumite.rules.dice import PlainRoll, Pool, roll
from arbitro.games.kumite.rules.pushes import push
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import ATTRIBUTES, InjuryResult, Mark, Purpose

INJURIES: Final = {
    2: InjuryResult.STURDY,
    3: InjuryResult.SCRATCH,
    4: InjuryResult.SCRATCH,
    5: InjuryResult.SCRATCH,
    6: InjuryResult.STEP_BACK,
    7: InjuryResult.DRIVEN_BACK,
    8: InjuryResult.DRIVEN_BACK,
    9: InjuryResult.KNOCKED_DOWN,
    10: InjuryResult.DISORIENTED,
    11: InjuryResult.CUT,
    12: InjuryResult.STUNNED,
}
DISORIENTED_POOLS: Final = 3


def unsavable(impacts: int) -> int:
    return 3 if impacts >= 7 else 2 if impacts >= 4 else 1 if impacts >= 2 else 0


def damage_after(impacts: int, saves: int) -> int:
    return max(unsavable(impacts), impacts - saves)


def resist(state: State, seat: int, impacts: int, pool: Pool, saves_per_success: int) -> Flow[int]:
    """Roll RES against the impacts, and give the damage that is left (K28)."""
    if impacts <= 0:
        return 0
    successes = yield from roll(state, seat, pool, Purpose.DAMAGE, impacts)
    damage = damage_after(impacts, successes * saves_per_success)
    if state.log is not None:
        state.emit(
            events.Resisted, "K28", seat=seat, impacts=impacts, unsavable=unsavable(impacts),
            saved=impacts - damage, damage=damage,
        )  # fmt: skip
    return damage


def roll_injury(state: State, seat: int) -> Flow[InjuryResult]:
    faces: list[int] = yield PlainRoll(seat, "injury", "K29", 2, {})
    injury = INJURIES[faces[0] + faces[1]]
    if state.log is not None:
        state.emit(events.InjuryRolled, "K29", seat=seat, sides=6, dice=list(faces), injury=injury)
    return injury


def suffer(bout: Bout, fighter: Fighter, damage: int, injury: InjuryResult) -> Flow[None]:
    """Take an attack's damage and its injury. Sturdy counts before the knock-out (K29)."""
    hurt(bout, fighter, damage - 1 if injury is InjuryResult.STURDY else damage, "K28")
    if bout.over:
        return
    match injury:
        case InjuryResult.STURDY | InjuryResult.SCRATCH:
            pass
        case InjuryResult.STEP_BACK:
            yield from push(bout, fighter, 1)
        case InjuryResult.DRIVEN_BACK:
            yield from push(bout, fighter, 2)
        case InjuryResult.KNOCKED_DOWN if not fighter.down:
            knock_down(bout, fighter)
        case InjuryResult.KNOCKED_DOWN | InjuryResult.DISORIENTED:
            mark_next_round(bout, fighter, Mark.DISORIENTED, "K29")
        case InjuryResult.CUT:
            blind(bout, fighter)
        case InjuryResult.STUNNED:
            mark_next_round(bout, fighter, Mark.STUNNED, "K29")
        case _:
            assert_never(injury)


def roll_disorientation(bout: Bout, fighter: Fighter) -> Flow[None]:
    """As his disoriented round begins, a d6 picks each of three different pools (K29)."""
    missing = DISORIENTED_POOLS
    while missing:
        faces: list[int] = yield PlainRoll(fighter.seat, "disorientation", "K29", missing, {})
        pools = fighter.disoriented_pools | {ATTRIBUTES[face - 1] for face in faces}
        fighter.disoriented_pools, missing = pools, DISORIENTED_POOLS - len(pools)
        if bout.log is not None:
            bout.emit(
                events.Disoriented, "K29", seat=fighter.seat, sides=6, dice=list(faces),
                lost_attribute=[pool for pool in ATTRIBUTES if pool in pools], missing=missing,
            )  # fmt: skip
