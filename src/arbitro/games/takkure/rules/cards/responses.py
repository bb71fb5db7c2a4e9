"""Cards played just before the dice: the attacker declares first, and orders them all (T38)."""

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import Choice, Flow, Prompt
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.aftermath import at_ease
from arbitro.games.takkure.rules.arguments import player_named
from arbitro.games.takkure.rules.cards.individual import (
    declare,
    helps_roll,
    may_hold,
    moment_of,
    resolve_card,
)
from arbitro.games.takkure.rules.content import Card
from arbitro.games.takkure.rules.dice.targets import PlayerTest
from arbitro.games.takkure.rules.pitch.geometry import Point
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import Moment, PromptKind


class Respond(Prompt):
    """It opens only if, going by public facts, the defender may hold a card that would help.

    `player` has declared `action`, and the cards `played` so far have yet to take effect.
    """

    __slots__ = ("action", "played", "player", "possible", "rivals", "state")

    def __init__(
        self,
        state: TakkureState,
        rivals: list[PlayerTest],
        player: Player,
        action: Action,
        played: list[tuple[Player, Card]],
    ) -> None:
        seat = 1 - state.attacker
        super().__init__(seat, PromptKind.RESPOND, "T38")
        self.state = state
        self.rivals = rivals
        self.player = player
        self.action = action
        self.played = played
        self.possible = [
            (card.id, test.player.id)
            for card in may_hold(state, seat, Moment.ROLL)
            for test in rivals
            if helps_roll(state, test.player, card, test.kind, [])
        ]

    def find_options(self) -> list[Action]:
        hand = self.state.teams[self.seat].hand
        plays = [
            Action.of(actions.Card, card=card, player=who)
            for card, who in self.possible
            if card in hand
        ]
        return [Action.of(actions.GoOn), *plays]

    def private(self) -> bool:
        return True

    def params(self) -> Json:
        players = [test.player.id for test in self.rivals]
        return {"player": self.player.id, "do": self.action.kind, "players": players}


def play_cards(
    state: TakkureState, player: Player, action: Action, rivals: list[PlayerTest], at: Point
) -> Flow[bool]:
    """The cards of an action made at a point, and the defender's answers. True if any is played."""
    played: list[tuple[Player, Card]] = []
    for card_id in actions.rolled(action).get("cards", []):
        # An answer to the action may have cost him the card since he named it.
        if card_id in state.teams[player.seat].hand:
            played.append((player, state.rules.cards[card_id]))
            declare(state, player, state.rules.cards[card_id])
    own = len(played)
    while rivals:
        prompt = Respond(state, rivals, player, action, list(played))
        if not prompt.possible:
            break
        answer: Action = yield prompt
        if answer.is_a(actions.GoOn):
            break
        response = answer.read(actions.Card)
        defender = player_named(state, response["player"])
        played.append((defender, state.rules.cards[response["card"]]))
        declare(state, defender, state.rules.cards[response["card"]])
    # His own cards he ordered as he listed them, so he is asked only when the defender joins in.
    ask, any_played = len(played) > own, bool(played)
    while played:
        index = 0
        if ask and len(played) > 1:
            options = [
                Action.of(actions.Resolve, card=card.id, player=who.id) for who, card in played
            ]
            distinct = list(dict.fromkeys(options))
            chosen: Action = yield Choice(state.attacker, PromptKind.CARD_ORDER, "T38", distinct)
            index = options.index(chosen)
        who, card = played.pop(index)
        moment = moment_of(who, at if who is player else who.at)
        yield from at_ease(state, resolve_card(state, who, card, moment))
    return any_played
