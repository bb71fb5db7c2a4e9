"""First actions, each followed through the likely defence to its best second action."""

from typing import Final

from arbitro.games.takkure.bots.candidates import Candidate, best_of, ranked, worth_to
from arbitro.games.takkure.bots.defending import best_usual_defence, defend
from arbitro.games.takkure.bots.destinations import carries, crowded, gathers, supports
from arbitro.games.takkure.bots.piece import Piece
from arbitro.games.takkure.bots.second_actions import Threat, best_second
from arbitro.games.takkure.bots.set_plays import CastPlay, role_choices
from arbitro.games.takkure.bots.situation import LOOSE, Situation
from arbitro.games.takkure.bots.spots import Spot
from arbitro.games.takkure.rules.content import Play

_PLAY_COST: Final = 0.015
"""A play is away until the next kick-off."""
_EFFECT: Final = 0.03
"""What each part of a play that is no step is taken to be worth."""
_LIKELY: Final = 0.15
"""An ending less likely than this gets only a narrow and shallow look."""
_FOLLOWED_UP: Final = 3
_DEEPER_SHARE: Final = 0.7


def _activated(situation: Situation, piece: Piece, route: list[Spot]) -> Situation:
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


def _routes(situation: Situation, piece: Piece, width: int) -> list[list[Spot]]:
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
    for route in _routes(situation, piece, width):
        candidate = best_second(
            _defended(_activated(situation, piece, route), width), min(width, 1)
        )
        candidates.append(_begun(candidate, kind, piece, route))
    return candidates


def _without(situation: Situation, play: Play) -> Situation:
    after = situation.copy()
    after.plays = situation.plays.copy()
    after.plays[situation.seat] = [
        other for other in situation.plays[situation.seat] if other is not play
    ]
    return after


def play_candidates(situation: Situation, routes: list[list[Spot]], width: int) -> list[Candidate]:
    carrier = situation.ours[situation.holder]
    candidates: list[Candidate] = []
    for route in routes:
        defended = _defended(_activated(situation, carrier, route), width)
        slips = Threat(defended).slips()
        for play in situation.plays[situation.seat]:
            for roles in role_choices(defended, play, width + 1):
                candidate = CastPlay(play, roles, 0).follow(_without(defended, play), 0)
                candidate.gains(slips - _PLAY_COST)
                candidate.gains(_EFFECT * (len(play.script) - len(play.steps)))
                candidate.play = play.id
                candidate.others = roles[1:]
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


def foreseen(candidate: Candidate, depth: int, width: int) -> float:
    """A candidate's worth when each of its endings is played on for so many more activations."""
    worth = candidate.settled
    for index, end in enumerate(candidate.ends):
        chance = candidate.chances[index]
        if end.stalled():
            worth += chance * worth_to(candidate.seat, end)
        elif end.time > 0:
            candidates = first_candidates(end.cleared(), width if chance > _LIKELY else 0)
            best = best_of(candidates).worth
            if depth > 1 and chance > _LIKELY:
                best = max(
                    [foreseen(then, depth - 1, 0) for then in ranked(candidates)[:_FOLLOWED_UP]]
                )
            worth += chance * (best if end.seat == candidate.seat else -best)
    # The two estimates err in different ways, so a blend is better than the deeper one alone.
    return _DEEPER_SHARE * worth + (1.0 - _DEEPER_SHARE) * candidate.worth
