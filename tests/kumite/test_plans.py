"""Several actions sent as one, and why a fighter was not asked."""

import pytest

from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HOME
from tests.kumite.dojo import card, facing_off, holding
from tests.support.assisted import assisted, notes

WEST = Action("step", direction="west")


def test_a_walk_is_taken_back_whole_and_no_further():
    table = facing_off({"mp": 9})
    assistant = assisted(table)
    table.act("step", direction="south")
    assistant.play(WEST, [WEST, Action("turn", facing="east")])
    assert table.squares[HOME] == "b3"
    table.driver.undo(HOME)
    assistant.forget_undone()
    assert table.squares[HOME] == "d3"
    table.act("step", direction="west").act("step", direction="west").driver.undo(HOME)
    assert table.squares[HOME] == "c3"


def test_what_follows_a_roll_or_the_end_of_the_turn_is_left_out():
    table = facing_off(holding("poke"))
    assisted(table).play(Action("play", card="poke"), [WEST])
    assert table.score(0, 0).squares[HOME] == "d4"
    assisted(table).play(Action("end-turn"), [WEST])
    assert (table.squares, table.asks) == (("d4", "d5"), (AWAY, "turn"))


def test_looking_ahead_stops_where_a_hidden_card_would_be_shown():
    cards = {"spy": card("neutral", "when: play; do: show_hand(rival)")}
    table = facing_off(holding("spy", "hop"), holding("poke", "cover", "boot"), cards=cards)
    planner, view = assisted(table).planner, table.driver.view(HOME)
    assert planner.ahead(view, [Action("play", card="hop")]).prompt == "turn"
    assert planner.ahead(view, [Action("play", card="spy")]) is None


@pytest.mark.parametrize(
    ("away", "why"),
    [
        (holding("poke"), "none"),
        (holding("cover", ap=0), "cost"),
        (holding("late-cover"), "opportunity"),
        (holding("aimed-cover", facing="north"), "zone"),
        (holding("cover", down=True), "down"),
        (holding("cover", "late-cover", ap=0), "other"),
    ],
)
def test_the_defender_alone_is_told_why_he_was_not_asked(away, why):
    table = facing_off(holding("poke"), away)
    assistant = assisted(table)
    table.act("play", card="poke")
    assert notes(assistant, AWAY) == [("kumite-skipped-defence", why)]
    assert notes(assistant, HOME) == []


def test_he_is_told_why_his_turn_ended():
    table = facing_off({"ap": 0, "mp": 2})
    assistant = assisted(table)
    table.act("step", direction="west")
    assert notes(assistant, HOME) == [("kumite-skipped-turn", None)]


@pytest.mark.parametrize("held", ["cover", "poke"])
def test_between_two_people_the_wait_to_pass_is_the_same_whatever_the_hand_holds(held):
    table = facing_off(holding("poke"), holding(held))
    table.driver.discreet = True
    questions = assisted(table, away=["no-card-fits"]).questions
    assert not questions.only_cards(table.request)
    assert table.act("play", card="poke").asks == (AWAY, "defend")
    assert questions.only_cards(table.request)
