import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from arbitro import IllegalActionError, Match
from arbitro.envs import Decision, kumite_v1, takkure_v1

pytestmark = pytest.mark.parametrize("module", [kumite_v1, takkure_v1], ids=["kumite", "takkure"])


# Its advice is for games without masks: it would have plain arrays, and agents named "player_0".
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoos_own_api_test(module):
    api_test(module.env(), num_cycles=400)


def test_pettingzoos_own_seed_test(module):
    seed_test(module.env, num_cycles=60)


def test_any_index_of_the_mask_is_legal_and_the_winner_is_rewarded(module):
    env, rng, rewards = module.env(render_mode="ansi"), np.random.default_rng(1), {}
    env.reset(seed=4)
    for agent in env.agent_iter():
        observation, rewards[agent], over, _, _ = env.last()
        if over:
            env.step(None)
            continue
        legal = env.unwrapped.legal_actions(agent)
        if module is kumite_v1:
            assert list(legal.values()) == env.unwrapped.match.actions
        assert sorted(legal) == list(np.flatnonzero(observation["action_mask"]))
        assert not env.observe("home" if agent == "away" else "away")["action_mask"].any()
        assert len(observation["observation"]) == len(set(env.unwrapped.feature_names))
        env.step(rng.choice(list(legal)))
    match = env.unwrapped.match
    assert [rewards["home"], rewards["away"]] == {0: [1, -1], 1: [-1, 1], None: [0, 0]}[
        match.winner
    ]
    assert env.render() == str(match)


def test_an_observation_does_not_depend_on_the_rivals_hand(module):
    env = module.env()
    env.reset(seed=5)
    for _ in range(30):
        env.step(min(env.unwrapped.legal_actions(env.agent_selection)))
    real = env.unwrapped.match
    other = Match.imagine(real.view(0), seed=1)
    assert other.view(1).hand != real.view(1).hand
    seen, twin = (Decision(match.view(0)).observation() for match in (real, other))
    assert all(np.array_equal(seen[key], twin[key]) for key in seen)


def test_a_masked_action_is_refused(module):
    env = module.env()
    env.reset(seed=6)
    masked = int(np.argmin(env.last()[0]["action_mask"]))
    with pytest.raises(IllegalActionError, match="action mask"):
        env.step(masked)


def test_an_environment_is_named_with_its_version(module):
    assert module.__name__ == f"arbitro.envs.{module.env().metadata['name']}"
