"""Cards and abilities, weighed by trying them on a copy of the match. Gains are in points."""

from typing import Any, Final

from arbitro.core.abilities.prompts import AbilityPrompt
from arbitro.core.abilities.reading import Use
from arbitro.core.abilities.running import take
from arbitro.core.abilities.state import NO_PIECE, Moment
from arbitro.core.abilities.tree import Entry
from arbitro.core.abilities.words import Kind
from arbitro.core.abilities.worth import worth
from arbitro.core.action import Action
from arbitro.core.chance import SeededChance
from arbitro.core.flow import Flow, Input, Prompt, Roll
from arbitro.core.rng import Rng
from arbitro.games.takkure.bots.places import best_spot
from arbitro.games.takkure.rules.activation.contests import ball_lost
from arbitro.games.takkure.rules.activation.spots import Spot
from arbitro.games.takkure.rules.aftermath import at_ease
from arbitro.games.takkure.rules.cards.individual import moment_of, resolve_card
from arbitro.games.takkure.rules.content import Card
from arbitro.games.takkure.rules.dice.chances import chance_of
from arbitro.games.takkure.rules.dice.grades import D12
from arbitro.games.takkure.rules.dice.requests import TestRoll
from arbitro.games.takkure.rules.injury.harm import MOST_FATIGUE
from arbitro.games.takkure.rules.moments import token_price
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import Owed, TestKind

CARD_PRICE: Final = 0.07
"""It is also what one unit of a word's `worth` comes to."""
POOL_TOKEN: Final = 0.035
# What a player's state is worth.
_OWN_TOKEN: Final = 0.015
_ACTIVE_FATIGUE: Final = -0.06
_INACTIVE_FATIGUE: Final = -0.03
_EXHAUSTED: Final = -0.35
_BRUISE: Final = -0.04
_GROUND_TOKEN: Final = -0.06
_ACTIVATION: Final = 0.08
_TURNOVER: Final = 0.4
_MAY_HAPPEN: Final = 0.5
"""The share of its worth that an ability has while it waits for its trigger."""
_OWED_CARDS: Final = {
    Owed.DRAW: 1.2,
    Owed.DISCARD: -1.0,
    Owed.RANDOM_DISCARD: -1.2,
    Owed.SHOW_HAND: -1.1,
}
_ON_THE_PITCH: Final = {
    "move", "push", "place", "knock_down", "annul_order", "put_ball", "scatter", "take_ball",
    "cancel_cards", "contest_ball", "swap", "send_off",
}  # fmt: skip


def card_price(state: TakkureState) -> float:
    """A hand is refilled at half-time and worthless at the end, so the price keeps falling."""
    return CARD_PRICE * (state.level + 0.5) / (state.rules.time_levels + 1)


def reaches_others(entry: Entry) -> bool:
    """Whether it changes the pitch, or the ratings of anybody but its user."""
    for ability in entry.abilities:
        for node in ability.node.walk():
            word = node.word
            if word.name in _ON_THE_PITCH or (word.kind is Kind.MODIFIER and not node.mine):
                return True
    return False


class Aid:
    """A card or an ability that has been tried. `after` is the match if it works, with `chance`."""

    __slots__ = ("after", "before", "chance", "player", "price", "wide")

    def __init__(self, state: TakkureState, player: Player, entry: Entry, price: float) -> None:
        self.before = state
        self.after = state.copy()
        self.player = player
        self.price = price
        self.chance = 1.0
        self.wide = reaches_others(entry)

    def play_out(self, flow: Flow[Any]) -> "Aid":
        """His side's tests are taken to succeed, and the rival's to fail."""
        flow = at_ease(self.after, flow)
        dice = SeededChance(Rng(0))
        try:
            request = next(flow)
            while True:
                answer: Input
                if isinstance(request, Prompt):
                    answer = self._answer(request)
                elif isinstance(request, TestRoll) and request.kind != TestKind.CATCH:
                    answer = [self._face(request)] * request.count
                else:
                    # With chosen faces, a scrum could be tied for ever.
                    assert isinstance(request, Roll)
                    answer = dice.roll(request)
                request = flow.send(answer)
        except StopIteration:
            return self

    def _answer(self, prompt: Prompt) -> Action:
        if prompt.seat == self.player.seat and isinstance(prompt, AbilityPrompt):
            return prompt.best()
        return best_spot(prompt) if isinstance(prompt, Spot) else prompt.default()

    def _face(self, roll: TestRoll) -> int:
        ours, passes = roll.seat == self.player.seat, chance_of(self.after, roll.test)
        if not roll.test.faces and roll.test.kind is not TestKind.RESISTANCE:
            self.chance *= passes if ours else 1.0 - passes
        return 1 if ours else D12

    def changes_play(self) -> bool:
        """Whether it does more than move tokens and cards."""
        was, now = self.before.ledger, self.after.ledger
        return self.wide or now.marks is not was.marks or now.grants is not was.grants

    def net_gain(self, in_play: float) -> float:
        """Given what it gains on the pitch, with its other effects, its tests and its price."""
        before, after, seat = self.before, self.after, self.player.seat
        ours = _condition(after, seat) - _condition(before, seat)
        theirs = _condition(after, 1 - seat) - _condition(before, 1 - seat)
        return self.chance * (in_play + ours - theirs + self._promised()) - self.price

    def _promised(self) -> float:
        before, after, seat = self.before, self.after, self.player.seat
        attack = _ACTIVATION * (after.tokens - before.tokens)
        attack -= _TURNOVER if ball_lost(after) else 0.0
        lead = after.teams[seat].score - after.teams[1 - seat].score
        cards = float((before.level - after.level) * max(-2, min(2, lead)))
        for owed, whose in after.owed[len(before.owed) :]:
            cards += _OWED_CARDS.get(owed, 0.0) * (1 if whose == seat else -1)
        for grant in after.ledger.grants:
            if grant not in before.ledger.grants and grant.ability.trigger is not None:
                use = Use(after, grant.piece, grant.ability, Moment(NO_PIECE))
                cards += _MAY_HAPPEN * max(0.0, worth(use, grant.ability.effects, False))
        return (attack if seat == after.attacker else -attack) + CARD_PRICE * cards


def try_card(state: TakkureState, player: Player, card: Card, moment: Moment | None = None) -> Aid:
    aid = Aid(state, player, card.entry, card_price(state))
    twin = aid.after.players[player.index]
    return aid.play_out(resolve_card(aid.after, twin, card, moment or moment_of(twin, twin.at)))


def try_ability(state: TakkureState, use: Use[Any]) -> Aid:
    """Tokens are there to be spent, so half of their worth is given back."""
    player = state.players[use.piece]
    aid = Aid(state, player, use.ability.entry, -POOL_TOKEN * token_price(use.ability) / 2.0)
    return aid.play_out(take(Use(aid.after, use.piece, use.ability, use.moment)))


def _condition(state: TakkureState, seat: int) -> float:
    """What a team's points, cards, tokens, fatigue, bruises and falls are worth."""
    team = state.teams[seat]
    found = POOL_TOKEN * team.pool + team.score + CARD_PRICE * (len(team.hand) - len(team.used))
    for player in state.squad(seat):
        found += _OWN_TOKEN * player.tokens + _BRUISE * player.bruises + _GROUND_TOKEN * player.down
        found += _ACTIVE_FATIGUE * player.fatigue + _INACTIVE_FATIGUE * player.inactive_fatigue
        found += _EXHAUSTED if player.all_fatigue() >= MOST_FATIGUE or player.injured else 0.0
    return found
