"""T44: use it or lose it."""

import pytest

from arbitro.core.basics import AWAY, HOME
from arbitro.core.language import LANGUAGES, say
from arbitro.games.takkure.rules.match.stalling import walled_in, would_lose_ball
from tests.takkure.pitch import GAME, RULES, Pitch

NEAR = {"forward": (14, 4), "wing": (3.5, 3.5)}
CORNER = {"wing": (0.6, 0.6), "forward": (1.48, 1.48)}
TOUCHLINE = {"wing": (10, 0.6), "forward": (9.12, 1.48), "scrum_half": (10.88, 1.48)}
BENCH = {"full_back": (5, 16)}


def idle(table, times):
    for _ in range(times):
        table.idle()
    return table


def last_run(x, start=10, **keys):
    """The wing spends the draw's last token on a run along the pitch."""
    table = Pitch("home:wing", {"wing": (start, 10)}, tokens=1, contested=False, **keys)
    return table.move("home:wing", (x, 10)).defend().act("end")


def verdict(table):
    return [event["reason"] for event in table.told("stalled")]


@pytest.mark.parametrize(
    ("ball", "home"),
    [
        ("home:wing", CORNER),
        ("home:wing", TOUCHLINE),
        ((0.3, 0.3), {"forward": (1.48, 1.48), "wing": (0.6, 0.6)}),
        ((10, 0.3), TOUCHLINE),
    ],
    ids=["corner", "touchline", "loose in the corner", "loose on the touchline"],
)
def test_a_shielded_ball_is_lost_after_one_draw(ball, home):
    table = idle(Pitch(ball, home, NEAR), 3)
    assert walled_in(table.state)
    assert (would_lose_ball(table.state), table.waiting) == (True, "first_action")
    table.idle()
    assert (verdict(table), table.waiting, table.request.seat) == (["short"], "choose_kicker", AWAY)


@pytest.mark.parametrize(("x", "lost"), [(12, []), (11.999, ["short"]), (8, ["short"])])
def test_two_inches_keep_the_ball(x, lost):
    assert verdict(last_run(x)) == lost


def test_away_gains_ground_towards_smaller_x():
    table = Pitch("away:wing", away={"wing": (20, 10)})
    assert GAME.board(table.state)["stalling"]["line"] == 18_000
    idle(table.move("away:wing", (18, 10)).defend().act("end"), 3)
    assert (verdict(table), table.state.tokens) == ([], 4)


def test_going_forwards_and_back_gains_nothing():
    table = Pitch("home:wing", {"wing": (10, 10)}).move("home:wing", (16, 10)).defend().act("end")
    assert not would_lose_ball(table.state)
    idle(table.move("home:wing", (10, 10)).defend().act("end"), 2)
    assert verdict(table) == ["short"]


def test_each_draw_must_gain_its_own_ground():
    assert verdict(idle(last_run(17), 4)) == ["short"]


def test_passing_to_and_fro_is_no_way_out():
    table = Pitch("home:wing", {"wing": (10, 10), "full_back": (10, 12)})
    for passer, receiver in [("wing", "full_back"), ("full_back", "wing")] * 2:
        table.move(f"home:{passer}").defend().act("pass", receiver=f"home:{receiver}").roll(2)
    assert verdict(table) == ["short"]


def test_a_wall_that_creeps_along_the_touchline_gains_nothing():
    """The carrier steps from one pocket into the next, and no tackle can reach his move."""
    home = TOUCHLINE | {"forward": (9, 1.3), "scrum_half": (11, 1.3), "full_back": (13, 1.3)}
    away = {"forward": (10, 3), "wing": (12, 3), "full_back": (11, 4), "scrum_half": (15, 1)}
    table = Pitch("home:wing", home, away, tokens=1, contested=False).move("home:wing", (12, 0.6))
    assert "tackle" not in [order["do"] for order in table.request.default()["orders"]]
    assert verdict(table.defend().act("end")) == ["walled_in"]


def test_a_wall_that_opens_only_after_the_last_orders_gains_nothing():
    home = {"wing": (8, 0.6), "forward": (7, 1.28), "scrum_half": (9, 1.28)}
    table = Pitch("home:wing", home, tokens=1, contested=False, drawn_at=6).move("home:forward")
    assert verdict(table.defend().act("move", to=[7000, 5000])) == ["walled_in"]
    table = Pitch("home:wing", home, tokens=1, contested=False, drawn_at=6)
    assert verdict(table.move("home:wing", (8, 5)).defend().act("end")) == []


def test_room_for_a_defender_is_not_enough_if_he_cannot_get_there():
    wall = {"forward": (1.3, 4.4), "scrum_half": (2.9, 2.9), "full_back": (4.4, 1.3)}
    assert walled_in(Pitch("home:wing", {"wing": (0.6, 0.6), **wall}).state)
    assert not walled_in(
        Pitch("home:wing", {"wing": (0.6, 0.6), **wall}, {"wing": (2.4, 0.6)}).state
    )
    assert not walled_in(Pitch("home:wing", {"wing": (0.6, 0.6), **wall, **BENCH}).state)


@pytest.mark.parametrize("ball", [(0.3, 0.3), (10, 0.3), (31.7, 19.7), (16, 10)])
def test_a_loose_ball_by_itself_is_never_walled_in(ball):
    assert not walled_in(Pitch(ball, away={"wing": (20, 0.6)}).state)


def test_a_carrier_with_one_side_open_is_not_walled_in():
    home = {"wing": (10, 0.6), "scrum_half": (10.88, 1.48)}
    assert not walled_in(Pitch("home:wing", home).state)


def test_the_try_line_is_far_enough_and_beyond_it_there_is_nothing_to_gain():
    assert verdict(last_run(28.4, start=27.5)) == []
    assert verdict(last_run(31.4, start=28.4)) == ["in_goal"]


@pytest.mark.parametrize(
    ("x", "strength", "lost"),
    [(11.2, 7, []), (20, 7, ["short"]), (11.2, 1, ["short"])],
    ids=["a tackle that reached", "one that did not", "one that could not succeed"],
)
def test_only_a_real_roll_for_the_ball_is_a_challenge(x, strength, lost):
    stats = {"away:wing": {"strength": strength}, "home:wing": {"skills": ["slippery"]}}
    slippery = {
        **GAME.house.data["skills"]["slippery"],
        "effects": [{"effect": "hinder", "on": "tackle"}],
    }
    table = Pitch(
        "home:wing",
        {"wing": (10, 10)},
        {"wing": (x, 10)},
        stats=stats,
        extra={"skills": {"slippery": slippery}},
    )
    table.idle(wing="tackle").rolls(*([12, 1] if x < 20 else [1]))
    assert verdict(idle(table, 3)) == lost


def test_a_challenge_lasts_for_one_draw():
    table = idle(Pitch((10, 10), away={"wing": (10.9, 10)}).idle(wing="steal").roll(12), 3)
    assert (verdict(table), table.state.tokens, table.state.attacker) == ([], 4, HOME)
    assert verdict(idle(table, 4)) == ["short"]


def test_the_rule_can_be_turned_off_or_made_harder():
    assert verdict(last_run(10.5, extra={"rules": RULES | {"stalling_rule": False}})) == []
    assert verdict(last_run(13, extra={"rules": RULES | {"stalling_gain": 3.5}})) == ["short"]


def test_a_position_in_the_middle_of_a_draw_is_judged_only_if_it_says_how():
    assert not would_lose_ball(Pitch("home:wing", {"wing": (10, 10)}, tokens=1).state)
    assert would_lose_ball(Pitch("home:wing", {"wing": (10, 10)}, tokens=1, drawn_at=9).state)
    assert not would_lose_ball(Pitch("home:wing", {"wing": (10, 10)}, tokens=1, drawn_at=8).state)


@pytest.mark.parametrize("language", LANGUAGES)
def test_both_coaches_are_warned_in_the_log_on_the_board_and_in_the_terminal(language):
    table = (
        Pitch("home:wing", {"wing": (10, 10)}).move("home:wing", (10.55, 10)).defend().act("end")
    )
    assert (table.told("stall-warning"), GAME.board(table.state)["stalling"]["urgent"]) == (
        [],
        False,
    )
    warnings = idle(table, 2).told("stall-warning")
    assert [(one["tokens"], one["inches"]) for one in warnings] == [(2, 1.5), (1, 1.5)]
    board, names = GAME.board(table.state), table.driver.setup.glossary(language)
    assert board["stalling"] == {"line": 12_000, "inches": 1.5, "reason": "short", "urgent": True}
    text = GAME.draw_text(board, {}, names, language)
    assert ("T44" in text, text.count("!") > 10) == (True, True)
    for reason in ("short", "walled_in", "in_goal"):
        for code in ("takkure-stall-warning", "takkure-stalled"):
            assert say(language, code, {**warnings[0], "reason": reason}, names).endswith(".")


def test_a_board_from_before_the_rule_is_still_drawn():
    table = Pitch("home:wing", {"wing": (10, 10)})
    board, names = GAME.board(table.state), table.driver.setup.glossary("en")
    del board["stalling"]
    assert "!" not in GAME.draw_text(board, {}, names, "en")
    assert GAME.draw_svg(board, names).endswith("</svg>")
