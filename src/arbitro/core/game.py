"""All that the rest of the program may ask of a game: its rules, its page and its bots."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.bot import Bot
from arbitro.core.language import say
from arbitro.core.rules import C, GameRules, S
from arbitro.core.view import View


@dataclass(frozen=True)
class Calculator:
    """Odds with no match behind them. `answer` takes a `question`; fractions are strings."""

    question: type[BaseModel]
    answer: Callable[[Any], Json]


class Game(GameRules[C, S]):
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
    def calculators(self) -> Mapping[str, Calculator]: ...

    @abstractmethod
    def bots(self) -> Mapping[str, Callable[[], Bot]]:
        """The game's own bots by name. `random` comes free."""
