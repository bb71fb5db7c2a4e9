from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HIDDEN, HOME
from tests.takkure.pitch import GAME, PLAYS, Pitch, at, card, named, step, tackled

PASS = {"receiver": "home:scrum_half"}


def test_t38_a_card_is_played_at_its_moment_lasts_the_activation_and_is_discarded():
    table = Pitch("home:wing", {"wing": (5, 10), "hand": ["t-run", "t-cover"]})
    assert table.refused("card", card="t-cover", player="home:wing") == ("wrong-moment", "T38")
    table.act("card", card="t-run", player="home:wing")
    assert not table.driver.can_undo(HOME)
    assert table.refused("card", card="t-run", player="home:wing") == ("card-not-held", "T38")
    table.move("home:wing", (14, 10)).defend().act("end")
    assert table.refused("move", player="home:wing", to=at(22, 10))[0] == "too-far"
    assert table.state.teams[HOME].discards == ["t-run"]


def test_t38_a_card_that_fails_its_int_test_is_spent_for_nothing():
    for face, target in ((7, 11), (8, 8)):
        table = (
            tackled(home={"hand": ["t-think"]})
            .act("pass", cards=["t-think"], **PASS)
            .rolls(face, 1)
        )
        assert table.tests() == [("intelligence", 7), ("pass", target)]
        assert table.state.teams[HOME].hand == []


def test_t38_a_card_must_bear_on_the_roll():
    assert tackled(home={"hand": ["t-pass"]}).refused("dodge", cards=["t-pass"]) == (
        "card-useless",
        "T38",
    )


def test_t38_the_attacker_declares_first_and_orders_the_cards():
    table = tackled(home={"hand": ["t-pass"]}, away={"hand": ["t-hit"]})
    table.act("pass", cards=["t-pass"], **PASS)
    assert [event["card"] for event in table.told("card-played")] == ["t-pass"]
    tackler = table["away:wing"].id
    table.act("card", card="t-hit", player=tackler)
    assert (table.waiting, table.request.seat) == ("card_order", HOME)
    table.act("resolve", card="t-hit", player=tackler).rolls(2, 1)
    assert table.tests() == [("pass", 10), ("tackle", 9)]


def test_t38_a_window_opens_on_public_facts_alone():
    def waits_for(**away):
        table = tackled(away=away)
        table.driver.discreet = True
        return table.act("end").waiting

    assert waits_for(hand=["t-hit"]) == waits_for(hand=["t-run"]) == "respond"
    assert waits_for(hand=[]) == "tackle"
    others = [one for one in tackled().state.teams[AWAY].club.cards if one != "t-run"]
    assert waits_for(hand=["t-run"], discards=others) == "tackle"


def test_t38_a_card_may_reroll_a_failure():
    table = tackled(tacklers=(), x=29, home={"hand": ["t-again"]}).act("try").roll(12)
    table.act("card", card="t-again", player=table["home:full_back"].id).roll(1)
    assert table.state.teams[HOME].score == 1


def playing(away=None, **home):
    side = {"wing": (10, 10), "full_back": (8, 13), "plays": list(PLAYS)} | home
    return Pitch("home:wing", side, away)


def lay(table, play, *points):
    players = [] if play == "t-crash" else ["home:full_back"]
    return table.act("play", play=play, players=players, path=[at(*point) for point in points])


def test_t39_a_play_lies_face_down_until_the_defence_has_acted():
    table = lay(playing(), "t-switch", (13, 10))
    view = table.driver.view(AWAY)
    assert view.board["activation"]["play"] == view.state.play == HIDDEN
    assert view.board["activation"]["partners"] == [table["home:full_back"].id]
    assert GAME.board(table.defend().state)["activation"]["play"] == "t-switch"
    assert not table.driver.can_undo(AWAY)


def test_t39_its_actions_follow_in_order_and_only_the_carrier_takes_a_token():
    table = lay(playing(), "t-switch", (13, 10)).defend()
    assert table.refused("pass", receiver="home:full_back") == ("not-in-play", "T39")
    assert table.refused("move", to=at(11.001, 13))[0] == "too-far"
    table.act("move", to=at(11, 13))
    assert table.refused("pass", receiver="home:forward") == ("not-the-receiver", "T39")
    table.act("pass").roll(1).act("move", to=at(15, 13))
    assert (table.tests(), table.carrier.at) == ([("pass", 11)], (15_000, 13_000))
    assert (table["home:wing"].activations, table["home:full_back"].activations) == (1, 0)
    assert table.refused("play", play="t-switch") == ("play-used", "T39")


def test_t39_a_play_needs_the_ball_and_its_partners():
    assert (
        Pitch((5, 5), {"plays": ["t-loop"]}).refused("play", play="t-loop")[0] == "play-needs-ball"
    )
    assert playing().refused("play", play="loop")[0] == "play-not-chosen"
    table = playing(forward={"down": 1})
    for players in ([], ["home:wing"], ["home:forward"], ["home:full_back", "home:scrum_half"]):
        assert table.refused("play", play="t-loop", players=players) == ("play-partners", "T39")


def test_t39_tackles_oppose_the_first_action_that_the_carrier_rolls_for():
    table = lay(playing({"wing": (11.2, 10)}), "t-switch").defend(wing="tackle").act("move")
    table.act("pass").rolls(1, 2, 1)
    assert [test for test, _ in table.tests()] == ["pass", "tackle", "resistance"]
    assert table.waiting == "first_action"


def test_t39_breaking_off_leaves_the_tackles_unopposed():
    table = lay(playing({"wing": (11.2, 10)}), "t-switch").defend(wing="tackle")
    assert table.act("end").waiting == "tackle"


def test_t39_a_stealer_rolls_once_against_the_first_pass_that_crosses_him():
    table = lay(playing({"wing": (10, 12)}, full_back=(10, 14)), "t-loop").defend(wing="steal")
    table.act("pass").rolls(5, 1).act("pass").roll(5)
    assert [test for test, _ in table.tests()] == ["pass", "steal", "pass"]
    assert (table.carrier, table.waiting) == (table["home:wing"], "first_action")


def test_t39_the_play_ends_if_the_ball_is_lost():
    table = lay(playing(), "t-switch").defend().act("move").act("pass").rolls(12, 12, 6)
    assert table.waiting == "first_action"


def test_t39_a_charge_is_skipped_if_nobody_tackles():
    assert lay(playing(), "t-crash").defend().request.params()["do"] == "move"


def test_t39_a_downed_carrier_may_start_a_play_but_not_move():
    table = playing(wing={"at": [10, 10], "down": 1})
    assert table.refused("play", play="t-pick", to=at(11, 10))[0] == "is-down"
    lay(table, "t-pick").defend().act("move", to=at(10, 11.2)).act("pick_up").roll(1)
    assert table.carrier is table["home:full_back"]


def test_t38_a_card_against_tackles_is_no_use_to_a_player_who_is_not_tackled():
    extra = {"cards": {"fend": card("roll", {"effect": "hinder", "on": "tackle", "amount": 2})}}
    home = {"wing": (10, 10), "forward": (8.8, 10), "hand": ["fend"]}
    table = Pitch("home:wing", home, {"wing": (11.2, 10)}, extra=extra)
    table.move("home:forward").defend(wing="tackle")
    assert table.refused("pick_up", cards=["fend"]) == ("card-useless", "T38")


def test_t39_a_play_is_not_previewed_with_the_odds_of_plain_second_actions():
    assert playing().preview("play", play="t-loop")["next"] == []


def test_t39_t41_a_fourth_fatigue_token_injures_before_the_next_action_of_a_play():
    extra = {
        "plays": {"weave": named("Weave", steps=[step("carrier", "dodge"), step("carrier", "try")])}
    }
    home = {"wing": {"at": [29, 10], "inactive_fatigue": 3}, "plays": ["weave"]}
    table = Pitch("home:wing", home, {"wing": (27.8, 10)}, extra, abilities=("overdrive", "none"))
    table.act("play", play="weave").defend(wing="tackle").act("dodge")
    table.rolls((11, 11), 1).act("reroll").roll(5, 5).act("end").rolls(4, 3)
    assert (table["home:wing"].on_pitch, table.waiting) == (False, "first_action")


def test_an_offered_action_is_recorded_just_as_it_will_be_when_replayed():
    table = tackled(tacklers=(), abilities=("pack", "none"), home={"hand": ["t-pass"], "pool": 1})
    for option in table.request.options():
        assert repr(table.request.accept(Action.from_json(option.to_json()))) == repr(option)
