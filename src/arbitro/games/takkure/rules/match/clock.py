"""The time board, and how halves and matches end (T16 to T20)."""

from arbitro.core.abilities.running import listens
from arbitro.core.basics import AWAY, HOME, NOBODY
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules.match.stalling import stall_of, warn_of_stall
from arbitro.games.takkure.rules.state import NO_PARTNERS, NO_POINTS, TakkureState
from arbitro.games.takkure.rules.vocabulary import NONE, Order, Owed, Phase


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
    state.contested = state.sheltered = False
    state.extra_tokens = state.passes = 0
    state.ledger.end(table.DRAW)
    if listens(state, table.TOKENS_DRAWN):
        state.owe(Owed.TOKENS_DRAWN, state.attacker)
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
    state.ledger.end(table.HALF)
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


def next_activation(state: TakkureState) -> None:
    """T17: who attacks next, and with what tokens."""
    if state.phase is Phase.CHOOSE_KICKER:
        restart(state, state.turn)
        return
    if deserted(state):
        return
    state.phase = Phase.FIRST_ACTION
    carrier = state.carrier()
    if carrier is not None and carrier.seat != state.attacker:
        state.attacker = carrier.seat
        state.tokens = 0
        state.emit(events.Turnover, "T17", seat=carrier.seat)
        if listens(state, table.TURNOVER):
            state.owe(Owed.TURNOVER, carrier.seat)
        draw_tokens(state)
    elif state.tokens == 0:
        draw_again(state)
    else:
        state.emit(events.Cleared, "T37", seat=state.attacker, tokens=state.tokens)
        warn_of_stall(state)


def keep_playing(state: TakkureState) -> None:
    """Between activations, an ability may have taken the ball, the tokens or a whole team away."""
    if state.phase is not Phase.FIRST_ACTION or state.over:
        return
    for player in state.players:
        player.trail = NO_POINTS
    carrier = state.carrier()
    lost = carrier is not None and carrier.seat != state.attacker
    if lost or state.tokens == 0 or not state.side(HOME) or not state.side(AWAY):
        clear_markers(state)
        next_activation(state)


def clear_markers(state: TakkureState) -> None:
    for player in state.players:
        player.activated = player.reached = False
        player.moves = player.boost = player.run = 0
        player.order = Order.NONE
        player.trail = NO_POINTS
    for team in state.teams:
        team.played = 0
    state.ledger.end(table.ACTIVATION)
    state.active = state.downed_carrier = NONE
    state.first = None
    state.play = ""
    state.declared = NO_POINTS
    state.partners = NO_PARTNERS
    state.tackle_declared = state.play_shown = False
    state.play_step = 0
