from fractions import Fraction

from icepool import d6

from arbitro.core.flow import Roll
from arbitro.core.odds import grouped, spread, then, without


def total(count, alike=()):
    dice = yield Roll(0, "test", "X1", count, 6, alike)
    return sum(dice)


def test_a_spread_agrees_with_icepool():
    assert spread(lambda: total(3)) == {n: (3 @ d6).probability(n) for n in range(3, 19)}


def test_alike_faces_are_weighed_by_their_number():
    assert spread(lambda: total(1, ((1, 2, 3), (4, 5), (6,)))) == {
        1: Fraction(1, 2),
        4: Fraction(1, 3),
        6: Fraction(1, 6),
    }


def test_stages_chain_and_a_repeated_roll_is_renormalised():
    die = spread(lambda: total(1))
    duel = then(die, lambda ours: grouped(die, lambda theirs: (ours > theirs) - (ours < theirs)))
    assert duel[0] == Fraction(1, 6)
    assert without(duel, 0) == {1: Fraction(1, 2), -1: Fraction(1, 2)}
