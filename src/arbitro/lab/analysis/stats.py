"""Estimates with 95% intervals, and the paired test. A sample is a count of each value seen."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist

Sample = Mapping[int, int]

LEVEL = 0.05
Z = NormalDist().inv_cdf(1 - LEVEL / 2)
_EXACT_UP_TO = 4000
_LARGE_SAMPLE = 90


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    n: int


def size(sample: Sample) -> int:
    return sum(sample.values())


def total(sample: Sample) -> int:
    return sum(value * count for value, count in sample.items())


def share(hits: float, n: int) -> Estimate:
    """Wilson's interval. SciPy's takes only whole hits, and a draw is half of one."""
    if n == 0:
        return Estimate(0.0, 0.0, 1.0, 0)
    value, pull = hits / n, Z * Z / n
    middle = (value + pull / 2) / (1 + pull)
    half = Z * math.sqrt(value * (1 - value) / n + pull / (4 * n)) / (1 + pull)
    low, high = min(value, max(0.0, middle - half)), max(value, min(1.0, middle + half))
    return Estimate(value, low, high, n)


def score(points: Sample) -> Estimate:
    """A win is 1 and a draw a half. Draws lessen the spread, so the interval errs wide."""
    return share(total(points) / 2, size(points))


def average(sample: Sample) -> float:
    return total(sample) / max(1, size(sample))


def mean(sample: Sample, unit: float = 1.0) -> Estimate:
    """Student's interval. One value alone has none, and is given as it is."""
    n = size(sample)
    if n == 0:
        return Estimate(0.0, 0.0, 0.0, 0)
    squares = sum(value * value * count for value, count in sample.items())
    spread = n * squares - total(sample) ** 2
    half = _t(n - 1) * math.sqrt(spread / (n * n * (n - 1))) if n > 1 else 0.0
    value = average(sample)
    return Estimate(value * unit, (value - half) * unit, (value + half) * unit, n)


def gap(first: Estimate, second: Estimate) -> Estimate:
    """The difference of two shares, with Newcombe's interval."""
    value = first.value - second.value
    below = math.hypot(first.value - first.low, second.high - second.value)
    above = math.hypot(first.high - first.value, second.value - second.low)
    return Estimate(value, value - below, value + above, first.n + second.n)


def _t(freedom: int) -> float:
    """SciPy takes as long to import as hundreds of matches to play, so large samples do without."""
    if freedom >= _LARGE_SAMPLE:
        # The first terms of Fisher's expansion, which are then right to five places.
        return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
    from scipy.special import stdtrit

    return float(stdtrit(freedom, 1 - LEVEL / 2))


def sign_flip_p(differences: Sample) -> float:
    """The chance of so large a sum, either way, if each difference could as well have its opposite.

    That is just what holds when a change has no effect, whatever the measure's distribution. It
    is exact for small sums, and from the normal curve for large ones.
    """
    seen = abs(total(differences))
    if seen == 0:
        return 1.0
    steps = {value: count for value, count in differences.items() if value}
    reach = sum(abs(value) * count for value, count in steps.items())
    if reach > _EXACT_UP_TO:
        variance = sum(value * value * count for value, count in steps.items())
        return math.erfc((seen - 1) / math.sqrt(2 * variance))
    # Late, since a plain simulation has no use for numpy.
    import numpy

    chances = numpy.zeros(reach + 1)
    chances[0] = 1.0
    for value, count in sorted(steps.items()):
        for _ in range(count):
            chances = (chances + numpy.roll(chances, abs(value))) / 2
    return min(1.0, 2 * float(chances[(reach + seen) // 2 :].sum()))


def holm(chances: Sequence[float]) -> list[float]:
    """Adjust p-values, so that many measures together risk no more false alarms than one."""
    adjusted = [1.0] * len(chances)
    floor = 0.0
    for rank, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        floor = max(floor, min(1.0, chances[index] * (len(chances) - rank)))
        adjusted[index] = floor
    return adjusted
