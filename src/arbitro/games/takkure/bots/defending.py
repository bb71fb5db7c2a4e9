"""Orders in a situation: who goes for the ball, and where the others cover (T25 to T29)."""

from typing import Final

from arbitro.games.takkure.bots.candidates import WORST
from arbitro.games.takkure.bots.destinations import bearings
from arbitro.games.takkure.bots.piece import Piece
from arbitro.games.takkure.bots.second_actions import best_second
from arbitro.games.takkure.bots.situation import LOOSE, Situation
from arbitro.games.takkure.bots.spots import Spot, nearest_on_route, step_towards
from arbitro.games.takkure.rules.vocabulary import Order

# How far goal-side of the danger, and how far across from it, each free defender heads.
_COVER: Final[list[Spot]] = [(1.3, 0.0), (1.3, 2.0), (2.5, 3.0), (4.0, 2.0)]
_OUT_OF_PLAY: Final = 13.0
_BEHIND_THE_PLAY: Final = 6.0
"""A defender this far goal-side of the danger has time to rest."""
_DEEPEST: Final = 1.5
"""How far into his own in-goal a defender drops."""
# The share of the carrier's next run that the cover drops back for.
_USUAL_DROP: Final = 0.4
_FULL_DROP: Final = 1.0
_RUSH_UP: Final = -0.2
_DROP_BEHIND_A_CHALLENGE: Final = 0.3
_REST_WORTH: Final = 0.4
"""As a share of the cost of a fatigue token, which is counted up to `_MOST_RELIEF`."""
_MOST_RELIEF: Final = 0.1


def challenge(situation: Situation, rival: Piece) -> Piece | None:
    """The defender once he has gone in to tackle or steal, if he can get there."""
    carrying = situation.active != LOOSE and situation.active == situation.holder
    target = nearest_on_route(situation.route, rival.x, rival.y) if carrying else situation.ball
    beyond = rival.far_from(target) - situation.ball_reach()
    if rival.down > 0 or beyond > rival.ratings.cover:
        return None
    order = Order.STEAL if situation.on_ground() else Order.TACKLE
    if not rival.ratings.may_be_ordered(order):
        return None
    return rival.ordered(order, step_towards(rival.x, rival.y, target, max(0.0, beyond)))


def ball_bound(situation: Situation, drop: float) -> Spot:
    """Where the ball will be when the activation ends, if its carrier makes that share of a run."""
    x, y = situation.ball
    if situation.active == LOOSE:
        return x, y
    active = situation.ours[situation.active]
    if active.slot == situation.holder:
        onward = 0.0 if active.down > 0 else active.ratings.run * drop
        return max(x, min(x + onward, situation.setting.try_line)), y
    touch = nearest_on_route(situation.route, x, y)
    if abs(touch[0] - x) + abs(touch[1] - y) <= 1.5 * situation.ball_reach():
        return active.x, active.y
    return x, y


def _can_rest(rival: Piece) -> bool:
    return rival.ratings.may_be_ordered(Order.REST)


def rising(rival: Piece) -> Piece:
    risen = rival.ordered(Order.STAND_UP, (rival.x, rival.y))
    risen.down -= 1
    return risen


def _cover(situation: Situation, rival: Piece, danger: Spot, rank: int) -> Piece:
    far = rival.far_from(danger)
    if (
        rank > 0
        and _can_rest(rival)
        and (far > _OUT_OF_PLAY or rival.x > danger[0] + _BEHIND_THE_PLAY)
    ):
        return rival.ordered(Order.REST, (rival.x, rival.y))
    behind, across = _COVER[rank]
    y = danger[1] + (across if rival.y > danger[1] else -across)
    # One who is level or beaten makes for where the attack will be, and not for where it is.
    lead = 0.5 * max(0.0, abs(rival.y - y) - max(0.0, rival.x - danger[0]))
    goal = situation.setting.inside(
        min(danger[0] + behind + lead, situation.setting.try_line + _DEEPEST), y
    )
    return rival.ordered(Order.PRESS, step_towards(rival.x, rival.y, goal, rival.ratings.cover))


def _nearest_first(pieces: list[Piece], spot: Spot) -> list[Piece]:
    """To a hundredth of an inch. There are four at most, so this beats a call to `sorted`."""
    ranked = pieces.copy()
    for piece in pieces:
        far, place = int(100.0 * piece.far_from(spot)), piece.slot
        while place > 0 and int(100.0 * ranked[place - 1].far_from(spot)) > far:
            ranked[place] = ranked[place - 1]
            place -= 1
        ranked[place] = piece
    return ranked


def usual_defences(situation: Situation) -> list[Situation]:
    """The usual defences: all in or not, and rushing up or dropping back."""
    usual = defend(situation)
    going = len([rival for rival in usual.theirs if rival.order in (Order.TACKLE, Order.STEAL)])
    found = [usual, defend(situation, 4, _FULL_DROP)]
    if going > 0 and situation.judged_now():
        found.append(hold_off(situation))
    # Otherwise a steal risks nothing, so somebody always tries it.
    if going > (1 if situation.on_ground() else 0):
        found.append(defend(situation, going - 1))
    elif situation.active == situation.holder:
        found.append(defend(situation, 3, _RUSH_UP))
    return found


def hold_off(situation: Situation) -> Situation:
    """Nobody rolls for the ball, so the attack must gain its ground or lose it (T44)."""
    return defend(situation, 0)


def defend(situation: Situation, challengers: int = 3, drop: float = _USUAL_DROP) -> Situation:
    """The best so many go for the ball. The rest cover, dropping back for a share of a run."""
    ground = situation.on_ground()
    going: list[Piece] = []
    for rival in situation.theirs:
        gone = challenge(situation, rival)
        if gone is not None:
            going.append(gone)
    if len(going) > challengers:
        going.sort(key=lambda one: -(one.ratings.steal if ground else one.ratings.tackle))
        going = going[:challengers]
    after = situation.copy()
    after.theirs = situation.theirs.copy()
    for gone in going:
        after.theirs[gone.slot] = gone
    danger, rank = ball_bound(situation, drop * _DROP_BEHIND_A_CHALLENGE if going else drop), 0
    for rival in _nearest_first(situation.theirs, danger):
        if rival.down > 0:
            after.theirs[rival.slot] = rising(rival)
        elif after.theirs[rival.slot] is rival:
            after.theirs[rival.slot] = _cover(situation, rival, danger, rank)
            rank += 1
    return after


def best_usual_defence(situation: Situation) -> Situation:
    """The usual defence that leaves the attack the least."""
    return best_defence(usual_defences(situation))


def best_defence(defences: list[Situation]) -> Situation:
    best, least = defences[0], -WORST
    for defended in defences:
        worth = best_second(defended, 1).worth - rested(defended)
        if worth < least:
            best, least = defended, worth
    return best


def alternatives(situation: Situation, rival: Piece, width: int) -> list[Piece]:
    """Every order worth a thought for one standing defender."""
    here, limit, inside = (rival.x, rival.y), rival.ratings.cover, situation.setting.inside
    danger = ball_bound(situation, 0.2)
    spots = [here, step_towards(rival.x, rival.y, inside(danger[0] + 1.5, danger[1]), limit)]
    for forwards, across in bearings(width):
        spots.append(inside(rival.x + limit * forwards, rival.y + limit * across))
        if limit > 4.0:
            spots.append(inside(rival.x + limit * forwards / 2.0, rival.y + limit * across / 2.0))
    orders = [rival.ordered(Order.PRESS, spot) for spot in spots]
    gone = challenge(situation, rival)
    if gone is not None:
        orders.append(gone)
    if _can_rest(rival):
        orders.append(rival.ordered(Order.REST, here))
    if situation.holder != LOOSE and situation.holder == situation.active:
        for mate in situation.ours:
            lane = nearest_on_route([situation.ball, (mate.x, mate.y)], rival.x, rival.y)
            room = min(mate.far_from(lane), situation.ours[situation.holder].far_from(lane))
            if room > situation.setting.base and rival.far_from(lane) <= limit:
                orders.append(rival.ordered(Order.STEAL, lane))
    return orders


def rested(situation: Situation) -> float:
    """What the defence gains, in points, from those who rest."""
    worth = 0.0
    for rival in situation.theirs:
        if rival.order is Order.REST:
            worth += _REST_WORTH * min(rival.ratings.fatigue_cost, _MOST_RELIEF)
    return worth
