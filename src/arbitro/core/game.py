"""All that the rest of the program may ask of a game: its rules, its page and its bots."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from arbitro.core.abilities.advice import is_ability
from arbitro.core.abilities.sections import ability_sections, is_settled
from arbitro.core.action import Action
from arbitro.core.basics import NOBODY, Json
from arbitro.core.bot import Bot
from arbitro.core.evaluator import Evaluator
from arbitro.core.events import Event
from arbitro.core.language import say
from arbitro.core.questions import Questions
from arbitro.core.rules import C, Content, GameRules, S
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
        return say(language, self.message_id("action", action.kind), action.args, names)

    def message_id(self, what: Literal["prompt", "action"], kind: str) -> str:
        """Those of the ability language are shared, so their kinds are their messages' ids."""
        return kind if is_ability(kind) else f"{self.id}-{what}-{kind}"

    def questions(self) -> Questions:
        """Its standing answers, and what its plans may take for granted."""
        return Questions()

    def options_for_bots(self, content: C, options: Json) -> Json:
        """A match's options, so that it leaves out what the players settle themselves."""
        return options

    def first_to_score(self, events: Sequence[Event]) -> int:
        """The seat that wins a drawn knock-out match, as `GAME-knock-out-draw` words it."""
        return NOBODY

    @abstractmethod
    def calculators(self) -> Mapping[str, Calculator]: ...

    @abstractmethod
    def bots(self) -> Mapping[str, Callable[[], Bot]]:
        """The game's own bots by name. `random` comes free."""

    def evaluator(self) -> Evaluator:
        """What its positions are worth, for the experts, the hints and the review."""
        return Evaluator()


def settled_names(content: Content, language: str) -> dict[str, str]:
    """The entries that the players settle themselves, which bots leave out, by their keys."""
    return {
        f"{section}.{entry_id}": entry["name"][language]
        for section in ability_sections(content.game.schema)
        for entry_id, entry in content.data[section].items()
        if is_settled(entry)
    }
