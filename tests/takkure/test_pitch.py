import math
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arbitro.games.takkure.rules.pitch.geometry import clearance, distance, length, squared
from arbitro.games.takkure.rules.pitch.paths import advance, find_path, overlapped
from arbitro.games.takkure.rules.pitch.placing import at_arrow, fits, nearest_free, slide
from tests.takkure.pitch import Pitch, at

PITCH = Pitch().state.pitch


def dropped(arrow, receiver=(10, 10), away=None):
    table = Pitch("home:wing", {"wing": (14, 14), "forward": receiver}, away)
    table.move("home:wing").defend().act("pass", receiver="home:forward")
    return table.rolls(12, 12, arrow).state.ball


def test_t6_nothing_leaves_the_pitch():
    table = Pitch("home:wing", {"wing": (10, 2)})
    assert table.refused("move", player="home:wing", to=at(10, 0.599)) == ("leaves-the-pitch", "T6")
    assert table.move("home:wing", (10, 0.6)).waiting == "defence"


def test_t6_the_sizes_are_house_values():
    rules = {"pitch_length": 40, "pitch_width": 24, "base_size": 1, "try_line": 4}
    table = Pitch("home:wing", {"wing": (35.5, 23.5)}, extra={"rules": rules})
    assert table.move("home:wing").defend().act("try").roll(1).state.teams[0].score == 1


@pytest.mark.parametrize(
    ("arrow", "place"),
    [(12, (11.8, 10)), (3, (10, 11.8)), (6, (8.2, 10)), (9, (10, 8.2)), (2, (10.9, 11.559))],
)
def test_t7_the_ball_touches_the_template_at_its_arrow_with_12_to_the_away_end(arrow, place):
    assert math.dist(dropped(arrow), at(*place)) < 2


def hour(ball):
    return math.degrees(math.atan2(ball[1] - 10_000, ball[0] - 10_000)) / 30 % 12


def test_t8_a_blocked_12_slides_towards_1_and_stops_at_the_first_place_that_fits():
    ball = dropped(12, away={"wing": (11.8, 10)})
    assert 0 < hour(ball) < 1
    assert 900 <= math.dist(ball, at(11.8, 10)) <= 902
    assert 1800 <= math.dist(ball, at(10, 10)) <= 1802


def test_t8_a_blocked_7_slides_towards_6():
    assert 6 < hour(dropped(7, away={"wing": (8.441, 9.1)})) < 7


def test_t8_the_edge_blocks_too():
    x, y = dropped(9, receiver=(10, 1))
    assert y == 300
    assert x < 10_000


def test_t8_after_a_full_lap_it_takes_the_nearest_free_place():
    centre = (10_000, 10_000)
    ring = [
        (
            10_000 + round(1800 * math.cos(i * math.pi / 4)),
            10_000 + round(1800 * math.sin(i * math.pi / 4)),
        )
        for i in range(8)
    ]
    place = slide(centre, 1800, at_arrow(centre, 12, 1800), 1, 300, ring, PITCH)
    assert fits(place, 300, ring, PITCH)
    assert distance(place, (11_800, 10_000)) <= 902


@pytest.mark.parametrize("down", [0, 1])
def test_t9_players_block_standing_or_down_and_are_walked_round(down):
    table = Pitch("home:wing", {"wing": (10, 10)}, {"wing": {"at": [12, 10], "down": down}})
    table.move("home:wing").defend()
    assert table.refused("move", path=[at(14, 10)]) == ("way-blocked", "T9")
    assert table.refused("move", to=at(12.5, 10)) == ("place-taken", "T9")
    assert table.refused("move", to=at(17, 10)) == ("no-way", "T9")
    table.act("move", to=at(14, 10))
    shortest = 2 * 1.6 + 1.2 * 2 * math.asin(0.6)
    assert shortest - 0.05 < table.told("moved")[0]["inches"] < shortest + 0.1


def test_t9_a_base_may_brush_another_but_not_overlap_it():
    table = Pitch("home:wing", {"wing": (10, 10)}, {"wing": (12, 11.2)}).move("home:wing").defend()
    assert table.refused("move", path=[at(14, 10.001)]) == ("way-blocked", "T9")
    assert table.act("move", path=[at(14, 10)])["home:wing"].at == (14_000, 10_000)


def test_t9_only_the_carrier_has_contact_with_defenders():
    table = Pitch("home:wing", {"wing": (5, 5), "forward": (10, 10)}, {"wing": (11.2, 10)})
    table.move("home:forward").defend(wing="tackle")
    assert not table["away:wing"].reached
    assert table.refused("charge") == ("not-carrier", "T35")


points = st.tuples(st.integers(600, 7000), st.integers(600, 7000))


def apart(bases):
    kept = []
    for base in bases:
        if overlapped(base, kept, 1200) < 0:
            kept.append(base)
    return kept


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(points, min_size=2, max_size=8).map(apart), points, st.integers(0, 9000))
def test_found_paths_and_places_are_always_legal(bases, goal, limit):
    start, *others = bases
    paths = [
        [advance(start, goal, limit, others, PITCH)],
        find_path(start, [goal], 0, limit, others, PITCH),
    ]
    for path in filter(None, paths):
        assert length(start, path) <= limit
        for a, b in pairwise([start, *path]):
            assert PITCH.holds(b, 600)
            assert all(clearance(a, b, base, 1200) >= 0 for base in others)
    place = nearest_free(goal, 600, bases, PITCH)[0]
    assert fits(place, 600, bases, PITCH)
    grid = [
        (goal[0] + x, goal[1] + y) for x in range(-1200, 1201, 300) for y in range(-1200, 1201, 300)
    ]
    nearer = [p for p in grid if math.sqrt(squared(goal, p)) < distance(goal, place) - 4]
    assert not [p for p in nearer if fits(p, 600, bases, PITCH)]
