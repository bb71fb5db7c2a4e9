"""Made-up matches, whose figures can be worked out on paper."""

import json

import pytest

from arbitro.core.basics import AWAY, HOME, NOBODY
from arbitro.lab.analysis.findings import Comparison, Findings
from arbitro.lab.analysis.results import Results
from arbitro.lab.analysis.totals import GRID, Totals, differences
from arbitro.lab.reports import tables, verdicts
from arbitro.lab.reports.wording import Wording
from tests.lab.support import outcome, played, quick_plan


def totals_of(*outcomes):
    totals = Totals()
    for each in outcomes:
        totals.add(each)
    return totals


def found_in(*outcomes):
    return Findings(totals_of(*outcomes))


def test_a_matchup_joins_both_seatings():
    found = found_in(
        outcome(("a", "b"), HOME),
        outcome(("b", "a"), AWAY, first=AWAY),
        outcome(("b", "a"), NOBODY),
        outcome(("c", "a"), HOME),
    )
    assert found.matchups["a", "b"].value == pytest.approx(2.5 / 3)
    assert found.matchups["b", "a"].value == pytest.approx(0.5 / 3)
    assert [(side, score.n) for side, score in found.sides.items()] == [
        ("c", 1),
        ("a", 4),
        ("b", 3),
    ]
    assert (found.home.value, found.first.value, found.draws.value) == (2.5 / 4, 3.5 / 4, 1 / 4)


def test_a_mirror_match_is_two_appearances_and_ranks_nobody():
    found = found_in(outcome(("a", "a"), HOME))
    assert found.appearances == {"a": {2: 1, 0: 1}}
    assert found.sides == found.matchups == {}


def test_a_card_counts_once_for_each_seat_that_held_it():
    found = found_in(
        outcome(held=(["jab", "jab"], ["jab", "kick"]), played=(["jab", "jab"], [])),
        outcome(held=(["kick"], ["jab"]), played=([], ["jab"])),
    )
    kick, jab = found.cards
    assert (kick.card, kick.played.value, kick.played.n, kick.lift) == ("kick", 0, 2, None)
    assert (jab.played.n, jab.score_played.n, jab.score_played.value) == (3, 2, 0.5)
    assert jab.lift.value == 0.5


def test_means_count_a_missing_name_as_none_and_leave_out_forfeits():
    found = found_in(
        outcome(counts={"rounds": 4, "falls": 3}, facts={"mat": "ring", "ending": "ko"}),
        outcome(counts={"rounds": 8}, facts={"mat": "cage", "ending": "ko"}, winner=AWAY),
        outcome(counts={"rounds": 0}, facts={"ending": "out"}, forfeit={"match": 3, "seat": AWAY}),
    )
    assert [(name, mean.value) for name, mean in found.means.items()] == [
        ("rounds", 6),
        ("falls", 1.5),
    ]
    assert (found.matches, found.forfeits, found.endings["ko"].value) == (3, (0, 1), 1)
    assert found.conditions == ["mat"]
    assert [mean.value for mean in found.means_when("mat", "cage").values()] == [8, 0]
    assert found.sides_when("mat", "cage")["b"].value == 1
    assert found.first_when("mat", "cage").value == 0


def test_spots_on_the_edge_stay_on_the_map():
    found = found_in(outcome(spots={"tries": [(0.0, 0.0), (1.0, 1.0), (0.999, 1.0)]}))
    assert found.spots == {"tries": {(0, 0): 1, (GRID[0] - 1, GRID[1] - 1): 2}}


def test_totals_do_not_grow_with_the_number_of_matches():
    forfeits = [outcome(forfeit={"match": number, "seat": HOME}) for number in range(30)]
    totals = played(quick_plan(3)).totals[0] + totals_of(*forfeits)
    doubled = totals + totals
    assert (len(doubled.counts), len(doubled.forfeits)) == (len(totals.counts), 20)
    assert Totals.from_json(json.loads(json.dumps(doubled.to_json()))) == doubled


def test_a_comparison_tells_a_real_change_from_noise():
    before = [outcome(winner=n % 2, counts={"rounds": 5, "falls": n % 2}) for n in range(20)]
    after = [outcome(digest=2, counts={"rounds": 5, "falls": 1 - n % 2}) for n in range(20)]
    pairs = Totals()
    for pair in zip(before, after, strict=True):
        pairs.counts.update(differences(*pair))
    comparison = Comparison(Results([totals_of(*before), totals_of(*after)], pairs))
    changes = {change.name or change.kind: change for change in comparison.changes}
    assert comparison.changed == 20
    assert (changes["a"].before, changes["a"].after, changes["a"].difference.value) == (0.5, 1, 0.5)
    assert changes["a"].p == pytest.approx(len(changes) * 2 / 2**10)
    clear = {name for name, change in changes.items() if change.beyond_noise}
    assert clear == {"a", "b", "home", "first"}


def test_with_a_side_named_its_rivals_are_not_judged_on_that_one_matchup():
    found = found_in(
        *[outcome(("goro", "zuri"))] * 20, *[outcome(("goro", "iara"), winner=AWAY)] * 20
    )
    say = Wording(quick_plan(1, home="goro"), "en")
    assert [row[:2] for row in tables.sides(say, found).rows] == [[say.side("goro"), "50.0%"]]
    assert [row[1] for row in tables.matchups(say, found).rows] == ["▲ 100.0%", "▼ 0.0%"]
    first, *others = verdicts.of_balance(say, found)
    assert "scores 50.0% against the rest" in first
    assert ["A fair matchup" in line for line in others] == [True, True]


def test_a_clear_advantage_in_going_first_is_told():
    found = found_in(*[outcome(), outcome(winner=AWAY, first=AWAY)] * 10)
    lines = verdicts.of_balance(Wording(quick_plan(1), "en"), found)
    assert lines[-1].startswith("Score when going first: 100.0%")


@pytest.mark.parametrize(
    ("wins", "losses", "verdict"), [(7, 3, "No side or matchup"), (70, 30, "a is too strong")]
)
def test_a_side_is_called_too_strong_only_on_enough_evidence(wins, losses, verdict):
    found = found_in(*[outcome()] * wins, *[outcome(winner=AWAY)] * losses)
    assert verdicts.of_balance(Wording(quick_plan(1), "en"), found)[0].startswith(verdict)
