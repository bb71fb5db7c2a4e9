"""The base of the prompts that take coordinates."""

from arbitro.core.action import Action
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Prompt
from arbitro.games.takkure.rules.state import TakkureState


class OpenPrompt(Prompt):
    """A prompt that takes coordinates, so that its options are only some of the legal actions."""

    __slots__ = ("state",)

    def __init__(self, state: TakkureState, seat: int, kind: str, rule: str) -> None:
        super().__init__(seat, kind, rule)
        self.state = state

    def forced(self) -> Action | None:
        return None

    def read(self, action: Action) -> Action:
        raise NotImplementedError

    def not_on_offer(self, action: Action) -> IllegalActionError:
        return IllegalActionError("action-not-on-offer", self.rule, action=action.kind[:60])

    def accept(self, action: Action) -> Action:
        if self._options is not None:
            for option in self._options:
                if option is action:
                    return action
        return self.read(action)
