"""Second actions in a situation, against the orders that the defence has given (T30 to T36)."""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.games.takkure.bots.candidates import WORST, Candidate, best_of
from arbitro.games.takkure.bots.destinations import runs
from arbitro.games.takkure.bots.odds import NO_DICE, Dice, all_miss, scrum, split
from arbitro.games.takkure.bots.outlook import outlook
from arbitro.games.takkure.bots.piece import Piece
from arbitro.games.takkure.bots.ratings import NOBODY_PRESSES, Ratings
from arbitro.games.takkure.bots.situation import LOOSE, Situation
from arbitro.games.takkure.bots.spots import (
    Spot,
    gap,
    nearest_on_leg,
    nearest_on_route,
    step_towards,
)
from arbitro.games.takkure.rules.activation.contests import BANDS
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.vocabulary import Order, TestKind

_SLACK: Final = 0.004
_DEFENDER_DOWN: Final = 0.04
"""What a tackler on the ground is worth, besides the harm of his fall."""
_CRITICAL_DODGE: Final = 0.3
"""The inches that criticals add to a dodge, on average."""
_BANDS: Final = [band / INCH for band in BANDS]
_NO_PIECES: Final[list[Piece]] = []
_NO_ROLLS: Final[list[Dice]] = []


@mypyc_attr(acyclic=True, free_list_len=1)
class Threat:
    """The tacklers on a standing carrier, or the stealers at a ball on the ground, best first."""

    __slots__ = ("dice", "pieces")

    def __init__(self, situation: Situation) -> None:
        self.pieces = _NO_PIECES
        self.dice = _NO_ROLLS
        ground = situation.on_ground()
        carrier = None if situation.holder == LOOSE else situation.ours[situation.holder].ratings
        for rival in situation.theirs:
            if rival.order is Order.TACKLE and carrier is not None and not ground:
                self.add(rival, rival.ratings.tackling(carrier))
            elif (
                rival.order is Order.STEAL
                and ground
                and rival.far_from(situation.ball) <= situation.ball_reach() + _SLACK
            ):
                self.add(rival, rival.ratings.stealing(carrier, False))

    def met(self, situation: Situation) -> Situation:
        """Once these have rolled. A roll that cannot succeed is no challenge (T44)."""
        return situation.challenged() if self.dice and self.dice[0].success > 0.0 else situation

    def add(self, rival: Piece, dice: Dice) -> None:
        if self.pieces is _NO_PIECES:
            self.pieces, self.dice = [rival], [dice]
            return
        place = 0
        while place < len(self.dice) and self.dice[place].success >= dice.success:
            place += 1
        self.pieces.insert(place, rival)
        self.dice.insert(place, dice)

    def wins(self, situation: Situation, candidate: Candidate, chance: float) -> None:
        """Add to a candidate the ending in which the defence has its way."""
        if not self.pieces:
            return
        rival = self.pieces[0]
        if situation.lost is None or situation.lost_to != rival.slot:
            situation.lost, situation.lost_to = _lost(situation, rival), rival.slot
        candidate.may_end(chance, situation.lost)
        if rival.order is not Order.STEAL:
            candidate.gains(-chance * situation.ours[situation.holder].ratings.fall_cost())

    def slips(self) -> float:
        """What the attack may expect from tacklers who miss and fall (T27)."""
        worth, rolled = 0.0, 1.0
        for index, rival in enumerate(self.pieces):
            if rival.order is Order.TACKLE:
                rolled *= 1.0 - self.dice[index].success
                ratings = rival.ratings
                worth += (
                    rolled
                    * (1.0 - ratings.plain(TestKind.STAY_UP))
                    * (_DEFENDER_DOWN + ratings.fall_cost())
                )
        return worth


def _lost(situation: Situation, rival: Piece) -> Situation:
    """Once he has stolen the ball, or brought its carrier down."""
    if rival.order is Order.STEAL:
        return situation.turned_over(rival)
    carrier = situation.ours[situation.holder]
    x, y = step_towards(carrier.x, carrier.y, (rival.x, rival.y), situation.setting.base)
    return situation.with_ours(carrier.felled()).with_theirs(rival.at(x, y))


def answered(situation: Situation, threat: Threat) -> Situation:
    """Those who have rolled do not roll again in a set play (T39)."""
    if not threat.pieces:
        return situation
    after = situation.copy()
    after.theirs = situation.theirs.copy()
    for rival in threat.pieces:
        piece = situation.theirs[rival.slot]
        after.theirs[rival.slot] = piece.ordered(Order.NONE, (piece.x, piece.y))
    return after


def pressers(situation: Situation, spot: Spot) -> list[Ratings]:
    found = NOBODY_PRESSES
    for rival in situation.theirs:
        if rival.order is Order.PRESS and rival.far_from(spot) <= rival.ratings.press_reach:
            found = [*found, rival.ratings]
    return found


def _own_dice(situation: Situation, piece: Piece, test: TestKind, at: Spot, bonus: int) -> Dice:
    return piece.ratings.action(test, piece.down > 0, pressers(situation, at), bonus)


def best_run(situation: Situation, piece: Piece, spots: list[Spot]) -> Spot:
    best, most = spots[0], WORST
    if len(spots) > 1:
        runner = piece.at(piece.x, piece.y)
        trial = situation.with_ours(runner)
        for spot in spots:
            runner.x, runner.y = spot
            if piece.slot == trial.holder:
                trial.ball = spot
            worth = outlook(trial)
            if worth > most:
                best, most = spot, worth
    return best


@mypyc_attr(acyclic=True, free_list_len=1)
class Attempt:
    """A roll's endings so far, in `candidate`, and the chance that play goes on from `after`."""

    __slots__ = ("after", "candidate", "chance")

    def __init__(self, candidate: Candidate, chance: float, after: Situation) -> None:
        self.candidate = candidate
        self.chance = chance
        self.after = after

    def ended(self) -> Candidate:
        self.candidate.may_end(self.chance, self.after)
        return self.candidate


def unopposed(situation: Situation, threat: Threat, kind: str) -> Attempt:
    candidate, missed = Candidate(situation.seat, kind), all_miss(threat.dice)
    threat.wins(situation, candidate, 1.0 - missed)
    return Attempt(candidate, missed, situation)


def move(situation: Situation, threat: Threat, piece: Piece, spot: Spot) -> Candidate:
    moved = situation.with_ours(piece.at(spot[0], spot[1]))
    attempt = unopposed(situation if piece.slot == situation.holder else moved, threat, "move")
    attempt.after = moved
    attempt.candidate.route = [spot]
    return attempt.ended()


def score(situation: Situation, threat: Threat, piece: Piece, bonus: int) -> Candidate | None:
    if piece.x < situation.setting.try_line:
        return None
    dice = _own_dice(situation, piece, TestKind.TRY, (piece.x, piece.y), bonus)
    if dice is NO_DICE:
        return None
    candidate = Candidate(situation.seat, "try")
    candidate.tries_from(situation, scrum(dice, threat.dice).won)
    return candidate


def contact(
    situation: Situation, threat: Threat, piece: Piece, test: TestKind, bonus: int
) -> Attempt | None:
    """A dodge or a charge. When nobody wins he is still on his feet, so that counts as going on."""
    dice = _own_dice(situation, piece, test, (piece.x, piece.y), bonus)
    if dice is NO_DICE:
        return None
    chances = split(dice, threat.dice)
    candidate = Candidate(situation.seat, test)
    threat.wins(situation, candidate, chances.beaten)
    through = 1.0 - chances.beaten
    if test is TestKind.CHARGE:
        if not threat.pieces:
            return Attempt(candidate, through, situation)
        candidate.gains(chances.won * threat.pieces[0].ratings.fall_cost())
        return Attempt(candidate, through, situation.with_theirs(threat.pieces[0].felled()))
    far = (piece.ratings.dodge + _CRITICAL_DODGE) * chances.won / max(through, 0.01)
    x, y = situation.setting.inside(piece.x + far, piece.y)
    return Attempt(candidate, through, situation.with_ours(piece.at(x, y)))


def release(route: list[Spot], receiver: Piece) -> Spot | None:
    """The point of a move that is nearest to the receiver without being behind him (T31)."""
    best: Spot | None = None
    for index in range(max(1, len(route) - 1)):
        low, high = route[index], route[min(index + 1, len(route) - 1)]
        if low[0] > high[0]:
            low, high = high, low
        if high[0] < receiver.x:
            continue
        if low[0] < receiver.x:
            low = (
                receiver.x,
                low[1] + (high[1] - low[1]) * (receiver.x - low[0]) / (high[0] - low[0]),
            )
        spot = nearest_on_leg(low, high, receiver.x, receiver.y)
        if best is None or receiver.far_from(spot) < receiver.far_from(best):
            best = spot
    return best


def _with_interceptors(
    situation: Situation, threat: Threat, passer: Piece, at: Spot, receiver: Piece
) -> Threat:
    joined = threat
    for rival in situation.theirs:
        if rival.order is Order.STEAL and rival not in threat.pieces:
            spot = nearest_on_leg(at, (receiver.x, receiver.y), rival.x, rival.y)
            if rival.far_from(spot) <= situation.setting.radius:
                joined = Threat(situation) if joined is threat else joined
                joined.add(rival, rival.ratings.stealing(passer.ratings, True))
    return joined


def pass_to(
    situation: Situation, threat: Threat, passer: Piece, receiver: Piece, bonus: int
) -> Attempt | None:
    route = situation.route if passer.slot == situation.active else [(passer.x, passer.y)]
    at = None if receiver.down > 0 else release(route, receiver)
    if at is None:
        return None
    far = receiver.far_from(at) - situation.setting.base
    band = 0
    for longest in _BANDS:
        band += 1 if far > longest else 0
    pressing = pressers(situation, at)
    dice = passer.ratings.passing(receiver.ratings, band, passer.down > 0, pressing, bonus)
    if dice is NO_DICE:
        return None
    threat = _with_interceptors(situation, threat, passer, at, receiver)
    situation = threat.met(situation)
    chances = split(dice, threat.dice)
    caught = receiver.ratings.reception(band, pressers(situation, (receiver.x, receiver.y)))
    candidate = Candidate(situation.seat, "pass")
    candidate.others = [receiver.slot]
    threat.wins(situation, candidate, chances.beaten)
    candidate.may_end(chances.failed * (1.0 - caught), situation.dropped((receiver.x, receiver.y)))
    candidate.may_end(1.0 - chances.won - chances.beaten - chances.failed, situation)
    after = situation.with_ball(receiver)
    after.active = receiver.slot
    after.route = [after.ball]
    return Attempt(candidate, chances.won + chances.failed * caught, after)


def pick_up(situation: Situation, threat: Threat, piece: Piece, bonus: int) -> Attempt | None:
    route = situation.route if piece.slot == situation.active else [(piece.x, piece.y)]
    x, y = situation.ball
    at = nearest_on_route(route, x, y)
    if gap(at[0], at[1], x, y) > situation.ball_reach() + _SLACK:
        return None
    dice = _own_dice(situation, piece, TestKind.PICK_UP, at, bonus)
    if dice is NO_DICE:
        return None
    candidate = Candidate(situation.seat, "pick_up")
    if situation.on_ground():
        chances = scrum(dice, threat.dice)
        won, beaten = chances.won, chances.beaten
    else:
        beaten = 1.0 - all_miss(threat.dice)
        won = (1.0 - beaten) * dice.success
    threat.wins(situation, candidate, beaten)
    candidate.may_end(1.0 - won - beaten, situation)
    after = situation.with_ball(piece)
    after.active = piece.slot
    after.route = [after.ball]
    return Attempt(candidate, won, after)


def roll_candidates(situation: Situation, threat: Threat, piece: Piece) -> list[Candidate]:
    """Every second action with dice that is open to the active player."""
    candidates: list[Candidate] = []
    if piece.slot != situation.holder:
        _add(candidates, pick_up(situation, threat, piece, 0))
        return candidates
    tried = score(situation, threat, piece, 0)
    if tried is not None:
        candidates.append(tried)
    for mate in situation.ours:
        if mate is not piece:
            _add(candidates, pass_to(situation, threat, piece, mate, 0))
    if threat.pieces:
        _add(candidates, contact(situation, threat, piece, TestKind.DODGE, 0))
        _add(candidates, contact(situation, threat, piece, TestKind.CHARGE, 0))
    return candidates


def _add(candidates: list[Candidate], attempt: Attempt | None) -> None:
    if attempt is not None:
        candidates.append(attempt.ended())


def second_candidates(situation: Situation, threat: Threat, width: int) -> list[Candidate]:
    """The rolls, the run that looks best, and doing nothing if he cannot run."""
    situation = threat.met(situation)
    if situation.active == LOOSE:
        return [unopposed(situation, threat, "end").ended()]
    piece = situation.ours[situation.active]
    candidates = roll_candidates(situation, threat, piece)
    may_run = piece.down == 0 and (len(situation.route) == 1 or piece.ratings.second_run() > 0.0)
    if may_run and (width > 0 or not candidates or not threat.pieces):
        spot = best_run(situation, piece, runs(situation, piece, piece.ratings.run, width))
        candidates.append(move(situation, threat, piece, spot))
    if not candidates or (width > 0 and not may_run):
        candidates.append(unopposed(situation, threat, "end").ended())
    return candidates


def best_second(situation: Situation, width: int) -> Candidate:
    """What the attack will make of the activation, now that the defence has acted."""
    threat = Threat(situation)
    best = best_of(second_candidates(situation, threat, width))
    if situation.active != LOOSE:
        best.gains(threat.slips())
    return best
