"""What goes on a printed card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from arbitro.core.basics import Json


@dataclass(frozen=True)
class Selection:
    """What to print: one side with his cards, the cards of one deck, or else everything once."""

    side: str | None = None
    deck: Mapping[str, int] | None = None


@dataclass(frozen=True)
class Picture:
    """A Jinja template of the game's own, its values, and its height in millimetres."""

    template: Path
    values: Json
    height: float


@dataclass(frozen=True)
class Face:
    """One card, in plain text. `section` and `id` name the entry that it shows."""

    section: str
    id: str
    name: str
    kind: str
    colour: str
    paragraphs: Sequence[tuple[str, str]]
    """Each has a lead in bold, and the text after it."""
    badge: str = ""
    figures: Sequence[Sequence[tuple[str, object]]] = ()
    """Rows of boxes, each with a label and a value."""
    picture: Picture | None = None
