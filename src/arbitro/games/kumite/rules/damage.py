"""From impacts to damage, and the injury table (K28, K29)."""

from typing import Final, assert_never

from arbitro.core.flow import Flow
from arbitro.core.state import State
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.abilities.table import Occasion
from arbitro.games.kumite.rules import events
from arbitro.games.kumite.rules.conditions import give, hurt, knock_down
from arbitro.games.kumite.rules.dice import PlainRoll
from arbitro.games.kumite.rules.moments import heard, modified, stopped
from arbitro.games.kumite.rules.pushes import push
from arbitro.games.kumite.rules.rolls import roll_for
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import ATTRIBUTES, Attribute, InjuryResult, Mark, Purpose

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


def resist(bout: Bout, seat: int, impacts: int) -> Flow[int]:
    """Roll RES against the impacts, and give the damage that is left (K28)."""
    successes = 0
    if not modified(bout, table.NO_RESISTANCE, seat):
        successes = yield from roll_for(bout, seat, Attribute.RES, Purpose.DAMAGE, impacts)
    if bout.over:
        return 0
    damage = damage_after(impacts, successes * bout.rules.saves_per_success)
    if bout.log is not None:
        bout.emit(
            events.Resisted, "K28", seat=seat, impacts=impacts, unsavable=unsavable(impacts),
            saved=impacts - damage, damage=damage,
        )  # fmt: skip
    return damage


def roll_injury(state: State, seat: int) -> Flow[int]:
    faces: list[int] = yield PlainRoll(seat, "injury", "K29", 2, {})
    total = faces[0] + faces[1]
    if state.log is not None:
        injury = INJURIES[total]
        state.emit(events.InjuryRolled, "K29", seat=seat, sides=6, dice=list(faces), injury=injury)
    return total


def change_injury(bout: Bout, seat: int, rolled: Occasion, change: int) -> None:
    total = rolled.amount = max(min(INJURIES), min(rolled.amount + change, max(INJURIES)))
    bout.emit(events.InjuryChanged, "K23", seat=seat, total=total, injury=INJURIES[total])


def injure(bout: Bout, fighter: Fighter, damage: int) -> Flow[None]:
    """Roll on the table, and take the damage and the injury. One that is prevented is a scratch."""
    total = yield from roll_injury(bout, fighter.seat)
    injury = INJURIES[total]
    if heard(bout, table.INJURY_ROLLED):
        rolled = Occasion("", total)
        prevented = yield from stopped(bout, table.INJURY_ROLLED, fighter.seat, rolled)
        injury = InjuryResult.SCRATCH if prevented else INJURIES[rolled.amount]
    yield from suffer(bout, fighter, damage, injury)


def suffer(bout: Bout, fighter: Fighter, damage: int, injury: InjuryResult) -> Flow[None]:
    """Sturdy counts before the knock-out (K29)."""
    yield from hurt(bout, fighter, damage - 1 if injury is InjuryResult.STURDY else damage, "K28")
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
            yield from knock_down(bout, fighter)
        case InjuryResult.KNOCKED_DOWN | InjuryResult.DISORIENTED:
            yield from give(bout, fighter, Mark.DISORIENTED, "K29")
        case InjuryResult.CUT:
            yield from give(bout, fighter, table.BLINDED, "K29")
        case InjuryResult.STUNNED:
            yield from give(bout, fighter, Mark.STUNNED, "K29")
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
