"""The network's inputs: a situation as numbers, told from the attack's side.

They come from the rules' answers and from geometry, never from an id. Changing any of them means
training the network again. The bare numbers only bring each input to about the range from -1 to 1.
"""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.games.takkure.bots.clock import Clock
from arbitro.games.takkure.bots.odds import edge
from arbitro.games.takkure.bots.outlook import GROUNDED, STANDING, in_time, weighed
from arbitro.games.takkure.bots.piece import Piece
from arbitro.games.takkure.bots.prospects import Carry, Ruck, ramp
from arbitro.games.takkure.bots.setting import NOT_JUDGED
from arbitro.games.takkure.bots.situation import LOOSE, Situation
from arbitro.games.takkure.bots.spots import Spot, gap, nearest_on_leg

COUNT: Final = 115
_UNIT: Final = 1000.0
_CARRY_INPUTS: Final = 18
_RUCK_INPUTS: Final = 5
_MATE_INPUTS: Final = 9
_RIVAL_INPUTS: Final = 7
# As (forwards, towards the middle of the pitch).
_RUNS: Final[list[Spot]] = [(1.0, 0.0), (0.766, 0.642), (0.766, -0.642)]


@mypyc_attr(acyclic=True)
class _Row:
    """An edge counts for more as time runs out, so most inputs are multiplied by `urgency`."""

    __slots__ = ("next", "urgency", "values")

    def __init__(self, clock: Clock) -> None:
        self.values = [0] * COUNT
        self.next = 0
        self.urgency = math.sqrt(20.0 / (clock.activations_left() + 8.0))

    def plain(self, value: float) -> None:
        self.values[self.next] = int(value * _UNIT)
        self.next += 1

    def add(self, value: float) -> None:
        self.plain(value * self.urgency)

    def skip(self, count: int) -> None:
        self.next += count


def kick_off_inputs(clock: Clock, lead: float, edges: list[float]) -> list[int]:
    """For the receivers, before anybody is set up. The inputs of the pitch are all 0."""
    row = _standing(clock, lead, edges)
    row.add(1.0)
    return row.values


def play_inputs(situation: Situation, clock: Clock, lead: float, edges: list[float]) -> list[int]:
    """As an activation begins. `lead` is in tries, and `edges` compare the teams' strengths."""
    row = _standing(clock, lead, edges)
    row.skip(1)
    _add_ball(row, situation, clock)
    if situation.on_ground():
        row.skip(_CARRY_INPUTS)
        _add_ruck(row, situation)
    else:
        _add_carry(row, situation)
        row.skip(_RUCK_INPUTS)
    # The pitch is mirrored so that the ball is always in the same half of its width.
    inwards = 1.0 if 2.0 * situation.ball[1] < situation.setting.width else -1.0
    mates = _nearest_first(situation, situation.ours, situation.holder, 0.0)[:3]
    for mate in mates:
        _add_mate(row, situation, mate, inwards)
    row.skip(_MATE_INPUTS * (3 - len(mates)))
    for rival in _nearest_first(situation, situation.theirs, LOOSE, 1.0):
        _add_rival(row, situation, rival, inwards)
    row.skip(_RIVAL_INPUTS * (4 - len(situation.theirs)))
    assert row.next == COUNT
    return row.values


def _standing(clock: Clock, lead: float, edges: list[float]) -> _Row:
    """The score, the clock and the teams."""
    row = _Row(clock)
    row.add(1.0)
    row.add(max(-6.0, min(lead, 6.0)) / 2.0)
    last = row.urgency * row.urgency / 2.0 if clock.halves_left == 0 else 0.0
    row.plain(last * max(-1.0, min(lead, 1.0)))
    row.plain(last * ramp(1.0 - abs(lead)))
    row.plain(last * ramp(1.0 - abs(lead + 1.0)))
    row.plain(last * ramp(1.0 - abs(lead - 1.0)))
    row.add(ramp(1.0 - clock.time() / 8.0))
    row.add(ramp(1.0 - clock.rival_time() / 12.0))
    row.add(1.0 if clock.rival_ready else 0.0)
    row.add(0.0 if clock.halves_left == 0 else 1.0 if clock.receives_next_half else -1.0)
    # Strength tells over the activations that are left.
    for value in edges:
        row.plain(value / (2.0 * row.urgency))
    return row


def _add_ball(row: _Row, situation: Situation, clock: Clock) -> None:
    setting = situation.setting
    x, y = situation.ball
    left = max(0.0, setting.try_line - x)
    row.add(weighed(situation, GROUNDED if situation.on_ground() else STANDING) * 2.0)
    row.add(left / 20.0)
    row.add(ramp(1.0 - left / 10.0))
    row.add(ramp(1.0 - (setting.try_line - setting.length + x) / 14.0))
    row.add(ramp(1.0 - min(y, setting.width - y) / 7.0))
    row.add(1.0 - in_time(left, clock.time()))
    row.add(min(clock.tokens, 4) / 4.0)
    short = 0.0 if situation.must_reach == NOT_JUDGED else ramp((situation.must_reach - x) / 4.0)
    row.add(short / max(1, clock.tokens))
    plays = situation.plays[situation.seat]
    steps = 0
    for play in plays:
        steps += len(play.script)
    row.add(min(len(plays), 4) / 4.0)
    row.add(min(steps, 16) / 12.0)


def _add_carry(row: _Row, situation: Situation) -> None:
    carry, carrier = Carry(situation), situation.ours[situation.holder]
    ratings = carrier.tired if carrier.due_to_tire() else carrier.ratings
    row.add(carry.free)
    row.add(carry.free * carry.away)
    row.add(carry.run_in)
    row.add(carry.unmarked)
    row.add(carry.scoring)
    row.add(carry.scoring * carry.finish)
    row.add((1.0 - carry.free) * (1.0 - carry.kept) * 2.0)
    row.add(carry.run / 7.0)
    row.add(ratings.second_run() / 7.0)
    row.add(ratings.evasion().success)
    row.add(1.0 if ratings.evasion().count > 1 else 0.0)
    row.add(ratings.finish)
    row.add(ratings.steal)
    row.add(carry.fatigue_cost * 4.0)
    row.add(min(carrier.activations, 2) / 2.0)
    inwards = 1.0 if 2.0 * carrier.y < situation.setting.width else -1.0
    for forwards, across in _RUNS:
        end = situation.setting.inside(
            carrier.x + carry.run * forwards, carrier.y + carry.run * across * inwards
        )
        row.add(_unchallenged(situation, (carrier.x, carrier.y), end))


def _unchallenged(situation: Situation, start: Spot, end: Spot) -> float:
    """The chance that no tackle is made on a run, counting a little those who only nearly reach."""
    chance = 1.0
    for rival in situation.theirs:
        if rival.down == 0:
            far = rival.far_from(nearest_on_leg(start, end, rival.x, rival.y))
            beyond = far - rival.ratings.cover - situation.setting.base
            chance *= 1.0 - rival.ratings.tackle * ramp(1.0 - beyond)
    return chance


def _add_ruck(row: _Row, situation: Situation) -> None:
    ruck = Ruck(situation, situation.ball[0], situation.ball[1], False)
    row.add(1.0 if situation.holder == LOOSE else 0.5)
    row.add(ruck.kept)
    row.add(ruck.guard)
    row.add(ruck.kept * ruck.onward / 6.0)
    row.add(ramp(ruck.delay / 10.0))


def _nearest_first(
    situation: Situation, pieces: list[Piece], but: int, cover: float
) -> list[Piece]:
    """By their distance from the ball, less that share of their defensive move."""
    ranked: list[Piece] = []
    for piece in pieces:
        if piece.slot != but:
            far, place = _beyond(situation, piece, cover), len(ranked)
            while place > 0 and _beyond(situation, ranked[place - 1], cover) > far:
                place -= 1
            ranked.insert(place, piece)
    return ranked


def _beyond(situation: Situation, piece: Piece, cover: float) -> float:
    moves = cover * piece.ratings.cover * (1 - piece.down)
    return piece.far_from(situation.ball) - situation.ball_reach() - moves


def _squeezed(inches: float) -> float:
    """An inch matters more near the ball than far from it."""
    return 1.5 * inches / (abs(inches) + 6.0)


def _add_mate(row: _Row, situation: Situation, mate: Piece, inwards: float) -> None:
    x, y = situation.ball
    ratings, far = mate.ratings, _beyond(situation, mate, 0.0)
    ahead = (min(situation.setting.try_line, mate.x + ratings.run), mate.y)
    free = edge(ratings.evasion().success, 1.0 - _unchallenged(situation, (mate.x, mate.y), ahead))
    standing = 1.0 if mate.down == 0 else 0.0
    # Whether a pass could find him, now or along the carrier's next run.
    outlet = standing * ramp(1.0 - (mate.x - x) / 5.0) * ramp(1.6 - abs(mate.y - y) / 7.0)
    row.add(_squeezed(mate.x - x))
    row.add(_squeezed((mate.y - y) * inwards))
    row.add(_squeezed(far))
    row.add(1.0 - standing)
    row.add(standing * ratings.pick_up if far <= ratings.run else 0.0)
    row.add(outlet * ramp(1.4 - far / 10.0) * free * ratings.run / 5.0)
    row.add(ratings.run * ratings.finish / 5.0)
    row.add(ratings.fatigue_cost * 4.0 if mate.due_to_tire() else 0.0)
    row.add(ratings.tackle * ramp((x - mate.x + ratings.cover) / 6.0))


def _add_rival(row: _Row, situation: Situation, rival: Piece, inwards: float) -> None:
    x, y = situation.ball
    ratings, beyond = rival.ratings, _beyond(situation, rival, 1.0)
    challenge = ratings.steal if situation.on_ground() else ratings.tackle
    # Whether he could get to where the ball is heading, given two moves.
    line = min(situation.setting.try_line, x + 8.0)
    covers = ramp(1.0 - (gap(rival.x, rival.y, line, y) - ratings.cover * (2 - rival.down)) / 6.0)
    row.add(_squeezed(rival.x - x))
    row.add(_squeezed((rival.y - y) * inwards))
    row.add(_squeezed(beyond))
    row.add(challenge if beyond <= 0.0 and rival.down == 0 else 0.0)
    row.add(ratings.tackle * covers)
    row.add(ratings.steal * ramp(1.0 - beyond / 8.0))
    row.add(min(rival.down, 2) / 2.0)
