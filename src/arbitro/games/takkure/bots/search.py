"""The experts' search. The outlook proposes candidates, and the network picks among the best few.

Each stage goes through them best first and stops when time is up, keeping what it has found.
"""

from collections.abc import Callable
from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.games.takkure.bots.appraisal import Appraiser, try_share
from arbitro.games.takkure.bots.candidates import Candidate, best_of, ranked
from arbitro.games.takkure.bots.closing_down import close_down, keeping_away
from arbitro.games.takkure.bots.defending import alternatives, rested, usual_defences
from arbitro.games.takkure.bots.first_actions import against_likely_defence, first_candidates
from arbitro.games.takkure.bots.replies import replies
from arbitro.games.takkure.bots.set_plays import CastPlay
from arbitro.games.takkure.bots.situation import Situation

_LIKELY: Final = 0.08
"""An ending less likely than this is not played on."""
_FOLLOWED_UP: Final = 3
"""The candidates of the next activation that the network is asked about."""
_LEAST_TRY_SHARE: Final = 0.02
"""So that the outlook still guides a match that is all but won or lost."""
# The estimates err in different ways, so a blend is better than the deepest alone.
_OUTLOOK_SHARE: Final = 0.3
_DEEPER_SHARE: Final = 0.6
_OPTIMISM: Final = 0.02
"""The best of several guesses is too good, on average, by about so many tries."""


class Budget:
    """Counts and never times, so that a seeded match repeats.

    `width` is how widely it looks, from 0 to 3. So many candidates are `appraised` by the network,
    so many of those `checked` against the likely defence and all its answers, and so many
    `played_on` for one more activation, then for two, and so on. The defence's orders are improved
    in `rounds`, and each choice of a kick-off is played out `samples` times.
    """

    def __init__(
        self,
        width: int,
        appraised: int,
        checked: int,
        played_on: list[int],
        rounds: int,
        samples: int,
    ) -> None:
        self.width = width
        self.appraised = appraised
        self.checked = checked
        self.played_on = played_on
        self.rounds = rounds
        self.samples = samples


@mypyc_attr(acyclic=True)
class Line:
    """A candidate and its `worth` to the attack. It answers the orders in `defended`, if any.

    `gain` is the part of that worth which comes from playing it on.
    """

    __slots__ = ("candidate", "defended", "gain", "worth")

    def __init__(
        self, candidate: Candidate, worth: float, defended: Situation | None, gain: float = 0.0
    ) -> None:
        self.candidate = candidate
        self.worth = worth
        self.defended = defended
        self.gain = gain


def _worth(line: Line) -> float:
    return line.worth


def _best_first(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=_worth, reverse=True)


def _contenders(lines: list[Line], count: int) -> list[Line]:
    """The best so many, and the outlook's favourite, which guards against the network's slips."""
    found = lines[:count]
    usual = max(lines, key=lambda line: line.candidate.worth)
    return [*found, usual] if found and usual not in found else found


class Search:
    """For one decision. Worths are the attack's expected score, with a little of the outlook."""

    def __init__(
        self,
        appraiser: Appraiser,
        situation: Situation,
        budget: Budget,
        time_is_up: Callable[[], bool],
    ) -> None:
        self.appraiser = appraiser
        self.situation = situation
        self.budget = budget
        self.time_is_up = time_is_up
        now = appraiser.of_leaf(appraiser.leaves.beginning(situation), situation.seat)
        self.a_try = max(_LEAST_TRY_SHARE, try_share(now))

    def line(self, candidate: Candidate, defended: Situation | None = None) -> Line:
        share = _OUTLOOK_SHARE
        worth = (1.0 - share) * self.appraiser.of(candidate) + share * self.a_try * candidate.worth
        if candidate.tried is not None:
            # Of many ways to put a try off, one always looks a little too good.
            worth += _OPTIMISM * self.a_try * candidate.tried.chance
        return Line(candidate, worth, defended)

    def _appraised(self, candidates: list[Candidate]) -> list[Line]:
        lines: list[Line] = []
        for candidate in candidates:
            if lines and self.time_is_up():
                break
            lines.append(self.line(candidate))
        return _best_first(lines)

    def first_action(self) -> Candidate:
        budget, situation = self.budget, self.situation
        lines = self._appraised(
            _varied(first_candidates(situation, budget.width), budget.appraised)
        )
        checked: list[Line] = []
        for line in _contenders(lines, budget.checked):
            if self.time_is_up():
                break
            checked += self._appraised(against_likely_defence(situation, line.candidate, 2))[:1]
        lines = _best_first(checked) or lines
        return self._best(lines)

    def best_of(self, candidates: list[Candidate]) -> Candidate:
        """Of those that finish an activation."""
        lines = self._appraised(ranked(candidates)[: self.budget.appraised])
        return self._best(lines)

    def _best(self, lines: list[Line]) -> Candidate:
        best = lines
        for depth, count in enumerate(self.budget.played_on, 1):
            best = _best_first(self._played_on(_contenders(best, count), depth)) or best
        return best[0].candidate

    def defence(self, casts: list[CastPlay]) -> Situation:
        """It starts from the best usual defence, and improves one player's order at a time."""
        situation, budget = self.situation, self.budget
        starts = usual_defences(situation)
        if keeping_away(situation):
            starts.append(close_down(situation))
        lines = [self._likely_reply(defended, casts) for defended in starts]
        for rival in situation.theirs * budget.rounds:
            best = min(lines, key=_worth).defended
            assert best is not None
            for order in [] if rival.down > 0 else alternatives(situation, rival, 2):
                if self.time_is_up():
                    return best
                lines.append(self._likely_reply(best.with_theirs(order), casts))
        lines.sort(key=_worth)
        checked = [self._best_reply(line, casts) for line in lines[: budget.checked]]
        checked.sort(key=_worth)
        for depth, count in enumerate(budget.played_on, 1):
            checked = sorted(self._played_on(checked[:count], depth), key=_worth) or checked
        chosen = checked[0].defended
        assert chosen is not None
        return chosen

    def _likely_reply(self, defended: Situation, casts: list[CastPlay]) -> Line:
        """Whichever play he laid, he chose it for being good."""
        candidate = best_of(replies(defended, casts, 1))
        candidate.gains(-rested(defended))
        return self.line(candidate, defended)

    def _best_reply(self, likely: Line, casts: list[CastPlay]) -> Line:
        """He may find a better reply than the likely one, so each counts for half."""
        defended = likely.defended
        assert defended is not None
        candidates = replies(defended, casts, 2)
        for candidate in candidates:
            candidate.gains(-rested(defended))
        best = self._appraised(candidates)[0]
        return Line(likely.candidate, (likely.worth + best.worth) / 2.0, defended)

    def _played_on(self, lines: list[Line], depth: int) -> list[Line]:
        """With what so many more activations make of them, for as many as there is time."""
        deeper: list[Line] = []
        for line in lines if len(lines) > 1 else []:
            gain = self._gain(line.candidate, depth)
            if self.time_is_up():
                break
            deeper.append(Line(line.candidate, line.worth - line.gain + gain, line.defended, gain))
        return deeper

    def _gain(self, candidate: Candidate, depth: int) -> float:
        """How much better its endings prove for the attack than the network took them to be."""
        appraiser, gain = self.appraiser, 0.0
        for index, end in enumerate(candidate.ends):
            chance, situation = candidate.chances[index], end.cleared()
            if chance < _LIKELY or situation.level <= 0 or end.stalled() or self.time_is_up():
                continue
            hoped = appraiser.of_leaf(appraiser.leaves.beginning(situation), end.seat)
            found = self._best_next(situation, depth - 1)
            surprise = found - hoped - _OPTIMISM * try_share(hoped)
            gain += chance * (surprise if end.seat == candidate.seat else -surprise)
        return _DEEPER_SHARE * gain

    def _best_next(self, situation: Situation, depth: int) -> float:
        candidates = next_candidates(situation, _FOLLOWED_UP)
        lines = _best_first([Line(one, self.appraiser.of(one), None) for one in candidates])
        if depth == 0:
            return lines[0].worth
        return max([line.worth + self._gain(line.candidate, depth) for line in lines[:2]])


def next_candidates(situation: Situation, count: int) -> list[Candidate]:
    """The few first actions that look best, each against the defence that it is likely to meet."""
    return [
        best_of(against_likely_defence(situation, candidate, 1))
        for candidate in ranked(first_candidates(situation, 1))[:count]
    ]


def _varied(candidates: list[Candidate], count: int) -> list[Candidate]:
    """The best so many, and each player's best two: the outlook makes too little of support."""
    found: list[Candidate] = []
    taken = [0, 0, 0, 0]
    for candidate in ranked(candidates):
        plain = candidate.kind != "play"
        if len(found) < count or (plain and taken[candidate.slot] < 2):
            found.append(candidate)
            taken[candidate.slot] += 1 if plain else 0
    return found
