import itertools
from collections import Counter

import pytest
from scipy.special import stdtrit

from arbitro.core.numbers import number, percent
from arbitro.core.rng import Rng
from arbitro.lab.analysis import stats


def ends(estimate):
    return estimate.low, estimate.high


@pytest.mark.parametrize(("hits", "n"), [(0, 20), (7, 20), (81, 263), (29, 29)])
def test_the_ends_of_a_share_are_where_the_score_test_just_rejects(hits, n):
    for end in ends(stats.share(hits, n)):
        assert (hits / n - end) ** 2 == pytest.approx(stats.Z**2 * end * (1 - end) / n, abs=1e-12)
    assert stats.share(hits, n).high - stats.share(hits, n).low > 0.1


def test_a_draw_is_half_a_win():
    assert stats.score({2: 5, 1: 2, 0: 3}) == stats.share(6, 10)


@pytest.mark.parametrize(("n", "t"), [(2, 12.706), (6, 2.571), (10, 2.262), (30, 2.045)])
def test_a_mean_has_students_interval(n, t):
    half = t / (n - 1) ** 0.5
    assert ends(stats.mean({4: n // 2, 6: n // 2})) == pytest.approx((5 - half, 5 + half), abs=2e-3)


@pytest.mark.parametrize("n", [90, 92, 400, 100_000])
def test_a_large_samples_interval_is_the_one_that_scipy_gives(n):
    half = stdtrit(n - 1, 0.975) / (n - 1) ** 0.5
    assert stats.mean({4: n // 2, 6: n // 2}).high - 5 == pytest.approx(half, rel=5e-6)


def test_a_gap_has_an_interval_even_between_certainties():
    gap = stats.gap(stats.share(10, 10), stats.share(0, 10))
    assert (gap.value, *ends(gap)) == pytest.approx((1, 0.6075, 1), abs=1e-4)


@pytest.mark.parametrize(
    "differences", [[2, 2, 2], [1, -2, 2, 2, 0, 1], [5, -1, -1, 3, 3, 2, -4, 7], [-2] * 9, [1, -1]]
)
def test_the_paired_test_agrees_with_trying_every_sign(differences):
    sums = [sum(signed) for signed in itertools.product(*((d, -d) for d in differences))]
    expected = sum(abs(each) >= abs(sum(differences)) for each in sums) / len(sums)
    assert stats.sign_flip_p(Counter(differences)) == pytest.approx(expected)


def test_the_normal_curve_takes_over_smoothly(monkeypatch):
    differences = {2: 520, -2: 450, 1: 40, -1: 45, 0: 3000}
    exact = stats.sign_flip_p(differences)
    monkeypatch.setattr(stats, "_EXACT_UP_TO", 0)
    assert stats.sign_flip_p(differences) == pytest.approx(exact, rel=0.02)


def test_holm():
    assert stats.holm([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])


def test_noise_raises_few_alarms_and_a_real_change_is_found():
    rng = Rng(1)

    def alarms(after, trials):
        def measure():
            return Counter((rng.random() < after) - (rng.random() < 0.5) for _ in range(50))

        found = [
            stats.holm([stats.sign_flip_p(measure()) for _ in range(5)]) for _ in range(trials)
        ]
        return sum(min(chances) < stats.LEVEL for chances in found) / trials

    assert alarms(0.5, 200) <= stats.LEVEL
    assert alarms(0.8, 30) > 0.9


def test_numbers_in_each_language():
    assert [number(12345.678, language, 2) for language in ("en", "es")] == [
        "12,345.68",
        "12.345,68",
    ]
    assert number(1234, "es") == "1.234"
    assert number(-0.01, "en", 1, signed=True) == "0.0"
    assert (percent(0.583, "en"), percent(0.583, "es")) == ("58.3%", "58,3\u00a0%")
