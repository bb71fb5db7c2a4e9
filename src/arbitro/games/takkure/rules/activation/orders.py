"""The defence: all four players' orders in one action (T25 to T29), and the kick-off's moves."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Flow
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.contests import ball_on_ground
from arbitro.games.takkure.rules.activation.suggestions import (
    Plan,
    hold_orders,
    nearest_first,
    suggest_chase,
    suggest_orders,
    tackle_strip,
)
from arbitro.games.takkure.rules.arguments import (
    points_of,
    read_list,
    read_player,
    read_walk,
    refuse_repeats,
)
from arbitro.games.takkure.rules.cards.before_choice import (
    OpenPrompt,
    extra_options,
    is_extra,
    read_extra,
)
from arbitro.games.takkure.rules.dice.rolling import able
from arbitro.games.takkure.rules.injury.fatigue import rest
from arbitro.games.takkure.rules.pitch.geometry import CONTACT, Point, passes_within
from arbitro.games.takkure.rules.pitch.movement import lift, move_along
from arbitro.games.takkure.rules.pitch.paths import as_far_as_clear
from arbitro.games.takkure.rules.state import Match, Player
from arbitro.games.takkure.rules.teams.skills import defence_move
from arbitro.games.takkure.rules.teams.tokens import read_boost

ORDER_RULES: Final[tuple[str, ...]] = ("T25", "T25", "T25", "T26", "T27", "T28", "T29")


def order_refusal(state: Match, player: Player, order: int) -> IllegalActionError | None:
    if order == v.TO_REST and player.fatigue + player.dormant == 0:
        return IllegalActionError("takkure-not-tired", "T29", player=player.id)
    if order == v.TO_STAND_UP and player.down == 0:
        return IllegalActionError("takkure-not-down", "T28", player=player.id)
    if order < v.TO_STAND_UP and player.down > 0:
        return IllegalActionError("takkure-is-down", "T28", player=player.id)
    if order == v.TO_TACKLE and ball_on_ground(state):
        return IllegalActionError("takkure-nobody-to-tackle", "T27")
    return None


class Orders(OpenPrompt):
    """Orders are carried out as they are listed, each round the places that the others reached."""

    __slots__ = ()

    def limit(self, player: Player) -> int:
        return defence_move(self.state, player)

    def refusal(self, player: Player, order: int) -> IllegalActionError | None:
        return order_refusal(self.state, player, order)

    def read(self, action: Action) -> Action:
        if action.kind != "orders":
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
        if boosts > state.teams[self.seat].pool:
            raise IllegalActionError("takkure-too-few-tokens", "T13", count=boosts)
        return plan.action()

    def _read_order(self, plan: Plan, player: Player, action: Action, given: Json) -> int:
        name = given.get("do", "move")
        if not isinstance(name, str) or name not in v.ORDERS:
            raise action.malformed("do")
        order = v.ORDERS.index(name)
        if order == v.NO_ORDER:
            return 0
        refusal = self.refusal(player, order)
        if refusal is not None:
            raise refusal
        rolls = order == v.TO_TACKLE or order == v.TO_STEAL
        path: list[Point] = []
        if order >= v.TO_STAND_UP:
            if given.get("path") or "to" in given:
                raise IllegalActionError("takkure-no-move-with-that", ORDER_RULES[order])
        elif "path" in given or "to" in given:
            limit, rule = self.limit(player), self.rule
            path = read_walk(self.state, player, plan.places, action, given, limit, rule)
        elif order == v.TO_TACKLE or (rolls and ball_on_ground(self.state)):
            path = plan.way_to(player, order) or []
        plan.give(player, order, path)
        boost = read_boost(self.state, player, action, given.get("boost")) if rolls else 0
        if boost > 0:
            plan.orders[-1]["boost"] = boost
        return boost


class KickOffMoves(Orders):
    __slots__ = ()

    def __init__(self, state: Match, seat: int) -> None:
        super().__init__(state, seat, "kick_off_moves", "T21")

    def limit(self, player: Player) -> int:
        return player.stats.move_defence

    def refusal(self, player: Player, order: int) -> IllegalActionError | None:
        return None if order == v.TO_MOVE else IllegalActionError("takkure-only-moves", "T21")

    def find_options(self) -> list[Action]:
        return [suggest_chase(self.state, self.seat), Action("orders", orders=[])]


class Defence(Orders):
    __slots__ = ()

    def __init__(self, state: Match) -> None:
        super().__init__(state, 1 - state.attacker, "defence", "T25")

    def private(self) -> bool:
        return True

    def default(self) -> Action:
        return suggest_orders(self.state) if self._options is None else self._options[0]

    def find_options(self) -> list[Action]:
        state = self.state
        suggested = suggest_orders(state)
        options = [suggested, hold_orders(state)]
        if any(order["do"] == "tackle" or order["do"] == "steal" for order in suggested["orders"]):
            options.append(suggest_orders(state, 0))
        near = nearest_first(state.side(self.seat), tackle_strip(state)[-1])
        return options + extra_options(state, self.seat, v.ON_DEFENCE, near)

    def read(self, action: Action) -> Action:
        if is_extra(action):
            return read_extra(self.state, self.seat, v.ON_DEFENCE, action)
        return super().read(action)


def follow_order(state: Match, player: Player, given: Json, hindered: bool = False) -> None:
    """`hindered` says that a team-mate failed to move, and may now be in the way."""
    order = v.ORDERS.index(given["do"])
    if order == v.TO_STAND_UP:
        lift(state, player, "T28")
        return
    if order == v.TO_REST:
        rest(state, player)
        return
    path = points_of(given["path"])
    if hindered:
        path = as_far_as_clear(player.at, path, state.bases(player.index), state.pitch)
    move_along(state, player, path, ORDER_RULES[order] if state.phase == v.DEFENCE else "T21")
    if order == v.TO_MOVE:
        return
    player.order = order
    player.boost = given.get("boost", 0)
    if order == v.TO_TACKLE:
        player.reached = passes_within(tackle_strip(state), player.at, state.pitch.base + CONTACT)
        state.challenged = state.holder == state.active
    if state.log is not None:
        state.emit_code(
            "takkure-ordered", ORDER_RULES[order], player=player.id, order=v.ORDERS[order]
        )


def follow_orders(state: Match, seat: int, action: Action) -> Flow[None]:
    hindered = False
    for given in action.items("orders"):
        player = read_player(state, seat, action, given["player"])
        if player.stats.frail and not (yield from able(state, player)):
            hindered = True
        else:
            follow_order(state, player, given, hindered)
