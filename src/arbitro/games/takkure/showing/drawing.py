"""A position as text for a terminal, and as SVG for a notebook."""

from xml.sax.saxutils import escape

from arbitro.core.basics import HOME, NOBODY
from arbitro.core.language import Glossary, say
from arbitro.core.view import View
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.geometry import INCH, Point
from arbitro.games.takkure.rules.state import NOWHERE, Match, Player
from arbitro.games.takkure.showing.board import pitch_of
from arbitro.games.takkure.showing.describing import place

# A character is about twice as tall as it is wide.
_COLUMN, _ROW = 500, 1250
_COLOURS = ("#e5484d", "#3e9bff")


def _match(view: View) -> Match:
    assert isinstance(view.state, Match)
    return view.state


def _letter(player: Player, language: str) -> str:
    letter = say(language, "takkure-position-letters")[player.profile.position]
    return letter if player.seat == HOME else letter.lower()


def _headline(state: Match, language: str, names: Glossary) -> str:
    params = {
        "home_seat": 0,
        "away_seat": 1,
        "home": state.teams[0].score,
        "away": state.teams[1].score,
        "half": state.half,
        "level": state.level,
        "seat": state.attacker,
        "tokens": state.tokens,
    }
    return say(language, "takkure-text-headline", params, names)


def _grid(state: Match, language: str) -> list[str]:
    pitch, lines = state.pitch, pitch_of(state.pitch)
    row = [" "] * (pitch.length // _COLUMN + 1)
    for mark, xs in (
        ("|", lines["try_lines"]),
        (":", [*lines["kick_off_lines"], pitch.length // 2]),
    ):
        for x in xs:
            row[x // _COLUMN] = mark
    rows = [list(row) for _ in range(pitch.width // _ROW + 1)]

    def put(point: Point, mark: str, shift: int = 0) -> None:
        rows[point[1] // _ROW][min(point[0] // _COLUMN + shift, len(row) - 1)] = mark

    if state.template != NOWHERE:
        put(state.template, "+")
    if state.phase == v.DEFENCE:
        put(state.declared[-1], "x")
    if state.ball_at() != NOWHERE:
        put(state.ball_at(), "o", 0 if state.holder == v.NONE else 1)
    for player in state.players:
        if player.on:
            put(player.at, _letter(player, language))
    edge = f"   +{'-' * len(row)}+"
    scale = "".join(f"{x:<{4 * INCH // _COLUMN}}" for x in range(0, pitch.length // INCH + 1, 4))
    body = [
        f"{index * _ROW // INCH if index % 4 == 0 else '':>3}|{''.join(cells)}|"
        for index, cells in enumerate(rows)
    ]
    return [f"    {scale.rstrip()}", edge, *body, edge]


def _player_line(state: Match, player: Player, language: str, names: Glossary) -> str:
    counts = {
        "ball": int(player.index == state.holder),
        "down": player.down,
        "bruises": player.bruises,
        "fatigue": player.active_fatigue(),
        "inactive": player.dormant,
        "tokens": player.tokens,
        "activations": player.activations,
        "out" if player.out else "injured": int(player.injured),
        v.ORDERS[player.order]: int(player.order != v.NO_ORDER),
    }
    notes = [
        say(language, "takkure-text-note", {"note": note, "count": count})
        for note, count in counts.items()
        if count
    ]
    where = place(player.at) if player.on else ""
    name = names["player"][player.id]
    return f"{_letter(player, language)} {name:<18} {where:<13}{', '.join(notes)}".rstrip()


def draw_text(view: View, language: str) -> str:
    state, names = _match(view), view.setup.glossary(language)
    lines = [_headline(state, language, names), *_grid(state, language)]
    for seat, team in enumerate(state.teams):
        if team.picked:
            lines += [_player_line(state, player, language, names) for player in state.squad(seat)]
        if team.pool:
            lines.append(
                say(language, "takkure-text-pool", {"seat": seat, "count": team.pool}, names)
            )
    if view.seat != NOBODY:
        team = state.teams[view.seat]
        plays = [play for play in team.plays if play not in team.used]
        held = {"hand_card": team.hand or "-", "plays": plays or "-"}
        lines.append(say(language, "takkure-text-hand", held, names))
    return "\n".join(lines)


def draw_svg(view: View) -> str:
    state, names = _match(view), view.setup.glossary("en")
    pitch, lines = state.pitch, pitch_of(state.pitch)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="560" font-family="sans-serif" '
        f'viewBox="0 -1600 {pitch.length} {pitch.width + 1600}" text-anchor="middle">',
        f'<rect y="-1600" width="{pitch.length}" height="{pitch.width + 1600}" fill="#0d1420"/>',
        f'<rect width="{pitch.length}" height="{pitch.width}" fill="#16302b"/>',
        f'<text x="{pitch.length // 2}" y="-500" font-size="750" fill="#fff">'
        f"{escape(_headline(state, 'en', names))}</text>",
    ]
    for x in (*lines["try_lines"], *lines["kick_off_lines"], pitch.length // 2):
        dashes = ' stroke-dasharray="400"' if x in lines["kick_off_lines"] else ""
        parts.append(f'<path d="M{x} 0v{pitch.width}" stroke="#8fb5ab" stroke-width="70"{dashes}/>')
    if len(state.declared) > 1:
        points = " ".join(f"{x},{y}" for x, y in state.declared)
        parts.append(
            f'<polyline points="{points}" fill="none" stroke="#ffd60a" stroke-width="90"/>'
        )
    if state.template != NOWHERE:
        parts.append(_circle(state.template, pitch.template_radius, 'fill="#fff" opacity=".2"'))
    for player in state.players:
        if player.on:
            paint = f'fill="{_COLOURS[player.seat]}" opacity="{0.5 if player.down else 1}"'
            parts.append(f"<g><title>{escape(names['player'][player.id])}</title>")
            parts.append(_circle(player.at, pitch.radius, paint))
            label = f'x="{player.at[0]}" y="{player.at[1] + 250}" font-size="700" fill="#fff"'
            parts.append(f"<text {label}>{_letter(player, 'en')}</text></g>")
    if state.ball_at() != NOWHERE:
        x, y = state.ball_at()
        shift = 0 if state.holder == v.NONE else pitch.radius
        parts.append(_circle((x + shift, y - shift), pitch.ball_radius, 'fill="#ffd60a"'))
    return "".join([*parts, "</svg>"])


def _circle(centre: Point, radius: int, paint: str) -> str:
    return f'<circle cx="{centre[0]}" cy="{centre[1]}" r="{radius}" {paint}/>'
