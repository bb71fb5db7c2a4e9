"""Sensible orders for a whole defence, found cheaply: a person's starting point, and a bot's."""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.core.action import Action
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.activation.contests import ball_on_ground
from arbitro.games.takkure.rules.pitch.geometry import (
    CONTACT,
    INCH,
    Point,
    on_ring,
    passes_within,
    squared,
    within,
)
from arbitro.games.takkure.rules.pitch.movement import ball_reach, rim
from arbitro.games.takkure.rules.pitch.paths import advance, find_path
from arbitro.games.takkure.rules.state import Player, TakkureState, points_json
from arbitro.games.takkure.rules.teams.skills import defence_move, forbidden, pressure_reach
from arbitro.games.takkure.rules.vocabulary import Order

# How far goal-side of the ball, and how far across from it, each defender covers, nearest first.
_COVER: Final = [(2200, 0), (2400, 1700), (4500, 1700), (7500, 0)]
_SAFE_TO_REST: Final = 9 * INCH
USUAL_CHALLENGERS: Final = 2


def stays_put(order: Order) -> bool:
    """T28, T29: these orders include no move."""
    return order in (Order.STAND_UP, Order.REST)


def goes_for_ball(order: Order) -> bool:
    return order in (Order.TACKLE, Order.STEAL)


@mypyc_attr(acyclic=True)
class Plan:
    """Orders in the making. `places` holds where everybody stands once they are carried out."""

    __slots__ = ("challenges", "orders", "places", "state")

    def __init__(self, state: TakkureState) -> None:
        self.state = state
        self.places = state.places()
        self.orders: list[actions.GivenOrder] = []
        self.challenges = False

    def bases(self, mover: Player) -> list[Point]:
        bases, players = self.places.copy(), self.state.players
        for index in range(len(players) - 1, -1, -1):
            if index == mover.index or not players[index].on_pitch:
                bases.pop(index)
        return bases

    def give(self, player: Player, order: Order, path: list[Point]) -> None:
        """Of an order that an ability forbids, only the move is left."""
        if order is not Order.MOVE and forbidden(self.state, player, order):
            order = Order.MOVE
        self.challenges = self.challenges or goes_for_ball(order)
        if stays_put(order):
            self.orders.append({"player": player.id, "do": order})
        elif path or order is not Order.MOVE:
            self.orders.append({"player": player.id, "do": order, "path": points_json(path)})
        if path:
            self.places[player.index] = path[-1]

    def run(self, player: Player, order: Order, goal: Point, limit: int) -> None:
        """Go straight for a point, as far as the limit and the other bases allow."""
        end = advance(player.at, goal, limit, self.bases(player), self.state.pitch)
        self.give(player, order, [] if end == player.at else [end])

    def way_to(self, player: Player, order: Order) -> list[Point] | None:
        """The shortest way into contact for a tackle or a steal, if it is within his move."""
        state = self.state
        goal = tackle_strip(state) if order is Order.TACKLE else [state.ball_at()]
        reach, limit = ball_reach(state), defence_move(state, player)
        # Most defenders are plainly too far off, even allowing for rounding.
        if not passes_within(goal, player.at, reach + limit + 4 * CONTACT):
            return None
        return find_path(player.at, goal, reach, limit, self.bases(player), state.pitch)

    def action(self) -> Action:
        return Action.of(actions.Orders, orders=self.orders)


def tackle_strip(state: TakkureState) -> list[Point]:
    """T27: the carrier's declared move if he is the active player, or else where he stands."""
    return state.declared if state.holder == state.active else [state.ball_at()]


def nearest_first(players: list[Player], point: Point) -> list[Player]:
    """There are four at most, so putting each in its place beats a call to `sorted`."""
    ranked: list[Player] = []
    for player in players:
        far, index = squared(player.at, point), len(ranked)
        while index > 0 and squared(ranked[index - 1].at, point) > far:
            index -= 1
        ranked.insert(index, player)
    return ranked


def nearest_defenders(state: TakkureState) -> list[Player]:
    return nearest_first(state.side(1 - state.attacker), tackle_strip(state)[-1])


def suggest_orders(state: TakkureState, challengers: int = USUAL_CHALLENGERS) -> Action:
    return suggested_plan(state, nearest_defenders(state), challengers).action()


def suggested_plan(state: TakkureState, nearest: list[Player], challengers: int) -> Plan:
    """Up to so many defenders tackle or steal. The rest press from goal-side, or recover."""
    plan = Plan(state)
    focus = tackle_strip(state)[-1]
    order = Order.STEAL if ball_on_ground(state) else Order.TACKLE
    covering: list[Player] = []
    for player in nearest:
        if player.down > 0:
            plan.give(player, Order.STAND_UP, [])
            continue
        path = plan.way_to(player, order) if challengers > 0 else None
        if path is None:
            covering.append(player)
        else:
            challengers -= 1
            plan.give(player, order, path)
    for rank, player in enumerate(covering):
        _cover(plan, player, focus, rank)
    return plan


def _cover(plan: Plan, player: Player, focus: Point, rank: int) -> None:
    state = plan.state
    pitch = state.pitch
    ahead = pitch.depth(player.seat, focus[0]) - state.depth(player)
    if ahead > _SAFE_TO_REST and player.fatigue + player.inactive_fatigue > 0:
        plan.give(player, Order.REST, [])
        return
    behind, across = _COVER[rank]
    limit = defence_move(state, player)
    if rank > 1 and within(player.at, focus, limit + pressure_reach(state, player)):
        behind = _COVER[1][0]
    x = pitch.depth(player.seat, pitch.depth(player.seat, focus[0]) - behind)
    y = focus[1] + (across if player.at[1] > focus[1] else -across)
    plan.run(player, Order.PRESS, (x, y), limit)


def hold_orders(state: TakkureState) -> Action:
    """Nobody moves: the downed get up, the tired rest, and the others watch for a pass."""
    plan = Plan(state)
    for player in state.side(1 - state.attacker):
        if player.down > 0:
            plan.give(player, Order.STAND_UP, [])
        else:
            plan.give(
                player, Order.REST if player.fatigue + player.inactive_fatigue else Order.STEAL, []
            )
    return plan.action()


def suggest_chase(state: TakkureState, seat: int) -> Action:
    """At a kick-off, everybody closes on the template's rim. The move is not doubled (T21)."""
    plan = Plan(state)
    for player in nearest_first(state.side(seat), state.template):
        goal = on_ring(state.template, player.at, rim(state) // 2)
        far = not within(player.at, state.template, 6 * INCH) and seat != state.kicker
        if far:
            goal = on_ring(state.template, player.at, 5 * INCH)
        plan.run(player, Order.MOVE, goal, player.stats.move_defence)
    return plan.action()
