"""The taps that move the match on: activations, draws, tries and half-time.

An activation stays open until the next tap of this kind, since only then is it known whether it
ended in a turnover or a try. `holder` is only ever a tackled carrier who has not got up.
"""

from arbitro.core.abilities.running import listens
from arbitro.core.action import Action
from arbitro.core.companion.match import SEATS
from arbitro.core.companion.run import one_of, require
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.companion.run import TakkureRun
from arbitro.games.takkure.rules import actions, steps
from arbitro.games.takkure.rules.activation.second_action import score_try
from arbitro.games.takkure.rules.activation.sequence import end_activation, take_token
from arbitro.games.takkure.rules.aftermath import aftermath
from arbitro.games.takkure.rules.injury.fatigue import remove_fatigue
from arbitro.games.takkure.rules.kickoff.kick import begin_kick_off, start_play
from arbitro.games.takkure.rules.match.clock import next_activation, start_second_half
from arbitro.games.takkure.rules.match.preparation import field_players
from arbitro.games.takkure.rules.moments import announce
from arbitro.games.takkure.rules.pitch.movement import remove_ground_token
from arbitro.games.takkure.rules.state import Player
from arbitro.games.takkure.rules.vocabulary import NONE, Phase, TestKind, in_play


def field(run: TakkureRun, seat: str, profile: str) -> None:
    state = run.state
    require(state.phase is Phase.LINE_UP)
    roster = state.teams[one_of(SEATS, seat)].club.roster
    field_players(state, SEATS[seat], [one_of({each.id: each for each in roster}, profile)])


def begin(run: TakkureRun) -> None:
    require(run.state.phase is Phase.LINE_UP)
    _kick_off(run, run.state.kicker)


def first_kicker(run: TakkureRun, seat: str) -> None:
    run.state.first_kicker = one_of(SEATS, seat)
    run.notes["first_kicker"] = seat


def _kick_off(run: TakkureRun, kicker: int) -> None:
    begin_kick_off(run.state, kicker)
    for player in run.state.players:
        player.on_pitch = not player.out


def settle(run: TakkureRun) -> None:
    """Let abilities answer what has just happened, and go on to a kick-off if one is due."""
    state = run.state
    run.do(aftermath(state))
    while state.owed and not state.over:
        run.do(steps.step(state))
    if state.phase is Phase.CHOOSE_KICKER and not state.over:
        _kick_off(run, state.turn)


def _close(run: TakkureRun) -> None:
    state = run.state
    # Whether the attack has stalled is for the table to judge (T44).
    state.contested = True
    run.notes["charged"] = False
    if state.active == NONE:
        next_activation(state)
    else:
        run.do(end_activation(state, state.players[state.active]))


def attack(run: TakkureRun, seat: int) -> bool:
    """Get ready for that team's next activation. False if play stops first."""
    state = run.state
    if state.phase is Phase.SET_UP:
        state.attacker = seat
        for player in state.players:
            player.down = 0
        run.do(start_play(state))
    elif in_play(state.phase) and seat != state.attacker and state.side(seat):
        state.holder = _winner_of_ball(run, seat).index
        _close(run)
        settle(run)
        state.holder = NONE
    elif state.phase is Phase.SECOND_ACTION:
        _close(run)
    settle(run)
    return state.phase is Phase.FIRST_ACTION and state.attacker == seat and not state.over


def _winner_of_ball(run: TakkureRun, seat: int) -> Player:
    side = run.state.side(seat)
    if not listens(run.state, table.TURNOVER):
        return side[0]
    names = {player.id: run.say.names["player"][player.id] for player in side}
    return run.player(run.choose(run.say("takkure-table-who-won-ball"), names))


def draw(run: TakkureRun, seat: str) -> None:
    require(in_play(run.state.phase))
    attack(run, one_of(SEATS, seat))


def activate(run: TakkureRun, name: str) -> None:
    """A defender's activation says that his team has won the ball."""
    state, player = run.state, run.player(name)
    require(player.on_pitch and (in_play(state.phase) or state.phase is Phase.SET_UP))
    if not attack(run, player.seat):
        return
    run.do(take_token(state, player, Action.of(actions.Wait, player=player.id)))
    if player.down > 0 and player.index != state.holder:
        remove_ground_token(state, player, "T23")
    state.phase = Phase.SECOND_ACTION
    settle(run)


def _stop_play(run: TakkureRun) -> None:
    run.state.phase, run.state.turn = Phase.CHOOSE_KICKER, 1 - run.state.attacker


def score(run: TakkureRun) -> None:
    state = run.state
    require(in_play(state.phase) and state.side(state.attacker))
    side = sorted(state.side(state.attacker), key=lambda player: player.index != state.active)

    def scores(run: TakkureRun, name: str) -> None:
        _stop_play(run)
        score_try(run.state, run.player(name))
        run.do(announce(run.state, table.WINS, run.player(name), TestKind.TRY))

    names = {player.id: run.say.names["player"][player.id] for player in side}
    run.whichever(run.say("takkure-table-who-scored"), names, scores)
    _close(run)
    settle(run)


def restart(run: TakkureRun) -> None:
    """After a try that failed, or stalling."""
    require(in_play(run.state.phase))
    _stop_play(run)
    _close(run)
    settle(run)


def next_half(run: TakkureRun) -> None:
    """T19."""
    state = run.state
    require(state.phase is Phase.HALF_TIME)
    kinds = {kind: run.say("takkure-table-counter", what=kind) for kind in _FATIGUES}
    for player in state.players:
        active = True
        if player.fatigue and player.inactive_fatigue:
            question = run.say("takkure-table-which-fatigue", player=player.id)
            active = run.choose(question, kinds) == _FATIGUES[0]
        remove_fatigue(state, player, active, "T19")
    start_second_half(state)
    _kick_off(run, state.kicker)


_FATIGUES = ("fatigue", "inactive_fatigue")
