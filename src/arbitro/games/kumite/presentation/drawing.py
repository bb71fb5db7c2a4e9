"""A position as text for a terminal, and as SVG for a notebook."""

from html import escape

from arbitro.core.basics import Json
from arbitro.core.language import Glossary, say
from arbitro.games.kumite.presentation.types import KumiteBoard, KumiteSquare
from arbitro.games.kumite.rules.grid import square_name
from arbitro.games.kumite.rules.vocabulary import DIRECTIONS

_ARROWS = dict(zip(DIRECTIONS, "^>v<", strict=True))
_SEAT_COLOURS = ("#2563c9", "#d2492a")
_SQUARE = 36


def draw_text(board: KumiteBoard, hand: Json, names: Glossary, language: str) -> str:
    """The fighters are 1 and 2, each with an arrow for his facing, and `_` if he is down."""
    size = board["size"]
    cells = {
        (each["x"], each["y"]): f"{'_' if each['down'] else ' '}{seat + 1}{_ARROWS[each['facing']]}"
        for seat, each in enumerate(board["fighters"])
    }
    lines = [_heading(board, language, names)]
    for y in reversed(range(size)):
        lines.append(f"{y + 1:>2} " + "".join(cells.get((x, y), " . ") for x in range(size)))
    lines.append("   " + "".join(f" {square_name(x, 0)[0]} " for x in range(size)))
    lines += [f"{seat + 1}: {_status(board, seat, language, names)}" for seat in range(2)]
    for seat, fighter in enumerate(board["fighters"]):
        if shown := fighter.get("shown"):
            lines.append(say(language, "kumite-draw-shown", {"seat": seat, "card": shown}, names))
    if in_force := _in_force(board):
        lines.append(say(language, "kumite-draw-in-force", {"ability": in_force}, names))
    if hand.get("cards"):
        lines.append(say(language, "kumite-draw-hand", {"card": hand["cards"]}, names))
    return "\n".join(line.rstrip() for line in lines)


def _in_force(board: KumiteBoard) -> list[str]:
    ledger = board.get("abilities", {})
    keys = [mark["ability"] for mark in ledger.get("marks", [])]
    keys += [".".join(grant["clause"].split(".")[:2]) for grant in ledger.get("grants", [])]
    return list(dict.fromkeys(keys))


def _heading(board: KumiteBoard, language: str, names: Glossary) -> str:
    return say(
        language, "kumite-draw-round" if board["round"] else "kumite-draw-set-up", board, names
    )


def _status(board: KumiteBoard, seat: int, language: str, names: Glossary) -> str:
    fighter = board["fighters"][seat]
    status = say(language, "kumite-draw-fighter", {**fighter, "seat": seat}, names)
    now = [names["condition"][each["id"]] for each in fighter["conditions"] if not each["pending"]]
    now += [say(language, "kumite-page-tokens", {"count": n}) for n in [fighter.get("tokens")] if n]
    return f"{status} [{', '.join(now)}]" if now else status


def draw_svg(board: KumiteBoard, names: Glossary) -> str:
    size = board["size"]
    side = size * _SQUARE

    def corner(square: KumiteSquare) -> tuple[int, int]:
        return square["x"] * _SQUARE, (size - 1 - square["y"]) * _SQUARE

    lines = "".join(f"M{n} 0V{side}M0 {n}H{side}" for n in range(0, side + 1, _SQUARE))
    parts = [
        f'<rect x="-10" y="-10" width="100%" height="100%" fill="#fff"/>'
        f'<rect width="{side}" height="{side}" fill="#efe3c2"/><path d="{lines}" stroke="#b9a877"/>'
    ]
    for fighter, colour in zip(board["fighters"], _SEAT_COLOURS, strict=True):
        for x, y in map(corner, fighter["control"]):
            parts.append(
                f'<rect x="{x}" y="{y}" width="{_SQUARE}" height="{_SQUARE}" fill="{colour}"'
                ' opacity=".12"/>'
            )
    for fighter, colour in zip(board["fighters"], _SEAT_COLOURS, strict=True):
        x, y = corner(fighter)
        angle = 90 * DIRECTIONS.index(fighter["facing"])
        parts.append(
            f'<g transform="translate({x + _SQUARE // 2} {y + _SQUARE // 2}) rotate({angle})">'
            f'<ellipse rx="15" ry="{9 if fighter["down"] else 15}" fill="{colour}"/>'
            '<path d="M0-8l7 11h-14z" fill="#fff"/></g>'
        )
    captions = [_heading(board, "en", names), *(_status(board, n, "en", names) for n in range(2))]
    for row, (text, colour) in enumerate(zip(captions, ("#222", *_SEAT_COLOURS), strict=True)):
        parts.append(f'<text y="{side + 18 * (row + 1)}" fill="{colour}">{escape(text)}</text>')
    width, height = max(side, 7 * max(map(len, captions))) + 20, side + 74
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="-10 -10 {width} {height}" font-family="sans-serif" font-size="12">'
        f"{''.join(parts)}</svg>"
    )
