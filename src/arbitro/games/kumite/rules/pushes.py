"""Pushes, and what happens at the edge of the mat (K30, K31)."""

from arbitro.core.action import Action
from arbitro.core.flow import Choice, Flow
from arbitro.games.kumite.rules.conditions import hurt, lose_grip
from arbitro.games.kumite.rules.grid import DIRECTIONS, DX, DY, heading, headings, room, square_name
from arbitro.games.kumite.rules.offers import FACES, GIVE_WAYS, direction_of
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import FENCED, ON_FIRE, REBOUNDING


def ways_back(bout: Bout, fighter: Fighter) -> list[int]:
    """Directly away from the rival. On a tie there are two ways, the roomier one first."""
    rival, size, x, y = bout.rival(fighter), bout.rules.mat_size, fighter.x, fighter.y
    ways = headings(x - rival.x, y - rival.y)
    if room(size, x, y, ways[-1]) > room(size, x, y, ways[0]):
        ways.reverse()
    return ways


def slide(bout: Bout, fighter: Fighter, direction: int, squares: int) -> int:
    """Move as far as the mat allows, and say how far that was."""
    moved = min(squares, room(bout.rules.mat_size, fighter.x, fighter.y, direction))
    fighter.x += DX[direction] * moved
    fighter.y += DY[direction] * moved
    return moved


def push(bout: Bout, fighter: Fighter, squares: int) -> Flow[None]:
    seat = fighter.seat
    if bout.is_held(fighter):
        bout.emit_code("kumite-held-in-place", "K30", seat=seat)
        return
    ways = ways_back(bout, fighter)
    direction = ways[0]
    if len(ways) > 1:
        options = [GIVE_WAYS[way] for way in ways]
        action: Action = yield Choice(seat, "give-way", "K30", options, {"squares": squares})
        direction = direction_of(action, "direction")
    moved = slide(bout, fighter, direction, squares)
    if bout.log is not None:
        bout.emit_code(
            "kumite-pushed", "K30", seat=seat, squares=moved, direction=DIRECTIONS[direction],
            square=square_name(fighter.x, fighter.y),
        )  # fmt: skip
    lose_grip(bout, fighter)
    if moved < squares:
        yield from _meet_edge(bout, fighter, DIRECTIONS[direction])


def _meet_edge(bout: Bout, fighter: Fighter, direction: str) -> Flow[None]:
    mat, seat, rival = bout.mat, fighter.seat, bout.rival(fighter)
    assert mat is not None
    if mat.edge == "ropes":
        fighter.marks |= REBOUNDING
        bout.emit_code("kumite-hit-ropes", "K31", seat=seat, direction=direction)
    elif mat.edge == "fence":
        fighter.marks |= FENCED
        bout.emit_code("kumite-hit-fence", "K31", seat=seat, direction=direction)
    elif mat.edge == "wall":
        bout.emit_code("kumite-hit-wall", "K31", seat=seat, direction=direction)
        hurt(bout, fighter, bout.rules.wall_damage, "K31")
    elif mat.exit_loses:
        bout.ending = "ring-out"
        bout.finish_code(
            rival.seat, "kumite-lost-by-ring-out", "K31", seat=seat, rival_seat=rival.seat,
            direction=direction,
        )  # fmt: skip
    else:
        # The nearest free square of the mat is always the one that he left it from.
        rival.next_marks |= ON_FIRE
        bout.emit_code(
            "kumite-ring-out", "K31", seat=seat, rival_seat=rival.seat, direction=direction
        )
        yield from choose_facing(bout, fighter, "K31")


def facing_rival(bout: Bout, fighter: Fighter) -> int:
    rival = bout.rival(fighter)
    return heading(rival.x - fighter.x, rival.y - fighter.y, fighter.facing)


def face(bout: Bout, fighter: Fighter, facing: int, rule: str) -> None:
    fighter.facing = facing
    bout.emit_code("kumite-faced", rule, seat=fighter.seat, facing=DIRECTIONS[facing])


def choose_facing(bout: Bout, fighter: Fighter, rule: str) -> Flow[None]:
    towards = facing_rival(bout, fighter)
    options = [FACES[(towards + turn) % 4] for turn in range(4)]
    action: Action = yield Choice(fighter.seat, "face", rule, options)
    face(bout, fighter, direction_of(action, "facing"), rule)
