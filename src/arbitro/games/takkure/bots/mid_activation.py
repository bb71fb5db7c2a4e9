"""An activation that is under way, as a situation and the rolls that are open in it."""

from arbitro.core.rng import Rng
from arbitro.games.takkure.bots import second_actions
from arbitro.games.takkure.bots.candidates import Candidate, best_of
from arbitro.games.takkure.bots.second_actions import Threat
from arbitro.games.takkure.bots.set_plays import cast_play
from arbitro.games.takkure.bots.situation import Situation, situation_of
from arbitro.games.takkure.bots.spots import spot_of
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import SecondKind


def mid_activation(state: TakkureState, player: Player, seat: int, rng: Rng) -> Situation:
    situation = situation_of(state, seat, rng)
    carrier = state.carrier()
    mover = carrier if state.play and carrier is not None else player
    if mover.on_pitch:
        situation.active = situation.piece_of(mover).slot
        situation.route = [spot_of(state, point) for point in mover.route()]
    return Threat(situation).met(situation)


def rolls_for(state: TakkureState, situation: Situation, player: Player) -> list[Candidate]:
    threat = Threat(situation)
    if not state.play:
        return second_actions.roll_candidates(situation, threat, situation.piece_of(player))
    cast = cast_play(state, situation, 0)
    if not cast.steps or cast.steps[state.play_step].do is SecondKind.MOVE:
        return []
    candidate = cast.roll(situation, threat, state.play_step)
    return [] if candidate is None else [candidate]


def declared(state: TakkureState, situation: Situation, player: Player, kind: str) -> Candidate:
    rolls = rolls_for(state, situation, player) if player.on_pitch else []
    candidates = [candidate for candidate in rolls if candidate.kind == kind]
    return (
        best_of(candidates)
        if candidates
        else second_actions.unopposed(situation, Threat(situation), kind).ended()
    )
