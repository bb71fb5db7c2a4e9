"""When a card or a team token is worth its price. Prices and gains are in points."""

from typing import Final

from arbitro.core.abilities.tree import Ability
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import Prompt
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.bots.aids import CARD_PRICE, POOL_TOKEN, try_card
from arbitro.games.takkure.bots.odds import dice_for
from arbitro.games.takkure.bots.ratings import fatigue_cost
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.arguments import player_named
from arbitro.games.takkure.rules.dice.grades import CRITICAL, FAILURE
from arbitro.games.takkure.rules.dice.rerolls import rewards_critical
from arbitro.games.takkure.rules.dice.specs import packed
from arbitro.games.takkure.rules.dice.targets import PlayerTest
from arbitro.games.takkure.rules.moments import token_price
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.at_will import RECALL_COST
from arbitro.games.takkure.rules.teams.tokens import most_boost, tokens_of
from arbitro.games.takkure.rules.vocabulary import TestKind, Tokens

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
    TestKind.CONTROL: 0.1,
    TestKind.STRENGTH: 0.1,
    TestKind.REFLEXES: 0.1,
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
_LIMITED_USE: Final = 0.04


def _reroll_tokens(state: TakkureState, seat: int) -> int:
    """What the team's own ability asks for a reroll, which is worth keeping back."""
    most = 0
    for ability in state.teams[seat].club.ability.abilities:
        if ability.trigger is not None and ability.trigger.word is table.ROLLED:
            most = max(most, token_price(ability))
    return most


def token_use(state: TakkureState, prompt: Prompt) -> Action | None:
    """T12's tokens are used as soon as they can be. T13's buy a card back only when plentiful."""
    for option in prompt.options():
        if option.is_a(actions.Token):
            return option
        if option.is_a(actions.Recall) and state.teams[
            prompt.seat
        ].pool >= RECALL_COST + _reroll_tokens(state, prompt.seat):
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
    pool = tokens_of(state, player)
    spare = pool - _reroll_tokens(state, player.seat)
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


def _reroll_price(state: TakkureState, player: Player, ability: Ability) -> float:
    price = 0.0
    for cost in ability.costs:
        if cost.word.name == "spend_tokens":
            price += _tokens_price(state, player, max(1, cost.amount))
        elif cost.word.name == "take_fatigue":
            price += (_INACTIVE_SHARE if cost.arg("inactive") else 1.0) * fatigue_cost(player)
        else:
            price -= CARD_PRICE * cost.word.worth * max(1, cost.amount)
    return price + (_LIMITED_USE if ability.limit else 0.0)


def _tokens_price(state: TakkureState, player: Player, count: int) -> float:
    if state.teams[player.seat].club.tokens is Tokens.OWN:
        return _OWN_TOKEN_SPENT * count
    rerolls = tokens_of(state, player) // count + (1 if _running_out(state) else 0)
    share = _SURPLUS if rerolls > 2 else _PLENTIFUL if rerolls > 1 else _SCARCE
    return POOL_TOKEN * count * share


def reroll(state: TakkureState, prompt: Prompt) -> Action:
    facts = prompt.params()
    player = player_named(state, facts["player"])
    best, most = prompt.options()[0], 0.0
    for option in prompt.options()[1:]:
        if option.is_a(actions.Card):
            card = state.rules.cards[option["card"]]
            rerolls = any(node.word is table.FREE_REROLL for node in card.modifiers)
            gain = _reroll_gain(state, facts, False) if rerolls else 0.0
            net = 0.0 if card.entry.settled else try_card(state, player, card).net_gain(gain)
        else:
            ability = state.rules.library.abilities[option.args.get("clause") or facts["clause"]]
            one_die = ability.effects[0].word.name == "reroll_die"
            net = _reroll_gain(state, facts, one_die) - _reroll_price(state, player, ability)
        if net > most:
            best, most = option, net
    return best
