"""The quick ways of playing give the matches that a driver does."""

import hashlib
import json

import pytest

from arbitro.bots import make_bot
from arbitro.core.action import Action
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver
from arbitro.core.errors import IllegalActionError
from arbitro.core.playout import Playout
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.lab.playing.digest import digest


def start(game):
    return Setup(game.house, tuple(game.house.sides[:2])), SeededChance(Rng(5))


def random_bots(game):
    return [make_bot(game, "random", seat) for seat in range(2)]


def played_out(driver, bots):
    while (prompt := driver.prompt) is not None:
        driver.apply(bots[prompt.seat].choose(driver.view(prompt.seat)))
    return driver


def story(match):
    return match.inputs, match.events, match.decisions, match.state.winner


def test_a_playout_is_the_drivers_match_and_can_become_one_at_any_time(game):
    driver = played_out(Driver.start(*start(game)), random_bots(game))

    whole = Playout(*start(game), True)
    assert whole.play(random_bots(game), 50_000)
    assert story(whole) == story(driver)

    part, bots = Playout(*start(game)), random_bots(game)
    assert part.play(bots, 40)
    assert story(played_out(part.driver(), bots)) == story(driver)

    told = [7, driver.setup.sides, driver.inputs, driver.state.winner]
    text = json.dumps(told, sort_keys=True, separators=(",", ":"), default=Action.to_json)
    assert f"{digest(*told):064x}" == hashlib.sha256(text.encode()).hexdigest()


@pytest.mark.parametrize("action", [Action("fly"), Action("concede", seat=1)])
def test_a_playout_refuses_what_a_driver_does_and_changes_nothing(game, action):
    match = Playout(*start(game))
    before = match.prompt, list(match.inputs)
    with pytest.raises(IllegalActionError):
        match.apply(action)
    assert (match.prompt, match.inputs) == before
