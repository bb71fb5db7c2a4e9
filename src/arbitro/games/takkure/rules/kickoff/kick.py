"""The kick-off (T20, T21)."""

from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HOME, NOBODY
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Choice, Flow, Roll
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.orders import KickOffMoves, follow_orders
from arbitro.games.takkure.rules.arguments import points_of, read_player, read_players
from arbitro.games.takkure.rules.dice.chances import chance_of
from arbitro.games.takkure.rules.dice.grades import FAILURE
from arbitro.games.takkure.rules.dice.rolling import able, roll, scramble
from arbitro.games.takkure.rules.dice.targets import Trial, prepare
from arbitro.games.takkure.rules.kickoff.formations import AimTemplate, PlaceBall, SetUp, available
from arbitro.games.takkure.rules.match.clock import draw_tokens
from arbitro.games.takkure.rules.pitch.geometry import INCH, squared
from arbitro.games.takkure.rules.pitch.movement import ball_reach, give_ball, scatter
from arbitro.games.takkure.rules.state import NO_POINTS, NOWHERE, Match, Player
from arbitro.games.takkure.rules.teams.tokens import most_boost, read_boost


def toss_coin(state: Match) -> Flow[None]:
    faces: list[int] = yield Roll(NOBODY, "coin", "T20", 1, 2)
    kicker = state.first_kicker = HOME if faces[0] == 1 else AWAY
    state.emit_code(
        "takkure-coin", "T20", seat=NOBODY, sides=2, dice=list(faces), kicking_seat=kicker
    )
    begin_kick_off(state, kicker)


def choose_kicker(state: Match) -> Flow[None]:
    seat = state.turn
    action: Action = yield Choice(
        seat, "choose_kicker", "T20", [Action("receive"), Action("kick_off")]
    )
    begin_kick_off(state, seat if action.kind == "kick_off" else 1 - seat)


def begin_kick_off(state: Match, kicker: int) -> None:
    """T20: bruises, fatigue and team tokens stay, and all else is cleared."""
    state.kicker = state.turn = kicker
    state.attacker = 1 - kicker
    state.phase = v.SET_UP
    state.tokens = 0
    state.holder = v.NONE
    state.ball = state.template = NOWHERE
    for team in state.teams:
        team.used = []
    for player in state.players:
        player.on = False
        player.down = player.activations = 0
    state.emit_code("takkure-kick-off", "T20", seat=kicker, half=state.half)
    for player in state.players:
        if player.injured and not player.out:
            player.injured = False
            state.emit_code("takkure-returned", "T43", player=player.id)


def _take_turns(state: Match, then: int) -> None:
    """The kickers go first, and after the receivers comes the next phase."""
    if state.turn != state.kicker:
        state.phase = then
    state.turn = 1 - state.turn


def set_up(state: Match) -> Flow[None]:
    seat = state.turn
    action: Action = yield SetUp(state, seat)
    for player in available(state, seat):
        place = action["places"][player.id]
        player.at = (place[0], place[1])
        player.on = True
    state.emit_code("takkure-set-up", "T21", seat=seat)
    _take_turns(state, v.TEMPLATE)


def aim(state: Match) -> Flow[None]:
    action: Action = yield AimTemplate(state)
    state.template = points_of([action["at"]])[0]
    state.phase = v.KICK_OFF_MOVES
    state.emit_code("takkure-aimed", "T21", seat=state.kicker)


def kick_off_moves(state: Match) -> Flow[None]:
    action: Action = yield KickOffMoves(state, state.turn)
    yield from follow_orders(state, state.turn, action)
    for player in state.players:
        player.trail = NO_POINTS
    _take_turns(state, v.KICK_BALL)


def kick_trial(state: Match, player: Player) -> Trial:
    return prepare(state, player, v.KICK, player.at)


def _kick_options(state: Match) -> list[Action]:
    ranked = [(-chance_of(state, kick_trial(state, p)), p.index) for p in state.side(state.kicker)]
    options: list[Action] = []
    for _, index in sorted(ranked):
        player = state.players[index]
        options.append(Action("kick", player=player.id))
        for boost in range(1, most_boost(state, player) + 1):
            options.append(Action("kick", player=player.id, boost=boost))
    return options


class Kick(Choice):
    __slots__ = ("state",)

    def __init__(self, state: Match) -> None:
        super().__init__(state.kicker, "kick", "T21", _kick_options(state))
        self.state = state

    def accept(self, action: Action) -> Action:
        if action.kind != "kick":
            return super().accept(action)
        player = read_player(self.state, self.seat, action, action.args.get("player"))
        boost = read_boost(self.state, player, action, action.args.get("boost"))
        return (
            Action("kick", player=player.id, boost=boost)
            if boost
            else Action("kick", player=player.id)
        )


def kick(state: Match) -> Flow[None]:
    action: Action = yield Kick(state)
    player = read_player(state, state.kicker, action, action["player"])
    trial = kick_trial(state, player)
    trial.boost = action.args.get("boost", 0)
    if (yield from able(state, player)):
        yield from roll(state, [trial])
    if trial.rank == FAILURE:
        yield from scatter(state, state.template)
    else:
        action = yield PlaceBall(state)
        state.ball = points_of([action["at"]])[0]
        state.emit_code("takkure-ball-landed", "T21", seat=state.kicker, to=list(state.ball))
    yield from _catch(state)
    state.template = NOWHERE
    draw_tokens(state)


def catchers(state: Match, seat: int) -> list[Player]:
    """Those less than 2" from the ball: exactly 2" is too far."""
    reach = ball_reach(state) + 2 * INCH
    return [p for p in state.side(seat) if squared(p.at, state.ball) < reach * reach]


def catch_trial(state: Match, player: Player) -> Trial:
    trial = prepare(state, player, v.CATCH, player.at)
    trial.add(-2, "takkure-modifier-in-flight", "T21")
    return trial


class Catch(Choice):
    """Every set of those who are near enough, all of them first."""

    __slots__ = ("state",)

    def __init__(self, state: Match, seat: int, players: list[Player]) -> None:
        options = [
            Action("catch", players=[p.id for i, p in enumerate(players) if chosen >> i & 1])
            for chosen in range((1 << len(players)) - 1, -1, -1)
        ]
        super().__init__(seat, "catch", "T21", options)
        self.state = state

    def accept(self, action: Action) -> Action:
        if action.kind != "catch":
            return super().accept(action)
        players = read_players(self.state, self.seat, action, "players")
        for player in players:
            if player not in catchers(self.state, self.seat):
                raise IllegalActionError("takkure-too-far-to-catch", "T21", player=player.id)
        return Action("catch", players=[player.id for player in players])


def _catch(state: Match) -> Flow[None]:
    jumping: list[Player] = []
    for seat in (state.kicker, 1 - state.kicker):
        near = catchers(state, seat)
        if near:
            action: Action = yield Catch(state, seat, near)
            jumping += read_players(state, seat, action, "players")
    trials: list[Trial] = []
    for player in jumping:
        if (yield from able(state, player)):
            trials.append(catch_trial(state, player))
    if trials:
        winner = yield from scramble(state, trials)
        if winner is not None:
            state.attacker = winner.player.seat
            give_ball(state, winner.player, "takkure-caught-kick", "T21")
