"""Stored states: old ones still open, today's use names, and damaged ones are refused."""

import json
from copy import deepcopy
from pathlib import Path

import pytest

from arbitro.core.chance import SeededChance
from arbitro.core.content import overlaid
from arbitro.core.driver import Driver
from arbitro.core.errors import FormatError
from arbitro.core.position import Checkpoint
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from tests.takkure.invariants import check
from tests.takkure.pitch import GAME, at, content, tackled

HOUSE = GAME.house.data
PHASES = json.loads((Path(__file__).parent / "stored/phases-1.json").read_text(encoding="utf-8"))


def test_a_state_stored_by_the_first_release_still_opens(request):
    """A checkpoint in the middle of a set play, with a tackle declared."""
    data = json.loads((request.path.parent / "stored" / "state-1.json").read_text(encoding="utf-8"))
    state = GAME.restore(GAME.load(overlaid(HOUSE, content())).built, data)
    assert GAME.store(GAME.restore(state.rules, GAME.store(state))) == GAME.store(state)
    board = GAME.board(state)
    assert board["activation"]["path"] == [at(10, 10), at(13, 10)]
    assert (board["phase"], board["players"][6]["order"]) == ("second_action", "tackle")
    assert board["players"][0]["stats"]["strength"] == 8


@pytest.mark.parametrize("phase", PHASES)
def test_a_state_of_format_1_goes_on_from_its_phase_and_is_safe_from_t44_until_its_next_draw(phase):
    state = GAME.restore(GAME.house.built, PHASES[phase])
    assert state.phase == phase
    setup = Setup(GAME.house, tuple(team.club.id for team in state.teams))
    driver = Driver.resume(setup, Checkpoint(state, 0, 0, {}), [], None, SeededChance(Rng(1)))
    while driver.prompt is not None:
        check(driver.state)
        driver.apply(driver.prompt.default())
    codes = [event.code for event in driver.events] + ["takkure-tokens-drawn"]
    assert "takkure-stalled" not in codes[: codes.index("takkure-tokens-drawn")]


def test_content_from_before_the_new_values_gets_their_defaults():
    new = {"drop_turns_both": True, "stalling_rule": True, "stalling_gain": 2.0}
    rules = {key: value for key, value in HOUSE["rules"].items() if key not in new}
    assert GAME.load_stored({**HOUSE, "rules": rules}).data["rules"] == rules | new


def test_a_state_is_stored_with_names():
    data = GAME.store(tackled().state)
    assert (data["version"], data["phase"], data["attacker"]) == (2, "second_action", "home")
    assert (data["holder"], data["players"][6]["order"]) == ("home:full_back", "tackle")


def changed(data, path, value):
    node = data = deepcopy(data)
    *parents, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in parents:
        node = node[key]
    node[last] = value
    return data


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("phase", 11),
        ("attacker", 7),
        ("holder", "home:hooker"),
        ("active", None),
        ("tokens", "4"),
        ("level", 0),
        ("play", "no-such-play"),
        ("players", []),
        ("teams.0.hand", ["t-run", "t-run"]),
        ("teams.0.used", ["t-loop"]),
        ("teams.1.pool", -1),
        ("players.0.profile", "a-forward"),
        ("players.0.profile", "h-wing"),
        ("players.0.at", [10_000, 10_000]),
        ("players.0.at", [99_000, 1000]),
        ("players.0.injuries", ["tired"]),
        ("players.3.on_pitch", False),
        ("players.6.order", "bite"),
    ],
)
def test_a_damaged_state_is_refused(path, value):
    state = tackled().state
    with pytest.raises((LookupError, ValueError, FormatError)):
        GAME.restore(state.rules, changed(GAME.store(state), path, value))


@pytest.mark.parametrize(("path", "value"), [("version", 99), ("phase", -1), ("holder", 8)])
def test_a_damaged_or_later_format_is_refused(path, value):
    with pytest.raises(FormatError):
        GAME.restore(GAME.house.built, changed(PHASES["defence"], path, value))
