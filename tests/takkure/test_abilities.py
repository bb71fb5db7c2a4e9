"""What the words do, through texts in the manner of printed cards."""

from fractions import Fraction
from itertools import product

import pytest

from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HOME
from arbitro.core.flow import Roll
from tests.takkure.pitch import GAME, Pitch, at, named, tackled

PASS = {"receiver": "home:scrum_half"}


def skilled(player, abilities):
    skills = {"gift": named("Gift", kind="innate", abilities=abilities)}
    return {"stats": {player: {"skills": ["gift"], "strength": 7}}, "extra": {"skills": skills}}


def carded(abilities, moment="activation", **more):
    return {"extra": {"cards": {"new": named("New", moment=moment, abilities=abilities, **more)}}}


def play(abilities, home=None, away=None, **keys):
    """The wing has the ball at (10, 10), and plays the card."""
    home = {"wing": (10, 10), "hand": ["new"]} | (home or {})
    table = Pitch("home:wing", home, away, **carded(abilities), **keys)
    return table.act("card", card="new", player="home:wing")


def answer(table, player):
    return table.act("ability-respond", card="new", piece=table[player].id)


def use(table):
    table.driver.apply(table.request.options()[1])
    return table


def test_the_first_bruise_of_each_half_is_ignored():
    cap = skilled("home:full_back", "when: would_be_bruised; do: prevent; limit: 1; per: half")
    table = tackled(**cap).act("end").roll(7)
    assert (table["home:full_back"].down, table["home:full_back"].bruises) == (1, 0)


@pytest.mark.parametrize(("faces", "waiting"), [((5, 2), "first_action"), ((2, 5), "tackle")])
def test_a_dummy_annuls_a_tackle_if_it_wins_an_opposed_test(faces, waiting):
    dummy = "when: to_play(ordered(rivals, tackle)); if: carries"
    dummy += " | when: play; do: opposed_test(rival: that, success: prevent)"
    table = answer(tackled(home={"hand": ["new"]}, **carded(dummy)), "home:full_back")
    assert table.rolls(*faces).act("end").waiting == waiting


def test_a_high_kick_may_be_caught_by_a_rival():
    table = play("when: play; do: put_ball(12, ahead), contest_ball", away={"wing": (21, 10)})
    table.act("spot", at=at(20, 10)).act("catch", players=["away:wing"]).roll(1)
    assert (table.carrier, table.state.attacker) == (table["away:wing"], AWAY)


def test_a_fumbled_high_tackle_sends_the_tackler_off_once_the_action_is_over():
    high = "do: bonus(tackle, 3) | when: rolled(tackle, fumble); do: send_off"
    table = tackled(away={"hand": ["new"]}, **carded(high, "roll")).act("end")
    table.act("card", card="new", player=table["away:wing"].id).roll(12)
    assert (table.tests(), table["away:wing"].on_pitch) == ([("tackle", 10)], True)
    assert not table.roll(1)["away:wing"].on_pitch


def test_a_medic_brings_an_injured_player_back():
    table = play(
        "when: play; do: bring_back(chosen(sidelined))", {"forward": {"status": "injured"}}
    )
    assert (table["home:forward"].on_pitch, table["home:forward"].at) == (True, (3000, 10_000))


def test_two_players_swap_places():
    table = play("when: play; do: swap(with: chosen(mates(6)))", {"forward": (14, 10)})
    assert (table.carrier.at, table["home:forward"].at) == ((14_000, 10_000), (10_000, 10_000))


def test_only_a_team_that_is_winning_may_waste_time():
    wasting = "when: to_play; if: winning | when: play; do: run_clock"
    assert play(wasting, {"score": 1}).state.level == 4
    table = Pitch("home:wing", {"hand": ["new"]}, **carded(wasting))
    assert table.refused("card", card="new", player="home:wing") == ("card-not-allowed", "T38")


def test_a_support_runner_moves_after_a_tackle_on_a_team_mate():
    runner = "when: wins(rivals, tackle); if: one_of(opponent, mates(4)); do: move(2)"
    table = tackled(**skilled("home:scrum_half", runner)).act("end").rolls(3, 1)
    assert (table.waiting, table.request.player) == ("free_move", table["home:scrum_half"])


@pytest.mark.parametrize(("x", "target"), [(6, 7), (3, 4)])
def test_a_wet_ball_hinders_every_pass_and_long_ones_more(x, target):
    wet = "when: play; do: bonus(everybody, pass, -1, until_kick_off), "
    wet += "whenever(before_roll(everybody, pass), until_kick_off, long_pass, bonus(that, -1))"
    table = play(wet, {"scrum_half": (x, 10)}).idle().move("home:wing").defend()
    assert table.act("pass", **PASS).roll(1).tests() == [("pass", target)]


def test_a_charm_changes_a_die_only_where_that_turns_the_result():
    charm = "when: rolled; do: choose([change_die(-1), change_die(1)]); limit: 1; per: half"
    keys = {"tacklers": (), "x": 29, **skilled("home:full_back", charm)}
    assert tackled(**keys).act("try").roll(10).waiting == "choose_kicker"
    assert use(tackled(**keys).act("try").roll(8)).state.teams[HOME].score == 1


def test_a_forbidden_order_is_refused_and_never_suggested():
    table = play("when: play; do: forbid(rivals, tackle)", away={"wing": (12, 10)})
    table.move("home:wing")
    assert table.refused("orders", orders=table.orders(wing="tackle")) == ("forbidden", "T38")
    assert "tackle" not in [order["do"] for order in table.request.default()["orders"]]


def test_a_player_may_lose_his_skills():
    table = play("when: play; do: no_skills, bonus", away={"wing": (11.2, 10)})
    assert table.move("home:wing").defend(wing="tackle").act("dodge").request.count == 1


def test_a_declared_move_is_lost_if_he_is_felled_first():
    trip = carded("when: play; do: knock_down(active)", "defence")
    table = Pitch("home:wing", {"wing": (10, 10)}, {"hand": ["new"]}, **trip)
    table.move("home:wing", (15, 10)).act("card", card="new", player="away:wing").roll(1).defend()
    assert table["home:wing"].at == (10_000, 10_000)


def test_hands_are_drawn_discarded_and_shown():
    table = play(
        "when: to_play; cost: discard_cards | when: play; do: rival_discards(at_random), see_hand",
        {"hand": ["new", "t-run"]},
        {"hand": ["t-hit", "t-cover"]},
    ).draw("t-hit")
    assert table.state.teams[HOME].discards == ["new", "t-run"]
    assert table.driver.view(HOME).state.teams[AWAY].hand == ["t-cover"]


def test_a_card_cannot_pay_for_itself():
    dear = carded("when: to_play; cost: discard_cards | do: bonus")
    table = Pitch("home:wing", {"hand": ["new"]}, **dear)
    assert table.refused("card", card="new", player="home:wing")[0] == "card-not-allowed"


def test_two_copies_go_with_one_roll():
    twice = carded("do: bonus(pass, 1)", "roll", copies=2)
    table = tackled(tacklers=(), home={"hand": ["new", "new"]}, **twice)
    assert table.refused("pass", cards=["new"] * 3, **PASS)[0] == "card-not-held"
    assert table.act("pass", cards=["new"] * 2, **PASS).roll(1).tests() == [("pass", 10)]


def test_cards_that_bring_each_other_back_come_to_an_end():
    again = named("Again", moment="activation", abilities="when: play; do: take_back")
    extra = {"cards": {"one": again, "two": again}}
    table = Pitch("home:wing", {"hand": ["one"], "discards": ["two"]}, extra=extra)
    for card in ["one", "two"] * 6:
        table.act("card", card=card, player="home:wing")
    assert table.refused("card", card="one", player="home:wing")[0] == "card-not-allowed"


def test_extra_activations_cannot_stop_the_clock():
    table = Pitch(
        "home:wing", **skilled("home:wing", "when: activation_ends(team); do: gain_activations")
    )
    for _ in range(8):
        table.idle()
    assert table.told("stalled")


def test_an_answering_card_is_asked_for_whether_or_not_it_is_held():
    jam = carded("when: to_play(declares(rivals, pass)) | when: play; do: prevent")

    def waits_for(**away):
        table = tackled(tacklers=(), away=away, **jam)
        table.driver.discreet = True
        return table.act("pass", **PASS).waiting

    assert waits_for(hand=["new"]) == waits_for(hand=["t-run"]) == "ability-answer"
    assert waits_for(hand=["t-run"], discards=["new"]) == "pass"


def chance_in_play(driver, code):
    """By rolling every die, but for those that only say whether a player falls or is bruised."""
    while driver.request.kind in ("stay_up", "resistance"):
        driver.apply([1])
    request = driver.request
    if any(event.code == code for event in driver.events):
        return Fraction(1)
    if not isinstance(request, Roll):
        return Fraction(0)
    found = Fraction(0)
    for faces in product(range(1, 13), repeat=request.count):
        twin = driver.copy()
        twin.apply(list(faces))
        found += chance_in_play(twin, code)
    return found / 12**request.count


@pytest.mark.parametrize(
    ("player", "abilities"),
    [
        ("away:wing", "when: before_roll(tackle); do: test(success: bonus(2), failure: bonus(-1))"),
        ("home:full_back", "when: declares; do: test(control, failure: hinder(tackle, 3))"),
    ],
)
def test_odds_count_what_abilities_roll_first(player, abilities):
    table = tackled(**skilled(player, abilities))
    odds = table.preview("dodge")["odds"]
    named_first = odds["rivals"][0]["pending"] or [test["test"] for test in odds["first"]]
    assert named_first in (["skills.gift"], ["control"])
    played = chance_in_play(table.act("dodge").driver, "takkure-dodged")
    assert Fraction(odds["success"]["fraction"]) == played


def test_a_card_in_force_in_a_state_of_version_1_stays_in_force():
    table = Pitch("home:wing", {"wing": (5, 10)})
    stored = GAME.store(table.state) | {"abilities": {"cards": [[], [], ["t-run"]]}}
    state = GAME.restore(table.driver.setup.content.built, stored)
    move = Action("move", player="home:wing", to=at(14, 10))
    assert next(GAME.step(state)).accept(move)["path"] == [at(14, 10)]


def test_a_pack_of_format_1_keeps_the_keys_of_a_house_card_that_it_does_not_give():
    effects = [{"effect": "bonus", "on": "pass"}]
    old = {
        "game": "takkure",
        "cards": {"still-mind": {"effects": effects}, "dive": {"int_test": True}},
    }
    cards = GAME.content_format.upgraded(old)["cards"]
    tested = {"when": "to_play", "cost": "pass_test"}
    assert cards["still-mind"]["abilities"] == [tested, {"do": ["bonus(pass, 1)"]}]
    assert cards["dive"]["abilities"] == [tested, {"do": ["bonus(try, 3)"]}]
