"""The public board as text for a terminal, and as SVG for a notebook."""

from xml.sax.saxutils import escape

from arbitro.core.basics import HOME, Json
from arbitro.core.language import Glossary, say
from arbitro.games.takkure.presentation.describing import place
from arbitro.games.takkure.presentation.types import TakkureBoard, TakkurePlayer
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.vocabulary import Position

# A character is about twice as tall as it is wide.
_COLUMN, _ROW = 500, 1250
_COLOURS = ("#e5484d", "#3e9bff")


def _letter(player: TakkurePlayer, language: str) -> str:
    letter = say(language, "takkure-position-letters")[
        v.POSITIONS.index(Position(player["position"]))
    ]
    return letter if player["seat"] == HOME else letter.lower()


def _headline(board: TakkureBoard, language: str, names: Glossary) -> str:
    params = {
        "home_seat": 0,
        "away_seat": 1,
        "home": board["teams"][0]["score"],
        "away": board["teams"][1]["score"],
        "half": board["half"],
        "level": board["level"],
        "seat": board["attacker"],
        "tokens": board["tokens"],
    }
    return say(language, "takkure-text-headline", params, names)


def _declared(board: TakkureBoard) -> list[list[int]]:
    return board["activation"]["path"] if board["activation"] else []


def _gain_lines(board: TakkureBoard) -> list[int]:
    """T44: the line that the ball must reach, if there is one."""
    stalling = board.get("stalling")
    return [stalling["line"]] if stalling and stalling["line"] is not None else []


def _stall_warning(board: TakkureBoard, language: str, names: Glossary) -> list[str]:
    stalling = board.get("stalling")
    if not stalling or stalling["reason"] is None:
        return []
    params = {**stalling, "seat": board["attacker"], "along": (stalling["line"] or 0) / INCH}
    return [say(language, "takkure-text-stalling", params, names)]


def _grid(board: TakkureBoard, language: str) -> list[str]:
    pitch, ball = board["pitch"], board["ball"]
    row = [" "] * (pitch["length"] // _COLUMN + 1)
    for mark, xs in (
        ("|", pitch["try_lines"]),
        (":", [*pitch["kick_off_lines"], pitch["length"] // 2]),
        ("!", _gain_lines(board)),
    ):
        for x in xs:
            row[x // _COLUMN] = mark
    rows = [list(row) for _ in range(pitch["width"] // _ROW + 1)]

    def put(point: list[int] | None, mark: str, shift: int = 0) -> None:
        if point is not None:
            rows[point[1] // _ROW][min(point[0] // _COLUMN + shift, len(row) - 1)] = mark

    put(board["template"], "+")
    if board["phase"] == "defence":
        put(_declared(board)[-1], "x")
    put(ball["at"], "o", 0 if ball["holder"] is None else 1)
    for player in board["players"]:
        put(player["at"], _letter(player, language))
    edge = f"   +{'-' * len(row)}+"
    inches = range(0, pitch["length"] // INCH + 1, 4)
    scale = "".join(f"{x:<{4 * INCH // _COLUMN}}" for x in inches)
    body = [
        f"{index * _ROW // INCH if index % 4 == 0 else '':>3}|{''.join(cells)}|"
        for index, cells in enumerate(rows)
    ]
    return [f"    {scale.rstrip()}", edge, *body, edge]


def _player_line(board: TakkureBoard, player: TakkurePlayer, language: str, names: Glossary) -> str:
    counts = {
        "ball": int(player["id"] == board["ball"]["holder"]),
        "down": player["down"],
        "bruises": player["bruises"],
        "fatigue": player["fatigue"],
        "inactive": player["inactive_fatigue"],
        "tokens": player["tokens"],
        "activations": player["activations"],
        player["status"]: int(player["status"] in ("injured", "out")),
        player["order"]: int(player["order"] is not None),
    }
    notes = [
        say(language, "takkure-text-note", {"note": note, "count": count})
        for note, count in counts.items()
        if count
    ]
    where = place(player["at"]) if player["at"] else ""
    name = names["player"][player["id"]]
    return f"{_letter(player, language)} {name:<18} {where:<13}{', '.join(notes)}".rstrip()


def draw_text(board: TakkureBoard, hand: Json, names: Glossary, language: str) -> str:
    lines = [_headline(board, language, names), *_grid(board, language)]
    lines += _stall_warning(board, language, names)
    for seat, team in enumerate(board["teams"]):
        if team["lined_up"]:
            squad = [player for player in board["players"] if player["seat"] == seat]
            lines += [_player_line(board, player, language, names) for player in squad]
        if team["pool"]:
            pool = {"seat": seat, "count": team["pool"]}
            lines.append(say(language, "takkure-text-pool", pool, names))
    if hand:
        used = board["teams"][hand["seat"]]["used_plays"]
        plays = [play for play in hand["plays"] if play not in used]
        held = {"hand_card": hand["cards"] or "-", "plays": plays or "-"}
        lines.append(say(language, "takkure-text-hand", held, names))
    return "\n".join(lines)


def draw_svg(board: TakkureBoard, names: Glossary) -> str:
    pitch, ball = board["pitch"], board["ball"]
    length, width = pitch["length"], pitch["width"]
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="560" font-family="sans-serif" '
        f'viewBox="0 -1600 {length} {width + 1600}" text-anchor="middle">',
        f'<rect y="-1600" width="{length}" height="{width + 1600}" fill="#0d1420"/>',
        f'<rect width="{length}" height="{width}" fill="#16302b"/>',
        f'<text x="{length // 2}" y="-500" font-size="750" fill="#fff">'
        f"{escape(_headline(board, 'en', names))}</text>",
    ]
    for x in (*pitch["try_lines"], *pitch["kick_off_lines"], length // 2):
        dashes = ' stroke-dasharray="400"' if x in pitch["kick_off_lines"] else ""
        parts.append(f'<path d="M{x} 0v{width}" stroke="#8fb5ab" stroke-width="70"{dashes}/>')
    for x in _gain_lines(board):
        parts.append(
            f'<path d="M{x} 0v{width}" stroke="#c6f65a" stroke-width="70" stroke-dasharray="150"/>'
        )
    if len(_declared(board)) > 1:
        points = " ".join(f"{x},{y}" for x, y in _declared(board))
        parts.append(
            f'<polyline points="{points}" fill="none" stroke="#ffd60a" stroke-width="90"/>'
        )
    if template := board["template"]:
        parts.append(_circle(template, pitch["template_radius"], 'fill="#fff" opacity=".2"'))
    for player in board["players"]:
        if at := player["at"]:
            paint = f'fill="{_COLOURS[player["seat"]]}" opacity="{0.5 if player["down"] else 1}"'
            parts.append(f"<g><title>{escape(names['player'][player['id']])}</title>")
            parts.append(_circle(at, pitch["base_radius"], paint))
            label = f'x="{at[0]}" y="{at[1] + 250}" font-size="700" fill="#fff"'
            parts.append(f"<text {label}>{_letter(player, 'en')}</text></g>")
    if at := ball["at"]:
        shift = 0 if ball["holder"] is None else pitch["base_radius"]
        centre = [at[0] + shift, at[1] - shift]
        parts.append(_circle(centre, pitch["ball_radius"], 'fill="#ffd60a"'))
    return "".join([*parts, "</svg>"])


def _circle(centre: list[int], radius: int, paint: str) -> str:
    return f'<circle cx="{centre[0]}" cy="{centre[1]}" r="{radius}" {paint}/>'
