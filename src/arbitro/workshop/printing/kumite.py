"""Kumite's techniques and fighters, in print."""

from collections.abc import Mapping
from html import escape

from arbitro.core.basics import Json
from arbitro.core.language import say
from arbitro.workshop.names import term
from arbitro.workshop.printing.faces import Face, figures

_COLOURS = {"attack": "#a8291c", "defence": "#1d5aa8", "neutral": "#55606a"}
_FIGHTER = "#12594f"
# Each colour has its own sign too, for a black-and-white printer.
_SQUARES = {
    "green": ("#6cc083", "M5 3.2 6.8 6.4H3.2z"),
    "yellow": ("#f7d774", "M4.2 5a.8.8 0 1 0 1.6 0 .8.8 0 1 0-1.6 0"),
    "red": ("#ee8172", "M5 6.8 6.8 3.6H3.2z"),
}
_LARGEST_SQUARE = 7.0


def faces(
    catalogue: Json, language: str, side: str | None, deck: Mapping[str, int] | None
) -> list[Face]:
    sides = [each for each in catalogue["sides"] if each["id"] == side or not (side or deck)]
    copies = deck or (sides[0]["deck"] if side else None)
    arts = {art["id"]: art for art in catalogue["arts"]}
    made = [_fighter(each, arts, language) for each in sides]
    for card in catalogue["cards"]:
        made += [_card(card, language)] * (1 if copies is None else copies.get(card["id"], 0))
    return made


def _fighter(side: Json, arts: Json, language: str) -> Face:
    values = [(term(language, "column", name), pool) for name, pool in side["pools"].items()]
    paragraphs = [(f"{arts[a]['name']}.", " ".join(arts[a]["text"])) for a in side["arts"]]
    return Face(
        "fighters",
        side["id"],
        side["name"],
        say(language, "workshop-print-fighter", {"stamina": side["stamina"]}),
        _FIGHTER,
        [*paragraphs, ("", side["blurb"])] if side["blurb"] else paragraphs,
        picture=figures(values, 3),
        picture_height=22,
    )


def _card(card: Json, language: str) -> Face:
    paragraphs = [("", sentence) for sentence in card["text"]]
    if card["keyword_names"]:
        paragraphs.insert(0, (" · ".join(card["keyword_names"]), ""))
    wordy = sum(len(lead + text) for lead, text in paragraphs) > 240
    height = (21 if wordy else 31) if card["zone"] or card["opportunities"] else 0
    return Face(
        "cards",
        card["id"],
        card["name"],
        card["type_name"],
        _COLOURS[card["role"]],
        paragraphs,
        say(language, "workshop-print-cost", {"cost": card["cost"]}),
        _zone(card["zone"], height - 2) + _timing(card, language),
        height,
    )


def _timing(card: Json, language: str) -> str:
    if not card["opportunities"]:
        return ""
    pips = "".join(
        f'<b class="on">{number}</b>' if number in card["opportunities"] else "<b></b>"
        for number in (1, 2, 3)
    )
    parts = [(term(language, "column", "opportunities"), f'<span class="pips">{pips}</span>')]
    if card["role"] == "attack":
        parts.append((term(language, "column", "impact"), f"+{card['impact']}"))
    listed = "".join(f"<dt>{escape(name)}</dt><dd>{value}</dd>" for name, value in parts)
    return f'<dl class="timing">{listed}</dl>'


def _zone(cells: list[Json], room: float) -> str:
    if not cells:
        return ""
    half = max(1, *(abs(cell["right"]) for cell in cells))
    top = max(1, *(cell["ahead"] for cell in cells))
    rows, columns = top - min(0, *(cell["ahead"] for cell in cells)) + 1, 2 * half + 1
    colours = {(cell["right"] + half, top - cell["ahead"]): cell["colour"] for cell in cells}
    squares = []
    for y in range(rows):
        for x in range(columns):
            fill, sign = _SQUARES.get(colours.get((x, y), ""), ("#fff", ""))
            mark = f'<path d="{sign}"/>' if sign else ""
            if (x, y) == (half, top):
                fill, mark = "#111", '<path class="user" d="M5 8V2.2M2.6 4.6 5 2.2l2.4 2.4"/>'
            square = f'<rect width="10" height="10" fill="{fill}"/>'
            squares.append(f'<g transform="translate({10 * x} {10 * y})">{square}{mark}</g>')
    side = min(_LARGEST_SQUARE, room / rows, 33 / columns)
    return (
        f'<svg class="zone" viewBox="0 0 {10 * columns} {10 * rows}" '
        f'width="{side * columns:.1f}mm" height="{side * rows:.1f}mm">{"".join(squares)}</svg>'
    )
