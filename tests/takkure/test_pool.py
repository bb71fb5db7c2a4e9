"""T13: what the Teriomorphs' tokens buy for each roll, and when one is earned."""

import pytest

from tests.takkure.pitch import Pitch, tackled

PACK = ("pack", "none")
TWO = ("wing", "scrum_half")
SPLIT = [{"player": f"away:{name}", "dice": 1} for name in TWO]
PASS = {"receiver": "home:scrum_half"}


def pool(table):
    return table.state.teams[0].pool


def test_a_die_that_succeeded_may_be_rerolled_for_a_critical():
    table = tackled(tacklers=(), abilities=PACK, home={"pool": 3}).act("pass", **PASS).roll(3)
    table.act("reroll").roll(8)
    assert (table.told("test")[-1]["result"], pool(table)) == ("critical", 0)


def test_a_rerolled_success_may_be_lost():
    table = tackled(tacklers=(), abilities=PACK, home={"pool": 3}).act("pass", **PASS).roll(3)
    assert table.act("reroll").roll(12).waiting == "reception"


def test_nobody_is_asked_to_reroll_what_cannot_be_bettered():
    keys = {"tacklers": (), "abilities": PACK, "home": {"pool": 3}}
    assert tackled(**keys).act("pass", **PASS).roll(8).waiting == "free_move"
    assert tackled(x=29, **keys).act("try").roll(2).waiting == "choose_kicker"


def test_each_comparison_of_a_split_roll_is_boosted_and_paid_for_on_its_own():
    table = tackled("forward", TWO, abilities=PACK, home={"pool": 2})
    table.act("charge", against=SPLIT, boost=1).rolls(5, 5)
    assert (table.waiting, table.request.params()["target"]) == ("boost", 9)
    table.act("boost", boost=0).roll(5)
    assert ([target for test, target in table.tests() if test == "charge"], pool(table)) == (
        [10, 9],
        1,
    )


def test_a_tie_break_is_boosted_and_paid_for_on_its_own():
    table = tackled(tacklers=TWO, x=29, abilities=PACK, home={"pool": 3})
    table.act("try", boost=2).rolls(5, 5, 3).act("boost", boost=1).roll(1)
    assert ([target for test, target in table.tests() if test == "try"], pool(table)) == ([9, 8], 0)


@pytest.mark.parametrize(
    ("second", "earned"), [((7, 2, 1), 1), ((5, 5), 1), ((2, 5, 1), 1)], ids=["won", "tied", "lost"]
)
def test_a_split_charge_that_fells_anybody_earns_one_token_when_it_is_over(second, earned):
    table = tackled("forward", TWO, abilities=PACK).act("charge", against=SPLIT).rolls(8, 2, 1)
    assert (pool(table), table.waiting) == (0, "charge")
    assert pool(table.rolls(*second)) == earned


def test_a_charge_that_fells_nobody_earns_nothing():
    table = tackled("forward", TWO, abilities=PACK).act("charge", against=SPLIT)
    assert pool(table.rolls(5, 5, 4, 4)) == 0


def test_the_serious_table_may_be_rerolled_but_never_the_general_tables_12():
    home = {"wing": {"at": [10, 10], "bruises": 2}, "pool": 3}
    table = Pitch("home:wing", home, {"wing": (11.2, 10)}, abilities=PACK)
    table.idle(wing="tackle").rolls(4, 12)
    assert table.waiting == "serious_injury"
    table.roll(12).act("reroll").roll(2)
    assert (table["home:wing"].stats.injuries, table["home:wing"].out) == (["broken_arm"], False)
