"""All that the workshop needs to know of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from arbitro.core.authoring.decks import DeckFormat
from arbitro.core.authoring.faces import Face, Selection
from arbitro.core.authoring.layouts import Layout
from arbitro.core.authoring.links import Link
from arbitro.core.authoring.terms import Terms
from arbitro.core.authoring.trials import Trial
from arbitro.core.rules import Content


@dataclass(frozen=True)
class Workshop:
    """Each game has one, as `WORKSHOP` in its `content/workshop.py`."""

    terms: Terms
    make_layouts: Callable[[], Sequence[Layout]]
    """Its spreadsheets, the most wanted first."""
    faces: Callable[[Content, str, Selection], list[Face]]
    """The cards to print, in a language."""
    print_style: Path | None = None
    """CSS for the pictures on those cards."""
    links: Sequence[Link] = ()
    shared_ids: Sequence[str] = ()
    """Sections between which no id may be repeated."""
    checked_alone: Sequence[str] = ()
    """Sections whose entries are right or wrong whatever the other entries are."""
    pattern_messages: Mapping[str, str] = field(default_factory=dict)
    """By field, the message for a text that does not fit the field's pattern."""
    decks: DeckFormat | None = None
    """Set if its players build decks."""
    tried: Mapping[str, Callable[[Content, str, str], Trial]] = field(default_factory=dict)
    """By section, what makes a position in which to try an entry, given its section and id."""

    @cached_property
    def layouts(self) -> dict[str, Layout]:
        return {layout.section: layout for layout in self.make_layouts()}

    def id_sections(self, section: str) -> Sequence[str]:
        """The sections in which the id of a new entry must be free."""
        return self.shared_ids if section in self.shared_ids else (section,)
