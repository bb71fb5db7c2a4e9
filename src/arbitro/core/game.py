"""All that the rest of the program may ask of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.bot import Bot
from arbitro.core.content import checked, read_folder
from arbitro.core.errors import ContentError
from arbitro.core.events import Event
from arbitro.core.flow import Flow, Input
from arbitro.core.language import Glossary, say
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.core.view import View

C = TypeVar("C")
S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Content:
    """Checked content: as `data` to store, and as `built` for the game's own rules."""

    game: "Game[Any, Any]"
    data: Json
    built: Any

    @property
    def sides(self) -> list[str]:
        return list(self.data[self.game.side_section])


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
    def game(self) -> "Game[Any, Any]":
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


@dataclass(frozen=True)
class Calculator:
    """Odds with no match behind them. `answer` takes a `question`; fractions are strings."""

    question: type[BaseModel]
    answer: Callable[[Any], Json]


class Game(ABC, Generic[C, S]):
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

    # Content

    @cached_property
    def house(self) -> Content:
        return self.load(read_folder(self.folder / "content"))

    def load(self, data: Json) -> Content:
        model = checked(self.schema, data)
        return Content(self, model.model_dump(mode="json", exclude_none=True), self.build(model))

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
    def restore(self, content: C, data: Json) -> S:
        """The inverse of `State.to_json`, between steps."""

    @abstractmethod
    def step(self, state: S) -> Flow[None]:
        """The next short top-level step. Nothing but the state outlives it."""

    @abstractmethod
    def fill_in(self, state: S, inputs: list[Input], seat: int, rng: Rng) -> tuple[S, list[Input]]:
        """Guess what is hidden in a seat's checkpoint and inputs, so that the inputs are legal."""

    # Showing

    @abstractmethod
    def board(self, state: S) -> Json:
        """Everything public, in new objects. Records store it, so keys may be added, never lost."""

    @abstractmethod
    def hand(self, state: S, seat: int) -> Json:
        """What only this seat knows."""

    @abstractmethod
    def controls(self, view: View) -> Json:
        """What the page needs to offer the seat's decision, with why the rest cannot be done."""

    @abstractmethod
    def preview(self, view: View, action: Action) -> Json:
        """What an action would do, with its exact odds, or its refusal. It uses the view alone."""

    @abstractmethod
    def page_types(self) -> Sequence[type]:
        """The TypedDicts behind the methods above, from which the page's types are generated."""

    def describe(self, view: View, action: Action, language: str) -> str:
        """One line that tells an offered action from the others, for the terminal."""
        names = view.setup.glossary(language)
        return say(language, f"{self.id}-action-{action.kind}", action.args, names)

    @abstractmethod
    def draw_text(self, view: View, language: str) -> str: ...

    @abstractmethod
    def draw_svg(self, view: View) -> str: ...

    # Judging

    @abstractmethod
    def calculators(self) -> Mapping[str, Calculator]: ...

    @abstractmethod
    def bots(self) -> Mapping[str, Callable[[], Bot]]:
        """The game's own bots by name. `random` comes free."""

    @abstractmethod
    def tally(self, state: S, events: Sequence[Event]) -> Tally: ...
