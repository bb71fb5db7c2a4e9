"""What any game's companion does: undo, waiting taps, packs, and following whole matches."""

import json
import os
import random
import runpy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arbitro.core.chance import Chance
from arbitro.core.companion.match import TableMatch
from arbitro.core.driver import Driver, Keep
from arbitro.core.errors import FormatError
from arbitro.core.rng import Rng
from arbitro.games import GAME_IDS, find_companion
from tests.abilities.strategies import abilities
from tests.companion.support import Table, buttons, kumite, takkure
from tests.kumite import test_any_pack as kumite_packs
from tests.playthroughs import playthrough
from tests.takkure import test_any_pack as takkure_packs

PACKS = int(os.environ.get("ARBITRO_TEST_PACKS", 3))
BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


def test_a_tap_that_is_sent_twice_counts_once_even_after_it_is_undone():
    table = kumite()
    for _ in range(2):
        table.tap("once", "count home stamina -1")
    assert table.state.home.stamina == 16
    table.undo().tap("once", "count home stamina -1")
    assert table.state.home.stamina == 17


def test_two_phones_that_undo_or_answer_the_same_thing_do_it_once():
    table = kumite("down home on", "down away on")
    table.press(*[f"undo {table.steps[-1]['key']}"] * 2)
    assert (table.state.home.down, table.state.away.down) == (True, False)
    table.press("hit away 4")
    table.press(*[f"answer {table.question()[0]} 2"] * 2)
    assert "injury" in table.asked


def test_taps_made_offline_wait_behind_a_question():
    table = kumite("hit away 2", "next", "next")
    assert table.state.round == 1
    assert "2 later taps" in str(table.question())
    assert (table.answer(0, 3).state.round, table.state.away.stamina) == (3, 19)
    table.undo()
    assert table.press(f"cancel {table.question()[0]}").state.away.stamina == 21


@pytest.mark.parametrize(
    "tap", ["", "activate", "activate nobody", "activate home:ren 2", "half", "side home yamato"]
)
def test_a_tap_that_does_not_fit_changes_nothing_and_says_so(tap):
    table = takkure()
    before = table.now
    assert table.press(tap).now == before
    assert "changed nothing" in table.log(1)[0]


def test_what_is_stored_has_a_version():
    table = takkure().press("activate home:ren")
    stored = json.loads(json.dumps(table.to_json()))
    assert (stored["version"], stored["now"]["state"]["active"]) == (1, "home:wing")
    with pytest.raises(FormatError):
        TableMatch(table.companion, {**stored, "version": 2}, "en")


AURA = """
format = 2
game = "takkure"
name = "Aura"
[skills.offload]
abilities = [
    "do: bonus(mates(3), pass, 2)",
    "when: activated; if: rival_half; do: fatigue(rivals(2)), draw",
]
"""


def test_a_packs_positions_are_switches_and_questions_and_its_cards_are_left_to_the_table():
    table = takkure(pack=AURA).press("activate home:takeshi")
    assert "half?" in table.asked
    table.answer("yes", "away:neon", "away:spark", "nobody")
    assert [player.fatigue for player in table.state.squad(1)] == [0, 1, 1, 0]
    assert "At the table, for Offload" in table.log(1)[0]
    sheet = table.screen(who="home:ren")["sheets"]["roll"]
    table.press(next(b["tap"] for b in buttons(sheet) if b.get("tap", "").startswith("switch")))
    after = table.screen(who="home:ren")["sheets"]["roll"]
    assert (sheet["foot"]["title"], after["foot"]["title"]) == ("9 or less", "11 or less")


def mash(table, seed, taps):
    """Press anything, keep the match as a server does, and then undo it all."""
    start, picks, rng = json.dumps(table.now), {}, random.Random(seed)
    earlier = len(table.steps)
    for _ in range(taps):
        question = table.question()
        layout = table.screen(**picks) if question is None else {"sheets": {}}
        sheets = [sheet for name, sheet in layout.pop("sheets").items() if name != "end"]
        part = question[1] if question else rng.choice([layout, rng.choice(sheets or [layout])])
        button = rng.choice([b for b in buttons(part) if not b.get("off")] or [{}])
        picks |= button.get("pick", {})
        if "tap" in button:
            table.press(button["tap"])
            table.now = json.loads(json.dumps(table.now))
            table.log(1)
    while len(table.steps) > earlier:
        table.undo()
    assert table.now == json.loads(start)


@pytest.mark.parametrize("game", GAME_IDS)
def test_any_buttons_can_be_pressed_and_all_of_it_undone(game):
    mash(Table(game, language="es"), 1, 150)


@settings(takkure_packs.SEEDED, max_examples=PACKS)
@given(
    st.lists(abilities(takkure_packs.WORDS, takkure_packs.CARD_FACTS, settled=True), max_size=2),
    st.lists(abilities(takkure_packs.WORDS, settled=True), min_size=2, max_size=2),
    st.integers(0, 10_000),
)
def test_takkure_with_any_pack(cards, skills, seed):
    content = takkure_packs.pack_of(cards, skills, Rng(seed))
    mash(Table(content, "side home h", "side away a", "begin"), seed, 60)


@settings(takkure_packs.SEEDED, max_examples=PACKS)
@given(kumite_packs.PACKS)
def test_kumite_with_any_pack(pack):
    content = kumite_packs.setup_of(pack).content
    mash(Table(content, "side home ana", "side away bea", "begin"), pack[0], 100)


@pytest.mark.parametrize("name", ["takkure-1", "kumite-1"])
def test_it_follows_a_recorded_match_to_the_same_end(name, monkeypatch):
    monkeypatch.syspath_prepend(BENCHMARKS)
    recorded = playthrough.replayed(name)
    setup = recorded.setup
    filmed = Driver.resume(setup, recorded.origin, recorded.inputs, None, Chance(), Keep.FILM)
    companion = find_companion(setup.game.id)(setup.content)
    events = [event.to_json() for event in filmed.events]
    phone = runpy.run_path(str(BENCHMARKS / "taps.py"))["follow"](
        companion, setup.sides, events, None
    )
    assert phone.corrected == {}
    assert phone.match.state.winner == filmed.state.winner
    assert phone.taps["activate"] == sum(event["code"] == "takkure-activated" for event in events)
