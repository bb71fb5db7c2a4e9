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
from arbitro.games.kumite.game import GAME
from tests.kumite.dojo import Dojo, facing_off, holding

STORED = json.loads((Path(__file__).parent / "state-format-1.json").read_text(encoding="utf-8"))


def test_a_state_of_format_1_opens_and_plays_on():
    table = Dojo()
    setup = table.driver.setup
    origin = Checkpoint(GAME.restore(setup.content.built, STORED), 0, 0, {})
    table.driver = Driver.resume(setup, origin, [], None, Chance())
    assert (table.squares, table.conditions(1)) == (("d4", "d5"), {"held", "blinded"})
    assert table.wound(1, 2).away.stamina == 10
    assert table.next_round()[1] == 2


@pytest.mark.parametrize(
    "damage", [{"format": 99}, {"mat": "moon"}, {"round": "1"}, {"active": 7}, {"fighters": []}]
)
def test_a_damaged_state_is_refused(damage):
    stored = StoredCheckpoint(state=STORED | damage, inputs=0, events=0, frame={})
    with pytest.raises(RecordError):
        stored.restored(Dojo().driver.setup)


def test_a_view_in_the_middle_of_a_draw_can_be_imagined_across_a_reshuffle():
    home = {"deck": ["boot"], "discards": ["smash", "hop", "poke"]}
    table = facing_off(home, holding("poke"), phase="draw", round=2).draw("boot", "hop")
    imagined = table.driver.view(1).imagine(Rng(1)).state.home
    assert (imagined.hand[0], len(imagined.hand), len(imagined.deck)) == ("boot", 2, 2)
