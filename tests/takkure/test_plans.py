"""Plans and standing answers: what is played for a coach, and when he is asked after all."""

import pytest

from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HOME
from arbitro.core.errors import IllegalActionError
from tests.support.assisted import assisted, notes
from tests.support.matches import stored
from tests.takkure.pitch import Pitch, at, tackled
from tests.takkure.test_match import dealt

RUN = Action("move", player="home:wing", path=[at(12, 10)])
PASS = Action("pass", receiver="home:full_back")
RUN_ON = Action("move", to=at(18, 10))


def running(*then):
    home = {"wing": (10, 10), "full_back": (8, 10)}
    table = Pitch("home:wing", home, {"wing": (15, 11.5), "forward": (28, 18)})
    assistant = assisted(table)
    assistant.play(RUN, then)
    return table, assistant


def test_the_rival_defends_before_the_second_action_and_is_shown_nothing_of_it():
    (planned, _), (plain, _) = running(PASS), running()
    assert planned.waiting == "defence"
    assert stored(planned.driver) == stored(plain.driver)


def test_a_defence_that_changes_nothing_lets_the_plan_go_on():
    table, assistant = running(PASS)
    table.defend(forward=("press", 27, 18)).roll(1)
    assert table.carrier is table["home:full_back"]
    assert notes(assistant, HOME) == []


@pytest.mark.parametrize(
    ("second", "order", "why"),
    [
        (PASS, ("press", 12.5, 11.5), "odds"),
        (PASS, "tackle", "options"),
        (Action("move", to=at(12, 4)), "tackle", "options"),
        (RUN_ON, ("move", 15, 10), "illegal"),
    ],
)
def test_he_is_asked_again_and_told_why_if_the_defence_matters(second, order, why):
    table, assistant = running(second)
    assert table.defend(wing=order).waiting == "second_action"
    assert (notes(assistant, HOME), notes(assistant, AWAY)) == ([("plan-upset", why)], [])
    assert assistant.seats[HOME].plan == []


def test_an_illegal_step_refuses_the_whole_plan():
    table = Pitch("home:wing", {"wing": (10, 10)})
    before = stored(table.driver)
    with pytest.raises(IllegalActionError, match="T34"):
        assisted(table).play(RUN, [Action("dodge")])
    assert stored(table.driver) == before


def test_a_plan_ends_with_its_activation():
    table, assistant = running(RUN_ON, Action("wait", player="home:forward"))
    assert table.defend().waiting == "first_action"
    assert (table["home:wing"].at, assistant.seats[HOME].plan) == ((18_000, 10_000), [])


def test_the_runs_and_the_pass_of_a_set_play_go_as_one():
    home = {"wing": (10, 10), "full_back": (8, 10), "plays": ["t-switch"]}
    table = Pitch("home:wing", home)
    laid = Action("play", play="t-switch", players=["home:full_back"], path=[at(12, 10)])
    assisted(table).play(laid, [Action("move", to=at(10, 11)), Action("pass")])
    assert table.defend().roll(1).carrier is table["home:full_back"]


def kicking_off(**standing):
    table = dealt().default(2).roll(1)
    return table, assisted(table, **standing)


def next_prompt(assistant, *actions):
    seat = assistant.driver.prompt.seat
    then = assistant.planner.ahead(assistant.driver.view(seat), actions)
    return then and then.prompt


def test_at_a_kick_off_nobody_decides_before_he_has_seen_the_rival_s_step():
    table, assistant = kicking_off()
    follows = []
    while table.waiting != "kick":
        follows.append((table.waiting, next_prompt(assistant, table.request.default())))
        table.default()
    assert follows == [
        ("set_up_kickers", None),
        ("set_up", None),
        ("template", "kick_off_moves"),
        ("kick_off_moves", None),
        ("kick_off_moves", None),
    ]


@pytest.mark.parametrize(("faces", "placed"), [([1], True), ([12, 6], False)])
def test_the_ball_goes_where_he_planned_only_if_the_kick_succeeds(faces, placed):
    table, assistant = kicking_off()
    kick = table.default(5).request.default()
    ball = assistant.planner.ahead(table.driver.view(HOME), [kick]).actions[3]
    assistant.play(kick, [ball])
    table.rolls(*faces)
    assert (ball in table.driver.inputs) == placed


def test_his_last_set_up_is_offered_again_without_those_who_have_left():
    table, assistant = kicking_off()
    assert assistant.offered_again(table.request) is None
    table.act("set_up", formation="top")
    places = table.driver.inputs[-1]["places"]
    later = tackled(tacklers=(), x=29, home={"forward": {"status": "out"}})
    again = assisted(later)
    again.seats[HOME].last_answers = assistant.seats[HOME].last_answers
    offered = again.offered_again(later.act("try").roll(2).act("receive").request)
    assert offered["places"] == {name: at for name, at in places.items() if "forward" not in name}


def test_a_standing_answer_is_given_for_its_own_seat_alone():
    for standing, waiting in [("home", "choose_kicker"), ("away", "set_up_kickers")]:
        table = tackled(tacklers=(), x=29)
        assistant = assisted(table, **{standing: ["always-receive"]})
        assert table.act("try").roll(2).waiting == waiting
    assert notes(assistant, AWAY) == [("takkure-skipped-always-receive", None)]
    assert notes(assistant, HOME) == []


@pytest.mark.parametrize("hand", [["t-hit"], ["t-run"]])
def test_never_responding_is_the_same_whatever_the_hand_holds(hand):
    table = tackled(away={"hand": hand})
    table.driver.discreet = True
    assistant = assisted(table, away=["never-respond"])
    assert table.act("dodge").waiting == "dodge"
    assert notes(assistant, AWAY) == [("takkure-skipped-never-respond", None)]
