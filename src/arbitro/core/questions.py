"""What a game says about its prompts, so that a player can be asked less often.

Nothing here changes the rules or their prompts. `plans.py` and `instructions.py` answer some of
those prompts for the player, with actions that he has chosen beforehand.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pydantic import BaseModel

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import Input, Prompt, Request
from arbitro.core.view import View

ANSWER_WITH_CARD = "ability-answer"
NO_CARD_FITS = "no-card-fits"
"""The one standing answer that depends on the hand. The page gives it, after a random wait."""

StandingAnswer = Callable[[Prompt], Action | None]
"""It must depend on public facts alone, since it is given at once."""


class Note(BaseModel):
    """Why a seat was not asked, or was asked after all. `code` is the id of a message."""

    code: str
    rule: str
    params: Json = {}
    at: int = 0
    """How many events came before it."""


@dataclass(frozen=True)
class Prospects:
    """What a planned action relies on. If either part changes, the player is asked again."""

    options: object
    odds: object = None


class Questions:
    """This base suits any game: a plan goes on for as long as nothing unforeseen happens."""

    standing_answers: Mapping[str, StandingAnswer] = {}
    card_prompts: tuple[str, ...] = (ANSWER_WITH_CARD,)
    """The kinds of prompt that may leave a player nothing to do, for lack of a card."""
    offered_again: tuple[str, ...] = ()
    """The kinds of prompt at which the seat's last answer is offered again."""

    @property
    def names(self) -> list[str]:
        """Of all the standing answers that a player may set."""
        return [NO_CARD_FITS, *self.standing_answers]

    def assumed(self, request: Request) -> Input | None:
        """What a plan takes for granted of a rival's decision or a roll. None ends the plan."""
        if isinstance(request, Prompt) and request.kind == ANSWER_WITH_CARD:
            return request.default()
        return None

    def may_follow(self, first: Prompt, action: Action, then: Prompt) -> bool:
        """Whether the seat's next prompt may be answered together with this action."""
        return True

    def prospects(self, view: View, action: Action) -> Prospects:
        return Prospects([view.params, view.board, view.hand])

    def adapted(self, prompt: Prompt, last: Action) -> Action:
        """An earlier answer, fitted to this prompt."""
        return last

    def why_forced(self, prompt: Prompt) -> Note | None:
        """For a prompt with one option. None if the player would not have expected it."""
        if prompt.kind in self.card_prompts:
            return Note(code="skipped-no-card", rule=prompt.rule)
        return None

    def only_cards(self, prompt: Prompt) -> bool:
        """Whether he can only play a card or pass. That is public, whatever the cards are."""
        if prompt.kind not in self.card_prompts or not prompt.private():
            return False
        default = prompt.default()
        return all(option == default or "card" in option.args for option in prompt.options())
