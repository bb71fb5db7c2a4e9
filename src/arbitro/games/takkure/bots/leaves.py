"""Where a search stops: the positions that a candidate may lead to, as the network takes them."""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.core.basics import AWAY, HOME
from arbitro.games.takkure.bots.candidates import Candidate
from arbitro.games.takkure.bots.clock import Clock, after_draw
from arbitro.games.takkure.bots.inputs import kick_off_inputs, play_inputs
from arbitro.games.takkure.bots.situation import Situation
from arbitro.games.takkure.bots.strengths import strengths
from arbitro.games.takkure.rules.state import TakkureState

_FINISHED: Final[list[int]] = []


@mypyc_attr(acyclic=True)
class Leaf:
    """The `inputs` from a seat's side. Once the match is over there are none, but its `result`."""

    __slots__ = ("chance", "inputs", "result", "seat")

    def __init__(self, seat: int, inputs: list[int], result: float = 0.5) -> None:
        self.seat = seat
        self.inputs = inputs
        self.result = result
        self.chance = 1.0

    def with_chance(self, chance: float) -> "Leaf":
        self.chance = chance
        return self


class Leaves:
    """For the futures of one state, which share its score and its teams' strengths."""

    def __init__(self, state: TakkureState, situation: Situation) -> None:
        self.state = state
        home, away = strengths(state, situation, HOME), strengths(state, situation, AWAY)
        edges = [home[index] - away[index] for index in range(len(home))]
        self.edges = [edges, [-edge for edge in edges]]

    def lead(self, seat: int) -> float:
        """In tries."""
        teams = self.state.teams
        return (teams[seat].score - teams[1 - seat].score) / self.state.rules.try_points

    def of(self, candidate: Candidate) -> list[Leaf]:
        found = self.of_try(candidate)
        for index, end in enumerate(candidate.ends):
            found.append(self.ending(end).with_chance(candidate.chances[index]))
        return found

    def of_try(self, candidate: Candidate) -> list[Leaf]:
        tried = candidate.tried
        if tried is None:
            return []
        return [
            self._restart(tried.situation, 1.0).with_chance(tried.chance * tried.scored),
            self._restart(tried.situation, 0.0).with_chance(tried.chance * (1.0 - tried.scored)),
        ]

    def ending(self, end: Situation) -> Leaf:
        """For a situation in which an activation ends."""
        return self._restart(end, 0.0) if end.stalled() else self.beginning(end.cleared())

    def beginning(self, situation: Situation) -> Leaf:
        """For a situation in which an activation is about to begin."""
        seat = situation.seat
        if situation.level <= 0:
            return self._end_of_half(seat, self.lead(seat))
        clock = Clock(self.state, seat, situation.level, situation.tokens, situation.rival_ready)
        return Leaf(seat, play_inputs(situation, clock, self.lead(seat), self.edges[seat]))

    def _restart(self, situation: Situation, tries: float) -> Leaf:
        """The defence chooses to receive (T20), after the attack has scored so many tries."""
        seat = 1 - situation.seat
        clock = after_draw(self.state, seat, situation.level, situation.rival_ready, False)
        return self.kick_off(seat, clock, self.lead(seat) - tries)

    def kick_off(self, receiver: int, clock: Clock, lead: float) -> Leaf:
        if clock.level <= 0:
            return self._end_of_half(receiver, lead)
        return Leaf(receiver, kick_off_inputs(clock, lead, self.edges[receiver]))

    def _end_of_half(self, seat: int, lead: float) -> Leaf:
        state = self.state
        if state.half == state.rules.halves:
            return Leaf(seat, _FINISHED, 1.0 if lead > 0.0 else 0.0 if lead < 0.0 else 0.5)
        receiver = state.first_kicker
        clock = after_draw(state, receiver, state.rules.time_levels, True, True)
        clock.halves_left -= 1
        return self.kick_off(receiver, clock, lead if receiver == seat else -lead)
