"""An activation's six steps, in three top-level steps: declaring, defending, and the rest."""

from arbitro.core.action import Action
from arbitro.core.flow import Flow
from arbitro.games.takkure.rules import actions, events
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.first_action import FirstAction
from arbitro.games.takkure.rules.activation.free_move import carry_out_move
from arbitro.games.takkure.rules.activation.orders import Defence, follow_orders
from arbitro.games.takkure.rules.activation.second_action import (
    defence_unopposed,
    move_again,
    roll_for_action,
)
from arbitro.games.takkure.rules.activation.second_choice import END, SecondAction, role
from arbitro.games.takkure.rules.arguments import player_named, points_of, read_player
from arbitro.games.takkure.rules.cards.before_choice import is_card_or_token, use_card_or_token
from arbitro.games.takkure.rules.content import Step
from arbitro.games.takkure.rules.dice.rolling import fit_to_act
from arbitro.games.takkure.rules.injury.fatigue import gain_fatigue
from arbitro.games.takkure.rules.injury.harm import check_fatigue
from arbitro.games.takkure.rules.match.clock import deserted, draw_again, draw_tokens, restart
from arbitro.games.takkure.rules.match.stalling import warn_of_stall
from arbitro.games.takkure.rules.pitch.movement import remove_ground_token
from arbitro.games.takkure.rules.state import NO_CARDS, NO_PARTNERS, NO_POINTS, Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import TIRING_TOKEN
from arbitro.games.takkure.rules.teams.tokens import use_token
from arbitro.games.takkure.rules.vocabulary import FIRST_KINDS, FirstKind, Order, Phase, SecondKind


def declare_first(state: TakkureState) -> Flow[None]:
    """Step 1."""
    seat = state.attacker
    action: Action = yield FirstAction(state)
    if is_card_or_token(action):
        yield from use_card_or_token(state, seat, action)
        if not state.side(seat):
            _clear_markers(state)
            deserted(state)
        return
    player = activated_by(state, action)
    activate(state, player, action)
    if player.activations == TIRING_TOKEN:
        gain_fatigue(state, player)
        yield from check_fatigue(state)
    acts = player.on_pitch and not action.is_a(actions.Wait)
    # A pass from the ground is one action, so its TCO test comes with its roll.
    if (
        acts
        and player.stats.needs_body_test
        and (action.is_a(actions.StandUp) or len(state.declared) > 1)
    ):
        acts = yield from fit_to_act(state, player)
    if not acts:
        state.declared = [player.at]
        goes_on = player.standing() and not action.is_a(actions.Wait)
        state.first = FirstKind.MOVE if goes_on else FirstKind.WAIT
    elif action.is_a(actions.StandUp):
        remove_ground_token(state, player, "T23")
    if action.is_a(actions.Play) and player.on_pitch:
        _lay_play(state, action)
    state.phase = Phase.DEFENCE


def activated_by(state: TakkureState, action: Action) -> Player:
    """Who takes the token of a first action. In a set play it is the carrier (T39)."""
    if action.is_a(actions.Play):
        return state.players[state.holder]
    return read_player(state, state.attacker, action, action.args.get("player"))


def activate(state: TakkureState, player: Player, action: Action) -> None:
    """T17: every activation costs a token."""
    carrier = state.carrier()
    state.downed_carrier = carrier.index if carrier is not None and carrier.down > 0 else v.NONE
    state.tokens -= 1
    state.active = player.index
    kind = state.first = FIRST_KINDS[action.kind]
    state.declared = [player.at, *points_of(actions.path_of(action))]
    player.activations += 1
    player.activated = True
    stays = kind is FirstKind.MOVE and len(state.declared) == 1
    state.emit(
        events.Activated, "T22", seat=player.seat, player=player.id, first="stay" if stays else kind
    )


def _lay_play(state: TakkureState, action: Action) -> None:
    """T39: face down, with the partners named."""
    seat = state.attacker
    laid = action.read(actions.Play)
    partners = [player_named(state, name) for name in laid["players"]]
    state.first = FirstKind.PLAY
    state.play = laid["play"]
    state.partners = [partner.index for partner in partners]
    for partner in partners:
        partner.activated = True
    names = [partner.id for partner in partners]
    state.emit(events.PlayLaid, "T39", seat=seat, players=names, count=len(names), play=state.play)


def defend(state: TakkureState) -> Flow[None]:
    """Step 2."""
    action: Action = yield Defence(state)
    if is_card_or_token(action):
        yield from use_card_or_token(state, 1 - state.attacker, action)
        return
    yield from follow_orders(state, action)
    if state.play:
        team = state.teams[state.attacker]
        team.used = sorted([*team.used, state.play])
        team.shown = sorted({*team.shown, state.play})
        state.play_shown = True
        state.reveal()
        state.emit(events.PlayShown, "T39", seat=state.attacker, play=state.play)
    state.phase = Phase.SECOND_ACTION


def act(state: TakkureState) -> Flow[None]:
    """Steps 3 to 6."""
    player = state.players[state.active]
    yield from carry_out_move(state, player)
    if state.play:
        yield from _run_play(state)
    elif state.first is not FirstKind.WAIT:
        yield from _second_action(state, player, None)
    if state.phase is Phase.SECOND_ACTION:
        yield from defence_unopposed(state, player, END)
    yield from check_fatigue(state)
    _clear(state)


def _second_action(state: TakkureState, player: Player, step: Step | None) -> Flow[bool]:
    """Steps 4 and 5. True if a set play may go on."""
    action: Action = yield SecondAction(state, player, step)
    while is_card_or_token(action):
        use_token(state, player.seat, action)
        action = yield SecondAction(state, player, step)
    if action.is_a(actions.End):
        return False
    if not action.is_a(actions.Move):
        return (yield from roll_for_action(state, player, action))
    if step is None or (player.index == state.active and not _rolls_later(state)):
        yield from defence_unopposed(state, player, action)
    return (yield from move_again(state, player, action))


def _rolls_later(state: TakkureState) -> bool:
    """T39: tackles wait for the first action that the carrier rolls for, if the play has one."""
    steps = state.rules.plays[state.play].steps[state.play_step :]
    return any(step.who == 0 and step.do is not SecondKind.MOVE for step in steps)


def _run_play(state: TakkureState) -> Flow[None]:
    """T39: the card's actions follow in order. A move or contact that is barred is skipped."""
    for number, step in enumerate(state.rules.plays[state.play].steps):
        state.play_step = number
        player = role(state, step.who)
        optional = step.do in (SecondKind.MOVE, SecondKind.DODGE, SecondKind.CHARGE)
        if optional and SecondAction(state, player, step).obstacle(step.do):
            continue
        if not (yield from _second_action(state, player, step)):
            break
        yield from check_fatigue(state)
        if not all(state.players[index].on_pitch for index in [state.active, *state.partners]):
            break


def _clear(state: TakkureState) -> None:
    """Step 6 (T37), and then the roles and the clock (T17)."""
    if state.phase is Phase.SECOND_ACTION:
        for player in state.side(state.attacker):
            if (
                player.down
                and not player.activated
                and player.index not in (state.downed_carrier, state.holder)
            ):
                remove_ground_token(state, player, "T37")
    _clear_markers(state)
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
        draw_tokens(state)
    elif state.tokens == 0:
        draw_again(state)
    else:
        state.emit(events.Cleared, "T37", seat=state.attacker, tokens=state.tokens)
        warn_of_stall(state)


def _clear_markers(state: TakkureState) -> None:
    for player in state.players:
        player.activated = player.reached = False
        player.moves = player.boost = 0
        player.order = Order.NONE
        player.trail = NO_POINTS
        player.cards = NO_CARDS
    state.active = state.downed_carrier = v.NONE
    state.first = None
    state.play = ""
    state.declared = NO_POINTS
    state.partners = NO_PARTNERS
    state.tackle_declared = state.play_shown = False
    state.play_step = 0
