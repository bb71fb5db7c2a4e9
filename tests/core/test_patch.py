import copy

from hypothesis import given
from hypothesis import strategies as st

from arbitro.core.patch import changes, patched

keys = st.sampled_from("abc")
values = st.recursive(
    st.none() | st.integers(0, 3) | keys,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner, max_size=2),
)
boards = st.dictionaries(keys, values)


@given(boards, boards)
def test_changes_turn_one_board_into_the_other_and_leave_the_first_alone(before, after):
    untouched = copy.deepcopy(before)
    assert patched(before, changes(before, after)) == after
    assert before == untouched


def test_only_what_changed_is_stored():
    assert changes({"a": [1, {"x": 2}], "b": 0}, {"a": [1, {"x": 3}], "b": 0}) == [
        [["a", 1, "x"], 3]
    ]
