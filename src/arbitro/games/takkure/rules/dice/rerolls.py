"""The windows that open round a roll: a boost before it, and a reroll after (T12 to T14, T38)."""

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import Choice, Prompt
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.cards.individual import may_hold, rerolls
from arbitro.games.takkure.rules.dice.grades import FAILURE
from arbitro.games.takkure.rules.dice.targets import Trial
from arbitro.games.takkure.rules.state import Match
from arbitro.games.takkure.rules.teams.skills import ability_of
from arbitro.games.takkure.rules.teams.tokens import REROLL_COST, most_boost, pool_for


def facts_of(trial: Trial) -> Json:
    return {"player": trial.player.id, "test": v.TESTS[trial.test], "target": trial.target()}


class Boost(Choice):
    """T13, for a roll that no other prompt comes before."""

    __slots__ = ("trial",)

    def __init__(self, state: Match, trial: Trial) -> None:
        most = min(most_boost(state, trial.player), trial.highest - trial.total)
        options = [Action("boost", boost=count) for count in range(max(0, most) + 1)]
        super().__init__(trial.player.seat, "boost", "T13", options, facts_of(trial))
        self.trial = trial


def ability_rerolls(state: Match, trial: Trial) -> bool:
    if trial.ability_used:
        return False
    player = trial.player
    ability = ability_of(state, player)
    if ability == v.PACK:
        return pool_for(state, player) >= REROLL_COST
    if trial.rank != FAILURE:
        return False
    if ability == v.GRIT:
        return trial.test == v.INTELLIGENCE and player.tokens > 0
    return ability == v.OVERDRIVE and (trial.test == v.DODGE or trial.test == v.STAY_UP)


def reroll_cards(state: Match, trial: Trial) -> list[str]:
    """The cards that would reroll this failure and, going by public facts, may be held."""
    if trial.rank != FAILURE or trial.card_used:
        return []
    player = trial.player
    cards = may_hold(state, player.seat, v.ON_FAILURE)
    return [card.id for card in cards if rerolls(state, player, card, trial.test)]


class Reroll(Prompt):
    """`to_beat` is the best rank among the rivals' dice."""

    __slots__ = ("ability", "cards", "state", "to_beat", "trial")

    def __init__(
        self, state: Match, trial: Trial, to_beat: int, ability: bool, cards: list[str]
    ) -> None:
        seat = trial.player.seat
        rule = ("T12", "T13", "T14")[state.teams[seat].club.ability] if ability else "T38"
        super().__init__(seat, "reroll", rule)
        self.state = state
        self.trial = trial
        self.to_beat = to_beat
        self.ability = ability
        self.cards = cards

    def find_options(self) -> list[Action]:
        options = [Action("keep")]
        if self.ability:
            options.append(Action("reroll"))
        hand = self.state.teams[self.seat].hand
        player = self.trial.player.id
        return options + [
            Action("card", card=card, player=player) for card in self.cards if card in hand
        ]

    def private(self) -> bool:
        return bool(self.cards)

    def params(self) -> Json:
        trial = self.trial
        return {
            **facts_of(trial),
            "faces": list(trial.faces),
            "rank": trial.rank,
            "to_beat": self.to_beat,
            "ability": v.ABILITIES[self.state.teams[self.seat].club.ability],
        }
