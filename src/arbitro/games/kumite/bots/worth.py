"""What things are worth to a fighter, in points of damage."""

from typing import Final, assert_never

from arbitro.core.basics import NOBODY
from arbitro.games.kumite.bots.forecast import Forecast
from arbitro.games.kumite.rules import vocabulary
from arbitro.games.kumite.rules.content import Card, Effect
from arbitro.games.kumite.rules.damage import INJURIES
from arbitro.games.kumite.rules.effects import all_met, alter_rolls
from arbitro.games.kumite.rules.grid import room, squares_ahead
from arbitro.games.kumite.rules.state import Bout, Fighter, Play
from arbitro.games.kumite.rules.vocabulary import Colour, Direction, Edge, InjuryResult, Mark

KNOCKOUT: Final = 3.0
INJURY: Final = 0.25
HOLD: Final = 0.7
FALL: Final = 1.2
ON_FIRE: Final = 3.8
FACING: Final = 0.5

_MARK_WORTH: Final = {
    Mark.ON_FIRE: ON_FIRE,
    Mark.STUNNED: -3.4,
    Mark.DISORIENTED: -1.5,
    Mark.SLOWED: -0.6,
    Mark.WINDED: -0.9,
    Mark.NUMBED: -1.0,
    Mark.FOCUSED: 1.0,
    Mark.ALERT: 1.0,
    Mark.BRACED: 0.7,
    Mark.RALLIED: 1.1,
    Mark.COUNTERING: 0.3,
}
BLINDNESS: Final = 1.4

# Each effect that leaves a mark: the mark, and whether it goes on the card's user.
_MARK_OF: Final = {
    vocabulary.STUN: (Mark.STUNNED, False),
    vocabulary.DISORIENT: (Mark.DISORIENTED, False),
    vocabulary.SLOW: (Mark.SLOWED, False),
    vocabulary.WIND: (Mark.WINDED, False),
    vocabulary.NUMB: (Mark.NUMBED, False),
    vocabulary.FOCUS: (Mark.FOCUSED, True),
    vocabulary.ALERTNESS: (Mark.ALERT, True),
    vocabulary.BRACE: (Mark.BRACED, True),
    vocabulary.RALLY: (Mark.RALLIED, True),
}


def _chance_of_injury(injury: InjuryResult) -> float:
    return len([0 for a in range(1, 7) for b in range(1, 7) if INJURIES[a + b] is injury]) / 36


_DRIVEN_BACK: Final[float] = _chance_of_injury(InjuryResult.DRIVEN_BACK)
PUSHED_BY_INJURY: Final[float] = _DRIVEN_BACK + _chance_of_injury(InjuryResult.STEP_BACK)


def marks_worth(marks: frozenset[Mark]) -> float:
    total = 0.0
    if len(marks):
        for mark, worth in _MARK_WORTH.items():
            if mark in marks:
                total += worth
    return total


def turn_to_come(bout: Bout, fighter: Fighter) -> bool:
    return bout.active != fighter.seat and not bout.second_turn


def damage_worth(outlook: Forecast, victim: Fighter) -> float:
    knockout = outlook.chance_of(victim.stamina)
    return outlook.mean + KNOCKOUT * knockout + INJURY * outlook.chance_of(1)


def edge_worth(bout: Bout, victim: Fighter) -> float:
    """What it costs a fighter to be pushed into the edge."""
    mat = bout.mat
    if mat is None:
        return 0.0
    match mat.edge:
        case Edge.ROPES:
            return 0.0
        case Edge.FENCE:
            return 0.15
        case Edge.WALL:
            return float(bout.rules.wall_damage)
        case Edge.SAFETY:
            return victim.stamina + KNOCKOUT if mat.exit_loses else ON_FIRE
        case _:
            assert_never(mat.edge)


def room_behind(size: int, x: int, y: int, dx: int, dy: int) -> int:
    """Squares behind a fighter at x, y, pushed by a rival whom he is at an offset from (K30)."""
    along = room(size, x, y, Direction.NORTH if dy > 0 else Direction.SOUTH)
    across = room(size, x, y, Direction.EAST if dx > 0 else Direction.WEST)
    if abs(dx) == abs(dy):
        return along if along > across else across
    return across if abs(dx) > abs(dy) else along


def injury_reaches(squares: int) -> float:
    """The chance that an injury pushes further than so many squares."""
    return PUSHED_BY_INJURY if squares <= 0 else _DRIVEN_BACK if squares == 1 else 0.0


def facing_worth(facing: Direction, dx: int, dy: int) -> float:
    """A rival in front can be attacked and defended against; one behind cannot."""
    ahead = squares_ahead(facing, dx, dy)
    if ahead <= 0:
        return -FACING
    return 0.0 if 2 * ahead >= abs(dx) + abs(dy) else -0.5 * FACING


def fall_worth(bout: Bout, fighter: Fighter) -> float:
    """What being down costs him. It is less if his own known cards are for the ground."""
    cost = FALL
    for name in fighter.hand:
        card = bout.library.cards.get(name)
        if card is not None and card.ground:
            cost -= 0.35 if card.ground_only else 0.08
    return max(cost, 0.0)


def as_played(bout: Bout, user: Fighter, card: Card, colour: Colour) -> Play:
    """The card with what its effects would do to the rolls, and nothing else done."""
    play = Play(card, colour)
    for effect in card.on_play:
        if effect.kind <= vocabulary.ABSORB and all_met(bout, user, effect.conditions):
            alter_rolls(play, effect.kind, effect.amount)
    return play


def amount_of(bout: Bout, user: Fighter, card: Card, kind: int) -> int:
    """How much of one effect a card would have, if it succeeded."""
    return _amount_in(bout, user, card.on_play, kind) + _amount_in(
        bout, user, card.on_success, kind
    )


def _amount_in(bout: Bout, user: Fighter, effects: list[Effect], kind: int) -> int:
    total = 0
    for effect in effects:
        if effect.kind == kind and all_met(bout, user, effect.conditions):
            total += effect.amount
    return total


def success_worth(bout: Bout, user: Fighter, card: Card) -> float:
    total = effects_worth(bout, user, card.on_success)
    if card.hold:
        total += HOLD * (1.0 if bout.holder == NOBODY else 2.0 if bout.is_held(user) else 0.3)
    return total


def effects_worth(bout: Bout, user: Fighter, effects: list[Effect]) -> float:
    """Leaves out what they do to the rolls, and what a push does at the edge."""
    total = 0.0
    for effect in effects:
        kind = effect.kind
        if kind <= vocabulary.ABSORB or not all_met(bout, user, effect.conditions):
            continue
        if kind <= vocabulary.DRAIN_MP:
            total += _points_worth(bout, user, kind, effect.amount)
        elif kind <= vocabulary.SPIN:
            total += _places_worth(bout, user, kind)
        elif kind <= vocabulary.ESCAPE:
            total += _posture_worth(bout, user, kind)
        else:
            total += _mark_worth(bout, user, kind)
    return total


def _points_worth(bout: Bout, user: Fighter, kind: int, amount: int) -> float:
    rival = bout.rival(user)
    if kind == vocabulary.DAMAGE:
        return amount + (KNOCKOUT if amount >= rival.stamina else 0.0)
    if kind == vocabulary.HEAL:
        return 0.9 * min(amount, user.profile.stamina - user.stamina)
    if kind == vocabulary.DRAW:
        return 0.2 * amount
    spender = user if kind <= vocabulary.GAIN_MP else rival
    useful = 1.0 if bout.active == spender.seat or turn_to_come(bout, spender) else 0.25
    if kind == vocabulary.GAIN_AP or kind == vocabulary.GAIN_MP:
        return useful * amount * (0.6 if kind == vocabulary.GAIN_AP else 0.12)
    if kind == vocabulary.DRAIN_AP:
        return useful * 0.65 * min(amount, rival.ap)
    return useful * 0.12 * min(amount, rival.mp)


def _places_worth(bout: Bout, user: Fighter, kind: int) -> float:
    rival = bout.rival(user)
    if kind == vocabulary.FACE:
        return -facing_worth(user.facing, rival.x - user.x, rival.y - user.y)
    if kind == vocabulary.SPIN or kind == vocabulary.SWAP:
        return FACING
    # Distance between the two is good for whoever is not attacking.
    return 0.3 if kind != vocabulary.ADVANCE and bout.active != user.seat else 0.0


def _posture_worth(bout: Bout, user: Fighter, kind: int) -> float:
    if kind == vocabulary.KNOCK_DOWN:
        return 0.0 if bout.rival(user).down else FALL
    if kind == vocabulary.DROP:
        return 0.0 if user.down else -fall_worth(bout, user)
    if kind == vocabulary.RISE:
        return fall_worth(bout, user) if user.down else 0.0
    return 1.5 * HOLD if bout.is_held(user) else 0.0


def _mark_worth(bout: Bout, user: Fighter, kind: int) -> float:
    if kind == vocabulary.BLIND:
        return BLINDNESS * (0.6 if bout.rival(user).blind_until else 1.4)
    mark, own = _MARK_OF[kind]
    bearer = user if own else bout.rival(user)
    return 0.0 if mark in bearer.next_marks else abs(_MARK_WORTH[mark])
