from collections import Counter

import pytest

from arbitro.core.chance import RealDice, SecureChance, SeededChance
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Draw, Roll
from arbitro.core.rng import Rng


def test_seeded_dice_are_fair_alone_and_in_pairs():
    chance = SeededChance(Rng(1))
    pairs = Counter(tuple(chance.roll(Roll(0, "test", "X1", 2, 6))) for _ in range(36_000))
    chi_squared = sum((seen - 1000) ** 2 / 1000 for seen in pairs.values())
    assert len(pairs) == 36
    assert chi_squared < 66.6  # 35 degrees of freedom, p = 0.001


def test_a_copied_generator_repeats_the_original():
    rng = Rng(5)
    twin = rng.copy()
    assert [rng.below(12) for _ in range(20)] == [twin.below(12) for _ in range(20)]


def test_secure_dice_show_every_face_and_no_other():
    assert set(SecureChance().roll(Roll(0, "test", "X1", 2000, 12))) == set(range(1, 13))


def test_real_dice_mode_deals_cards_and_waits_for_dice():
    assert RealDice().draw(Draw(0, "test", "X1", ["only"])) == "only"
    assert RealDice().roll(Roll(0, "test", "X1", 1, 6)) is None


@pytest.mark.parametrize("faces", [[1], [1, 2, 3], [0, 1], [1, 7], [True, 1], [1.0, 2], "12"])
def test_dice_that_do_not_fit_the_roll_are_refused(faces):
    with pytest.raises(IllegalActionError, match="2 dice, each from 1 to 6"):
        Roll(0, "test", "X1", 2, 6).accept(faces)
