"""A comparison says what it compares, and leaves no side unmentioned."""

from dataclasses import replace

import pytest

from arbitro.games import find_game
from arbitro.lab.analysis.results import Results
from arbitro.lab.plan import Plan, Version
from arbitro.lab.reports import versions
from arbitro.lab.reports.document import document
from arbitro.lab.reports.html import report
from arbitro.lab.reports.wording import Wording
from tests.lab.support import SHORT, played


@pytest.fixture(scope="module")
def plan():
    house = find_game("kumite").house
    cards, fighters = house.data["cards"], dict(house.data["fighters"])
    fighters["ana"] = {**fighters.pop("zuri"), "name": {"en": "Ana <b>", "es": "Ana <b>"}}
    decks = {key: deck for key, deck in house.data["decks"].items() if deck["fighter"] != "zuri"}
    cards = {**cards, "jab": {**cards["jab"], "cost": 5}}
    after = house.game.load({**house.data, "cards": cards, "fighters": fighters, "decks": decks})
    both = (Version.of(house, rules=SHORT), Version.of(after, rules={"rounds": 3}))
    return Plan("kumite", both, 4, bots=("random", "random"))


def test_the_report_names_each_difference_and_scores_a_new_fighter(plan):
    results = Results.from_json(played(plan).to_json())
    page = report(Wording(plan, "en"), results)
    cost = plan.contents()[0].data["cards"]["jab"]["cost"]
    for said in (f"Jab — Cost: {cost} → 5", "2 → 3", "new: Ana &lt;b&gt;", "In 4 further matches"):
        assert said in page
    found = document(plan, results)
    assert {"section": "fighters", "id": "zuri", "kind": "removed"} in found["edits"]
    assert found["new_sides"]["ana"]["n"] == 4
    assert "ana" not in found["after"]["sides"]
    assert "Zuri" in versions.unpaired_lines(Wording(plan, "es"), results)[-1]


def test_a_new_fighter_takes_either_seat_unless_it_is_named(plan):
    pool = plan.pool()
    assert {plan.new_side_match(number, pool).index("ana") for number in plan.numbers} == {0, 1}
    assert replace(plan, home="goro").new_side_match(2, pool) == ("goro", "ana")
    fixed = replace(plan, home="goro", away="goro", matches=1)
    assert "played none" in versions.unpaired_lines(Wording(fixed, "en"), played(fixed))[0]
