"""Second actions on a sketch, against the orders that the defence has given (T30 to T36)."""

from typing import Final

from arbitro.games.takkure.bots.lines import Line, best_of
from arbitro.games.takkure.bots.outlook import outlook, try_worth
from arbitro.games.takkure.bots.rolls import Dice, all_miss, scrum, split
from arbitro.games.takkure.bots.running import runs
from arbitro.games.takkure.bots.sketch import (
    LOOSE,
    Figure,
    Sketch,
    Spot,
    gap,
    nearest_on_leg,
    nearest_on_route,
    step_towards,
)
from arbitro.games.takkure.rules.activation.contests import (
    LONGEST_BAND,
    PASS_MODIFIERS,
    RECEPTION_MODIFIERS,
)
from arbitro.games.takkure.rules.vocabulary import Order, TestKind

_SLACK: Final = 0.004
_DEFENDER_DOWN: Final = 0.04
"""What a tackler on the ground is worth, besides the harm of his fall."""


class Threat:
    """The tacklers on a standing carrier, or the stealers at a ball on the ground, best first."""

    __slots__ = ("dice", "figures")

    def __init__(self, sketch: Sketch) -> None:
        self.figures: list[Figure] = []
        self.dice: list[Dice] = []
        ground = sketch.on_ground()
        for rival in sketch.theirs:
            if rival.order is Order.TACKLE and not ground:
                hindered = sketch.ours[sketch.holder].talent.hinders[TestKind.TACKLE]
                self.add(rival, rival.talent.dice(TestKind.TACKLE, -hindered))
            elif (
                rival.order is Order.STEAL
                and ground
                and rival.far_from(sketch.ball) <= sketch.ball_reach() + _SLACK
            ):
                self.add(
                    rival, rival.talent.dice(TestKind.STEAL, 4 if sketch.holder == LOOSE else 0)
                )

    def add(self, rival: Figure, dice: Dice) -> None:
        place = 0
        while place < len(self.dice) and self.dice[place].success >= dice.success:
            place += 1
        self.figures.insert(place, rival)
        self.dice.insert(place, dice)

    def wins(self, sketch: Sketch, line: Line, chance: float) -> None:
        """Add to a line the ending in which the defence has its way."""
        if not self.figures:
            return
        rival = self.figures[0]
        if rival.order is Order.STEAL:
            line.may_end(chance, sketch.turned_over(rival))
            return
        carrier = sketch.ours[sketch.holder]
        x, y = step_towards(carrier.x, carrier.y, (rival.x, rival.y), sketch.setting.base)
        line.may_end(chance, sketch.with_ours(carrier.felled()).with_theirs(rival.at(x, y)))
        line.gains(-chance * carrier.talent.fall)

    def slips(self) -> float:
        """What the attack may expect from tacklers who miss and fall (T27)."""
        worth, rolled = 0.0, 1.0
        for index, rival in enumerate(self.figures):
            if rival.order is Order.TACKLE:
                rolled *= 1.0 - self.dice[index].success
                talent = rival.talent
                worth += rolled * (1.0 - talent.footing) * (_DEFENDER_DOWN + talent.fall)
        return worth


def answered(sketch: Sketch, threat: Threat) -> Sketch:
    """Those who have rolled do not roll again in a set play (T39)."""
    for rival in threat.figures:
        figure = sketch.theirs[rival.slot]
        sketch = sketch.with_theirs(figure.ordered(Order.NONE, (figure.x, figure.y)))
    return sketch


def pressure(sketch: Sketch, figure: Figure, spot: Spot) -> int:
    total = 0
    for rival in sketch.theirs:
        reach = sketch.setting.base + rival.talent.press_range
        if rival.order is Order.PRESS and rival.far_from(spot) <= reach:
            total += rival.talent.press
    return max(0, total - figure.talent.calm)


def own_dice(sketch: Sketch, figure: Figure, test: TestKind, bonus: int) -> Dice:
    return figure.talent.dice(test, bonus - pressure(sketch, figure, (figure.x, figure.y)))


def best_run(sketch: Sketch, figure: Figure, spots: list[Spot]) -> Spot:
    best, most = spots[0], -9.0
    if len(spots) > 1:
        for spot in spots:
            worth = outlook(sketch.with_ours(figure.at(spot[0], spot[1])))
            if worth > most:
                best, most = spot, worth
    return best


class Attempt:
    """A roll's endings so far, in `line`, and the chance that play goes on from `after`."""

    __slots__ = ("after", "chance", "line")

    def __init__(self, line: Line, chance: float, after: Sketch) -> None:
        self.line = line
        self.chance = chance
        self.after = after

    def ended(self) -> Line:
        self.line.may_end(self.chance, self.after)
        return self.line


def unopposed(sketch: Sketch, threat: Threat, kind: str) -> Attempt:
    line, missed = Line(sketch.seat, kind), all_miss(threat.dice)
    threat.wins(sketch, line, 1.0 - missed)
    return Attempt(line, missed, sketch)


def move(sketch: Sketch, threat: Threat, figure: Figure, spot: Spot) -> Line:
    moved = sketch.with_ours(figure.at(spot[0], spot[1]))
    attempt = unopposed(sketch if figure.slot == sketch.holder else moved, threat, "move")
    attempt.after = moved
    attempt.line.route = [spot]
    return attempt.ended()


def score(sketch: Sketch, threat: Threat, figure: Figure, bonus: int) -> Line:
    line = Line(sketch.seat, "try")
    line.gains(
        try_worth(sketch, scrum(own_dice(sketch, figure, TestKind.TRY, bonus), threat.dice).won)
    )
    return line


def contact(sketch: Sketch, threat: Threat, figure: Figure, test: TestKind, bonus: int) -> Attempt:
    """A dodge or a charge. When nobody wins he is still on his feet, so that counts as going on."""
    verdict = split(own_dice(sketch, figure, test, bonus), threat.dice)
    line = Line(sketch.seat, test)
    threat.wins(sketch, line, verdict.beaten)
    through = 1.0 - verdict.beaten
    if test is TestKind.CHARGE:
        if not threat.figures:
            return Attempt(line, through, sketch)
        line.gains(verdict.won * threat.figures[0].talent.fall)
        return Attempt(line, through, sketch.with_theirs(threat.figures[0].felled()))
    far = (figure.talent.dodge + 0.3) * verdict.won / max(through, 0.01)
    x, y = sketch.setting.inside(figure.x + far, figure.y)
    return Attempt(line, through, sketch.with_ours(figure.at(x, y)))


def release(route: list[Spot], receiver: Figure) -> Spot | None:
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


def _with_interceptors(sketch: Sketch, threat: Threat, at: Spot, receiver: Figure) -> Threat:
    joined = threat
    for rival in sketch.theirs:
        if rival.order is Order.STEAL and rival not in threat.figures:
            spot = nearest_on_leg(at, (receiver.x, receiver.y), rival.x, rival.y)
            if rival.far_from(spot) <= sketch.setting.radius:
                joined = Threat(sketch) if joined is threat else joined
                joined.add(rival, rival.talent.dice(TestKind.STEAL, -2))
    return joined


def throw(
    sketch: Sketch, threat: Threat, passer: Figure, receiver: Figure, bonus: int
) -> Attempt | None:
    route = sketch.route if passer.slot == sketch.active else [(passer.x, passer.y)]
    at = None if receiver.down > 0 else release(route, receiver)
    if at is None:
        return None
    far = receiver.far_from(at) - sketch.setting.base
    band = 0 if far <= 2.0 else 1 if far <= 4.0 else 2 if far <= 8.0 else LONGEST_BAND
    if band == LONGEST_BAND and passer.down > 0:
        return None
    talent = passer.talent
    bonus += PASS_MODIFIERS[band] + (talent.short_pass if band < 2 else talent.long_pass)
    bonus += (talent.ground_pass if passer.down > 0 else 0) - pressure(sketch, passer, at)
    threat = _with_interceptors(sketch, threat, at, receiver)
    verdict = split(talent.dice(TestKind.PASS, bonus), threat.dice)
    caught = own_dice(sketch, receiver, TestKind.RECEPTION, RECEPTION_MODIFIERS[band]).success
    line = Line(sketch.seat, "pass")
    line.others = [receiver.slot]
    threat.wins(sketch, line, verdict.beaten)
    line.may_end(verdict.failed * (1.0 - caught), sketch.dropped((receiver.x, receiver.y)))
    line.may_end(1.0 - verdict.won - verdict.beaten - verdict.failed, sketch)
    after = sketch.with_ball(receiver)
    after.active = receiver.slot
    after.route = [after.ball]
    return Attempt(line, verdict.won + verdict.failed * caught, after)


def gather(sketch: Sketch, threat: Threat, figure: Figure, bonus: int) -> Attempt | None:
    route = sketch.route if figure.slot == sketch.active else [(figure.x, figure.y)]
    x, y = sketch.ball
    at = nearest_on_route(route, x, y)
    if gap(at[0], at[1], x, y) > sketch.ball_reach() + _SLACK:
        return None
    dice = figure.talent.dice(TestKind.PICK_UP, bonus - pressure(sketch, figure, at))
    line = Line(sketch.seat, "pick_up")
    if sketch.on_ground():
        verdict = scrum(dice, threat.dice)
        won, beaten = verdict.won, verdict.beaten
    else:
        beaten = 1.0 - all_miss(threat.dice)
        won = (1.0 - beaten) * dice.success
    threat.wins(sketch, line, beaten)
    line.may_end(1.0 - won - beaten, sketch)
    after = sketch.with_ball(figure)
    after.active = figure.slot
    after.route = [after.ball]
    return Attempt(line, won, after)


def roll_lines(sketch: Sketch, threat: Threat, figure: Figure) -> list[Line]:
    """Every second action with dice that is open to the active player."""
    attempts: list[Attempt | None] = []
    lines: list[Line] = []
    if figure.slot == sketch.holder:
        for mate in sketch.ours:
            if mate is not figure:
                attempts.append(throw(sketch, threat, figure, mate, 0))
        if figure.down == 0 and figure.x >= sketch.setting.line:
            lines.append(score(sketch, threat, figure, 0))
        if figure.down == 0 and threat.figures:
            attempts.append(contact(sketch, threat, figure, TestKind.DODGE, 0))
            attempts.append(contact(sketch, threat, figure, TestKind.CHARGE, 0))
    elif figure.down == 0:
        attempts.append(gather(sketch, threat, figure, 0))
    return lines + [attempt.ended() for attempt in attempts if attempt is not None]


def best_second(sketch: Sketch, width: int) -> Line:
    """What the attack will make of the activation, now that the defence has acted."""
    threat = Threat(sketch)
    if sketch.active == LOOSE:
        return unopposed(sketch, threat, "end").ended()
    figure = sketch.ours[sketch.active]
    lines = roll_lines(sketch, threat, figure)
    may_run = figure.down == 0 and (figure.talent.runs_twice or len(sketch.route) == 1)
    if may_run and (width > 0 or not lines or not threat.figures):
        spot = best_run(sketch, figure, runs(sketch, figure, figure.talent.run, width))
        lines.append(move(sketch, threat, figure, spot))
    if not lines or (width > 0 and not may_run):
        lines.append(unopposed(sketch, threat, "end").ended())
    best = best_of(lines)
    best.gains(threat.slips())
    return best
