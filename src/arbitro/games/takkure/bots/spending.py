"""When a card or a team token is worth its price. Prices and gains are in points."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.games.takkure.bots.rolls import dice_for
from arbitro.games.takkure.bots.talent import Talent, fatigue_cost
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.arguments import find_player
from arbitro.games.takkure.rules.content import Card
from arbitro.games.takkure.rules.dice.targets import prepare
from arbitro.games.takkure.rules.state import Match, Player
from arbitro.games.takkure.rules.teams.skills import ability_of, applies
from arbitro.games.takkure.rules.teams.tokens import RECALL_COST, REROLL_COST, most_boost

_CARD_PRICE: Final = 0.07
_POOL_TOKEN: Final = 0.035
# What usually hangs on each test, in the order of `vocabulary.TESTS`.
_STAKES: Final = [0.25, 0.3, 0.3, 0.25, 0.25, 1.0, 0.25, 0.35, 0.04, 0.15, 0.07, 0.04, 0.06, 0.2]


def named(state: Match, name: str) -> Player:
    player = find_player(state, name)
    assert player is not None
    return player


def card_price(state: Match) -> float:
    """A hand is refilled at half-time and worthless at the end, so the price keeps falling."""
    return _CARD_PRICE * (state.level + 0.5) / (state.rules.time_levels + 1)


def holding(state: Match, player: Player, card: Card) -> Match:
    """The match as it would be with the card's lasting effects on that player."""
    imagined = state.copy()
    imagined.players[player.index].cards = [*player.cards, card]
    return imagined


def _relief(state: Match, player: Player, card: Card) -> float:
    worth = 0.0
    for effect in card.effects:
        kind, amount = effect.kind, effect.amount
        if kind < v.RECOVER or not applies(state, player, effect):
            continue
        if kind == v.RECOVER:
            worth += 0.06 * min(float(amount), player.fatigue + 0.5 * player.dormant)
        elif kind == v.HEAL:
            worth += 0.04 * player.bruises
        elif kind == v.RISE and player.down > 0 and player.index != state.holder:
            worth += 0.06
        elif kind == v.TOKENS and ability_of(state, player) <= v.PACK:
            worth += amount * (_POOL_TOKEN if ability_of(state, player) == v.PACK else 0.015)
        elif kind == v.FATIGUE:
            worth -= amount * fatigue_cost(player)
    return worth


def net_gain(state: Match, player: Player, card: Card, lasting: float) -> float:
    """From a card whose lasting effects gain so much, with its other effects, test and price."""
    chance = Talent(state, player).dice(v.INTELLIGENCE).success if card.int_test else 1.0
    return chance * (lasting + _relief(state, player, card)) - card_price(state)


def token_use(state: Match, prompt: Prompt) -> Action | None:
    """T12's tokens are used as soon as they can be. T13's buy a card back only when plentiful."""
    for option in prompt.options():
        if option.kind == "token":
            return option
        if option.kind == "recall" and state.teams[prompt.seat].pool >= RECALL_COST + REROLL_COST:
            return option
    return None


def _stake(state: Match, test: int) -> float:
    carrier = state.carrier()
    at_line = carrier is not None and state.depth(carrier) >= state.pitch.scoring_depth()
    return 0.8 if test == v.TACKLE and at_line else _STAKES[test]


def _running_out(state: Match) -> bool:
    return state.half == state.rules.halves and state.level == 1


def boost_for(state: Match, player: Player, test: int) -> int:
    """T13. A reroll's worth is kept back, since that is paid only once it is known to be needed."""
    most = most_boost(state, player)
    if most == 0 or _STAKES[test] < 0.15:
        return 0
    pool = state.teams[player.seat].pool
    spare = pool - REROLL_COST
    if test == v.TRY and spare < 0:
        spare = pool
    elif test != v.TRY and not _running_out(state):
        spare -= 1
    room = state.rules.highest_target - prepare(state, player, test, player.at).total
    return max(0, min(most, spare, room))


def reroll(state: Match, prompt: Prompt) -> Action:
    facts = prompt.params()
    player, test = named(state, facts["player"]), v.TESTS.index(facts["test"])
    ability = ability_of(state, player)
    count = 1 if ability == v.PACK else len(facts["faces"])
    dice = dice_for(facts["target"], count, 0, state.rules.criticals)
    gain = _stake(state, test) * (1.0 - dice.below[facts["to_beat"] + 1])
    best, most = prompt.options()[0], 0.0
    for option in prompt.options()[1:]:
        if option.kind == "card":
            net = net_gain(state, player, state.rules.cards[option["card"]], gain)
        elif ability == v.PACK:
            plenty = state.teams[player.seat].pool >= 2 * REROLL_COST or _running_out(state)
            net = gain - _POOL_TOKEN * REROLL_COST * (0.6 if plenty else 1.5)
        else:
            net = gain - (0.6 * fatigue_cost(player) if ability == v.OVERDRIVE else 0.01)
        if net > most:
            best, most = option, net
    return best
