"""The time board, and how halves and matches end (T16 to T20)."""

from arbitro.core.basics import AWAY, HOME, NOBODY
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules.match.stalling import stall_of, warn_of_stall
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import Phase


def draw_tokens(state: TakkureState) -> None:
    """T16, T17: the attacker takes every activation token back, and time passes."""
    team = state.teams[state.attacker]
    if not team.time_active:
        if state.level == 1:
            end_half(state)
            return
        state.level -= 1
        if state.rules.drop_turns_both:
            state.teams[1 - state.attacker].time_active = True
    team.time_active = False
    for player in state.players:
        player.activations = 0
    state.tokens = state.rules.activation_tokens
    state.depth_at_draw = state.ball_depth()
    state.contested = False
    state.phase = Phase.FIRST_ACTION
    state.emit(events.TokensDrawn, "T16", seat=state.attacker, level=state.level)
    warn_of_stall(state)


def draw_again(state: TakkureState) -> None:
    """The attacker has spent his tokens. He draws more, unless he was stalling (T44)."""
    reason = stall_of(state)
    if reason is None:
        draw_tokens(state)
    else:
        state.emit(events.Stalled, "T44", seat=state.attacker, reason=reason)
        restart(state, 1 - state.attacker)


def end_half(state: TakkureState) -> None:
    home, away = state.teams[HOME].score, state.teams[AWAY].score
    state.tokens = 0
    if state.half < state.rules.halves:
        state.phase = Phase.HALF_TIME
        state.turn = HOME
        state.emit(events.HalfTime, "T16", home=home, away=away)
    elif home == away:
        state.finish(NOBODY)
        state.emit(events.Drawn, "T18", home=home, away=away)
    else:
        winner = HOME if home > away else AWAY
        state.finish(winner)
        state.emit(events.Won, "T18", seat=winner, home=home, away=away)


def start_second_half(state: TakkureState) -> None:
    state.half += 1
    state.level = state.rules.time_levels
    for team in state.teams:
        team.time_active = True
    state.kicker = 1 - state.first_kicker


def forfeited(state: TakkureState) -> bool:
    """T18: a team with nobody left who can play loses."""
    gone = [seat for seat in (HOME, AWAY) if all(player.out for player in state.squad(seat))]
    if len(gone) == 2:
        state.finish(NOBODY)
        state.emit(events.BothWipedOut, "T18")
    elif gone:
        state.finish(1 - gone[0])
        state.emit(events.WipedOut, "T18", seat=gone[0])
    return state.over


def restart(state: TakkureState, chooser: int) -> None:
    """T20: play stops, and a coach chooses who kicks off."""
    if forfeited(state):
        return
    if state.level == 1 and not (state.teams[HOME].time_active or state.teams[AWAY].time_active):
        # Whoever got the ball, his draw would end the half, so nobody is made to set up for it.
        end_half(state)
    else:
        state.phase = Phase.CHOOSE_KICKER
        state.turn = chooser


def deserted(state: TakkureState) -> bool:
    """T18: if a team has nobody on the pitch, its rival chooses the kick-off."""
    for seat in (state.attacker, 1 - state.attacker):
        if not state.side(seat):
            state.emit(events.Deserted, "T18", seat=seat)
            restart(state, 1 - seat)
            return True
    return False
