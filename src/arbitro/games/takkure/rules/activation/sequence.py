"""An activation's six steps, in three top-level steps: declaring, defending, and the rest."""

from arbitro.core.abilities import running
from arbitro.core.abilities.events import AbilityUsed
from arbitro.core.abilities.reading import Use
from arbitro.core.abilities.running import fire, listens
from arbitro.core.action import Action
from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules import actions, events
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.contests import ball_lost
from arbitro.games.takkure.rules.activation.first_action import FirstAction
from arbitro.games.takkure.rules.activation.free_move import carry_out_move
from arbitro.games.takkure.rules.activation.orders import Defence, follow_orders
from arbitro.games.takkure.rules.activation.second_action import (
    defence_unopposed,
    move_again,
    roll_for_action,
)
from arbitro.games.takkure.rules.activation.second_choice import END, SecondAction, renewed, role
from arbitro.games.takkure.rules.aftermath import aftermath, at_ease, unsettled
from arbitro.games.takkure.rules.arguments import path_in, player_named, read_player
from arbitro.games.takkure.rules.cards.before_choice import is_card_or_token, use_card_or_token
from arbitro.games.takkure.rules.cards.individual import moment_of
from arbitro.games.takkure.rules.content import Step
from arbitro.games.takkure.rules.dice.rolling import fit_to_act
from arbitro.games.takkure.rules.injury.fatigue import tire
from arbitro.games.takkure.rules.match.clock import clear_markers, keep_playing, next_activation
from arbitro.games.takkure.rules.match.stalling import note_shelter
from arbitro.games.takkure.rules.moments import announce, occasion
from arbitro.games.takkure.rules.pitch.movement import remove_ground_token
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import TIRING_TOKEN
from arbitro.games.takkure.rules.vocabulary import FIRST_KINDS, FirstKind, Phase, SecondKind


def declare_first(state: TakkureState) -> Flow[None]:
    """Step 1."""
    seat = state.attacker
    action: Action = yield FirstAction(state)
    if is_card_or_token(action):
        yield from use_card_or_token(state, seat, action)
        keep_playing(state)
        return
    player = activated_by(state, action)
    yield from take_token(state, player, action)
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
    elif action.is_a(actions.StandUp) and player.down > 0:
        remove_ground_token(state, player, "T23")
    if action.is_a(actions.Play) and player.on_pitch:
        _lay_play(state, action)
    if unsettled(state):
        yield from aftermath(state)
    state.phase = Phase.DEFENCE


def take_token(state: TakkureState, player: Player, action: Action) -> Flow[None]:
    """He is activated, and his third token tires him at once (T40)."""
    activate(state, player, action)
    if player.activations == TIRING_TOKEN:
        yield from tire(state, player)
        yield from aftermath(state)
    if listens(state, table.ACTIVATED):
        yield from at_ease(state, announce(state, table.ACTIVATED, player))
        yield from aftermath(state)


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
    state.declared = [player.at, *path_in(action)]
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
    if ball_lost(state):
        state.phase = Phase.SECOND_ACTION
        return
    action: Action = yield Defence(state)
    if is_card_or_token(action):
        yield from use_card_or_token(state, 1 - state.attacker, action)
        return
    if state.tokens == 0:
        note_shelter(state)
    yield from follow_orders(state, action)
    if unsettled(state):
        yield from aftermath(state)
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
    if not ball_lost(state):
        yield from carry_out_move(state, player)
        if len(state.declared) > 1 and listens(state, table.MOVED):
            yield from at_ease(state, announce(state, table.MOVED, player))
        if state.play:
            yield from _run_play(state, player)
        elif state.first is not FirstKind.WAIT and not (yield from _forgoes(state, player)):
            yield from _second_action(state, player, None)
    if state.phase is Phase.SECOND_ACTION and not ball_lost(state):
        yield from defence_unopposed(state, player, END)
    yield from end_activation(state, player)


def end_activation(state: TakkureState, player: Player) -> Flow[None]:
    if unsettled(state):
        yield from aftermath(state)
    if listens(state, table.ACTIVATION_ENDS):
        yield from at_ease(state, announce(state, table.ACTIVATION_ENDS, player))
        yield from aftermath(state)
    _clear(state)


def _forgoes(state: TakkureState, player: Player) -> Flow[bool]:
    if not listens(state, table.BEFORE_SECOND) or not player.on_pitch:
        return False
    return (yield from at_ease(state, announce(state, table.BEFORE_SECOND, player)))


def _second_action(state: TakkureState, player: Player, step: Step | None) -> Flow[bool]:
    """Steps 4 and 5. True if a set play may go on."""
    while True:
        if ball_lost(state):
            return False
        action: Action = yield SecondAction(state, player, step)
        if not is_card_or_token(action):
            break
        yield from use_card_or_token(state, player.seat, action)
    if action.is_a(actions.End):
        return False
    start = player.at
    if listens(state, table.DECLARES):
        still = yield from declared(state, player, action)
        if still is None:
            return False
        action = still
    if not action.is_a(actions.Move):
        return (yield from roll_for_action(state, player, action))
    if step is None or (player.index == state.active and not _rolls_later(state)):
        yield from defence_unopposed(state, player, action)
    return player.at == start and (yield from move_again(state, player, action))


def declared(state: TakkureState, player: Player, action: Action) -> Flow[Action | None]:
    """Announce a second action. It gives the action as it is to be made, if it still is."""
    about = occasion(player, action.kind)
    if action.is_a(actions.Pass):
        about.receiver = player_named(state, action["receiver"]).index
    if (yield from at_ease(state, fire(state, table.DECLARES, player.index, about))):
        state.emit(events.ActionLost, "T38", player=player.id)
        return None
    return renewed(state, player, action)


def _rolls_later(state: TakkureState) -> bool:
    """T39: tackles wait for the first action that the carrier rolls for, if the play has one."""
    steps = state.rules.plays[state.play].steps[state.play_step :]
    return any(step.who == 0 and step.do is not SecondKind.MOVE for step in steps)


def _run_play(state: TakkureState, carrier: Player) -> Flow[None]:
    """T39: the card's actions follow in order. A move or contact that is barred is skipped."""
    play, moment = state.rules.plays[state.play], moment_of(carrier, carrier.at)
    entry = play.entry
    if not (yield from running.pay(state, carrier.index, entry, moment)):
        state.emit(events.CardStopped, "T39", card=play.id, player=carrier.id)
        return
    if (yield from at_ease(state, announce(state, table.CARD_PLAYED, carrier, "collective"))):
        state.emit(events.CardCancelled, "T39", card=play.id, player=carrier.id)
        return
    running.put_in_force(state, carrier.index, entry, table.THIS_ACTIVATION)
    for part in play.script:
        if isinstance(part, Step):
            state.play_step = play.steps.index(part)
            player = role(state, part.who)
            optional = part.do in (SecondKind.MOVE, SecondKind.DODGE, SecondKind.CHARGE)
            if optional and SecondAction(state, player, part).obstacle(part.do):
                continue
            if not (yield from _second_action(state, player, part)):
                return
        else:
            use = Use(state, carrier.index, entry.on_play[0], moment_of(carrier, carrier.at))
            state.emit(
                AbilityUsed, "T39", seat=carrier.seat, piece=carrier.id, ability=entry.key,
                clause=use.ability.key,
            )  # fmt: skip
            yield from at_ease(state, running.resolve(use, [part]))
        yield from aftermath(state)
        cast = [state.active, *state.partners]
        if ball_lost(state) or not all(state.players[index].on_pitch for index in cast):
            return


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
    state.since_kick_off += 1
    clear_markers(state)
    next_activation(state)
