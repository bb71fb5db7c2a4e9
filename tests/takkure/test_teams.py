import pytest

from arbitro.core.errors import ContentError
from tests.support.table import Table
from tests.takkure.pitch import GAME, Pitch, at, named, tackled

GRIT, PACK, OVERDRIVE = ("grit", "none"), ("pack", "none"), ("overdrive", "none")


def test_t10_a_line_up_has_one_player_for_each_position():
    table = Table("takkure", ("yamato", "dorikin"))
    for wrong in (["takeshi", "goro", "ren", "isamu"], ["takeshi", "mei", "neon", "isamu"], []):
        assert table.refusal("line_up", profiles=wrong).rule == "T10"
    table.act("line_up", profiles=["isamu", "mei", "goro", "ren"])
    assert [p.id for p in table.state.squad(0)] == [
        "home:goro",
        "home:mei",
        "home:ren",
        "home:isamu",
    ]


def test_t10_a_line_up_given_at_the_start_is_not_asked_for():
    options = {"lineups": [["goro", "mei", "ren", "isamu"], None]}
    table = Table("takkure", ("yamato", "dorikin"), options=options)
    assert (table.request.kind, table.request.seat) == ("line_up", 1)
    assert table.state.players[0].id == "home:goro"
    with pytest.raises(ContentError, match="T10"):
        Table("takkure", ("yamato", "dorikin"), options={"lineups": {"away": ["goro"]}})


def test_t10_every_house_roster_has_six_players():
    assert [len(club.roster) for club in GAME.house.built.clubs.values()] == [6, 6, 6]


@pytest.mark.parametrize(
    ("carrier", "kind", "dice"),
    [
        ("wing", "dodge", 2),
        ("wing", "charge", 1),
        ("forward", "charge", 2),
        ("forward", "dodge", 1),
    ],
)
def test_t11_sidestep_and_ram_give_two_dice(carrier, kind, dice):
    assert tackled(carrier).act(kind).request.count == dice


def test_t11_precise_pass_and_expert_tackler_give_two_dice():
    table = tackled("scrum_half", ["full_back"]).act("pass", receiver="home:wing")
    assert [len(test["dice"]) for test in table.rolls((1, 2), (3, 4)).told("test")] == [2, 2]


def test_t11_defensive_vision_doubles_the_defensive_move():
    table = Pitch("home:wing", away={"full_back": (20, 10), "wing": (20, 5)}).move("home:wing")
    assert table.refused("orders", orders=table.orders(wing=("move", 16.999, 5)))[0] == "too-far"
    assert (
        table.refused("orders", orders=table.orders(full_back=("move", 13.999, 10)))[0] == "too-far"
    )
    assert table.defend(full_back=("move", 14, 10))["away:full_back"].at == (14_000, 10_000)


def test_t11_which_position_has_which_skill_is_a_house_value():
    table = tackled("wing", extra={"rules": {"wing_skills": ["ram"]}})
    assert table.act("charge").request.count == 2


def thinker(**keys):
    skill = named(
        "Wits", kind="training", int_test=True, effects=[{"effect": "reroll", "on": "charge"}]
    )
    stats = {"home:full_back": {"skills": ["wits"]}}
    return tackled(stats=stats, extra={"skills": {"wits": skill}}, **keys).act("charge")


def test_t11_a_skill_may_test_int():
    assert [test for test, _ in thinker().rolls(9, 7, 3).tests()] == [
        "charge",
        "intelligence",
        "charge",
    ]
    assert thinker().rolls(9, 8).waiting == "tackle"


def test_t12_a_bruise_gives_the_player_a_token():
    table = tackled(abilities=GRIT).act("end").roll(7)
    assert [player.tokens for player in table.state.squad(0)] == [0, 0, 0, 1]


def test_t12_a_token_removes_a_ground_token_but_never_the_carriers():
    fallen = {"down": 1, "tokens": 1}
    table = Pitch(
        "home:wing", {"wing": fallen, "forward": fallen, "full_back": {"down": 1}}, abilities=GRIT
    )
    assert table.refused("token", player="home:wing", use="rise") == ("carrier-stays-down", "T12")
    assert table.refused("token", player="home:full_back", use="rise") == ("too-few-tokens", "T12")
    table.act("token", player="home:forward", use="rise")
    assert (table["home:forward"].down, table["home:forward"].tokens, table.state.tokens) == (
        0,
        0,
        4,
    )


def test_t12_a_token_turns_fatigue_inactive_in_defence_too():
    table = Pitch("away:wing", {"wing": {"fatigue": 1, "tokens": 1}}, abilities=GRIT).move(
        "away:wing"
    )
    table.act("token", player="home:wing", use="refresh")
    assert (table["home:wing"].fatigue, table["home:wing"].inactive_fatigue, table.waiting) == (
        0,
        1,
        "defence",
    )


def test_t12_a_token_rerolls_an_int_test():
    table = thinker(abilities=GRIT, home={"full_back": {"at": [10, 10], "tokens": 1}})
    table.rolls(9, 8).act("reroll").roll(2)
    assert (table.waiting, table["home:full_back"].tokens) == ("charge", 0)


def test_t13_a_try_a_tackle_and_a_charge_each_earn_a_token():
    assert tackled(tacklers=(), x=29, abilities=PACK).act("try").roll(2).state.teams[0].pool == 1
    assert tackled(abilities=PACK).act("charge").rolls(5, 2, 1).state.teams[0].pool == 1
    assert tackled(abilities=PACK[::-1]).act("end").roll(2).state.teams[1].pool == 1
    assert tackled(abilities=PACK).act("charge").rolls(5, 5).state.teams[0].pool == 0


def test_t13_tokens_add_up_to_three_to_one_roll():
    table = tackled(abilities=PACK, home={"pool": 4})
    assert table.refused("charge", boost=4) == ("boost-too-big", "T13")
    table.act("charge", boost=3).roll(1)
    assert (table.tests(), table.state.teams[0].pool) == ([("charge", 10)], 1)


def test_t13_a_defenders_boost_is_paid_only_if_he_rolls():
    away = {"wing": (11.2, 10), "forward": (20, 5), "pool": 2}
    table = Pitch("home:wing", {"wing": (10, 10)}, away, abilities=PACK[::-1]).move("home:wing")
    orders = [order | {"boost": 1} for order in table.orders(wing="tackle", forward="steal")]
    table.act("orders", orders=orders).act("end").roll(12).act("boost", boost=0).roll(1)
    assert (table.tests()[0], table.state.teams[1].pool) == (("tackle", 5), 1)


def test_t13_a_roll_with_no_prompt_of_its_own_may_be_boosted_too():
    table = (
        tackled(abilities=PACK, home={"pool": 2}).act("end").roll(3).act("boost", boost=2).roll(8)
    )
    assert (table.tests()[-1], table["home:full_back"].bruises) == (("resistance", 8), 0)


def test_t13_three_tokens_reroll_one_die_once():
    table = tackled("forward", abilities=PACK, home={"pool": 6}).act("charge").rolls((3, 11), 5)
    table.act("reroll").roll(2)
    assert table.told("test")[-1]["kept"] == [3]
    assert (table["home:forward"].down, table.state.teams[0].pool) == (1, 3)


def test_t13_five_tokens_take_a_card_back():
    table = Pitch("home:wing", {"pool": 9, "discards": ["t-run", "t-hit"]}, abilities=PACK)
    assert table.refused("recall", card="t-pass") == ("not-discarded", "T13")
    team = table.act("recall", card="t-run").state.teams[0]
    assert (team.hand, team.discards, team.pool) == (["t-run"], ["t-hit"], 4)
    assert table.refused("recall", card="t-hit") == ("too-few-tokens", "T13")


def overdriven(**tokens):
    home = {"full_back": {"at": [10, 10], **tokens}}
    return tackled(abilities=OVERDRIVE, home=home).act("dodge").rolls(9, 12).act("reroll")


@pytest.mark.parametrize(
    ("face", "result", "tokens"),
    [
        (6, "critical", (0, 0)),
        (4, "success", (0, 1)),
        (9, "failure", (0, 1)),
        (12, "fumble", (1, 0)),
    ],
)
def test_t14_a_ref_test_is_rerolled_once_for_an_inactive_token(face, result, tokens):
    table = overdriven().roll(face)
    assert table.told("test")[-1]["result"] == result
    assert (table["home:full_back"].fatigue, table["home:full_back"].inactive_fatigue) == tokens
    assert table.waiting == "stay_up"


def test_t14_the_token_is_added_to_an_inactive_one_and_may_be_his_fourth():
    table = overdriven(inactive_fatigue=3).rolls(4, 1).act("move", to=at(10, 12))
    assert table.waiting == "injury"


def test_t14_only_a_failed_ref_test_is_rerolled():
    assert tackled(abilities=OVERDRIVE).act("charge").rolls(9, 3).waiting == "resistance"
    assert tackled(abilities=OVERDRIVE).act("dodge").rolls(2, 3).waiting == "resistance"
