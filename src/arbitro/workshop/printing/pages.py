"""Nine cards of 63×88 mm to an A4 page, with cut marks, as one self-contained HTML document."""

from collections.abc import Mapping
from html import escape
from pathlib import Path

from arbitro.core.errors import ArbitroError
from arbitro.core.language import say
from arbitro.workshop.packs import Pack
from arbitro.workshop.printing import kumite, takkure
from arbitro.workshop.printing.faces import Face

_WIDTH, _HEIGHT = 63, 88
_LEFT, _TOP = (210 - 3 * _WIDTH) / 2, (297 - 3 * _HEIGHT) / 2
_PER_PAGE = 9
_FACES = {"kumite": kumite.faces, "takkure": takkure.faces}


def print_pages(
    pack: Pack,
    language: str,
    side: str | None = None,
    deck: Mapping[str, int] | None = None,
    own: bool = False,
) -> str:
    """Everything once, or what one side or one deck needs. `own` leaves out house content."""
    catalogue = pack.content.game.catalogue(pack.content.built, language)
    changes = pack.changes()

    def is_own(face: Face) -> bool:
        return any(face.id in ids for ids in changes.get(face.section, {}).values())

    house = say(language, "workshop-print-house")
    cards = [
        face.html(f"{pack.game.title()} · {pack.name if is_own(face) else house}")
        for face in _FACES[pack.game](catalogue, language, side, deck)
        if is_own(face) or not own
    ]
    if not cards:
        raise ArbitroError("workshop-nothing-to-print")
    note = f"<aside>{escape(say(language, 'workshop-print-note'))}</aside>"
    pages = "\n".join(
        f"<section>{_cut_marks()}{''.join(cards[start : start + _PER_PAGE])}{note}</section>"
        for start in range(0, len(cards), _PER_PAGE)
    )
    style = Path(__file__).with_name("print.css").read_text(encoding="utf-8")
    return (
        f'<!doctype html>\n<html lang="{language}"><head><meta charset="utf-8">'
        f"<title>{escape(pack.name)}</title><style>\n{style}</style></head>"
        f"<body>\n{pages}\n</body></html>\n"
    )


def _cut_marks() -> str:
    """Short lines in the margins, in line with every cut, and a cross where two cuts meet."""
    xs = [_LEFT + column * _WIDTH for column in range(4)]
    ys = [_TOP + row * _HEIGHT for row in range(4)]
    marks = [f"M{x} {ys[0] - 1.5}v-5M{x} {ys[-1] + 1.5}v5" for x in xs]
    marks += [f"M{xs[0] - 1.5} {y}h-5M{xs[-1] + 1.5} {y}h5" for y in ys]
    marks += [f"M{x - 1} {y}h2m-1-1v2" for x in xs for y in ys]
    return f'<svg class="cuts" viewBox="0 0 210 297"><path d="{"".join(marks)}"/></svg>'
