"""A small neural network in whole numbers, which gives the same scores in every build.

A layer's sums are all held in one long integer, 32 bits to each. One multiplication and one
addition then apply an input to the whole layer, in Python's own C, compiled or not.
"""

from typing import Final

from arbitro.core.basics import Json
from arbitro.core.evaluator import WIN

SUM_BITS: Final = 32
UNIT_BITS: Final = 10
"""A neuron's output of 1.0 is this power of two."""
DROPPED_BITS: Final = 12
"""A layer's sums have this many more bits of fraction than its outputs."""
ODDS_STEP: Final = (17, 16)
"""The last layer counts steps, each of which multiplies the odds of winning by this ratio."""
_MOST_STEPS: Final = 128
_ZERO: Final = 1 << (SUM_BITS - 1)
"""Added to each sum, so that a negative one borrows nothing from its neighbour."""


def _score_after(steps: int) -> int:
    wins, losses = int(ODDS_STEP[0] ** steps), int(ODDS_STEP[1] ** steps)
    return WIN * wins // (wins + losses)


_SCORES: Final = [_score_after(steps) for steps in range(_MOST_STEPS + 1)]


def _packed(values: list[int]) -> int:
    packed = 0
    for value in reversed(values):
        packed = (packed << SUM_BITS) + value
    return packed


class Layer:
    """`weights` has a row for each input, and a column for each neuron."""

    __slots__ = ("_rows", "_size", "_start")

    def __init__(self, weights: list[list[int]], biases: list[int]) -> None:
        self._size = len(biases)
        self._rows = [_packed(row) for row in weights]
        self._start = _packed([_ZERO + bias for bias in biases])

    def outputs(self, inputs: list[int]) -> list[int]:
        """Each neuron's sum, or 0 where that is negative."""
        sums, rows = self._start, self._rows
        for index in range(len(inputs)):
            value = inputs[index]
            if value == 1:
                sums += rows[index]
            elif value:
                sums += rows[index] * value
        raw = sums.to_bytes(4 * self._size, "little")
        outputs = [0] * self._size
        for index in range(self._size):
            at = 4 * index
            if raw[at + 3] >= 128:
                high = ((raw[at + 3] - 128) * 256 + raw[at + 2]) * 256 + raw[at + 1]
                outputs[index] = high >> (DROPPED_BITS - 8)
        return outputs


class Network:
    """As `tools/train` writes it. Training makes sure that no sum can outgrow its bits."""

    __slots__ = ("_highest", "_last", "_last_bias", "_layers", "_lowest")

    def __init__(self, data: Json) -> None:
        self._lowest: list[int] = data["lowest"]
        self._highest: list[int] = data["highest"]
        self._layers = [Layer(layer["weights"], layer["biases"]) for layer in data["layers"][:-1]]
        self._last: list[int] = [row[0] for row in data["layers"][-1]["weights"]]
        self._last_bias: int = data["layers"][-1]["biases"][0]

    def score(self, inputs: list[int]) -> int:
        """From 0 to `WIN`. An input beyond any that training saw counts as the nearest that did."""
        lowest, highest = self._lowest, self._highest
        assert len(inputs) == len(lowest), "the inputs have changed, so train the network again"
        values = inputs.copy()
        for index in range(len(values)):
            if values[index] > highest[index]:
                values[index] = highest[index]
            elif values[index] < lowest[index]:
                values[index] = lowest[index]
        for layer in self._layers:
            values = layer.outputs(values)
        lead = self._last_bias
        for index in range(len(values)):
            lead += values[index] * self._last[index]
        return _score_of(lead) if lead >= 0 else WIN - _score_of(-lead)


def _score_of(lead: int) -> int:
    steps, part = divmod(lead >> DROPPED_BITS, 1 << UNIT_BITS)
    if steps >= _MOST_STEPS:
        return _SCORES[_MOST_STEPS]
    return _SCORES[steps] + ((_SCORES[steps + 1] - _SCORES[steps]) * part >> UNIT_BITS)
