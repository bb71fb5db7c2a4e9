"""A plan drawn on the mat: the way walked, the final facing, and the zone of the card played."""

from arbitro.core.reviewer import Plan, steps
from arbitro.core.view import View
from arbitro.games.kumite.presentation.controls import bout_of, card_played
from arbitro.games.kumite.review.wording import square_after
from arbitro.games.kumite.rules import actions
from arbitro.games.kumite.rules.grid import on_mat, square_name, turned
from arbitro.games.kumite.rules.vocabulary import DIRECTIONS, Colour, Direction

_SQUARE = 20
_SEATS = ("#1d5aa8", "#c2410c")
_ZONES = {Colour.GREEN: "#6fc47f", Colour.YELLOW: "#f4d24b", Colour.RED: "#ee8a7a"}


def draw(view: View, plan: Plan) -> str:
    bout = bout_of(view)
    own, rival, size = bout.fighter(view.seat), bout.fighter(1 - view.seat), bout.rules.mat_size
    side = size * _SQUARE

    def centre(x: int, y: int) -> tuple[int, int]:
        return x * _SQUARE + _SQUARE // 2, side - y * _SQUARE - _SQUARE // 2

    def piece(seat: int, at: tuple[int, int], facing: Direction, down: bool, faded: bool) -> str:
        x, y = centre(*at)
        return (
            f'<g transform="translate({x} {y})rotate({90 * DIRECTIONS.index(facing)})"'
            f' opacity="{0.35 if faded else 1}">'
            f'<ellipse rx="8.5" ry="{5.5 if down else 8.5}" fill="{_SEATS[seat]}"/>'
            '<path d="M0-5l4.5 7h-9z" fill="#fff"/></g>'
        )

    way, facing, down, zone = [(own.x, own.y)], own.facing, own.down, ""
    for seen, action in steps(view, plan):
        if action.is_a(actions.Step) or action.is_a(actions.GiveWay):
            way.append(square_after(seen, action))
        facing = Direction(action.args.get("facing", facing))
        down = action.is_a(actions.Drop) or (down and not action.is_a(actions.Rise))
        card = card_played(bout_of(seen), action)
        for right, ahead, colour in card.cells if card else ():
            dx, dy = turned(right, ahead, facing)
            if on_mat(size, way[-1][0] + dx, way[-1][1] + dy):
                x, y = centre(way[-1][0] + dx, way[-1][1] + dy)
                zone += f'<path d="M{x - 10} {y - 10}h20v20h-20z" fill="{_ZONES[colour]}"/>'
    lines = "".join(f"M{n} 0V{side}M0 {n}H{side}" for n in range(0, side + 1, _SQUARE))
    labels = "".join(
        f'<text x="{centre(n, 0)[0]}" y="{side + 9}">{square_name(n, 0)[0]}</text>'
        f'<text x="-6" y="{centre(0, n)[1] + 3}">{n + 1}</text>'
        for n in range(size)
    )
    trail = " ".join(f"{x},{y}" for x, y in (centre(*square) for square in way))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-12 -2 {side + 14} {side + 14}"'
        ' font-family="sans-serif" font-size="9" text-anchor="middle" fill="#5c5340">'
        f'<path d="M-12-2h{side + 14}v{side + 14}H-12z" fill="#efe3c2"/>'
        f'{zone}<path d="{lines}" stroke="#b9a877" stroke-width=".7"/>{labels}'
        f'<polyline points="{trail}" fill="none" stroke="#1e2427" stroke-width="2.5"/>'
        + piece(rival.seat, (rival.x, rival.y), rival.facing, rival.down, False)
        + (piece(own.seat, way[0], own.facing, own.down, True) if len(way) > 1 else "")
        + piece(own.seat, way[-1], facing, down, False)
        + "</svg>"
    )
