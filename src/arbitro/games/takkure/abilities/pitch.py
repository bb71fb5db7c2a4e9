"""Effects that move players and the ball. Those set off during a roll wait for the action's end."""

from arbitro.core.abilities.words import Param, number, target, term, who
from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities.table import RULE, WORDS
from arbitro.games.takkure.abilities.targets import Using
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules.activation.free_move import free_move
from arbitro.games.takkure.rules.activation.spots import Reach, choose_spot
from arbitro.games.takkure.rules.aftermath import when_at_ease
from arbitro.games.takkure.rules.injury.harm import knock_down, leave_pitch
from arbitro.games.takkure.rules.kickoff.kick import go_for_catch
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.pitch.movement import give_ball, move_along, scatter, trail_of
from arbitro.games.takkure.rules.pitch.placing import nearest_free
from arbitro.games.takkure.rules.state import NO_POINTS, Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import NONE, Order


def _inches(usual: int) -> Param:
    return number("inches", 1, 24, usual)


def _playing(use: Using, index: int, inches: int = 0) -> bool:
    return use.state.players[index].on_pitch


def _standing(use: Using, index: int, inches: int = 0) -> bool:
    return use.state.players[index].standing()


def _end_tackles(state: TakkureState) -> None:
    """The carrier whom they went for is down, or has the ball no longer."""
    state.tackle_declared = False
    for player in state.players:
        if player.order is Order.TACKLE:
            player.order = Order.NONE


# Players


def _move(use: Using, player: Player, inches: int) -> Flow[None]:
    if player.standing() and player.seat == use.seat:
        yield from free_move(use.state, player, inches * INCH, RULE)
    elif player.standing():
        to = yield from choose_spot(use, player, Reach.WALK, inches)
        move_along(use.state, player, [] if to == player.at else [to], RULE)


@WORDS.effect("move", who(), _inches(2), worth=0.8, able=_standing, adjusts=True)
def move(use: Using, index: int, inches: int) -> Flow[None]:
    return when_at_ease(use.state, _move(use, use.state.players[index], inches))


def _shift(use: Using, player: Player, reach: Reach, inches: int) -> Flow[None]:
    if player.on_pitch:
        to = yield from choose_spot(use, player, reach, inches)
        if to != player.at:
            player.trail, player.at = [player.at, to], to
            use.state.emit(events.Shifted, RULE, **trail_of(player))


def _can_push(use: Using, index: int, inches: int) -> bool:
    return index != use.piece and _playing(use, index)


@WORDS.effect("push", who("rivals"), _inches(2), worth=-0.8, able=_can_push, adjusts=True)
def push(use: Using, index: int, inches: int) -> Flow[None]:
    return when_at_ease(use.state, _shift(use, use.state.players[index], Reach.AWAY, inches))


@WORDS.effect("place", who(), _inches(2), worth=0.9, able=_playing, adjusts=True)
def place(use: Using, index: int, inches: int) -> Flow[None]:
    return when_at_ease(use.state, _shift(use, use.state.players[index], Reach.ANY, inches))


def _fell(state: TakkureState, player: Player) -> Flow[None]:
    if player.standing():
        carrying = player.index == state.holder
        if (yield from knock_down(state, player, None, False, RULE)):
            player.order = Order.NONE
            if carrying:
                _end_tackles(state)


@WORDS.effect("knock_down", who(), worth=-1.5, able=_standing, adjusts=True)
def fell(use: Using, index: int) -> Flow[None]:
    return when_at_ease(use.state, _fell(use.state, use.state.players[index]))


def _can_swap(use: Using, index: int, other: int) -> bool:
    return index != other and _standing(use, index) and _standing(use, other)


def _swap(use: Using, one: Player, other: Player) -> Flow[None]:
    if _can_swap(use, one.index, other.index):
        one.trail, other.trail = [one.at, other.at], [other.at, one.at]
        one.at, other.at = other.at, one.at
        for player in (one, other):
            use.state.emit(events.Shifted, RULE, **trail_of(player))
    yield from ()


@WORDS.effect("swap", who(), target("with"), worth=0.5, able=_can_swap, adjusts=True)
def swap(use: Using, index: int, other: int) -> Flow[None]:
    players = use.state.players
    return when_at_ease(use.state, _swap(use, players[index], players[other]))


def _send_off(state: TakkureState, player: Player) -> Flow[None]:
    if player.on_pitch:
        held = leave_pitch(state, player)
        state.emit(events.SentOff, RULE, seat=player.seat, player=player.id)
        if held:
            _end_tackles(state)
            yield from scatter(state, player.at)


@WORDS.effect("send_off", who(), worth=-4.0, able=_playing, adjusts=True)
def send_off(use: Using, index: int) -> Flow[None]:
    return when_at_ease(use.state, _send_off(use.state, use.state.players[index]))


def _can_return(use: Using, index: int) -> bool:
    return use.state.players[index].injured and not use.state.players[index].out


def _bring_back(use: Using, player: Player) -> Flow[None]:
    state, pitch = use.state, use.state.pitch
    if _can_return(use, player.index):
        middle = (pitch.depth(player.seat, pitch.try_line), pitch.width // 2)
        player.at = nearest_free(middle, pitch.radius, state.bases(), pitch)[0]
        player.injured, player.on_pitch, player.trail = False, True, NO_POINTS
        state.emit(events.Returned, RULE, player=player.id)
    yield from ()


@WORDS.effect("bring_back", who("sidelined"), worth=4.0, able=_can_return, adjusts=True)
def bring_back(use: Using, index: int) -> Flow[None]:
    return when_at_ease(use.state, _bring_back(use, use.state.players[index]))


def _has_order(use: Using, index: int) -> bool:
    return use.state.players[index].order is not Order.NONE


def _annul(state: TakkureState, player: Player) -> Flow[None]:
    if player.order is not Order.NONE:
        player.order = Order.NONE
        state.emit(events.OrderAnnulled, RULE, player=player.id)
    yield from ()


@WORDS.effect("annul_order", who("rivals"), worth=-1.2, able=_has_order, adjusts=True)
def annul_order(use: Using, index: int) -> Flow[None]:
    return when_at_ease(use.state, _annul(use.state, use.state.players[index]))


# The ball


def _put_ball(use: Using, inches: int, direction: str) -> Flow[None]:
    state = use.state
    state.ball = yield from choose_spot(use, None, Reach(direction), inches)
    state.holder = NONE
    _end_tackles(state)
    state.emit(events.BallLanded, RULE, seat=use.seat, to=list(state.ball))


@WORDS.effect(
    "put_ball",
    _inches(4),
    term("direction", ["any", "ahead", "behind"], "any"),
    worth=0.8,
    adjusts=True,
)
def put_ball(use: Using, inches: int, direction: str) -> Flow[None]:
    return when_at_ease(use.state, _put_ball(use, inches, direction))


def _scatter(state: TakkureState) -> Flow[None]:
    _end_tackles(state)
    yield from scatter(state, state.ball_at())


@WORDS.effect("scatter", worth=0.1, adjusts=True)
def scatter_ball(use: Using) -> Flow[None]:
    return when_at_ease(use.state, _scatter(use.state))


def _contest_ball(state: TakkureState) -> Flow[None]:
    if state.holder == NONE:
        yield from go_for_catch(state)


@WORDS.effect("contest_ball", worth=0.3, adjusts=True)
def contest_ball(use: Using) -> Flow[None]:
    return when_at_ease(use.state, _contest_ball(use.state))


def _can_take_ball(use: Using, index: int) -> bool:
    return _standing(use, index) and index != use.state.holder


def _take_ball(use: Using, player: Player) -> Flow[None]:
    if _can_take_ball(use, player.index):
        _end_tackles(use.state)
        give_ball(use.state, player)
        use.state.emit(events.TookBall, RULE, seat=player.seat, player=player.id)
    yield from ()


@WORDS.effect("take_ball", who(), worth=3.0, able=_can_take_ball, adjusts=True)
def take_ball(use: Using, index: int) -> Flow[None]:
    return when_at_ease(use.state, _take_ball(use, use.state.players[index]))
