"""The parts of training that need no PyTorch, and the network that it writes."""

import numpy as np
import pytest

from arbitro.bots.network import Network
from arbitro.core.evaluator import WIN
from tools.train.fitting import in_whole_numbers, targets
from tools.train.report import calibration_error
from tools.train.self_play import Positions


def random_layers(dice, size):
    return [
        (dice.normal(0, size, (inputs, outputs)), dice.normal(0, 0.3, outputs))
        for inputs, outputs in [(30, 12), (12, 6), (6, 1)]
    ]


def in_floats(layers, values):
    for weights, biases in layers[:-1]:
        values = np.maximum(values @ weights + biases, 0)
    return 1 / (1 + np.exp(-(values @ layers[-1][0] + layers[-1][1])[0]))


@pytest.mark.parametrize("limit", [3, 300])
def test_whole_numbers_score_as_floats_do_even_where_a_sum_could_outgrow_its_bits(limit):
    dice = np.random.default_rng(1)
    layers, limits = random_layers(dice, 0.4), np.full(30, limit)
    network = Network(in_whole_numbers(layers, -limits, limits))
    worst = [limit * np.sign(column).astype(int) for column in layers[0][0].T]
    for inputs in [*dice.integers(-3, 4, (50, 30)), *worst]:
        assert network.score(inputs.tolist()) / WIN == pytest.approx(
            in_floats(layers, inputs), abs=0.01
        )


def test_an_input_beyond_those_of_training_counts_as_the_nearest():
    limits = np.full(30, 2)
    layers = random_layers(np.random.default_rng(2), 0.3)
    network = Network(in_whole_numbers(layers, -limits, limits))
    assert network.score([10**9, -(10**9)] * 15) == network.score([2, -2] * 15)


def test_a_target_mixes_later_scores_with_the_result_and_stops_at_a_random_move():
    played = Positions(
        inputs=np.zeros((5, 1)),
        from_home=np.ones(5, bool),
        outcome=np.array([1.0, 1.0, 1.0, 0.0, 0.0]),
        to_go=np.array([2, 1, 0, 1, 0]),
        strayed=np.array([False, False, False, False, True]),
    )
    found = targets(played, np.array([0.5, 0.6, 0.8, 0.3, 0.2]), trace=0.5)
    assert found == pytest.approx([0.75, 0.9, 1.0, 0.2, 0.2])


def test_calibration_error_is_the_gap_between_scores_and_results():
    scores, outcomes = np.array([0.75] * 4 + [0.25] * 4), np.array([1, 1, 1, 0, 1, 1, 0, 0])
    assert calibration_error(scores, outcomes) == pytest.approx(0.125)
