"""The kick-off (T20, T21)."""

from arbitro.core.abilities.running import listens
from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HOME, NOBODY
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Choice, Flow, Roll
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules import actions, events
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.orders import KickOffMoves, follow_orders
from arbitro.games.takkure.rules.aftermath import aftermath, unsettled
from arbitro.games.takkure.rules.arguments import player_named, points_of, read_player, read_players
from arbitro.games.takkure.rules.dice.chances import chance_of
from arbitro.games.takkure.rules.dice.grades import FAILURE
from arbitro.games.takkure.rules.dice.rolling import fit_to_act, roll
from arbitro.games.takkure.rules.dice.scrums import compete, tell_losers
from arbitro.games.takkure.rules.dice.targets import PlayerTest, prepare
from arbitro.games.takkure.rules.kickoff.formations import AimTemplate, PlaceBall, SetUp, available
from arbitro.games.takkure.rules.match.clock import clear_markers, draw_tokens, keep_playing
from arbitro.games.takkure.rules.moments import announce
from arbitro.games.takkure.rules.pitch.geometry import INCH, squared
from arbitro.games.takkure.rules.pitch.movement import ball_reach, give_ball, scatter
from arbitro.games.takkure.rules.state import NO_POINTS, NOWHERE, Player, TakkureState
from arbitro.games.takkure.rules.teams.tokens import most_boost, read_boost
from arbitro.games.takkure.rules.vocabulary import Owed, Phase, PromptKind, TestKind


def toss_coin(state: TakkureState) -> Flow[None]:
    faces: list[int] = yield Roll(NOBODY, "coin", "T20", 1, 2)
    kicker = state.first_kicker = HOME if faces[0] == 1 else AWAY
    state.emit(events.Coin, "T20", seat=NOBODY, sides=2, dice=list(faces), kicking_seat=kicker)
    begin_kick_off(state, kicker)


def choose_kicker(state: TakkureState) -> Flow[None]:
    seat = state.turn
    action: Action = yield Choice(
        seat,
        PromptKind.CHOOSE_KICKER,
        "T20",
        [Action.of(actions.Receive), Action.of(actions.KickOff)],
    )
    begin_kick_off(state, seat if action.is_a(actions.KickOff) else 1 - seat)


def begin_kick_off(state: TakkureState, kicker: int) -> None:
    """T20: bruises, fatigue and team tokens stay, and all else is cleared."""
    state.kicker = state.turn = kicker
    state.attacker = 1 - kicker
    state.phase = Phase.SET_UP
    state.tokens = state.since_kick_off = 0
    state.ledger.end(table.DRIVE)
    state.holder = v.NONE
    state.ball = state.template = NOWHERE
    for team in state.teams:
        team.used = []
    for player in state.players:
        player.on_pitch = False
        player.down = player.activations = 0
    state.emit(events.KickOff, "T20", seat=kicker, half=state.half)
    for player in state.players:
        if player.injured and not player.out:
            player.injured = False
            state.emit(events.Returned, "T43", player=player.id)


def _take_turns(state: TakkureState, then: Phase) -> None:
    """The kickers go first, and after the receivers comes the next phase."""
    if state.turn != state.kicker:
        state.phase = then
    state.turn = 1 - state.turn


def set_up(state: TakkureState) -> Flow[None]:
    seat = state.turn
    action: Action = yield SetUp(state, seat)
    for player in available(state, seat):
        place = action.read(actions.SetUp)["places"][player.id]
        player.at = (place[0], place[1])
        player.on_pitch = True
    state.emit(events.SetUp, "T21", seat=seat)
    _take_turns(state, Phase.TEMPLATE)


def aim(state: TakkureState) -> Flow[None]:
    action: Action = yield AimTemplate(state)
    state.template = points_of([action.read(actions.Template)["at"]])[0]
    state.phase = Phase.KICK_OFF_MOVES
    state.emit(events.Aimed, "T21", seat=state.kicker)


def kick_off_moves(state: TakkureState) -> Flow[None]:
    action: Action = yield KickOffMoves(state, state.turn)
    yield from follow_orders(state, action)
    for player in state.players:
        player.trail = NO_POINTS
    _take_turns(state, Phase.KICK)


def kick_test(state: TakkureState, player: Player) -> PlayerTest:
    return prepare(state, player, TestKind.KICK, player.at)


def _kick_options(state: TakkureState) -> list[Action]:
    ranked = [(-chance_of(state, kick_test(state, p)), p.index) for p in state.side(state.kicker)]
    options: list[Action] = []
    for _, index in sorted(ranked):
        player = state.players[index]
        options.append(Action.of(actions.Kick, player=player.id))
        for boost in range(1, most_boost(state, player) + 1):
            options.append(Action.of(actions.Kick, player=player.id, boost=boost))
    return options


class Kick(Choice):
    __slots__ = ("state",)

    def __init__(self, state: TakkureState) -> None:
        super().__init__(state.kicker, PromptKind.KICK, "T21", _kick_options(state))
        self.state = state

    def accept(self, action: Action) -> Action:
        if not action.is_a(actions.Kick):
            return super().accept(action)
        player = read_player(self.state, self.seat, action, action.args.get("player"))
        boost = read_boost(self.state, player, action, action.args.get("boost"))
        return (
            Action.of(actions.Kick, player=player.id, boost=boost)
            if boost
            else Action.of(actions.Kick, player=player.id)
        )


def kick(state: TakkureState) -> Flow[None]:
    action: Action = yield Kick(state)
    chosen = action.read(actions.Kick)
    player = player_named(state, chosen["player"])
    test = kick_test(state, player)
    test.boost = chosen.get("boost", 0)
    if (yield from fit_to_act(state, player)):
        yield from roll(state, [test])
    if test.rank == FAILURE:
        yield from scatter(state, state.template)
    else:
        action = yield PlaceBall(state)
        state.ball = points_of([action.read(actions.PlaceBall)["at"]])[0]
        state.emit(events.BallLanded, "T21", seat=state.kicker, to=list(state.ball))
    yield from go_for_catch(state)
    yield from start_play(state)


def start_play(state: TakkureState) -> Flow[None]:
    """The kick is over, and the attacker draws."""
    state.template = NOWHERE
    clear_markers(state)
    if listens(state, table.KICK_OFF):
        state.owe(Owed.KICK_OFF, state.kicker)
    draw_tokens(state)
    if unsettled(state):
        yield from aftermath(state)
        keep_playing(state)


def catchers(state: TakkureState, seat: int) -> list[Player]:
    """Those less than 2" from the ball: exactly 2" is too far."""
    reach = ball_reach(state) + 2 * INCH
    return [p for p in state.side(seat) if squared(p.at, state.ball) < reach * reach]


def catch_test(state: TakkureState, player: Player) -> PlayerTest:
    test = prepare(state, player, TestKind.CATCH, player.at)
    test.add(-2, "takkure-modifier-in-flight", "T21")
    return test


class Catch(Choice):
    """Every set of those who are near enough, all of them first. `rivals` have chosen to jump."""

    __slots__ = ("rivals", "state")

    def __init__(
        self, state: TakkureState, seat: int, players: list[Player], rivals: list[Player]
    ) -> None:
        groups: list[list[str]] = [[]]
        for player in players:
            groups += [[*group, player.id] for group in groups]
        options = [Action.of(actions.Catch, players=group) for group in reversed(groups)]
        super().__init__(seat, PromptKind.CATCH, "T21", options)
        self.rivals = rivals
        self.state = state

    def accept(self, action: Action) -> Action:
        if not action.is_a(actions.Catch):
            return super().accept(action)
        players = read_players(self.state, self.seat, action, "players")
        for player in players:
            if player not in catchers(self.state, self.seat):
                raise IllegalActionError("takkure-too-far-to-catch", "T21", player=player.id)
        return Action.of(actions.Catch, players=[player.id for player in players])


def go_for_catch(state: TakkureState) -> Flow[None]:
    jumping: list[Player] = []
    for seat in (state.kicker, 1 - state.kicker):
        near = catchers(state, seat)
        if near:
            action: Action = yield Catch(state, seat, near, list(jumping))
            jumping += [player_named(state, name) for name in action.read(actions.Catch)["players"]]
    tests: list[PlayerTest] = []
    for player in jumping:
        if (yield from fit_to_act(state, player)):
            tests.append(catch_test(state, player))
    if tests:
        winner = yield from compete(state, tests)
        if winner is not None:
            if state.phase is Phase.KICK:
                state.attacker = winner.player.seat
            give_ball(state, winner.player)
            state.emit(events.CaughtKick, "T21", seat=winner.player.seat, player=winner.player.id)
            yield from announce(state, table.WINS, winner.player, TestKind.CATCH)
        yield from tell_losers(state, tests, winner)
