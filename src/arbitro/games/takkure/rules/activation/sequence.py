"""An activation's six steps, in three top-level steps: declaring, defending, and the rest."""

from arbitro.core.action import Action
from arbitro.core.flow import Flow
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
from arbitro.games.takkure.rules.arguments import points_of, read_player, read_players
from arbitro.games.takkure.rules.cards.before_choice import is_extra, use_extra
from arbitro.games.takkure.rules.content import Step
from arbitro.games.takkure.rules.dice.rolling import able
from arbitro.games.takkure.rules.injury.fatigue import gain_fatigue
from arbitro.games.takkure.rules.injury.harm import check_fatigue
from arbitro.games.takkure.rules.match.clock import deserted, draw_tokens, restart
from arbitro.games.takkure.rules.pitch.movement import lift
from arbitro.games.takkure.rules.state import NO_CARDS, NO_PARTNERS, NO_POINTS, Match, Player
from arbitro.games.takkure.rules.teams.skills import TIRING_TOKEN
from arbitro.games.takkure.rules.teams.tokens import use_token


def declare_first(state: Match) -> Flow[None]:
    """Step 1."""
    seat = state.attacker
    action: Action = yield FirstAction(state)
    if is_extra(action):
        yield from use_extra(state, seat, action)
        if not state.side(seat):
            _clear_markers(state)
            deserted(state)
        return
    if action.kind == "play":
        player = state.players[state.holder]
    else:
        player = read_player(state, seat, action, action["player"])
    activate(state, player, action)
    if player.activations == TIRING_TOKEN:
        gain_fatigue(state, player)
        yield from check_fatigue(state)
    acts = player.on and action.kind != "wait"
    # A pass from the ground is one action, so its TCO test comes with its roll.
    if acts and player.stats.frail and (action.kind == "stand_up" or len(state.declared) > 1):
        acts = yield from able(state, player)
    if not acts:
        state.declared = [player.at]
        state.first = "move" if player.standing() and action.kind != "wait" else "wait"
    elif action.kind == "stand_up":
        lift(state, player, "T23")
    if action.kind == "play" and player.on:
        _lay_play(state, action)
    state.phase = v.DEFENCE


def activate(state: Match, player: Player, action: Action) -> None:
    """T17: every activation costs a token."""
    carrier = state.carrier()
    state.grounded = carrier.index if carrier is not None and carrier.down > 0 else v.NONE
    state.tokens -= 1
    state.played += 1
    state.active = player.index
    state.first = action.kind
    state.declared = [player.at, *points_of(action.args.get("path", []))]
    player.activations += 1
    player.activated = True
    first = "stay" if action.kind == "move" and len(state.declared) == 1 else action.kind
    state.emit_code("takkure-activated", "T22", seat=player.seat, player=player.id, first=first)


def _lay_play(state: Match, action: Action) -> None:
    """T39: face down, with the partners named."""
    seat = state.attacker
    partners = read_players(state, seat, action, "players")
    state.first = "play"
    state.play = action.text("play")
    state.partners = [partner.index for partner in partners]
    for partner in partners:
        partner.activated = True
    names = [partner.id for partner in partners]
    secret = {"play": state.play}
    state.whisper(
        seat, secret, "takkure-play-laid", "T39", seat=seat, players=names, count=len(names)
    )


def defend(state: Match) -> Flow[None]:
    """Step 2."""
    action: Action = yield Defence(state)
    if is_extra(action):
        yield from use_extra(state, 1 - state.attacker, action)
        return
    yield from follow_orders(state, 1 - state.attacker, action)
    if state.play:
        team = state.teams[state.attacker]
        team.used = sorted([*team.used, state.play])
        team.shown = sorted({*team.shown, state.play})
        state.play_shown = True
        state.reveal()
        state.emit_code("takkure-play-shown", "T39", seat=state.attacker, play=state.play)
    state.phase = v.SECOND_ACTION


def act(state: Match) -> Flow[None]:
    """Steps 3 to 6."""
    player = state.players[state.active]
    yield from carry_out_move(state, player)
    if state.play:
        yield from _run_play(state)
    elif state.first != "wait":
        yield from _second_action(state, player, None)
    if state.phase == v.SECOND_ACTION:
        yield from defence_unopposed(state, player, END)
    yield from check_fatigue(state)
    _clear(state)


def _second_action(state: Match, player: Player, step: Step | None) -> Flow[bool]:
    """Steps 4 and 5. True if a set play may go on."""
    action: Action = yield SecondAction(state, player, step)
    while is_extra(action):
        use_token(state, player.seat, action)
        action = yield SecondAction(state, player, step)
    if action.kind == "end":
        return False
    if action.kind != "move":
        return (yield from roll_for_action(state, player, action))
    if step is None or (player.index == state.active and not _rolls_later(state)):
        yield from defence_unopposed(state, player, action)
    return (yield from move_again(state, player, action))


def _rolls_later(state: Match) -> bool:
    """T39: tackles wait for the first action that the carrier rolls for, if the play has one."""
    steps = state.rules.plays[state.play].steps[state.play_step :]
    return any(step.who == 0 and step.do != "move" for step in steps)


def _run_play(state: Match) -> Flow[None]:
    """T39: the card's actions follow in order. A move or contact that is barred is skipped."""
    for number, step in enumerate(state.rules.plays[state.play].steps):
        state.play_step = number
        player = role(state, step.who)
        optional = step.do in ("move", "dodge", "charge")
        if optional and SecondAction(state, player, step).obstacle(step.do):
            continue
        if not (yield from _second_action(state, player, step)):
            break
        yield from check_fatigue(state)
        if not all(state.players[index].on for index in [state.active, *state.partners]):
            break


def _clear(state: Match) -> None:
    """Step 6 (T37), and then the roles and the clock (T17)."""
    if state.phase == v.SECOND_ACTION:
        for player in state.side(state.attacker):
            if (
                player.down
                and not player.activated
                and player.index not in (state.grounded, state.holder)
            ):
                lift(state, player, "T37")
    _clear_markers(state)
    if state.phase == v.CHOOSE_KICKER:
        restart(state, state.turn)
        return
    if deserted(state):
        return
    state.phase = v.FIRST_ACTION
    carrier = state.carrier()
    if carrier is not None and carrier.seat != state.attacker:
        state.attacker = carrier.seat
        state.tokens = 0
        state.emit_code("takkure-turnover", "T17", seat=carrier.seat)
    if state.tokens == 0:
        draw_tokens(state)
    else:
        state.emit_code("takkure-cleared", "T37", seat=state.attacker, tokens=state.tokens)


def _clear_markers(state: Match) -> None:
    for player in state.players:
        player.activated = player.reached = False
        player.moves = player.boost = 0
        player.order = v.NO_ORDER
        player.trail = NO_POINTS
        player.cards = NO_CARDS
    state.active = state.grounded = v.NONE
    state.first = state.play = ""
    state.declared = NO_POINTS
    state.partners = NO_PARTNERS
    state.challenged = state.play_shown = False
    state.play_step = 0
