"""First actions, each followed through the likely defence to its best second action."""

from typing import Final

from arbitro.games.takkure.bots.candidates import Candidate, ranked
from arbitro.games.takkure.bots.closing_down import standard_defence
from arbitro.games.takkure.bots.defending import best_usual_defence, defend
from arbitro.games.takkure.bots.destinations import carries, crowded, gathers, supports
from arbitro.games.takkure.bots.piece import Piece
from arbitro.games.takkure.bots.replies import replies
from arbitro.games.takkure.bots.second_actions import Threat, best_second
from arbitro.games.takkure.bots.set_plays import CastPlay, handy_mates, role_choices
from arbitro.games.takkure.bots.situation import LOOSE, Situation
from arbitro.games.takkure.bots.spots import Spot
from arbitro.games.takkure.rules.content import Play

_PLAY_COST: Final = 0.015
"""A play is away until the next kick-off."""
_EFFECT: Final = 0.03
"""What each part of a play that is no step is taken to be worth."""


def activated(situation: Situation, piece: Piece, route: list[Spot]) -> Situation:
    moved = piece.at(route[-1][0], route[-1][1])
    moved.activations += 1
    if piece.due_to_tire():
        moved.ratings = piece.tired
    if piece.down > 0 and piece.slot != situation.holder:
        moved.down -= 1
    after = situation.with_ours(moved)
    after.active = piece.slot
    after.route = route
    after.time -= 1
    after.tokens -= 1
    return after


def _defended(situation: Situation, width: int) -> Situation:
    """A wide look credits the defence with choosing its answer."""
    return best_usual_defence(situation) if width > 1 else defend(situation)


def _begun(candidate: Candidate, kind: str, piece: Piece, route: list[Spot]) -> Candidate:
    candidate.kind = kind
    candidate.slot = piece.slot
    candidate.route = route
    if piece.due_to_tire():
        candidate.gains(-piece.ratings.fatigue_cost)
    return candidate


def routes_for(situation: Situation, piece: Piece, width: int) -> list[list[Spot]]:
    start = (piece.x, piece.y)
    if piece.down > 0:
        return [[start]]
    limit = (piece.tired if piece.due_to_tire() else piece.ratings).run
    if piece.slot == situation.holder:
        ends = carries(situation, start, limit, max(1, width))
        return [[start]] + [[start, end] for end in ends if not crowded(situation, piece, end)]
    routes = gathers(situation, piece, limit, width)
    if not routes or not situation.on_ground():
        routes += [[start, end] for end in supports(situation, piece, limit, width)]
    return routes


def player_candidates(situation: Situation, piece: Piece, width: int) -> list[Candidate]:
    kind = "move"
    if piece.down > 0:
        kind = "ground_pass" if piece.slot == situation.holder else "stand_up"
    candidates: list[Candidate] = []
    for route in routes_for(situation, piece, width):
        candidate = best_second(_defended(activated(situation, piece, route), width), min(width, 1))
        candidates.append(_begun(candidate, kind, piece, route))
    return candidates


def _without(situation: Situation, play: Play) -> Situation:
    after = situation.copy()
    after.plays = situation.plays.copy()
    after.plays[situation.seat] = [
        other for other in situation.plays[situation.seat] if other is not play
    ]
    return after


def _laid(defended: Situation, play: Play, cast: CastPlay, slips: float) -> Candidate:
    candidate = cast.follow(defended, 0)
    candidate.gains(slips - _PLAY_COST)
    candidate.gains(_EFFECT * (len(play.script) - len(play.steps)))
    candidate.play = play.id
    candidate.others = cast.roles[1:]
    return candidate


def play_candidates(situation: Situation, routes: list[list[Spot]], width: int) -> list[Candidate]:
    carrier = situation.ours[situation.holder]
    candidates: list[Candidate] = []
    for route in routes:
        defended = _defended(activated(situation, carrier, route), width)
        threat = Threat(defended)
        defended, slips, mates = threat.met(defended), threat.slips(), handy_mates(defended)
        for play in situation.plays[situation.seat]:
            after = _without(defended, play)
            for roles in role_choices(carrier, mates, play, width + 1):
                candidate = _laid(after, play, CastPlay(play, roles, 0), slips)
                candidates.append(_begun(candidate, "play", carrier, route))
    return candidates


def first_candidates(situation: Situation, width: int, only: int = LOOSE) -> list[Candidate]:
    """The candidates of every attacker, or only of the one in that slot."""
    candidates: list[Candidate] = []
    for piece in situation.ours:
        if only != LOOSE and piece.slot != only:
            continue
        own = player_candidates(situation, piece, width)
        candidates += own
        if piece.slot == situation.holder and situation.plays[situation.seat]:
            chosen = ranked(own)[: 1 + 3 * width]
            if own[0] not in chosen:
                chosen.append(own[0])
            candidates += play_candidates(
                situation, [candidate.route for candidate in chosen], width
            )
    return candidates


def against_likely_defence(
    situation: Situation, candidate: Candidate, width: int
) -> list[Candidate]:
    """The same first action, against `standard`'s orders, with each second action in turn."""
    piece, route = situation.ours[candidate.slot], candidate.route
    defended = standard_defence(activated(situation, piece, route))
    for play in situation.plays[situation.seat]:
        if play.id == candidate.play:
            cast = CastPlay(play, [piece.slot, *candidate.others], min(width, 1))
            laid = _laid(_without(defended, play), play, cast, Threat(defended).slips())
            return [_begun(laid, "play", piece, route)]
    return [_begun(one, candidate.kind, piece, route) for one in replies(defended, [], width)]
