"""Where an ability should put a player or the ball."""

from arbitro.core.action import Action
from arbitro.core.rng import Rng
from arbitro.games.takkure.bots.candidates import WORST, worth_to
from arbitro.games.takkure.bots.situation import situation_of
from arbitro.games.takkure.bots.spots import spot_of
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.activation.contests import ball_lost
from arbitro.games.takkure.rules.activation.spots import Spot
from arbitro.games.takkure.rules.arguments import points_of
from arbitro.games.takkure.rules.pitch.geometry import Point
from arbitro.games.takkure.rules.state import Player, TakkureState


def best_place(state: TakkureState, seat: int, player: Player | None, places: list[Point]) -> int:
    """The index of the place, for the player or else the ball, that leaves the best outlook."""
    if ball_lost(state) or not state.side(state.attacker):
        return 0
    situation = situation_of(state, seat, Rng(0))
    best, most = 0, WORST
    for index, place in enumerate(places):
        x, y = spot_of(state, place)
        if player is None:
            after = situation.dropped((x, y))
        elif player.seat == situation.seat:
            after = situation.with_ours(situation.piece_of(player).at(x, y))
        else:
            after = situation.with_theirs(situation.piece_of(player).at(x, y))
        found = worth_to(seat, after)
        if found > most:
            best, most = index, found
    return best


def best_spot(prompt: Spot) -> Action:
    options = prompt.options()
    places = points_of([option.read(actions.Spot)["at"] for option in options])
    return options[best_place(prompt.state, prompt.seat, prompt.player, places)]
