"""Orders on a sketch: who goes for the ball, and where the others cover (T25 to T29)."""

from typing import Final

from arbitro.games.takkure.bots.acting import best_second
from arbitro.games.takkure.bots.running import bearings
from arbitro.games.takkure.bots.sketch import (
    LOOSE,
    Figure,
    Sketch,
    Spot,
    nearest_on_route,
    step_towards,
)
from arbitro.games.takkure.rules.vocabulary import Order

# How far goal-side of the danger, and how far across from it, each free defender heads.
_COVER: Final[list[Spot]] = [(1.3, 0.0), (1.3, 2.0), (2.5, 3.0), (4.0, 2.0)]
_OUT_OF_PLAY: Final = 13.0


def challenge(sketch: Sketch, rival: Figure) -> Figure | None:
    """The defender once he has gone in to tackle or steal, if he can get there."""
    carrying = sketch.active != LOOSE and sketch.active == sketch.holder
    target = nearest_on_route(sketch.route, rival.x, rival.y) if carrying else sketch.ball
    beyond = rival.far_from(target) - sketch.ball_reach()
    if rival.down > 0 or beyond > rival.talent.cover:
        return None
    spot = step_towards(rival.x, rival.y, target, max(0.0, beyond))
    return rival.ordered(Order.STEAL if sketch.on_ground() else Order.TACKLE, spot)


def ball_bound(sketch: Sketch, drop: float) -> Spot:
    """Where the ball will be when the activation ends, if its carrier makes that share of a run."""
    x, y = sketch.ball
    if sketch.active == LOOSE:
        return x, y
    active = sketch.ours[sketch.active]
    if active.slot == sketch.holder:
        onward = 0.0 if active.down > 0 else active.talent.run * drop
        return max(x, min(x + onward, sketch.setting.line)), y
    touch = nearest_on_route(sketch.route, x, y)
    if abs(touch[0] - x) + abs(touch[1] - y) <= 1.5 * sketch.ball_reach():
        return active.x, active.y
    return x, y


def _can_rest(rival: Figure) -> bool:
    player = rival.talent.player
    return player.fatigue + player.inactive_fatigue > 0


def rising(rival: Figure) -> Figure:
    risen = rival.ordered(Order.STAND_UP, (rival.x, rival.y))
    risen.down -= 1
    return risen


def _cover(sketch: Sketch, rival: Figure, danger: Spot, rank: int) -> Figure:
    far = rival.far_from(danger)
    if rank > 0 and _can_rest(rival) and (far > _OUT_OF_PLAY or rival.x > danger[0] + 6.0):
        return rival.ordered(Order.REST, (rival.x, rival.y))
    behind, across = _COVER[rank]
    y = danger[1] + (across if rival.y > danger[1] else -across)
    # One who is level or beaten makes for where the attack will be, and not for where it is.
    lead = 0.5 * max(0.0, abs(rival.y - y) - max(0.0, rival.x - danger[0]))
    goal = sketch.setting.inside(min(danger[0] + behind + lead, sketch.setting.line + 1.5), y)
    return rival.ordered(Order.PRESS, step_towards(rival.x, rival.y, goal, rival.talent.cover))


def _nearest_first(figures: list[Figure], spot: Spot) -> list[Figure]:
    keys = [int(100.0 * figure.far_from(spot)) * 4 + figure.slot for figure in figures]
    keys.sort()
    return [figures[key % 4] for key in keys]


def habits(sketch: Sketch) -> list[Sketch]:
    """The usual defences: all in or not, and rushing up or dropping back."""
    usual = defend(sketch)
    going = len([rival for rival in usual.theirs if rival.order in (Order.TACKLE, Order.STEAL)])
    found = [usual, defend(sketch, 4, 1.0)]
    # A steal risks nothing, so somebody always tries it.
    if going > (1 if sketch.on_ground() else 0):
        found.append(defend(sketch, going - 1))
    elif sketch.active == sketch.holder:
        found.append(defend(sketch, 3, -0.2))
    return found


def defend(sketch: Sketch, challengers: int = 3, drop: float = 0.4) -> Sketch:
    """The best so many go for the ball. The rest cover, dropping back for a share of a run."""
    ground = sketch.on_ground()
    going: list[Figure] = []
    for rival in sketch.theirs:
        gone = challenge(sketch, rival)
        if gone is not None:
            going.append(gone)
    if len(going) > challengers:
        going.sort(key=lambda one: -(one.talent.snatch if ground else one.talent.hit))
        going = going[:challengers]
    after = sketch.copy()
    after.theirs = sketch.theirs.copy()
    for gone in going:
        after.theirs[gone.slot] = gone
    danger, rank = ball_bound(sketch, drop * 0.3 if going else drop), 0
    for rival in _nearest_first(sketch.theirs, danger):
        if rival.down > 0:
            after.theirs[rival.slot] = rising(rival)
        elif after.theirs[rival.slot] is rival:
            after.theirs[rival.slot] = _cover(sketch, rival, danger, rank)
            rank += 1
    return after


def best_habit(sketch: Sketch) -> Sketch:
    """The usual defence that leaves the attack the least."""
    best, least = sketch, 9.0
    for defended in habits(sketch):
        worth = best_second(defended, 1).worth - rested(defended)
        if worth < least:
            best, least = defended, worth
    return best


def alternatives(sketch: Sketch, rival: Figure, width: int) -> list[Figure]:
    """Every order worth a thought for one standing defender."""
    here, limit, inside = (rival.x, rival.y), rival.talent.cover, sketch.setting.inside
    danger = ball_bound(sketch, 0.2)
    spots = [here, step_towards(rival.x, rival.y, inside(danger[0] + 1.5, danger[1]), limit)]
    for forwards, across in bearings(width):
        spots.append(inside(rival.x + limit * forwards, rival.y + limit * across))
        if limit > 4.0:
            spots.append(inside(rival.x + limit * forwards / 2.0, rival.y + limit * across / 2.0))
    orders = [rival.ordered(Order.PRESS, spot) for spot in spots]
    gone = challenge(sketch, rival)
    if gone is not None:
        orders.append(gone)
    if _can_rest(rival):
        orders.append(rival.ordered(Order.REST, here))
    if sketch.holder != LOOSE and sketch.holder == sketch.active:
        for mate in sketch.ours:
            lane = nearest_on_route([sketch.ball, (mate.x, mate.y)], rival.x, rival.y)
            room = min(mate.far_from(lane), sketch.ours[sketch.holder].far_from(lane))
            if room > sketch.setting.base and rival.far_from(lane) <= limit:
                orders.append(rival.ordered(Order.STEAL, lane))
    return orders


def rested(sketch: Sketch) -> float:
    """What the defence gains, in points, from those who rest."""
    worth = 0.0
    for rival in sketch.theirs:
        if rival.order is Order.REST:
            worth += 0.4 * min(rival.talent.strain, 0.1)
    return worth
