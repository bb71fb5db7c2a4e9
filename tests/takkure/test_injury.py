import pytest

from tests.takkure.pitch import KEYS, Pitch, at, named, tackled


def tokens(player):
    return player.fatigue, player.inactive_fatigue


def test_t40_the_third_activation_token_brings_fatigue_and_the_fourth_does_not():
    table = Pitch("home:wing", extra={"rules": {"activation_tokens": 5}})
    seen = [table.idle("home:wing")["home:wing"].fatigue for _ in range(4)]
    assert seen == [0, 0, 1, 1]


def test_t40_an_inactive_token_turns_active_instead():
    table = Pitch("home:wing", {"wing": {"inactive_fatigue": 1}, "hand": ["t-tire"]})
    assert tokens(table.act("card", card="t-tire", player="home:wing")["home:wing"]) == (1, 0)


def skilled(kind, **wing):
    skill = named("Fast", kind=kind, effects=[{"effect": "attack_move", "amount": 1}])
    stats = {"home:wing": {"skills": ["fast"]}}
    table = Pitch("home:wing", {"wing": wing}, stats=stats, extra={"skills": {"fast": skill}})
    return table.controls()["first"]["attackers"][2]["reach"]


def test_t40_fatigue_applies_at_once():
    assert (skilled("training", activations=1), skilled("training", activations=2)) == (8000, 7000)


def tired(fatigue, inactive=0):
    return tackled(
        "wing", home={"wing": {"at": [10, 10], "fatigue": fatigue, "inactive_fatigue": inactive}}
    )


def test_t41_one_active_token_loses_position_and_training_skills_but_not_innate_ones():
    assert [tired(*held).act("dodge").request.count for held in [(1, 0), (0, 3)]] == [1, 2]
    assert (skilled("training", fatigue=1), skilled("innate", fatigue=1)) == (7000, 8000)


def test_t41_two_allow_one_move_an_activation():
    def after(*points):
        table = Pitch("home:wing", {"wing": {"at": [10, 10], "fatigue": 2}})
        return table.move("home:wing", *points).defend()

    assert after((12, 10)).refused("move", to=at(14, 10)) == ("one-move", "T41")
    assert after().act("move", to=at(14, 10))["home:wing"].at == (14_000, 10_000)


def test_t41_three_give_minus_one_to_all_but_resistance():
    assert tired(3).act("dodge").rolls(12, 1, 1).tests() == [
        ("dodge", 7),
        ("tackle", 7),
        ("resistance", 4),
    ]
    assert tired(2).act("dodge").roll(1).tests() == [("dodge", 8)]


def test_t41_a_fourth_token_injures():
    table = Pitch("home:wing", {"forward": {"fatigue": 3, "activations": 2}})
    table.move("home:forward", (3, 4)).roll(4).defend()
    assert (table["home:forward"].on_pitch, table.waiting) == (False, "first_action")


@pytest.mark.parametrize(("face", "bruises"), [(6, 0), (7, 1)])
def test_t42_resistance_is_tco_plus_pro(face, bruises):
    assert tackled().act("end").rolls(1, face)["home:full_back"].bruises == bruises


def hurt(**keys):
    player = {"at": [10, 10], "bruises": 2, "fatigue": 1} | keys.pop("player", {})
    return tackled(home={"full_back": player} | keys.pop("home", {}), **keys).act("end").roll(7)


def test_t42_t43_as_many_bruises_as_tco_take_him_off_and_the_ball_scatters():
    table = hurt().rolls(4, 9)
    player = table["home:full_back"]
    assert (player.on_pitch, player.out, player.bruises, player.fatigue) == (False, False, 0, 0)
    assert (table.carrier, table.state.ball) == (None, (10_000, 8200))


def losses(player):
    pairs = zip(KEYS.split(), player.profile.stats.values(), player.stats.values(), strict=True)
    return {key: was - now for key, was, now in pairs if was != now}


def control(lost):
    return {"control": lost, "control_try": lost}


@pytest.mark.parametrize(
    ("faces", "lost"),
    [
        ([2], {"body": 1}),
        ([3], {"intelligence": 2}),
        ([4], {"strength": 1}),
        ([5], {"strength": 1, **control(1)}),
        ([6], {"reflexes": 1, "move_attack": 1000}),
        ([7], control(2)),
        ([9], {"strength": 1, "reflexes": 1, **control(1)}),
        ([10], {"strength": 2, **control(2)}),
        ([11], {"reflexes": 2, "move_attack": 2000, "move_defence": 1000}),
        *[([12, face], {"strength": 3, **control(3)}) for face in (2, 3, 4)],
        *[([12, f], {"reflexes": 3, "move_attack": 3000, "move_defence": 2000}) for f in (5, 6, 7)],
        *[([12, face], {"reflexes": 3, "strength": 3, **control(3)}) for face in (8, 9, 10)],
        ([12, 11], {"intelligence": 3, "reflexes": 3, "body": 2}),
    ],
)
def test_t43_the_tables(faces, lost):
    player = hurt().rolls(*faces)["home:full_back"]
    assert (losses(player), player.out) == (lost, False)


def test_t43_tokens_from_the_table_do_not_injure_him_again():
    table = hurt(stats={"home:full_back": {"body": 1}}).rolls(1, 9)
    assert (table["home:full_back"].bruises, table["home:full_back"].fatigue) == (1, 1)
    assert table.waiting == "first_action"


def test_t43_a_scare_rolls_on_the_general_table_again_rerolling_12s():
    player = hurt().rolls(12, 1, 12, 12, 4)["home:full_back"]
    assert (player.fatigue, losses(player)) == (1, {"strength": 1})


def test_t43_nothing_turns_or_removes_a_permanent_token():
    assert hurt().roll(8)["home:full_back"].active_fatigue() == 1
    table = Pitch("home:wing", away={"wing": {"injuries": ["broken_rib"]}}, level=1, tokens=1)
    table.move("home:wing")
    assert table.refused("orders", orders=table.orders(wing="rest")) == ("not-tired", "T29")
    assert table.defend().act("end").default(2)["away:wing"].active_fatigue() == 1


def test_t43_effects_add_up_and_an_attribute_at_zero_removes_him():
    assert hurt(player={"injuries": ["hurt_eye"] * 2}).roll(7)["home:full_back"].out
    assert hurt().rolls(12, 12)["home:full_back"].out
    lame = hurt(player={"injuries": ["ankle_sprain"]}).rolls(12, 5)["home:full_back"]
    assert (lame.stats.move_attack, lame.stats.move_defence, lame.out) == (1000, 1000, False)


def test_t43_with_a_broken_vertebra_each_action_needs_a_tco_test():
    frail = {"injuries": ["broken_vertebra"]}
    table = Pitch(
        "home:wing", {"wing": {"at": [10, 10], **frail}}, {"wing": {"at": [20, 10], **frail}}
    )
    table.move("home:wing", (12, 10)).roll(4).defend(wing=("press", 18, 10)).roll(4)
    table.act("move", to=at(10, 12)).roll(3)
    assert table.tests() == [("body", 3)] * 3
    assert (table["home:wing"].at, table["away:wing"].at) == ((10_000, 12_000), (20_000, 10_000))


def test_t43_a_defender_who_cannot_move_blocks_the_team_mate_behind_him():
    away = {"wing": {"at": [20, 10], "injuries": ["broken_vertebra"]}, "forward": (22, 10)}
    table = (
        Pitch("home:wing", away=away).idle(wing=("move", 18, 10), forward=("move", 20, 10)).roll(12)
    )
    assert 21_200 <= table["away:forward"].at[0] <= 21_202


def test_t43_a_fractured_skull_takes_every_skill_and_the_teams():
    home = {"wing": {"at": [10, 10], "injuries": ["broken_skull"]}}
    table = tackled("wing", home=home, abilities=("overdrive", "none")).act("dodge")
    assert table.rolls(12, 1).waiting == "resistance"


def test_t43_the_pool_may_reroll_an_injury_but_never_a_12():
    keys = {"abilities": ("pack", "none"), "home": {"pool": 3}}
    assert losses(hurt(**keys).roll(10).act("reroll").roll(4)["home:full_back"]) == {"strength": 1}
    assert hurt(**keys).roll(12).waiting == "serious_injury"


def test_t43_a_broken_vertebra_tests_before_a_kick_off_move_too():
    table = Pitch(home={"wing": {"injuries": ["broken_vertebra"]}}, phase="kick_off", kicker="home")
    table.default(4).roll(12)
    assert (table.tests(), table["home:wing"].at[0]) == ([("body", 3)], 11_400)


def test_t43_a_broken_vertebra_is_tested_before_a_reception():
    def poor_pass():
        home = {"full_back": (16, 4), "wing": {"at": [16, 7.2], "injuries": ["broken_vertebra"]}}
        table = Pitch("home:full_back", home).move("home:full_back").defend()
        return table.act("pass", receiver="home:wing").roll(11)

    table = poor_pass().rolls(2, 4)
    assert (table.tests()[1:], table.carrier) == (
        [("body", 3), ("reception", 5)],
        table["home:wing"],
    )
    table = poor_pass().roll(4)
    assert (len(table.told("dropped")), table.waiting) == (1, "scatter")
