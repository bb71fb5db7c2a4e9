"""Whole matches in the corners that house content and bots' candidates seldom reach."""

import pytest

from arbitro.core.action import Action
from arbitro.core.basics import NOBODY
from arbitro.core.chance import SeededChance
from arbitro.core.content import overlaid
from arbitro.core.driver import Driver
from arbitro.core.language import say
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from tests.takkure.invariants import check
from tests.takkure.pitch import GAME, PROFILES, card, content

SMALL = {"pitch_length": 20, "pitch_width": 12, "try_line": 2, "kick_off_line": 2, "base_size": 2}
CARDS = {
    "burn": card("activation", {"effect": "pin", "amount": 2}, {"effect": "fatigue", "amount": 4}),
    "burn-back": card("defence", {"effect": "pressure"}, {"effect": "fatigue", "amount": 3}),
    "gamble": card(
        "roll",
        {"effect": "two_dice", "on": "pass"},
        {"effect": "fatigue", "amount": 4},
        int_test=True,
    ),
    "again": card(
        "failure",
        {"effect": "reroll", "on": "resistance"},
        {"effect": "tokens", "amount": 4},
        int_test=True,
    ),
}


def rough_match(seed):
    """Brittle players on a crowded pitch, two of them with a broken vertebra."""
    brittle = {"body": 1, "armour": 0, "move_defence": 5}
    stats = {f"{side}:{position}": brittle for side in ("home", "away") for position in PROFILES}
    abilities = [("pack", "overdrive"), ("grit", "pack"), ("overdrive", "grit")][seed % 3]
    loaded = GAME.load(
        overlaid(GAME.house.data, content(abilities, stats, rules=SMALL, cards=CARDS))
    )
    side = {"forward": {"injuries": ["broken_vertebra"]}, "hand": list(CARDS), "pool": 6}
    side["plays"] = ["t-crash", "t-pick", "loop", "miss-pass"]
    setup = Setup(loaded, ("h", "a"), {}, {"phase": "kick_off", "home": side, "away": side})
    return Driver.start(setup, SeededChance(Rng(seed)), discreet=True)


def dragged(state, action, rng):
    """The action as a person might drag it: onto some player, near one, or off the pitch."""

    def drag(source):
        x, y = rng.choice(state.players).at
        spread = rng.choice([1, 3000, 9000])
        to = [x + rng.below(spread) - spread // 2, y + rng.below(spread) - spread // 2]
        return {key: value for key, value in source.items() if key != "path"} | {"to": to}

    if action.kind == "orders":
        return Action("orders", orders=[drag(o) if "path" in o else o for o in action["orders"]])
    return Action(action.kind, **drag(action.args)) if "path" in action.args else action


@pytest.mark.parametrize("seed", range(3))
def test_rough_play_ends_with_the_invariants_kept_and_everything_worded(seed):
    driver, rng = rough_match(seed), Rng(seed)
    while (prompt := driver.prompt) is not None:
        check(driver.state)
        assert driver.view(NOBODY).imagine(rng).prompt.kind == prompt.kind
        view, action = driver.view(prompt.seat), rng.choice(prompt.options())
        assert GAME.controls(view)["suggestion"]
        if rng.below(3) == 0:
            found = GAME.preview(view, dragged(driver.state, action, rng))
            action = Action.from_json(found["action"]) if found["action"] else action
        driver.apply(action)
    names = driver.setup.glossary("es")
    assert all(say("es", event.code, event.params, names) for event in driver.events)
    assert driver.state.over
