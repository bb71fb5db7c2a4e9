"""Step 4: the attacker declares a second action (T30 to T36), or the next one of a play (T39)."""

from typing import Final, assert_never

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.errors import IllegalActionError
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules import actions, events
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.contests import (
    Contest,
    ball_lost,
    contest_for,
    tacklers,
)
from arbitro.games.takkure.rules.activation.release import (
    best_release,
    forward,
    nearest_release,
    pick_up_point,
)
from arbitro.games.takkure.rules.activation.runs import clear_path, goals_for
from arbitro.games.takkure.rules.arguments import (
    player_named,
    read_cards,
    read_list,
    read_player,
    read_point,
    read_walk,
    refuse_repeats,
)
from arbitro.games.takkure.rules.cards.individual import (
    card_refusal,
    cards_for,
    held_card,
    helps_roll,
)
from arbitro.games.takkure.rules.content import Card, Step
from arbitro.games.takkure.rules.open_prompt import OpenPrompt
from arbitro.games.takkure.rules.pitch.geometry import CONTACT, Point, nearest_on, passes_within
from arbitro.games.takkure.rules.pitch.movement import touches_ball
from arbitro.games.takkure.rules.state import Player, TakkureState, points_json
from arbitro.games.takkure.rules.teams.at_will import accept_at_will, at_will_options, is_at_will
from arbitro.games.takkure.rules.teams.skills import attack_move, forbidden
from arbitro.games.takkure.rules.teams.tokens import (
    most_boost,
    read_boost,
)
from arbitro.games.takkure.rules.vocabulary import (
    SECOND_KINDS,
    Moment,
    Order,
    PromptKind,
    SecondKind,
    TestKind,
)

SECOND_RULES: Final = {
    SecondKind.MOVE: "T30",
    SecondKind.PASS: "T31",
    SecondKind.PICK_UP: "T33",
    SecondKind.DODGE: "T34",
    SecondKind.CHARGE: "T35",
    SecondKind.TRY: "T36",
}
_PLAIN_ROLLS: Final = [SecondKind.TRY, SecondKind.PICK_UP, SecondKind.DODGE, SecondKind.CHARGE]
END: Final = Action.of(actions.End)
_SNAP: Final = 250
"""A release point this near the move is taken to mean the nearest point on it."""


def contest_of(state: TakkureState, player: Player, action: Action) -> Contest:
    """The contest that an accepted second action with dice sets off."""
    test = v.TESTS[action.kind]
    if test is TestKind.PASS:
        thrown = action.read(actions.Pass)
        at = (thrown["at"][0], thrown["at"][1])
        return contest_for(state, player, test, at, player_named(state, thrown["receiver"]))
    at = pick_up_point(state, player) if test is TestKind.PICK_UP else player.at
    return contest_for(state, player, test, at)


def role(state: TakkureState, number: int) -> Player:
    """Who has a role in the set play: the carrier, then the partners as they were named."""
    return state.players[state.active if number == 0 else state.partners[number - 1]]


class SecondAction(OpenPrompt):
    """In a set play, `step` says the one thing that may be done, and `end` breaks off."""

    __slots__ = ("player", "step")

    def __init__(self, state: TakkureState, player: Player, step: Step | None) -> None:
        kind = PromptKind.SECOND_ACTION if step is None else PromptKind.PLAY_STEP
        super().__init__(state, player.seat, kind, "T30" if step is None else "T39")
        self.player = player
        self.step = step

    def params(self) -> Json:
        params: Json = {"player": self.player.id}
        if self.step is not None:
            params.update(play=self.state.play, step=self.state.play_step, do=self.step.do)
        return params

    def limit(self) -> int:
        limit = attack_move(self.state, self.player)
        return min(limit, self.step.distance) if self.step and self.step.distance else limit

    def obstacle(self, kind: SecondKind) -> str:
        """The code of the refusal that any action of this kind would meet, or nothing."""
        state, player = self.state, self.player
        if self.step is not None and kind is not self.step.do:
            return "takkure-not-in-play"
        if player.down > 0 and (kind is not SecondKind.PASS or player.index != state.holder):
            return "takkure-is-down"
        if not player.on_pitch:
            return "takkure-off-the-pitch"
        if forbidden(state, player, kind):
            return "takkure-forbidden"
        match kind:
            case SecondKind.MOVE:
                return "takkure-one-move" if player.moves and player.active_fatigue() >= 2 else ""
            case SecondKind.PICK_UP:
                return self._pick_up_obstacle()
            case SecondKind.PASS:
                return self._carrier_obstacle(True, "")
            case SecondKind.TRY:
                at_line = state.depth(player) >= state.pitch.scoring_depth()
                return self._carrier_obstacle(at_line, "takkure-short-of-line")
            case SecondKind.DODGE | SecondKind.CHARGE:
                return self._carrier_obstacle(state.tackle_declared, "takkure-not-tackled")
            case _:
                assert_never(kind)

    def _carrier_obstacle(self, allowed: bool, code: str) -> str:
        if self.player.index != self.state.holder:
            return "takkure-not-carrier"
        return "" if allowed else code

    def _pick_up_obstacle(self) -> str:
        if self.player.index == self.state.holder:
            return "takkure-has-ball"
        return "" if touches_ball(self.state, self.player.route()) else "takkure-ball-not-touched"

    def refusal(self, kind: SecondKind) -> IllegalActionError | None:
        code = self.obstacle(kind)
        rule = SECOND_RULES[kind]
        rule = {
            "takkure-not-in-play": "T39",
            "takkure-one-move": "T41",
            "takkure-forbidden": "T38",
        }.get(code, rule)
        return IllegalActionError(code, rule, player=self.player.id) if code else None

    def receiver_obstacle(self, receiver: Player) -> str:
        if receiver is self.player:
            return "takkure-pass-to-self"
        if self.step is not None and receiver is not role(self.state, self.step.to):
            return "takkure-not-the-receiver"
        if not receiver.on_pitch:
            return "takkure-off-the-pitch"
        return "takkure-is-down" if receiver.down > 0 else ""

    def private(self) -> bool:
        """Cards only ever go with another action, so whether `end` is forced is public."""
        return False

    def default(self) -> Action:
        return END

    def forced(self) -> Action | None:
        return END if self.obstacle(SecondKind.MOVE) and len(self.options()) == 1 else None

    def find_options(self) -> list[Action]:
        state, player = self.state, self.player
        options: list[Action] = []
        for kind in _PLAIN_ROLLS:
            if not self.obstacle(kind):
                options.append(Action(str(kind)))
        if not self.obstacle(SecondKind.PASS):
            for receiver in state.side(self.seat):
                if not self.receiver_obstacle(receiver):
                    at = nearest_release(state, player, receiver)
                    if at is not None:
                        options.append(
                            Action.of(actions.Pass, receiver=receiver.id, at=[at[0], at[1]])
                        )
        if options:
            self._add_cards_and_boost(options)
        if not self.obstacle(SecondKind.MOVE):
            limit = self.limit()
            for goal in goals_for(state, player, limit):
                path = clear_path(state, player, goal, limit)
                options.append(Action.of(actions.Move, path=points_json(path)))
        if options:
            options += at_will_options(state, self.seat)
        options.append(END)
        return options

    def _add_cards_and_boost(self, options: list[Action]) -> None:
        """The first roll again with each card that helps it, and with the greatest boost."""
        plain = options[0]
        for card in self.useful_cards(plain):
            options.append(Action(plain.kind, **plain.args, cards=[card.id]))
        boost = most_boost(self.state, self.player)
        if boost > 0:
            options.append(Action(plain.kind, **plain.args, boost=boost))

    def useful_cards(self, action: Action) -> list[Card]:
        state = self.state
        cards = cards_for(state, state.teams[self.seat].hand, Moment.ROLL)
        if not cards:
            return cards
        test = v.TESTS[action.kind]
        against = [TestKind.TACKLE] if self.player.index == state.holder and tacklers(state) else []
        if test is TestKind.PASS and any(player.order is Order.STEAL for player in state.players):
            against.append(TestKind.STEAL)
        return [card for card in cards if helps_roll(state, self.player, card, test, against)]

    def read(self, action: Action) -> Action:
        state, player = self.state, self.player
        if action.is_a(actions.End):
            return END
        if is_at_will(action):
            return accept_at_will(state, self.seat, action)
        if action.kind not in SECOND_KINDS:
            raise self.not_on_offer(action)
        refusal = self.refusal(SECOND_KINDS[action.kind])
        if refusal is not None:
            raise refusal
        if action.is_a(actions.Move):
            places, limit = state.places(), self.limit()
            path = read_walk(state, player, places, action, action.args, limit, "T30")
            return Action.of(actions.Move, path=points_json(path))
        accepted = self._read_pass(action) if action.is_a(actions.Pass) else Action(action.kind)
        added = actions.rolled(accepted)
        boost = read_boost(state, player, action, action.args.get("boost"))
        if boost > 0:
            added["boost"] = boost
        cards = self._read_cards(action)
        if cards:
            added["cards"] = cards
        if read_list(action, "against"):
            added["against"] = self._read_split(action, accepted)
        return accepted

    def _read_pass(self, action: Action) -> Action:
        state, player = self.state, self.player
        if "receiver" not in action.args and self.step is not None:
            receiver = role(state, self.step.to)
        else:
            receiver = read_player(state, self.seat, action, action.text("receiver"))
        code = self.receiver_obstacle(receiver)
        if code:
            raise IllegalActionError(
                code, "T31" if self.step is None else "T39", player=receiver.id
            )
        at = (
            self._read_release(action)
            if "at" in action.args
            else best_release(state, player, receiver)
        )
        if at is None or forward(state, at, receiver):
            raise IllegalActionError("takkure-forward-pass", "T31", player=receiver.id)
        return Action.of(actions.Pass, receiver=receiver.id, at=[at[0], at[1]])

    def _read_release(self, action: Action) -> Point:
        at, route = read_point(action, "at", action["at"]), self.player.route()
        if self.state.pitch.holds(at, 0):
            if passes_within(route, at, CONTACT):
                return at
            if passes_within(route, at, _SNAP):
                return nearest_on(route, at)
        raise IllegalActionError("takkure-not-on-move", "T31", player=self.player.id)

    def _read_cards(self, action: Action) -> list[str]:
        cards = read_cards(self.state, self.seat, action, "cards", "T38")
        for card_id in cards:
            card = held_card(self.state, self.seat, card_id, Moment.ROLL)
            limited = card.entry.requirement is not None and card.entry.requirement.limit > 0
            if card not in self.useful_cards(action) or (limited and cards.count(card_id) > 1):
                raise card_refusal(self.state, self.player, card)
        return cards

    def _read_split(self, action: Action, accepted: Action) -> list[actions.DiceShare]:
        """T4: every rival once, in the order of the comparisons, and every die assigned."""
        state, given = self.state, read_list(action, "against")
        for entry in given:
            if not isinstance(entry, dict) or type(entry.get("dice")) is not int:
                raise action.malformed("against")
        named = [read_player(state, 1 - self.seat, action, entry.get("player")) for entry in given]
        refuse_repeats(named)
        contest = contest_of(state, self.player, accepted)
        rivals = [rival.player for rival in contest.rivals]
        dice: list[int] = [entry["dice"] for entry in given]
        total = dice_with(state, contest, accepted)
        if not contest.splits():
            raise IllegalActionError("takkure-no-split", "T5")
        complete = len(named) == len(rivals) and all(player in rivals for player in named)
        if not complete or min(dice) < 0 or sum(dice) != total:
            raise IllegalActionError("takkure-bad-split", "T4", count=total)
        return [{"player": player.id, "dice": dice[index]} for index, player in enumerate(named)]


def dice_with(state: TakkureState, contest: Contest, action: Action) -> int:
    """His dice, if the cards that go with the action take effect."""
    for card_id in actions.rolled(action).get("cards", []):
        for node in state.rules.cards[card_id].modifiers:
            if node.word is table.TWO_DICE and table.is_test(contest.own, node.passed[0]):
                return 2
    return contest.own.dice


def renewed(state: TakkureState, player: Player, action: Action) -> Action | None:
    """A declared action, once abilities have had their say. None if it can no longer be made."""
    rules, still = SecondAction(state, player, None), True
    if ball_lost(state) or rules.obstacle(SECOND_KINDS[action.kind]):
        still = False
    elif action.is_a(actions.Pass):
        thrown = action.read(actions.Pass)
        receiver, at = player_named(state, thrown["receiver"]), (thrown["at"][0], thrown["at"][1])
        still = not rules.receiver_obstacle(receiver)
        if still and (forward(state, at, receiver) or not passes_within(player.route(), at, _SNAP)):
            better = best_release(state, player, receiver)
            if better is not None:
                return Action(action.kind, **{**action.args, "at": list(better)})
            still = False
    if not still:
        state.emit(events.ActionLost, "T38", player=player.id)
    return action if still else None
