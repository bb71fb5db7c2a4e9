"""The coaches below and above `standard`."""

from typing import Final

from arbitro.core.rng import Rng
from arbitro.games.takkure.bots.candidates import WORST, Candidate, best_of, ranked
from arbitro.games.takkure.bots.closing_down import close_down, keeping_away
from arbitro.games.takkure.bots.defending import alternatives, defend, rested, usual_defences
from arbitro.games.takkure.bots.first_actions import foreseen
from arbitro.games.takkure.bots.judgement import Coach
from arbitro.games.takkure.bots.second_actions import Threat, best_second
from arbitro.games.takkure.bots.set_plays import CastPlay
from arbitro.games.takkure.bots.situation import LOOSE, Situation
from arbitro.games.takkure.rules.state import TakkureState

_MISJUDGEMENT: Final = 0.22


class Novice(Coach):
    """Misjudges close choices, often forgets its cards, and sends too few men at the ball."""

    def pick(self, situation: Situation, candidates: list[Candidate], rng: Rng) -> Candidate:
        best, most = candidates[0], WORST
        for candidate in candidates:
            guess = candidate.worth + _MISJUDGEMENT * rng.random()
            if candidate.kind == "play" or candidate.kind == "end":
                guess -= _MISJUDGEMENT / 2.0
            if guess > most:
                best, most = candidate, guess
        return best

    def remembers(self, rng: Rng) -> bool:
        return rng.below(3) == 0

    def organise(self, state: TakkureState, situation: Situation, rng: Rng) -> Situation:
        defended = defend(situation, 1 + rng.below(3) // 2, rng.random() - 0.3)
        if situation.theirs and rng.below(2) == 0:
            return defended.with_theirs(rng.choice(situation.theirs))
        return defended


class Expert(Coach):
    """Expectimax: the best few candidates of a wide look are played on for `depth` activations.

    The budget is these counts, never a time. In defence it improves one player's order at a time.
    """

    def __init__(self, shortlist: int, depth: int, inner_width: int) -> None:
        super().__init__(2)
        self.kept = shortlist
        self.depth = depth
        self.inner_width = inner_width

    def pick(self, situation: Situation, candidates: list[Candidate], rng: Rng) -> Candidate:
        best, most = candidates[0], WORST
        for candidate in ranked(candidates)[: self.kept]:
            worth = foreseen(candidate, self.depth, self.inner_width)
            if worth > most:
                best, most = candidate, worth
        return best

    def organise(self, state: TakkureState, situation: Situation, rng: Rng) -> Situation:
        if keeping_away(situation):
            return close_down(situation)
        casts = _face_down(state, situation, rng)
        tried = [(_reply(defended, casts), defended) for defended in usual_defences(situation)]
        for _ in range(self.depth):
            for rival in situation.theirs:
                best = min(tried, key=lambda pair: pair[0].worth)[1]
                for order in [] if rival.down > 0 else alternatives(situation, rival, 2):
                    defended = best.with_theirs(order)
                    tried.append((_reply(defended, casts), defended))
        tried.sort(key=lambda pair: pair[0].worth)
        deeper = tried[: self.kept]
        return min(deeper, key=lambda pair: foreseen(pair[0], self.depth, self.inner_width))[1]


def _face_down(state: TakkureState, situation: Situation, rng: Rng) -> list[CastPlay]:
    """A sample of the plays that a face-down card may be, going by the partners named (T39)."""
    if not state.play or situation.active == LOOSE:
        return []
    team = state.teams[state.attacker]
    roles = [situation.active] + [
        situation.piece_of(state.players[one]).slot for one in state.partners
    ]
    plays = [state.rules.plays[name] for name in team.club.plays if name not in team.used]
    plays = [play for play in plays if play.partners == len(state.partners)]
    return [CastPlay(rng.take(plays), roles, 0) for _ in range(min(3, len(plays)))]


def _reply(defended: Situation, casts: list[CastPlay]) -> Candidate:
    """The attack's best answer to a defence. Whichever play he laid, he chose it for being good."""
    if casts:
        candidate = best_of([cast.follow(defended, 0) for cast in casts])
        candidate.gains(Threat(defended).slips())
    else:
        candidate = best_second(defended, 1)
    candidate.gains(-rested(defended))
    return candidate
