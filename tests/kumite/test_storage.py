"""Users keep stored states, so each format has a fixture that must go on opening."""

import json
from pathlib import Path

import pytest

from arbitro.core.chance import Chance
from arbitro.core.driver import Driver
from arbitro.core.errors import RecordError
from arbitro.core.position import Checkpoint
from arbitro.core.record import StoredCheckpoint
from arbitro.core.rng import Rng
from arbitro.core.stored_view import StoredView
from arbitro.games.kumite.game import GAME
from tests.kumite.dojo import Dojo, content, facing_off, holding

STORED = json.loads((Path(__file__).parent / "state-format-1.json").read_text(encoding="utf-8"))


def test_a_state_of_format_1_opens_and_plays_on():
    table = Dojo()
    setup = table.driver.setup
    origin = Checkpoint(GAME.restore(setup.content.built, STORED), 0, 0, {})
    table.driver = Driver.resume(setup, origin, [], None, Chance())
    assert (table.squares, table.conditions(1)) == (("d4", "d5"), {"held", "blinded"})
    assert table.wound(1, 2).away.stamina == 10
    assert table.next_round()[1] == 2


@pytest.mark.parametrize(("direction", "square"), [("north", "g8"), ("east", "h7")])
def test_a_view_sent_as_json_in_the_middle_of_a_push_keeps_its_direction(direction, square):
    table = facing_off(holding("poke", square="f6"), {"square": "g7"}, mat="classic")
    view = table.wound(3, 4).act("give-way", direction=direction).driver.view(1)
    assert (view.prompt, table.squares[1]) == ("face", square)
    sent = StoredView.of(view, json.dumps(view.setup.content.to_json())).model_dump_json()
    got = StoredView.model_validate_json(sent).restored(GAME)
    assert (got.board, got.actions) == (view.board, view.actions)


def restored(state):
    checkpoint = StoredCheckpoint(state=state, inputs=0, events=0, frame={})
    return checkpoint.restored(Dojo().driver.setup).state


def with_home(**changes):
    return {"fighters": [STORED["fighters"][0] | changes, STORED["fighters"][1]]}


def test_format_2_has_names_where_format_1_had_numbers():
    state = GAME.store(restored(STORED | with_home(marks=4 + 32768, muddled=0b101001, facing=3)))
    assert state["format"] == 2
    assert [state[key] for key in ("phase", "holder", "winner", "hits")] == [
        "turn",
        "home",
        None,
        [1],
    ]
    assert [state["home"][key] for key in ("square", "facing", "marks", "disoriented_pools")] == [
        "d4", "west", ["at-home", "disoriented"], ["dex", "initiative", "res"],
    ]  # fmt: skip
    assert GAME.store(restored(json.loads(json.dumps(state)))) == state


@pytest.mark.parametrize(
    "damage",
    [
        *({"format": 99}, {"mat": "moon"}, {"round": "1"}, {"active": 7}, {"fighters": []}),
        *({"phase": -1}, {"hits": 8}, with_home(marks=1 << 16), with_home(x=-1)),
    ],
)
def test_a_damaged_state_of_format_1_is_refused(damage):
    with pytest.raises(RecordError):
        restored(STORED | damage)


@pytest.mark.parametrize(
    ("damage", "of_home"),
    [
        ({"phase": 5}, {}),
        ({"mat": None}, {}),
        ({"active": None}, {}),
        ({"attacks": 4}, {}),
        ({"discarded": 3}, {}),
        ({"round": 99}, {}),
        ({"surprise": 1}, {}),
        ({}, {"square": "d5"}),
        ({}, {"square": "l12"}),
        ({}, {"marks": ["sleepy"]}),
        ({}, {"stamina": 0}),
        ({}, {"ap": -1}),
        ({}, {"hand": []}),
        ({}, {"decks": ["bea"]}),
    ],
)
def test_a_damaged_state_of_format_2_is_refused(damage, of_home):
    state = GAME.store(restored(STORED))
    with pytest.raises(RecordError):
        restored(state | damage | {"home": state["home"] | of_home})


def test_content_of_format_1_loses_the_refill_switch_and_gains_the_new_defaults():
    old = content(rules={"refill_after_mulligan": False})
    del old["rules"]["exchange_whole_hand"], old["rules"]["red_binds_defence"], old["decks"]
    assert GAME.load_stored(old).data == GAME.load(content()).data
    assert GAME.content_format.upgraded({"cards": {}}) == {"cards": {}}


def test_a_view_in_the_middle_of_a_draw_can_be_imagined_across_a_reshuffle():
    home = {"deck": ["boot"], "discards": ["smash", "hop", "poke"]}
    table = facing_off(home, holding("poke"), phase="draw", round=2).draw("boot", "hop")
    imagined = table.driver.view(1).imagine(Rng(1)).state.home
    assert (imagined.hand[0], len(imagined.hand), len(imagined.deck)) == ("boot", 2, 2)
