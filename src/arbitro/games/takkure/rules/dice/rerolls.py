"""The windows that open round a roll: a boost before it, and a reroll after (T12 to T14, T38)."""

from typing import Final, assert_never

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import Choice, Prompt
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.cards.individual import may_hold, rerolls
from arbitro.games.takkure.rules.dice.grades import FAILURE, rank_of
from arbitro.games.takkure.rules.dice.targets import PlayerTest
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.teams.skills import ability_of
from arbitro.games.takkure.rules.teams.tokens import REROLL_COST, most_boost, pool_for
from arbitro.games.takkure.rules.vocabulary import Ability, Moment, PromptKind, TestKind

_ABILITY_RULES: Final = {Ability.GRIT: "T12", Ability.PACK: "T13", Ability.OVERDRIVE: "T14"}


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
        if test.rank == FAILURE or state.teams[test.player.seat].pool >= REROLL_COST:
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


def ability_rerolls(state: TakkureState, test: PlayerTest) -> bool:
    if test.ability_used:
        return False
    player = test.player
    ability, failed = ability_of(state, player), test.rank == FAILURE
    match ability:
        case Ability.GRIT:
            return failed and test.kind is TestKind.INTELLIGENCE and player.tokens > 0
        case Ability.PACK:
            return pool_for(state, player) >= REROLL_COST
        case Ability.OVERDRIVE:
            return failed and test.kind in (TestKind.DODGE, TestKind.STAY_UP)
        case Ability.NONE:
            return False
        case _:
            assert_never(ability)


def reroll_cards(state: TakkureState, test: PlayerTest) -> list[str]:
    """The cards that would reroll this failure and, going by public facts, may be held."""
    if test.rank != FAILURE or test.card_used:
        return []
    player = test.player
    cards = may_hold(state, player.seat, Moment.FAILURE)
    return [card.id for card in cards if rerolls(state, player, card, test.kind)]


class Reroll(Prompt):
    """`to_beat` is the best rank among the rivals' dice."""

    __slots__ = ("ability", "cards", "state", "test", "to_beat")

    def __init__(
        self, state: TakkureState, test: PlayerTest, to_beat: int, ability: bool, cards: list[str]
    ) -> None:
        seat = test.player.seat
        rule = _ABILITY_RULES[state.teams[seat].club.ability] if ability else "T38"
        super().__init__(seat, PromptKind.REROLL, rule)
        self.state = state
        self.test = test
        self.to_beat = to_beat
        self.ability = ability
        self.cards = cards

    def find_options(self) -> list[Action]:
        options = [Action.of(actions.Keep)]
        if self.ability:
            options.append(Action.of(actions.Reroll))
        hand = self.state.teams[self.seat].hand
        player = self.test.player.id
        return options + [
            Action.of(actions.Card, card=card, player=player) for card in self.cards if card in hand
        ]

    def private(self) -> bool:
        return bool(self.cards)

    def params(self) -> Json:
        test = self.test
        return {
            **params_of(test),
            "faces": list(test.faces),
            "rank": test.rank,
            "to_beat": self.to_beat,
            "ability": self.state.teams[self.seat].club.ability,
        }
