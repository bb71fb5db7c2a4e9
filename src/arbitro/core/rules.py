"""What it takes to set up, play and store a match of any game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from arbitro.core.basics import Json
from arbitro.core.content import checked, read_folder
from arbitro.core.errors import ContentError
from arbitro.core.events import Event
from arbitro.core.flow import Flow, Input
from arbitro.core.formats import Format
from arbitro.core.language import Glossary
from arbitro.core.rng import Rng
from arbitro.core.state import State

C = TypeVar("C")
S = TypeVar("S", bound=State)


@dataclass(frozen=True, eq=False)
class Content:
    """Checked content: as plain `data`, and as `built` for the game's own rules."""

    game: "GameRules[Any, Any]"
    data: Json
    built: Any

    @property
    def sides(self) -> list[str]:
        return list(self.data[self.game.side_section])

    def to_json(self) -> Json:
        return self.game.content_format.stamped(self.data)


def draw_sides(
    pool: list[str], home: str | None, away: str | None, choose: Callable[[list[str]], str]
) -> tuple[str, str]:
    """Draw the sides that are not named, avoiding a mirror match where there is a choice."""
    home = home or choose([side for side in pool if side != away] or pool)
    return home, away or choose([side for side in pool if side != home] or pool)


@dataclass(frozen=True)
class Setup:
    """All that is settled before a match. With a `position`, it starts there instead."""

    content: Content
    sides: tuple[str, str]
    options: Json = field(default_factory=dict)
    position: Json | None = None

    def __post_init__(self) -> None:
        for side in self.sides:
            if side not in self.content.sides:
                raise ContentError("unknown-side", name=side, choices=self.content.sides)

    @cached_property
    def game(self) -> "GameRules[Any, Any]":
        return self.content.game

    def opening(self) -> State:
        state: State = self.game.start(self.content.built, self.sides, self.options)
        if self.position is not None:
            self.game.arrange(state, self.position)
        return state

    def glossary(self, language: str) -> Glossary:
        return self.game.glossary(self.content.built, self.sides, language)


@dataclass
class Tally:
    """What the lab learns from one finished match. Pairs are (home, away)."""

    counts: dict[str, int]
    """Averaged into `per_match`. Each is worded by the message `GAME-count-NAME`."""
    facts: dict[str, str]
    """To group matches by, such as the mat. `ending` says how the match ended."""
    first: int
    """The seat that kicked, or went first."""
    held: tuple[list[str], list[str]]
    """The cards that each seat held at some time, if the match allowed them."""
    played: tuple[list[str], list[str]]
    spots: dict[str, list[tuple[float, float]]] = field(default_factory=dict)
    """Where things happened, for heat maps: fractions of the board, playing rightwards."""


class GameRules(ABC, Generic[C, S]):
    """One game, with `C` its built content and `S` its state.

    A prompt is worded by the message `GAME-prompt-KIND`, an action by `GAME-action-KIND`, and
    a roll by `GAME-roll-KIND`. The code of an event or a refusal is its message's id.
    """

    id: str
    rules_version: int
    """Raised whenever the same inputs may give other events."""
    concession_rule: str
    folder: Path
    """Holds `content/`, `locales/` and `lessons/`."""
    schema: type[BaseModel]
    """Checks the content. Its fields are the sections."""
    side_section: str
    content_format: Format = Format()
    """Its upgrades also take the parts of content that packs and scenarios hold."""
    state_format: Format = Format()

    # Content

    @cached_property
    def house(self) -> Content:
        return self.load(read_folder(self.folder / "content"))

    def load(self, data: Json) -> Content:
        model = checked(self.schema, data)
        return Content(self, model.model_dump(mode="json", exclude_none=True), self.build(model))

    def load_stored(self, stored: Json) -> Content:
        """The inverse of `Content.to_json`, in this release or any earlier one."""
        return self.load(self.content_format.upgraded(stored))

    @abstractmethod
    def build(self, model: Any) -> C:
        """Plain classes for the rules, or a `ContentError` if the entries do not fit together."""

    @abstractmethod
    def catalogue(self, content: C, language: str) -> Json:
        """Content for display. `sides` and `cards` are lists of objects with `id` and `name`."""

    @abstractmethod
    def glossary(self, content: C, sides: tuple[str, str], language: str) -> Glossary:
        """Names for the ids in events, prompts and actions. It covers the kind `seat`."""

    # Rules

    @abstractmethod
    def start(self, content: C, sides: tuple[str, str], options: Json) -> S:
        """The state before anything is chosen or rolled, or a `ContentError` for bad options."""

    @abstractmethod
    def arrange(self, state: S, position: Json) -> None:
        """Turn an opening state into a scenario's position, or raise a `ContentError`."""

    @abstractmethod
    def step(self, state: S, /) -> Flow[None]:
        """The next short top-level step. Nothing but the state outlives it."""

    @abstractmethod
    def fill_in(self, state: S, inputs: list[Input], seat: int, rng: Rng) -> tuple[S, list[Input]]:
        """Guess what is hidden in a seat's checkpoint and inputs, so that the inputs are legal."""

    # Storing

    def store(self, state: S) -> Json:
        return self.state_format.stamped(self.state_to_json(state))

    def restore(self, content: C, stored: Json) -> S:
        """The inverse of `store` between steps, in this release or any earlier one."""
        return self.state_from_json(content, self.state_format.upgraded(stored))

    @abstractmethod
    def state_to_json(self, state: S) -> Json:
        """All but the content, with names for the game's terms and never their numbers."""

    @abstractmethod
    def state_from_json(self, content: C, data: Json) -> S:
        """Damaged data raises `LookupError`, `TypeError` or `ValueError`."""

    # Showing

    @abstractmethod
    def board(self, state: S) -> Json:
        """Everything public, in new objects. Records store it, so keys may be added, never lost."""

    @abstractmethod
    def hand(self, state: S, seat: int) -> Json:
        """What only this seat knows."""

    @abstractmethod
    def draw_text(self, board: Json, hand: Json, names: Glossary, language: str) -> str: ...

    @abstractmethod
    def draw_svg(self, board: Json, names: Glossary) -> str: ...

    # Judging

    @abstractmethod
    def tally(self, state: S, events: Sequence[Event]) -> Tally: ...
