"""Actions drawn on the part of the pitch where they happen, upright as on a phone."""

from xml.sax.saxutils import escape

from arbitro.core.action import Action
from arbitro.core.view import View
from arbitro.games.takkure.review.wording import mover
from arbitro.games.takkure.rules.arguments import player_named, points_of
from arbitro.games.takkure.rules.pitch.geometry import INCH, Point
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import Phase, in_play

_SEATS = ("#4cc3ff", "#ff8f4f")
_GOLD = 'stroke="#ffd60a"'
_MARGIN = 5 * INCH // 2
_LEAST_SIDE = 12 * INCH

Arrow = tuple[list[Point], bool]
"""Its points, and whether it is the ball's. With one point, it is a ring."""


def _arrows(view: View, state: TakkureState, action: Action) -> list[Arrow]:
    args = action.args
    if "places" in args:
        return [([point], False) for point in points_of(list(args["places"].values()))]
    if "receiver" in args:
        release = points_of([args["at"]])[0] if "at" in args else state.ball_at()
        return [([release, player_named(state, args["receiver"]).at], True)]
    if "at" in args:
        return [(points_of([args["at"]]), False)]
    arrows: list[Arrow] = []
    for source in args.get("orders", [args]):
        player = mover(view, source)
        if player is not None and player.on_pitch:
            path = source.get("path") or ([source["to"]] if "to" in source else [])
            arrows.append(([player.at, *points_of(path)], False))
    return arrows


# The drawing's x is the pitch's y, and its y is minus the pitch's x, so that home attacks upwards.
def _line(points: list[Point], paint: str) -> str:
    listed = " ".join(f"{y},{-x}" for x, y in points)
    return f'<polyline points="{listed}" fill="none" stroke-width="150" {paint}/>'


def _circle(centre: Point, radius: int, paint: str) -> str:
    return f'<circle cx="{centre[1]}" cy="{-centre[0]}" r="{radius}" {paint}/>'


def _band(state: TakkureState, start: int, length: int, paint: str) -> str:
    return f'<path d="M0 {-start}v{-length}h{state.pitch.width}v{length}z" {paint}/>'


def _arrow(state: TakkureState, arrow: Arrow) -> str:
    points, is_ball = arrow
    ring = _circle(points[-1], state.pitch.radius + 150, f'fill="none" {_GOLD} stroke-width="130"')
    return _line(points, f'{_GOLD} stroke-dasharray="350 250"' if is_ball else _GOLD) + ring


def _turf(state: TakkureState) -> str:
    pitch = state.pitch
    parts = [_band(state, 0, pitch.length, 'fill="#16302b"')]
    for colour, start in zip(_SEATS, (0, pitch.length - pitch.try_line), strict=True):
        parts.append(_band(state, start, pitch.try_line, f'fill="{colour}" opacity=".3"'))
    parts.append(_band(state, pitch.length // 2 - 50, 100, 'fill="#4f756c"'))
    if state.phase is Phase.DEFENCE:
        parts.append(_line(state.declared, 'stroke="#fff" stroke-dasharray="200"'))
    return "".join(parts)


def _players(view: View, state: TakkureState, language: str) -> str:
    names, radius = view.setup.glossary(language)["player"], state.pitch.radius
    parts = []
    for player in state.side(0) + state.side(1):
        x, y = player.at
        paint = f'fill="{_SEATS[player.seat]}" opacity="{0.45 if player.down else 1}"'
        parts.append(_circle(player.at, radius, paint))
        parts.append(f'<text x="{y}" y="{260 - x}">{escape(names[player.id][:2])}</text>')
    if in_play(state.phase):
        (x, y), shift = state.ball_at(), radius if state.carrier() else 0
        parts.append(_circle((x + shift, y + shift), 330, 'fill="#fff"'))
    return "".join(parts)


def _frame(state: TakkureState, points: list[Point]) -> str:
    """A square round the points, as far as the pitch allows."""
    pitch = state.pitch
    along, across = zip(*(points or [(0, 0), (pitch.length, pitch.width)]), strict=True)
    side = max(_LEAST_SIDE, *(max(each) - min(each) + 2 * _MARGIN for each in (along, across)))

    def span(values: tuple[int, ...], whole: int) -> tuple[int, int]:
        size = min(side, whole)
        return max(0, min(whole - size, (max(values) + min(values) - size) // 2)), size

    (bottom, height), (left, width) = span(along, pitch.length), span(across, pitch.width)
    return f"{left} {-bottom - height} {width} {height}"


def draw(view: View, choices: list[Action], language: str) -> list[str]:
    state = view.state
    assert isinstance(state, TakkureState)
    drawn = [_arrows(view, state, action) for action in choices]
    points = [point for arrows in drawn for line, _ in arrows for point in line]
    if in_play(state.phase):
        points += [state.ball_at(), *(state.declared if state.phase is Phase.DEFENCE else [])]
    turf, players = _turf(state), _players(view, state, language)
    return [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{_frame(state, points)}"'
        ' font-family="sans-serif" font-size="720" font-weight="700" text-anchor="middle">'
        f"{turf}{''.join(_arrow(state, arrow) for arrow in arrows)}{players}</svg>"
        for arrows in drawn
    ]
