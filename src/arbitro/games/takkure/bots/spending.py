"""When a card or a team token is worth its price. Prices and gains are in points."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.games.takkure.bots.rolls import dice_for
from arbitro.games.takkure.bots.talent import Talent, fatigue_cost
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.arguments import player_named
from arbitro.games.takkure.rules.content import Card
from arbitro.games.takkure.rules.dice.targets import prepare
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import ability_of, applies
from arbitro.games.takkure.rules.teams.tokens import RECALL_COST, REROLL_COST, most_boost
from arbitro.games.takkure.rules.vocabulary import Ability, TestKind

_CARD_PRICE: Final = 0.07
_POOL_TOKEN: Final = 0.035
# What usually hangs on each test.
_STAKES: Final = {
    TestKind.PASS: 0.25,
    TestKind.RECEPTION: 0.3,
    TestKind.PICK_UP: 0.3,
    TestKind.DODGE: 0.25,
    TestKind.CHARGE: 0.25,
    TestKind.TRY: 1.0,
    TestKind.TACKLE: 0.25,
    TestKind.STEAL: 0.35,
    TestKind.KICK: 0.04,
    TestKind.CATCH: 0.15,
    TestKind.STAY_UP: 0.07,
    TestKind.RESISTANCE: 0.04,
    TestKind.INTELLIGENCE: 0.06,
    TestKind.BODY: 0.2,
}


def card_price(state: TakkureState) -> float:
    """A hand is refilled at half-time and worthless at the end, so the price keeps falling."""
    return _CARD_PRICE * (state.level + 0.5) / (state.rules.time_levels + 1)


def holding(state: TakkureState, player: Player, card: Card) -> TakkureState:
    """The match as it would be with the card's lasting effects on that player."""
    imagined = state.copy()
    imagined.players[player.index].cards = [*player.cards, card]
    return imagined


def _relief(state: TakkureState, player: Player, card: Card) -> float:
    worth = 0.0
    for effect in card.effects:
        kind, amount = effect.kind, effect.amount
        if kind < v.RECOVER or not applies(state, player, effect):
            continue
        if kind == v.RECOVER:
            worth += 0.06 * min(float(amount), player.fatigue + 0.5 * player.inactive_fatigue)
        elif kind == v.HEAL:
            worth += 0.04 * player.bruises
        elif kind == v.RISE and player.down > 0 and player.index != state.holder:
            worth += 0.06
        elif kind == v.TOKENS and ability_of(state, player) in (Ability.GRIT, Ability.PACK):
            worth += amount * (_POOL_TOKEN if ability_of(state, player) is Ability.PACK else 0.015)
        elif kind == v.FATIGUE:
            worth -= amount * fatigue_cost(player)
    return worth


def net_gain(state: TakkureState, player: Player, card: Card, lasting: float) -> float:
    """From a card whose lasting effects gain so much, with its other effects, test and price."""
    chance = Talent(state, player).dice(TestKind.INTELLIGENCE).success if card.int_test else 1.0
    return chance * (lasting + _relief(state, player, card)) - card_price(state)


def token_use(state: TakkureState, prompt: Prompt) -> Action | None:
    """T12's tokens are used as soon as they can be. T13's buy a card back only when plentiful."""
    for option in prompt.options():
        if option.is_a(actions.Token):
            return option
        if (
            option.is_a(actions.Recall)
            and state.teams[prompt.seat].pool >= RECALL_COST + REROLL_COST
        ):
            return option
    return None


def _stake(state: TakkureState, test: TestKind) -> float:
    carrier = state.carrier()
    at_line = carrier is not None and state.depth(carrier) >= state.pitch.scoring_depth()
    return 0.8 if test is TestKind.TACKLE and at_line else _STAKES[test]


def _running_out(state: TakkureState) -> bool:
    return state.half == state.rules.halves and state.level == 1


def boost_for(state: TakkureState, player: Player, test: TestKind) -> int:
    """T13. A reroll's worth is kept back, since that is paid only once it is known to be needed."""
    most = most_boost(state, player)
    if most == 0 or _STAKES[test] < 0.15:
        return 0
    pool = state.teams[player.seat].pool
    spare = pool - REROLL_COST
    if test is TestKind.TRY and spare < 0:
        spare = pool
    elif test is not TestKind.TRY and not _running_out(state):
        spare -= 1
    room = state.rules.highest_target - prepare(state, player, test, player.at).total
    return max(0, min(most, spare, room))


def reroll(state: TakkureState, prompt: Prompt) -> Action:
    facts = prompt.params()
    if facts["rank"] > facts["to_beat"]:
        return prompt.default()
    player, test = player_named(state, facts["player"]), v.TESTS[facts["test"]]
    ability = ability_of(state, player)
    count = 1 if ability is Ability.PACK else len(facts["faces"])
    dice = dice_for(facts["target"], count, 0, state.rules.criticals)
    gain = _stake(state, test) * (1.0 - dice.below[facts["to_beat"] + 1])
    best, most = prompt.options()[0], 0.0
    for option in prompt.options()[1:]:
        if option.is_a(actions.Card):
            net = net_gain(state, player, state.rules.cards[option["card"]], gain)
        elif ability is Ability.PACK:
            plenty = state.teams[player.seat].pool >= 2 * REROLL_COST or _running_out(state)
            net = gain - _POOL_TOKEN * REROLL_COST * (0.6 if plenty else 1.5)
        else:
            net = gain - (0.6 * fatigue_cost(player) if ability is Ability.OVERDRIVE else 0.01)
        if net > most:
            best, most = option, net
    return best
