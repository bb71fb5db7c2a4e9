"""Moving players and the ball, and telling of it."""

from arbitro.core.basics import NOBODY
from arbitro.core.flow import Flow, Roll
from arbitro.games.takkure.rules.dice.grades import D12
from arbitro.games.takkure.rules.pitch.geometry import CONTACT, INCH, Point, length, passes_within
from arbitro.games.takkure.rules.pitch.placing import at_arrow, slide
from arbitro.games.takkure.rules.state import NO_POINTS, Match, Player, points_json
from arbitro.games.takkure.rules.vocabulary import NONE


def inches(thousandths: int) -> float:
    return thousandths / INCH


def move_along(state: Match, player: Player, path: list[Point], rule: str) -> None:
    if path:
        player.trail = [player.at, *path]
        player.at = path[-1]
        tell_move(state, player, "takkure-moved", rule)


def tell_move(state: Match, player: Player, code: str, rule: str) -> None:
    if state.log is not None:
        trail = player.trail
        far = round(inches(length(trail[0], trail)), 1)
        state.emit_code(code, rule, player=player.id, path=points_json(trail), inches=far)


def lift(state: Match, player: Player, rule: str) -> None:
    """Remove one ground token."""
    player.down -= 1
    state.emit_code("takkure-rose", rule, player=player.id, left=player.down)


def give_ball(state: Match, player: Player, code: str, rule: str) -> None:
    state.holder = player.index
    # He did not have the ball along his earlier move, so he cannot pass from there.
    player.trail = NO_POINTS
    state.emit_code(code, rule, seat=player.seat, player=player.id)


def ball_reach(state: Match) -> int:
    """How near a centre must be to touch the loose ball, or the player who holds it."""
    pitch = state.pitch
    return pitch.radius + pitch.ball_radius if state.holder == NONE else pitch.base


def touches_ball(state: Match, trail: list[Point]) -> bool:
    return passes_within(trail, state.ball_at(), ball_reach(state) + CONTACT)


def rim(state: Match) -> int:
    """How far from the template's centre a ball touches it from outside."""
    return state.pitch.template_radius + state.pitch.ball_radius


def scatter(state: Match, centre: Point) -> Flow[None]:
    """T7, and T8 if the ball does not fit at its arrow."""
    faces: list[int] = yield Roll(NOBODY, "scatter", "T7", 1, D12)
    arrow = faces[0]
    wanted = at_arrow(centre, arrow, rim(state))
    way = 1 if arrow % 2 == 0 else -1
    pitch = state.pitch
    state.holder = NONE
    state.ball = slide(centre, rim(state), wanted, way, pitch.ball_radius, state.bases(), pitch)
    slid = state.ball != wanted
    state.emit_code(
        "takkure-scattered",
        "T8" if slid else "T7",
        seat=NOBODY,
        sides=D12,
        dice=[arrow],
        slid=slid,
        centre=list(centre),
        to=list(state.ball),
    )
