import pytest
from hypothesis import given
from hypothesis import strategies as st

from arbitro.workshop.merging import changed_paths, merge
from arbitro.workshop.packs import new_document

BLANK = new_document("kumite", "Mine")


def merged(base, mine, theirs, choices=None):
    return merge(*({**BLANK, **each} for each in (base, mine, theirs)), choices or {})


def test_a_removal_and_an_addition_are_both_kept():
    document, conflicts = merged(
        {"cards": {"a": 1}}, {"without": {"cards": ["jab"]}}, {"cards": {"a": 1, "b": 2}}
    )
    assert (document, conflicts) == (
        {**BLANK, "cards": {"b": 2}, "without": {"cards": ["jab"]}},
        [],
    )


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "path"),
    [
        ({}, {"name": "A"}, {"name": "B"}, "name"),
        ({}, {"rules": {"rounds": 1}}, {"rules": {"rounds": 2}}, "rules.rounds"),
        ({"cards": {"a": 1}}, {}, {"cards": {"a": 2}}, "cards.a"),
        ({}, {"without": {"cards": ["jab"]}}, {"cards": {"jab": 2}}, "cards.jab"),
        ({}, {"pictures": {"s": {"a": "1"}}}, {"pictures": {"s": {"a": "2"}}}, "pictures.s.a"),
    ],
)
def test_two_changes_to_one_thing_conflict_until_one_is_chosen(base, mine, theirs, path):
    assert merged(base, mine, theirs)[1] == [tuple(path.split("."))]
    assert merged(base, mine, theirs, {path: "mine"}) == ({**BLANK, **mine}, [])
    assert merged(base, mine, theirs, {path: "theirs"}) == ({**BLANK, **theirs}, [])
    assert merged(base, mine, mine) == ({**BLANK, **mine}, [])


IDS = st.sampled_from("abc")
DOCUMENTS = st.fixed_dictionaries(
    {key: st.just(value) for key, value in BLANK.items()},
    optional={
        "cards": st.dictionaries(IDS, st.integers(0, 2)),
        "without": st.fixed_dictionaries({"cards": st.lists(IDS, unique=True)}),
    },
)


@given(DOCUMENTS, DOCUMENTS, DOCUMENTS)
def test_no_change_of_either_side_is_lost_without_a_conflict(base, mine, theirs):
    document, conflicts = merge(base, mine, theirs, {})
    for side in (mine, theirs):
        lost = set(changed_paths(base, side)) & set(changed_paths(side, document))
        assert lost <= set(conflicts)
