"""Moving players and the ball, and telling of it."""

from arbitro.core.basics import NOBODY
from arbitro.core.flow import Flow, Roll
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules.dice.grades import D12
from arbitro.games.takkure.rules.pitch.geometry import CONTACT, INCH, Point, length, passes_within
from arbitro.games.takkure.rules.pitch.placing import at_arrow, slide
from arbitro.games.takkure.rules.state import NO_POINTS, Player, TakkureState, points_json
from arbitro.games.takkure.rules.vocabulary import NONE


def inches(thousandths: int) -> float:
    return thousandths / INCH


def move_along(state: TakkureState, player: Player, path: list[Point], rule: str) -> None:
    if path:
        player.trail = [player.at, *path]
        run = length(player.at, path)
        player.run += run
        player.at = path[-1]
        if state.log is not None:
            trail, far = points_json(player.trail), _to_a_tenth(run)
            state.emit(events.Moved, rule, player=player.id, path=trail, inches=far)


def trail_of(player: Player) -> events.Trail:
    trail = player.trail
    far = _to_a_tenth(length(trail[0], trail))
    return {"player": player.id, "path": points_json(trail), "inches": far}


def _to_a_tenth(thousandths: int) -> float:
    """In inches. `round` goes through decimal text, which is slow, so it settles only halves."""
    if thousandths % 100 == 50:
        return round(inches(thousandths), 1)
    return (thousandths + 50) // 100 / 10


def remove_ground_token(state: TakkureState, player: Player, rule: str) -> None:
    """Remove one ground token."""
    player.down -= 1
    state.emit(events.Rose, rule, player=player.id, left=player.down)


def give_ball(state: TakkureState, player: Player) -> None:
    state.holder = player.index
    # He did not have the ball along his earlier move, so he cannot pass from there.
    player.trail = NO_POINTS


def ball_reach(state: TakkureState) -> int:
    """How near a centre must be to touch the loose ball, or the player who holds it."""
    pitch = state.pitch
    return pitch.radius + pitch.ball_radius if state.holder == NONE else pitch.base


def touches_ball(state: TakkureState, trail: list[Point]) -> bool:
    return passes_within(trail, state.ball_at(), ball_reach(state) + CONTACT)


def rim(state: TakkureState) -> int:
    """How far from the template's centre a ball touches it from outside."""
    return state.pitch.template_radius + state.pitch.ball_radius


def scatter(state: TakkureState, centre: Point) -> Flow[None]:
    """T7, and T8 if the ball does not fit at its arrow."""
    faces: list[int] = yield Roll(NOBODY, "scatter", "T7", 1, D12)
    arrow = faces[0]
    wanted = at_arrow(centre, arrow, rim(state))
    way = 1 if arrow % 2 == 0 else -1
    pitch = state.pitch
    state.holder = NONE
    state.ball = slide(centre, rim(state), wanted, way, pitch.ball_radius, state.bases(), pitch)
    slid = state.ball != wanted
    state.emit(
        events.Scattered,
        "T8" if slid else "T7",
        seat=NOBODY,
        sides=D12,
        dice=[arrow],
        slid=slid,
        centre=list(centre),
        to=list(state.ball),
    )
