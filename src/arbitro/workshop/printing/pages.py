"""Nine cards of 63×88 mm to an A4 page, with cut marks, as one self-contained HTML document."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from arbitro.core.authoring.faces import Face, Selection
from arbitro.core.errors import ArbitroError
from arbitro.core.language import say
from arbitro.workshop.packs import Pack
from arbitro.workshop.pictures import data_address
from arbitro.workshop.printing.type_size import fitting_size

if TYPE_CHECKING:
    from jinja2 import Template

_HERE = Path(__file__).parent

# In millimetres. They follow `print.css`.
_WIDTH, _HEIGHT = 63, 88
_LEFT, _TOP = (210 - 3 * _WIDTH) / 2, (297 - 3 * _HEIGHT) / 2
_TEXT_WIDTH = 54
_PICTURE_AND_TEXT_HEIGHT = 61.5
_FIGURES_HEIGHT = 11
_ART_HEIGHTS = (44, 38, 32, 27, 22, 18, 14)
_SMALLEST_TYPE_UNDER_ART = 7.5


@dataclass(frozen=True)
class _Card:
    """A face, laid out. Sizes of type are in points."""

    face: Face
    credit: str
    name_size: float
    text_size: float
    picture_height: float
    picture_html: str
    art: str
    """The address of its owner's picture, if it has one."""
    art_height: float


def print_pages(
    pack: Pack,
    language: str,
    side: str | None = None,
    deck: dict[str, int] | None = None,
    own: bool = False,
) -> str:
    """Everything once, or what one side or one deck needs. `own` leaves out house content."""
    changes = pack.changes()
    title, house = say(language, f"{pack.game}-title"), say(language, "workshop-print-house")
    cards = []
    main_faces: dict[tuple[str, str], Face] = {}
    for face in pack.workshop.faces(pack.content, language, Selection(side, deck)):
        digest = pack.pictures.get(face.section, {}).get(face.id, "")
        is_own = bool(digest) or any(
            face.id in ids for ids in changes.get(face.section, {}).values()
        )
        if is_own or not own:
            credit = f"{title} · {pack.name if is_own else house}"
            # An entry's further cards, such as the list of a fighter's deck, need their room.
            is_main = main_faces.setdefault((face.section, face.id), face) == face
            art = pack.picture_files.get(digest) if is_main else None
            cards.append(_laid_out(face, credit, art))
    if not cards:
        raise ArbitroError("workshop-nothing-to-print")
    styles = [_HERE / "print.css", pack.workshop.print_style]
    return _template(_HERE / "pages.html").render(
        language=language,
        title=pack.name,
        style="".join(path.read_text(encoding="utf-8") for path in styles if path),
        cards=cards,
        cut_marks=_cut_marks(),
        note=say(language, "workshop-print-note"),
    )


def _laid_out(face: Face, credit: str, art: bytes | None) -> _Card:
    picture = face.picture
    height = _FIGURES_HEIGHT * len(face.figures) + (picture.height if picture else 0)
    texts = [f"{lead} {text}".strip() for lead, text in face.paragraphs]
    is_sparse = not height and len(texts) < 4 and sum(map(len, texts)) < 180
    room = _PICTURE_AND_TEXT_HEIGHT - height
    art_height = _art_height(texts, room) if art else 0
    room -= art_height
    return _Card(
        face,
        credit,
        name_size=fitting_size([face.name], 40 if face.badge else 50, 9.5, largest=13),
        text_size=fitting_size(texts, _TEXT_WIDTH, room, largest=12 if is_sparse else 9.75),
        picture_height=height,
        picture_html=_template(picture.template).render(picture.values) if picture else "",
        art=data_address(art) if art else "",
        art_height=art_height,
    )


def _art_height(texts: list[str], room: float) -> float:
    """The greatest that leaves the text easy to read, or else the least."""
    size = _SMALLEST_TYPE_UNDER_ART
    for height in _ART_HEIGHTS:
        if height <= room and fitting_size(texts, _TEXT_WIDTH, room - height, size) == size:
            return height
    return _ART_HEIGHTS[-1]


@cache
def _template(path: Path) -> "Template":
    from jinja2 import Environment, StrictUndefined

    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string(path.read_text(encoding="utf-8"))


def _cut_marks() -> str:
    """Short lines in the margins, in line with every cut, and a cross where two cuts meet."""
    xs = [_LEFT + column * _WIDTH for column in range(4)]
    ys = [_TOP + row * _HEIGHT for row in range(4)]
    marks = [f"M{x} {ys[0] - 1.5}v-5M{x} {ys[-1] + 1.5}v5" for x in xs]
    marks += [f"M{xs[0] - 1.5} {y}h-5M{xs[-1] + 1.5} {y}h5" for y in ys]
    marks += [f"M{x - 1} {y}h2m-1-1v2" for x in xs for y in ys]
    return "".join(marks)
