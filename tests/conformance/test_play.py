import json
import os
import subprocess
import sys

import pytest

from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HOME
from arbitro.core.errors import IllegalActionError, RefusedActionError
from arbitro.core.rng import Rng
from tests.support.matches import MOST_DECISIONS, new_match, played, prompts, stored

JUNK = [None, True, -1, 0, 99, 10**30, 1.5, "", "nothing", [], {}, [[]], [None], [1, 2], [{}]]
JUNK += [[[10**30, -(10**30)]], [["a", "b"]], {"a": []}, [-5000, 10**9], [0] * 500]


def test_play_always_ends_and_keeps_the_invariants(game, invariants, bot):
    for seed in range(12 if bot == "random" else 3):
        driver = new_match(game, seed)
        for _ in prompts(driver, seed, bot):
            invariants.check(driver.state)
        assert driver.state.over


def test_defaults_alone_end_a_match(game):
    driver = new_match(game, 1, discreet=True)
    for _ in range(MOST_DECISIONS):
        if driver.prompt is None:
            break
        driver.apply(driver.prompt.default())
    assert driver.state.over


def test_every_offered_action_is_accepted(game, invariants, bot):
    driver = new_match(game, 20)
    for count, prompt in enumerate(prompts(driver, 20, bot)):
        for action in [prompt.default(), *prompt.options()]:
            accepted = prompt.accept(Action.from_json(json.loads(json.dumps(action.to_json()))))
            assert prompt.accept(accepted) == accepted
            if count % 4 == 0:
                twin = driver.copy()
                twin.apply(action)
                invariants.check(twin.state)


def spoilt(action, rng):
    """The action with one part of it, at any depth, swapped for junk."""
    data = json.loads(json.dumps(action.to_json()))
    node, key = data, rng.choice(list(data))
    while node[key] and isinstance(node[key], list | dict) and rng.below(3):
        node = node[key]
        key = rng.choice(list(node)) if isinstance(node, dict) else rng.below(len(node))
    node[key] = rng.choice(JUNK)
    return data


def refusal_of(driver, data):
    try:
        driver.apply(Action.from_json(data))
    except RefusedActionError as refusal:
        return refusal
    return None


def test_a_refused_action_changes_nothing_and_says_why(game, invariants, bot):
    rng, earlier, refusals = Rng(3), [], 0
    driver = new_match(game, 21)
    for prompt in prompts(driver, 21, bot):
        earlier.append(rng.choice(prompt.options()))
        twin = driver.copy()
        before = stored(twin), len(twin.inputs), len(twin.events)
        tries = [spoilt(earlier[-1], rng) for _ in range(4)] + [rng.choice(earlier).to_json()]
        for data in tries:
            refusal = refusal_of(twin, data)
            if refusal is None:
                invariants.check(twin.state)
                break
            refusals += 1
            assert (stored(twin), len(twin.inputs), len(twin.events)) == before
            assert all(refusal.message(language) for language in ("en", "es"))
    assert refusals > 50


def test_a_copy_is_independent(game):
    driver = new_match(game, 22)
    for count, _ in enumerate(prompts(driver, 22)):
        if count % 25 == 0:
            before = stored(driver), list(driver.inputs), list(driver.events)
            twin = driver.copy()
            assert (stored(twin), twin.inputs, twin.events) == before
            for _ in prompts(twin, count):
                pass
            assert (stored(driver), driver.inputs, driver.events) == before
    assert driver.events == played(game, 22).events


@pytest.mark.parametrize("seat", [HOME, AWAY])
def test_either_seat_may_concede_at_any_time(game, seat):
    driver = new_match(game, 23)
    driver.concede(seat)
    assert (driver.state.winner, driver.request) == (1 - seat, None)
    assert driver.copy().state.winner == 1 - seat
    with pytest.raises(IllegalActionError, match="over"):
        driver.concede(1 - seat)


def test_an_action_cannot_concede_for_the_rival(game):
    driver = new_match(game, 23)
    with pytest.raises(IllegalActionError):
        driver.apply(Action("concede", seat=AWAY))
    assert not driver.state.over


def test_the_same_seed_gives_the_same_match_under_any_hash_seed(game):
    def digest(hash_seed):
        command = ["simulate", game.id, "--bots", "standard,random", "-n", "3", "--seed", "5"]
        output = subprocess.check_output(
            [sys.executable, "-m", "arbitro", *command, "--workers", "1", "--json"],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
        )
        return json.loads(output)["digest"]

    assert digest("1") == digest("2")
