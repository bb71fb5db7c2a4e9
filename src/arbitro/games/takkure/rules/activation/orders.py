"""The defence: all four players' orders in one action (T25 to T29), and the kick-off's moves."""

from typing import Final

from arbitro.core.abilities.running import listens
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules import actions, events
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.contests import ball_on_ground
from arbitro.games.takkure.rules.activation.suggestions import (
    USUAL_CHALLENGERS,
    Plan,
    goes_for_ball,
    hold_orders,
    nearest_defenders,
    stays_put,
    suggest_chase,
    suggest_orders,
    suggested_plan,
    tackle_strip,
)
from arbitro.games.takkure.rules.arguments import (
    player_named,
    points_of,
    read_list,
    read_player,
    read_walk,
    refuse_repeats,
)
from arbitro.games.takkure.rules.cards.before_choice import (
    card_and_token_options,
    is_card_or_token,
    read_card_or_token,
)
from arbitro.games.takkure.rules.dice.rolling import fit_to_act
from arbitro.games.takkure.rules.injury.fatigue import rest
from arbitro.games.takkure.rules.moments import announce
from arbitro.games.takkure.rules.open_prompt import OpenPrompt
from arbitro.games.takkure.rules.pitch.geometry import CONTACT, Point, passes_within
from arbitro.games.takkure.rules.pitch.movement import move_along, remove_ground_token
from arbitro.games.takkure.rules.pitch.paths import as_far_as_clear
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import defence_move, forbidden
from arbitro.games.takkure.rules.teams.tokens import read_boost
from arbitro.games.takkure.rules.vocabulary import Moment, Order, Phase, PromptKind, Tokens

ORDER_RULES: Final = {
    Order.MOVE: "T25",
    Order.PRESS: "T25",
    Order.STEAL: "T26",
    Order.TACKLE: "T27",
    Order.STAND_UP: "T28",
    Order.REST: "T29",
}


def order_refusal(state: TakkureState, player: Player, order: Order) -> IllegalActionError | None:
    if order is Order.REST and player.fatigue + player.inactive_fatigue == 0:
        return IllegalActionError("takkure-not-tired", "T29", player=player.id)
    if order is Order.STAND_UP and player.down == 0:
        return IllegalActionError("takkure-not-down", "T28", player=player.id)
    if not stays_put(order) and player.down > 0:
        return IllegalActionError("takkure-is-down", "T28", player=player.id)
    if order is Order.TACKLE and ball_on_ground(state):
        return IllegalActionError("takkure-nobody-to-tackle", "T27")
    if forbidden(state, player, order):
        return IllegalActionError("takkure-forbidden", "T38", player=player.id)
    return None


class Orders(OpenPrompt):
    """Orders are carried out as they are listed, each round the places that the others reached."""

    __slots__ = ()

    def limit(self, player: Player) -> int:
        return defence_move(self.state, player)

    def refusal(self, player: Player, order: Order) -> IllegalActionError | None:
        return order_refusal(self.state, player, order)

    def read(self, action: Action) -> Action:
        if not action.is_a(actions.Orders):
            raise self.not_on_offer(action)
        state, plan = self.state, Plan(self.state)
        given = read_list(action, "orders")
        if not all(isinstance(order, dict) for order in given):
            raise action.malformed("orders")
        players = [read_player(state, self.seat, action, order.get("player")) for order in given]
        refuse_repeats(players)
        boosts = 0
        for index, player in enumerate(players):
            boosts += self._read_order(plan, player, action, given[index])
        team = state.teams[self.seat]
        if team.club.tokens is Tokens.SHARED and boosts > team.pool:
            raise IllegalActionError("takkure-too-few-tokens", "T13", count=boosts)
        return plan.action()

    def _read_order(self, plan: Plan, player: Player, action: Action, given: Json) -> int:
        name = given.get("do", "move")
        if not isinstance(name, str) or name not in v.ORDERS:
            raise action.malformed("do")
        order = v.ORDERS[name]
        if order is Order.NONE:
            return 0
        refusal = self.refusal(player, order)
        if refusal is not None:
            raise refusal
        rolls = goes_for_ball(order)
        path: list[Point] = []
        if stays_put(order):
            if given.get("path") or "to" in given:
                raise IllegalActionError("takkure-no-move-with-that", ORDER_RULES[order])
        elif "path" in given or "to" in given:
            limit, rule = self.limit(player), self.rule
            path = read_walk(self.state, player, plan.places, action, given, limit, rule)
        elif order is Order.TACKLE or (rolls and ball_on_ground(self.state)):
            path = plan.way_to(player, order) or []
        plan.give(player, order, path)
        boost = read_boost(self.state, player, action, given.get("boost")) if rolls else 0
        if boost > 0:
            plan.orders[-1]["boost"] = boost
        return boost


class KickOffMoves(Orders):
    __slots__ = ()

    def __init__(self, state: TakkureState, seat: int) -> None:
        super().__init__(state, seat, PromptKind.KICK_OFF_MOVES, "T21")

    def limit(self, player: Player) -> int:
        return player.stats.move_defence

    def refusal(self, player: Player, order: Order) -> IllegalActionError | None:
        return None if order is Order.MOVE else IllegalActionError("takkure-only-moves", "T21")

    def find_options(self) -> list[Action]:
        return [suggest_chase(self.state, self.seat), Action.of(actions.Orders, orders=[])]


class Defence(Orders):
    __slots__ = ()

    def __init__(self, state: TakkureState) -> None:
        super().__init__(state, 1 - state.attacker, PromptKind.DEFENCE, "T25")

    def private(self) -> bool:
        return True

    def default(self) -> Action:
        return suggest_orders(self.state) if self._options is None else self._options[0]

    def find_options(self) -> list[Action]:
        state = self.state
        near = nearest_defenders(state)
        suggested = suggested_plan(state, near, USUAL_CHALLENGERS)
        options = [suggested.action(), hold_orders(state)]
        if suggested.challenges:
            options.append(suggested_plan(state, near, 0).action())
        return options + card_and_token_options(state, self.seat, Moment.DEFENCE, near)

    def read(self, action: Action) -> Action:
        if is_card_or_token(action):
            return read_card_or_token(self.state, self.seat, Moment.DEFENCE, action)
        return super().read(action)


def follow_order(
    state: TakkureState, player: Player, given: actions.GivenOrder, hindered: bool = False
) -> None:
    """`hindered` says that a team-mate failed to move, and may now be in the way."""
    order = given["do"]
    if order is Order.STAND_UP:
        if player.down > 0:
            remove_ground_token(state, player, "T28")
        return
    if order is Order.REST:
        rest(state, player)
        return
    path = points_of(given["path"])
    if hindered:
        path = as_far_as_clear(player.at, path, state.bases(player.index), state.pitch)
    move_along(state, player, path, ORDER_RULES[order] if state.phase is Phase.DEFENCE else "T21")
    if order is Order.MOVE:
        return
    player.order = order
    player.boost = given.get("boost", 0)
    if order is Order.TACKLE:
        player.reached = passes_within(tackle_strip(state), player.at, state.pitch.base + CONTACT)
        state.tackle_declared = state.holder == state.active
    if state.log is not None:
        state.emit(events.Ordered, ORDER_RULES[order], player=player.id, order=order)


def follow_orders(state: TakkureState, action: Action) -> Flow[None]:
    hindered, defending = False, state.phase is Phase.DEFENCE
    watched = defending and listens(state, table.ORDERED)
    followed = defending and listens(state, table.MOVED)
    for given in action.read(actions.Orders)["orders"]:
        player = player_named(state, given["player"])
        acts = not player.stats.needs_body_test or (yield from fit_to_act(state, player))
        if acts and watched:
            acts = not (yield from announce(state, table.ORDERED, player, given["do"]))
        if not acts:
            hindered = True
            continue
        follow_order(state, player, given, hindered)
        if followed and given.get("path"):
            yield from announce(state, table.MOVED, player)
