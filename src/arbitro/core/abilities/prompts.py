"""The decisions that abilities ask for. Their kinds, and their actions', are their messages."""

from typing import Any, Final

from arbitro.core.abilities import events
from arbitro.core.abilities.reading import Use, is_hidden
from arbitro.core.abilities.state import AbilityState, Moment
from arbitro.core.abilities.tree import Entry, Node
from arbitro.core.abilities.words import PIECE
from arbitro.core.abilities.worth import entry_worth, worth
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import Prompt

DECLINE: Final = Action.of(events.AbilityDecline)


def name_of(state: AbilityState, piece: int) -> str:
    return state.ledger.library.host.name(state, piece)


def use_action(use: Use[Any]) -> Action:
    ability, piece = use.ability, name_of(use.state, use.piece)
    return Action.of(events.AbilityUse, ability=ability.entry.key, clause=ability.key, piece=piece)


class AbilityPrompt(Prompt):
    """A plain list of options, the default first, each with a rough worth."""

    def worth(self, index: int) -> float:
        return 0.0

    def best(self) -> Action:
        """The option that is worth most. A tie goes to the earlier."""
        options = self.options()
        worths = [self.worth(index) for index in range(len(options))]
        return options[worths.index(max(worths))]


class UsePrompt(AbilityPrompt):
    """A decision in the course of one ability."""

    def __init__(self, use: Use[Any], kind: str) -> None:
        super().__init__(use.seat, kind, use.state.ledger.library.rule)
        self.use = use

    def params(self) -> Json:
        use = self.use
        ability, piece = use.ability, name_of(use.state, use.piece)
        return {"ability": ability.entry.key, "clause": ability.key, "piece": piece}


class MayPrompt(UsePrompt):
    def __init__(self, use: Use[Any]) -> None:
        super().__init__(use, "ability-may")

    def find_options(self) -> list[Action]:
        return [DECLINE, use_action(self.use)]

    def worth(self, index: int) -> float:
        ability = self.use.ability
        return worth(self.use, ability.costs + ability.effects) if index else 0.0


class ChoosePrompt(UsePrompt):
    def __init__(self, use: Use[Any], effects: list[Node]) -> None:
        super().__init__(use, "ability-which")
        self.effects = effects

    def find_options(self) -> list[Action]:
        return [Action.of(events.AbilityChoose, clause=effect.key) for effect in self.effects]

    def worth(self, index: int) -> float:
        return worth(self.use, [self.effects[index]])


class PickPrompt(UsePrompt):
    """For a target of `effect`. A card that is picked from a hand is shown."""

    def __init__(self, use: Use[Any], effect: Node, chosen: Node, targets: list[Any]) -> None:
        super().__init__(use, "ability-target")
        self.effect = effect
        self.chosen = chosen
        self.targets = targets
        self.sort = chosen.node("among").word.sort

    def find_options(self) -> list[Action]:
        options: list[Action] = []
        for target in self.targets:
            name = name_of(self.use.state, target) if self.sort == PIECE else target
            options.append(Action("ability-pick", **{"sort": self.sort, self.sort: name}))
        return options

    def private(self) -> bool:
        return is_hidden(self.chosen)

    def params(self) -> Json:
        return {**super().params(), "sort": self.sort}

    def worth(self, index: int) -> float:
        use = self.use
        before = use.picks
        use.picks = {**(before or {}), self.chosen.key: self.targets[index]}
        found = worth(use, [self.effect])
        use.picks = before
        return found


class RespondPrompt(AbilityPrompt):
    """It opens for cards that the seat may hold, and offers those that it does."""

    def __init__(
        self, state: AbilityState, seat: int, moment: Moment, plays: list[tuple[int, Entry]]
    ) -> None:
        super().__init__(seat, "ability-answer", state.ledger.library.rule)
        host = state.ledger.library.host
        self.state = state
        self.moment = moment
        self.plays = [play for play in plays if host.holds(state, seat, play[1])]

    def find_options(self) -> list[Action]:
        return [DECLINE] + [
            Action.of(events.AbilityRespond, card=card.id, piece=name_of(self.state, piece))
            for piece, card in self.plays
        ]

    def private(self) -> bool:
        return True

    def worth(self, index: int) -> float:
        if not index:
            return 0.0
        piece, card = self.plays[index - 1]
        return entry_worth(self.state, piece, card, self.moment)
