"""When a card or a team token is worth its price. Prices and gains are in points."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import Prompt
from arbitro.games.takkure.bots.odds import dice_for
from arbitro.games.takkure.bots.ratings import fatigue_cost
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.arguments import player_named
from arbitro.games.takkure.rules.cards.individual import take_effect
from arbitro.games.takkure.rules.content import Card
from arbitro.games.takkure.rules.dice.chances import chance_of, packed
from arbitro.games.takkure.rules.dice.grades import CRITICAL, FAILURE
from arbitro.games.takkure.rules.dice.rerolls import rewards_critical
from arbitro.games.takkure.rules.dice.targets import PlayerTest, prepare
from arbitro.games.takkure.rules.injury.harm import MOST_FATIGUE
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import ability_of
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
_AT_THE_LINE: Final = 0.8
"""What hangs on a tackle that would stop a try."""
_WORTH_A_BOOST: Final = 0.15
# As shares of what hangs on the test.
_TIE: Final = 0.5
_CRITICAL: Final = 0.3
# What a reroll's tokens cost, as shares of their usual price.
_SURPLUS: Final = 0.02
_PLENTIFUL: Final = 0.6
_SCARCE: Final = 1.5
_INACTIVE_SHARE: Final = 0.6
_OWN_TOKEN_SPENT: Final = 0.01
# What a player's state is worth.
_OWN_TOKEN: Final = 0.015
_ACTIVE_FATIGUE: Final = -0.06
_INACTIVE_FATIGUE: Final = -0.03
_EXHAUSTED: Final = -0.35
_BRUISE: Final = -0.04
_GROUND_TOKEN: Final = -0.06


def card_price(state: TakkureState) -> float:
    """A hand is refilled at half-time and worthless at the end, so the price keeps falling."""
    return _CARD_PRICE * (state.level + 0.5) / (state.rules.time_levels + 1)


def after_card(state: TakkureState, player: Player, card: Card) -> TakkureState:
    """The match as the rules would leave it, once the card has taken effect on that player."""
    imagined = state.copy()
    take_effect(imagined, imagined.players[player.index], card)
    return imagined


def _condition(state: TakkureState, seat: int) -> float:
    """What a team's tokens, fatigue, bruises and falls are worth."""
    worth = _POOL_TOKEN * state.teams[seat].pool
    for player in state.squad(seat):
        worth += _OWN_TOKEN * player.tokens + _BRUISE * player.bruises + _GROUND_TOKEN * player.down
        worth += _ACTIVE_FATIGUE * player.fatigue + _INACTIVE_FATIGUE * player.inactive_fatigue
        worth += _EXHAUSTED if player.all_fatigue() >= MOST_FATIGUE else 0.0
    return worth


def net_gain(
    state: TakkureState, after: TakkureState, player: Player, card: Card, lasting: float
) -> float:
    """From a card whose lasting effects gain so much, with its other effects, test and price."""
    seat, chance = player.seat, 1.0
    if card.int_test:
        chance = chance_of(state, prepare(state, player, TestKind.INTELLIGENCE, player.at))
    ours = _condition(after, seat) - _condition(state, seat)
    theirs = _condition(after, 1 - seat) - _condition(state, 1 - seat)
    return chance * (lasting + ours - theirs) - card_price(state)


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
    return _AT_THE_LINE if test is TestKind.TACKLE and at_line else _STAKES[test]


def _running_out(state: TakkureState) -> bool:
    return state.half == state.rules.halves and state.level == 1


def spare_boost(state: TakkureState, player: Player, test: TestKind) -> int:
    """T13: the most to pay for one roll. The price of a reroll is kept back for when it fails."""
    most = most_boost(state, player)
    if most == 0 or _STAKES[test] < _WORTH_A_BOOST:
        return 0
    pool = state.teams[player.seat].pool
    spare = pool - REROLL_COST
    if test is TestKind.TRY and spare < 0:
        spare = pool
    elif test is not TestKind.TRY and not _running_out(state):
        spare -= 1
    return max(0, min(most, spare))


def useful_boost(spare: int, test: PlayerTest) -> int:
    """No more than raises the target."""
    return max(0, min(spare, test.highest - test.total))


def _rank_worth(test: TestKind, rank: int, to_beat: int) -> float:
    if rank == FAILURE or rank < to_beat:
        return 0.0
    if rank == to_beat:
        return _TIE
    return 1.0 + (_CRITICAL if rank == CRITICAL and rewards_critical(test) else 0.0)


def _reroll_gain(state: TakkureState, facts: Json, one_die: bool) -> float:
    """Rerolling one die of two keeps the better. Any other reroll gives up what was rolled."""
    test, rank, to_beat, count = (
        v.TESTS[facts["test"]],
        facts["rank"],
        facts["to_beat"],
        len(facts["faces"]),
    )
    kept = rank if one_die and count > 1 else FAILURE
    dice = dice_for(packed(facts["target"], 1 if one_die else count, 0, state.rules.criticals))
    worth = -_rank_worth(test, rank, to_beat)
    for rolled, chance in enumerate(dice.exactly):
        worth += chance * _rank_worth(test, max(kept, rolled), to_beat)
    return _stake(state, test) * worth


def _reroll_price(state: TakkureState, player: Player) -> float:
    ability = ability_of(state, player)
    if ability is Ability.OVERDRIVE:
        return _INACTIVE_SHARE * fatigue_cost(player)
    if ability is not Ability.PACK:
        return _OWN_TOKEN_SPENT
    rerolls = state.teams[player.seat].pool // REROLL_COST + (1 if _running_out(state) else 0)
    share = _SURPLUS if rerolls > 2 else _PLENTIFUL if rerolls > 1 else _SCARCE
    return _POOL_TOKEN * REROLL_COST * share


def reroll(state: TakkureState, prompt: Prompt) -> Action:
    facts = prompt.params()
    player = player_named(state, facts["player"])
    best, most = prompt.options()[0], 0.0
    for option in prompt.options()[1:]:
        if option.is_a(actions.Card):
            card, gain = state.rules.cards[option["card"]], _reroll_gain(state, facts, False)
            net = net_gain(state, after_card(state, player, card), player, card, gain)
        else:
            one_die = ability_of(state, player) is Ability.PACK
            net = _reroll_gain(state, facts, one_die) - _reroll_price(state, player)
        if net > most:
            best, most = option, net
    return best
