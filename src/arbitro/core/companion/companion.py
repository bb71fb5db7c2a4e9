"""What a game gives to have a companion. Its `companion` package holds a `COMPANION` class."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, ClassVar, Generic

from arbitro.core.abilities.state import Library
from arbitro.core.basics import Json
from arbitro.core.companion.blind import Blindfold, Unseen
from arbitro.core.companion.run import Run, S
from arbitro.core.companion.screen import TableLayout, Words
from arbitro.core.rules import Content


class Companion(ABC, Generic[S]):
    """For one content. It keeps a copy of its own, blindfolded, and is shared between matches."""

    unseen: ClassVar[Unseen]
    taps: ClassVar[Mapping[str, Callable[..., None]]]
    """By a tap's first word. Each takes the `Run`, and the other words."""
    reworded: ClassVar[Mapping[str, str]]
    """Messages for the events whose own words name a position. An empty one is left out."""
    run: ClassVar[type[Run[Any]]]

    def __init__(self, content: Content) -> None:
        self.game = content.game
        self.printed = content
        self.content = self.game.load(content.data)
        self.words = lru_cache(maxsize=8)(self._words)
        self.blindfold = Blindfold(
            self.library(self.content),
            self.library(content),
            self.unseen,
            lambda language, section, entry: content.data[section][entry]["name"][language],
        )

    def _words(self, sides: tuple[str, str], language: str) -> Words:
        return Words(language, self.game.glossary(self.printed.built, sides, language))

    @abstractmethod
    def library(self, content: Content) -> Library: ...

    def start(self, sides: tuple[str, str]) -> S:
        state: S = self.game.start(self.content.built, sides, {})
        return state

    def change_side(self, state: S, sides: tuple[str, str], seat: int) -> S:
        """A game overrides this to keep what the other seat has chosen."""
        return self.start(sides)

    def store(self, state: S) -> Json:
        """A game first puts right whatever the companion does not track, so that it restores."""
        return self.game.store(state)

    def restore(self, stored: Json) -> S:
        state: S = self.game.restore(self.content.built, stored)
        return state

    @abstractmethod
    def setting_up(self, state: S) -> bool:
        """Whether the sides may still be changed."""

    @abstractmethod
    def layout(self, state: S, notes: Json, picks: Mapping[str, str], say: Words) -> TableLayout:
        """The screen. `picks` are what one phone has chosen in a look-up."""

    @abstractmethod
    def first_to_score(self, event: Json) -> int | None:
        """The seat that this event shows to have scored, for a drawn knock-out match."""

    @abstractmethod
    def reference(self, say: Words) -> Json:
        """What the template `companion/reference.LANG.md` takes from the rules' own tables."""
