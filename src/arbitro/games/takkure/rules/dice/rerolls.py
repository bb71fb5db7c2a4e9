"""The windows that open round a roll: a boost before it, and a reroll after (T12 to T14, T38)."""

from typing import Any

from arbitro.core.abilities.prompts import use_action
from arbitro.core.abilities.reading import Use
from arbitro.core.abilities.running import offers
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import Choice, Prompt
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.cards.individual import helps_failure, may_hold
from arbitro.games.takkure.rules.dice.grades import FAILURE, rank_of
from arbitro.games.takkure.rules.dice.targets import PlayerTest
from arbitro.games.takkure.rules.moments import may_afford
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.teams.tokens import most_boost
from arbitro.games.takkure.rules.vocabulary import Moment, PromptKind, TestKind


def params_of(test: PlayerTest) -> Json:
    return {"player": test.player.id, "test": test.kind, "target": test.target()}


class Boost(Choice):
    """T13, for a roll that no other prompt comes before. `tests` are all that roll together."""

    __slots__ = ("test", "tests")

    def __init__(self, state: TakkureState, test: PlayerTest, tests: list[PlayerTest]) -> None:
        most = min(most_boost(state, test.player), test.highest - test.total)
        options = [Action.of(actions.Boost, boost=count) for count in range(max(0, most) + 1)]
        super().__init__(test.player.seat, PromptKind.BOOST, "T13", options, params_of(test))
        self.test = test
        self.tests = tests


def any_may_reroll(state: TakkureState, tests: list[PlayerTest]) -> bool:
    """A quick look, which spares most rolls the rest."""
    for test in tests:
        if test.rank == FAILURE or may_afford(state, test.player, table.ROLLED, True):
            return True
    return False


def could_gain(state: TakkureState, test: PlayerTest, to_beat: int) -> bool:
    """T13 rerolls a die whether it failed or not. Nobody is asked if no face would serve better."""
    target, criticals = test.target(), state.rules.criticals
    if target == 0 or test.rank == rank_of([target], target, criticals):
        return False
    return test.rank <= to_beat or (criticals and rewards_critical(test.kind))


def rewards_critical(kind: TestKind) -> bool:
    """Whether a critical does more than win the roll (T27, T31, T34, T35)."""
    return kind in (TestKind.TACKLE, TestKind.PASS, TestKind.DODGE, TestKind.CHARGE)


def reroll_abilities(state: TakkureState, test: PlayerTest) -> list[Use[Any]]:
    """Each may be used once on a roll."""
    if not may_afford(state, test.player, table.ROLLED, True):
        return []
    uses = offers(state, table.ROLLED, test.player.index, test, True)
    return [use for use in uses if use.ability.key not in test.used]


def reroll_options(uses: list[Use[Any]]) -> list[Action]:
    """The first ability is the action `reroll`, and any others go by their names."""
    named = [use_action(use) for use in uses[1:]]
    return [Action.of(actions.Keep)] + ([Action.of(actions.Reroll), *named] if uses else [])


def reroll_params(uses: list[Use[Any]]) -> Json:
    if not uses:
        return {"ability": None, "clause": None}
    return {"ability": uses[0].ability.entry.key, "clause": uses[0].ability.key}


def reroll_cards(state: TakkureState, test: PlayerTest) -> list[str]:
    """The cards that would reroll this failure and, going by public facts, may be held."""
    if test.rank != FAILURE or test.card_used:
        return []
    cards = may_hold(state, test.player.seat, Moment.FAILURE)
    return [card.id for card in cards if helps_failure(state, card, test)]


class Reroll(Prompt):
    """`to_beat` is the best rank among the rivals' dice."""

    __slots__ = ("cards", "state", "test", "to_beat", "uses")

    def __init__(
        self,
        state: TakkureState,
        test: PlayerTest,
        to_beat: int,
        uses: list[Use[Any]],
        cards: list[str],
    ) -> None:
        super().__init__(test.player.seat, PromptKind.REROLL, table.RULE)
        self.state = state
        self.test = test
        self.to_beat = to_beat
        self.uses = uses
        self.cards = cards

    def find_options(self) -> list[Action]:
        hand = self.state.teams[self.seat].hand
        player = self.test.player.id
        return reroll_options(self.uses) + [
            Action.of(actions.Card, card=card, player=player) for card in self.cards if card in hand
        ]

    def use_of(self, action: Action) -> Use[Any]:
        return self.uses[self.options().index(action) - 1]

    def private(self) -> bool:
        return bool(self.cards)

    def params(self) -> Json:
        test = self.test
        return {
            **params_of(test),
            **reroll_params(self.uses),
            "faces": list(test.faces),
            "rank": test.rank,
            "to_beat": self.to_beat,
        }
