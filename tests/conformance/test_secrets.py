"""What a seat is shown must be the same in every world that it cannot tell from the real one."""

import gc
import json
from types import FunctionType, ModuleType

import pytest

from arbitro.bots import make_bot
from arbitro.core.basics import AWAY, HIDDEN, HOME, NOBODY
from arbitro.core.flow import input_to_json
from arbitro.core.rng import Rng
from arbitro.core.view import View
from tests.support.matches import new_match, prompts, stored


def everything_in(view):
    return {
        "state": stored(view),
        "checkpoint": view.setup.game.store(view._checkpoint),
        "inputs": [input_to_json(answer) for answer in view._inputs],
        "board": view.board,
        "hand": view.hand,
        "prompt": (view.to_act, view.prompt, view.params),
        "actions": [action.to_json() for action in view.actions],
    }


def test_no_view_depends_on_a_hidden_card(game, invariants, bot):
    rng, other_worlds = Rng(1), 0
    driver = new_match(game, 40, discreet=True)
    for _ in prompts(driver, 40, bot):
        for seat in (HOME, AWAY, NOBODY):
            view = driver.view(seat)
            world = view.imagine(rng)
            invariants.check(world.state)
            assert everything_in(View(driver.setup, world, seat)) == everything_in(view)
            assert view.board == game.board(driver.state)
            real = invariants.hidden_from(driver.state, seat)
            other_worlds += sorted(invariants.hidden_from(world.state, seat)) != sorted(real)
            assert HIDDEN not in invariants.hidden_from(world.state, seat)
    assert other_worlds > 100


def test_no_event_depends_on_a_hidden_card(game, bot):
    rng = Rng(2)
    driver = new_match(game, 41, discreet=True)
    for _ in prompts(driver, 41, bot):
        since = driver.events[driver.position.checkpoint.events :]
        for seat in (HOME, AWAY, NOBODY):
            imagined = driver.view(seat).imagine(rng, log=True).state.log.events
            assert [e.seen_by(seat) for e in imagined] == [e.seen_by(seat) for e in since]


def test_no_event_names_a_card_that_has_only_been_drawn(game, invariants):
    for seed in range(10):
        driver = new_match(game, seed, discreet=True)
        for _ in prompts(driver, seed):
            if invariants.hidden_from(driver.state, NOBODY):
                break
        told = json.dumps([event.seen_by(NOBODY) for event in driver.events])
        assert not [c for c in invariants.hidden_from(driver.state, NOBODY) if f'"{c}"' in told]


@pytest.mark.parametrize("name", ["novice", "standard", "expert-fast"])
def test_the_rivals_hidden_cards_do_not_change_a_bots_choice(game, name):
    rng = Rng(3)
    driver = new_match(game, 42)
    for count, prompt in enumerate(prompts(driver, 42, "standard")):
        if count % (30 if name == "expert-fast" else 3) == 0:
            view = driver.view(prompt.seat)
            other = View(driver.setup, view.imagine(rng), prompt.seat)
            assert make_bot(game, name, 7).choose(view) == make_bot(game, name, 7).choose(other)


def test_the_rivals_hidden_cards_do_not_change_the_score_of_a_view(game):
    rng, evaluator, driver = Rng(4), game.evaluator(), new_match(game, 43)
    for count, prompt in enumerate(prompts(driver, 43)):
        if count % 60 == 30:
            view = driver.view(prompt.seat)
            other = View(driver.setup, view.imagine(rng), prompt.seat)
            assert evaluator.of_view(view, Rng(1), 1) == evaluator.of_view(other, Rng(1), 1)


def test_no_bot_can_reach_the_real_match_from_its_view(game):
    driver = new_match(game, 44)
    for count, prompt in enumerate(prompts(driver, 44)):
        if count % 20 == 0:
            position, view = driver.position, driver.view(prompt.seat)
            real = {id(part) for part in (position.state, position.checkpoint.state, prompt)}
            # The content is public, and classes lead to the whole program.
            seen, waiting = {id(driver.setup), id(driver.setup.content.built)}, [view]
            while waiting:
                part = waiting.pop()
                if id(part) not in seen and not isinstance(part, type | FunctionType | ModuleType):
                    seen.add(id(part))
                    waiting += gc.get_referents(part)
            assert not real & seen
