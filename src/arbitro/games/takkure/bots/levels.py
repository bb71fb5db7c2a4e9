"""The coaches below and above `standard`."""

from typing import Final

from arbitro.core.rng import Rng
from arbitro.games.takkure.bots.acting import Threat, best_second
from arbitro.games.takkure.bots.attacking import foreseen
from arbitro.games.takkure.bots.defending import alternatives, defend, habits, rested
from arbitro.games.takkure.bots.hunting import hunt, stalling
from arbitro.games.takkure.bots.judgement import Coach
from arbitro.games.takkure.bots.lines import Line, best_of, ranked
from arbitro.games.takkure.bots.plays import Script
from arbitro.games.takkure.bots.sketch import LOOSE, Sketch
from arbitro.games.takkure.rules.state import TakkureState

_MISJUDGEMENT: Final = 0.22


class Novice(Coach):
    """Misjudges close choices, often forgets its cards, and sends too few men at the ball."""

    def pick(self, sketch: Sketch, lines: list[Line], rng: Rng) -> Line:
        best, most = lines[0], -9.0
        for line in lines:
            guess = line.worth + _MISJUDGEMENT * rng.random()
            if line.kind == "play" or line.kind == "end":
                guess -= _MISJUDGEMENT / 2.0
            if guess > most:
                best, most = line, guess
        return best

    def remembers(self, rng: Rng) -> bool:
        return rng.below(3) == 0

    def organise(self, state: TakkureState, sketch: Sketch, rng: Rng) -> Sketch:
        defended = defend(sketch, 1 + rng.below(3) // 2, rng.random() - 0.3)
        if sketch.theirs and rng.below(2) == 0:
            return defended.with_theirs(rng.choice(sketch.theirs))
        return defended


class Expert(Coach):
    """Expectimax: the best few lines of a wide look are played on for `depth` more activations.

    The budget is these counts, never a time. In defence it improves one player's order at a time.
    """

    def __init__(self, shortlist: int, depth: int, inner_width: int) -> None:
        super().__init__(2)
        self.kept = shortlist
        self.depth = depth
        self.inner_width = inner_width

    def pick(self, sketch: Sketch, lines: list[Line], rng: Rng) -> Line:
        best, most = lines[0], -9.0
        for line in ranked(lines)[: self.kept]:
            worth = foreseen(line, self.depth, self.inner_width)
            if worth > most:
                best, most = line, worth
        return best

    def organise(self, state: TakkureState, sketch: Sketch, rng: Rng) -> Sketch:
        if stalling(sketch):
            return hunt(sketch)
        scripts = _face_down(state, sketch, rng)
        tried = [(_reply(defended, scripts), defended) for defended in habits(sketch)]
        for _ in range(self.depth):
            for rival in sketch.theirs:
                best = min(tried, key=lambda pair: pair[0].worth)[1]
                for order in [] if rival.down > 0 else alternatives(sketch, rival, 2):
                    defended = best.with_theirs(order)
                    tried.append((_reply(defended, scripts), defended))
        tried.sort(key=lambda pair: pair[0].worth)
        deeper = tried[: self.kept]
        return min(deeper, key=lambda pair: foreseen(pair[0], self.depth, self.inner_width))[1]


def _face_down(state: TakkureState, sketch: Sketch, rng: Rng) -> list[Script]:
    """A sample of the plays that a face-down card may be, going by the partners named (T39)."""
    if not state.play or sketch.active == LOOSE:
        return []
    team = state.teams[state.attacker]
    roles = [sketch.active] + [sketch.figure_of(state.players[one]).slot for one in state.partners]
    plays = [state.rules.plays[name] for name in team.club.plays if name not in team.used]
    plays = [play for play in plays if play.partners == len(state.partners)]
    return [Script(rng.take(plays), roles, 0) for _ in range(min(3, len(plays)))]


def _reply(defended: Sketch, scripts: list[Script]) -> Line:
    """The attack's best answer to a defence. Whichever play he laid, he chose it for being good."""
    if scripts:
        line = best_of([script.follow(defended, 0) for script in scripts])
        line.gains(Threat(defended).slips())
    else:
        line = best_second(defended, 1)
    line.gains(-rested(defended))
    return line
