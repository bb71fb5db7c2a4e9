"""Cards played just before the dice: the attacker declares first, and orders them all (T38)."""

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import Choice, Flow, Prompt
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.arguments import read_player
from arbitro.games.takkure.rules.cards.individual import declare, helps_roll, may_hold
from arbitro.games.takkure.rules.content import Card
from arbitro.games.takkure.rules.dice.rolling import resolve_card
from arbitro.games.takkure.rules.dice.targets import Trial
from arbitro.games.takkure.rules.state import Match, Player


class Respond(Prompt):
    """It opens only if, going by public facts, the defender may hold a card that would help."""

    __slots__ = ("facts", "possible", "rivals", "state")

    def __init__(self, state: Match, rivals: list[Trial], facts: Json) -> None:
        seat = 1 - state.attacker
        super().__init__(seat, "respond", "T38")
        self.state = state
        self.rivals = rivals
        self.facts = facts
        self.possible = [
            (card.id, trial.player.id)
            for card in may_hold(state, seat, v.ON_ROLL)
            for trial in rivals
            if helps_roll(state, trial.player, card, trial.test, [])
        ]

    def find_options(self) -> list[Action]:
        hand = self.state.teams[self.seat].hand
        plays = [
            Action("card", card=card, player=who) for card, who in self.possible if card in hand
        ]
        return [Action("go_on"), *plays]

    def private(self) -> bool:
        return True

    def params(self) -> Json:
        return {**self.facts, "players": [trial.player.id for trial in self.rivals]}


def play_cards(state: Match, player: Player, action: Action, rivals: list[Trial]) -> Flow[bool]:
    """A second action's cards, and the defender's answers. True if there were any."""
    played: list[tuple[Player, Card]] = []
    for card_id in action.args.get("cards", []):
        played.append((player, state.rules.cards[card_id]))
        declare(state, player, state.rules.cards[card_id])
    own = len(played)
    while rivals:
        prompt = Respond(state, rivals, {"player": player.id, "do": action.kind})
        if not prompt.possible:
            break
        answer: Action = yield prompt
        if answer.kind == "go_on":
            break
        defender = read_player(state, prompt.seat, answer, answer["player"])
        played.append((defender, state.rules.cards[answer["card"]]))
        declare(state, defender, state.rules.cards[answer["card"]])
    # His own cards he ordered as he listed them, so he is asked only when the defender joins in.
    ask, any_played = len(played) > own, bool(played)
    while played:
        index = 0
        if ask and len(played) > 1:
            options = [Action("resolve", card=card.id, player=who.id) for who, card in played]
            chosen: Action = yield Choice(state.attacker, "card_order", "T38", options)
            index = options.index(chosen)
        who, card = played.pop(index)
        yield from resolve_card(state, who, card)
    return any_played
