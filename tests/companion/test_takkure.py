from tests.companion.support import buttons, takkure

REN, TAKESHI, NEON, RADAR = "home:ren", "home:takeshi", "away:neon", "away:radar"


def needs(table, **picks):
    return table.screen(**picks)["sheets"]["roll"]["foot"]


def test_t16_one_tap_an_activation_runs_the_clock_and_a_defenders_is_a_turnover():
    table, levels = takkure(), []
    for player in (REN, NEON, REN, NEON):
        levels.append(table.press(f"activate {player}").state.level)
    assert levels == [5, 5, 4, 4]
    assert (table.state.attacker, table.state.tokens) == (1, 3)


def test_t40_the_third_token_tires_and_the_fifth_activation_draws_again():
    table = takkure().press(*[f"activate {REN}"] * 4)
    assert (table.player(REN).fatigue, table.state.tokens, table.state.level) == (1, 0, 5)
    table.press(f"activate {REN}")
    assert (table.player(REN).activations, table.state.level) == (1, 4)


def test_t37_a_tackled_carrier_stays_down_and_another_attacker_gets_up():
    table = takkure().press(f"activate {REN}", f"fall {RADAR}", f"fall {REN}")
    table.press(f"activate {TAKESHI}", f"activate {TAKESHI}")
    assert (table.player(REN).down, table.player(RADAR).down) == (1, 1)
    table.press(f"activate {NEON}", f"activate {NEON}")
    assert (table.player(REN).down, table.player(RADAR).down) == (1, 0)


def test_t43_an_injury_asks_for_each_die_and_changes_his_targets():
    table = takkure().press(f"activate {REN}", *[f"bruise {REN}"] * 3)
    assert "injury table" in table.asked
    table.answer(12, 1, 12, 12, 4)
    ren = table.player(REN)
    assert (ren.fatigue, ren.stats.strength, ren.on_pitch, ren.tokens) == (1, 3, False, 3)
    table.press("restart", f"activate {REN}")
    assert needs(table, who=REN, what="charge")["title"] == "3 or less"


def test_the_server_rolls_an_injury_if_asked():
    table = takkure().press(f"injure {REN}")
    while table.asked:
        table.answer("*")
    assert "injury table" in " ".join(table.log(20))


def test_who_tackled_is_asked_only_when_it_matters():
    table = takkure("yamato", "teriomorphs", f"activate {REN}", f"fall {REN}")
    assert (table.asked, table.state.teams[1].pool) == (None, 1)
    table = takkure("yamato", "teriomorphs").undo().press("field away grizzly", "begin")
    table.press(f"activate {REN}", f"fall {REN}").answer("away:grizzly")
    assert table.player(REN).down == 2


def test_t31_t36_the_look_up_gives_the_worked_cases():
    table = takkure("dorikin", "yamato", "activate home:neon")
    passes = [needs(table, who="home:neon", what="pass", band=str(band)) for band in range(4)]
    assert [answer["title"] for answer in passes] == [f"{n} or less" for n in (10, 8, 6, 4)]
    assert passes[2]["facts"] == [("Success", "50%"), ("Critical", "8%")]
    table.press("player home:neon fatigue 1", "player home:neon inactive_fatigue 1")
    pressed = needs(table, who="home:neon", what="try", press="forward,wing", tackle="full_back")
    assert pressed["title"] == "6 or less"
    assert pressed["lines"][1] == "Isamu: 6 or less, with 2 dice"


def test_a_skill_that_depends_on_a_position_is_a_switch():
    table = takkure().press(f"activate {REN}")
    sheet = table.screen(who=RADAR, what="tackle")["sheets"]["roll"]
    (switch,) = (b for b in buttons(sheet) if b.get("tap", "").startswith("switch"))
    assert "own half" in switch["label"]
    assert sheet["foot"]["title"] == "6 or less, with 2 dice"
    assert needs(table.press(switch["tap"]), who=RADAR)["title"] == "7 or less, with 2 dice"
    assert needs(table.press(f"tire {RADAR}"), who=RADAR)["title"] == "6 or less"


def test_t14_entered_dice_offer_the_teams_reroll():
    table = takkure().press(f"activate {NEON}")
    sheet = table.screen(who=NEON, what="dodge")["sheets"]["roll"]
    table.press(next(b["tap"] for b in buttons(sheet) if b.get("tap", "").startswith("roll")))
    table.answer(10, 11, "reroll", 12, 12)
    assert (table.asked, table.player(NEON).fatigue) == (None, 1)


def test_a_card_played_before_an_activation_lasts_through_it():
    table = takkure().press(f"activate {REN}", f"card {REN} sprint", f"activate {REN}")
    assert table.screen()["sheets"][REN]["blocks"][0]["facts"][0] == ("MOV", "10/4")
    table.press(f"activate {TAKESHI}")
    assert table.screen()["sheets"][REN]["blocks"][0]["facts"][0] == ("MOV", "8/4")


def test_t19_half_time_asks_which_token_and_the_second_half_ends_the_match():
    table = takkure().press("kicker home", f"activate {REN}", "try", *["clock level -1"] * 4)
    table.press(f"tire {NEON}", f"player {NEON} inactive_fatigue 1", f"activate {REN}")
    assert table.screen()["top"][0]["lines"] == ["Dorikin kicks off next."]
    table.press("half").answer("inactive_fatigue")
    assert (table.player(NEON).fatigue, table.player(NEON).inactive_fatigue) == (1, 0)
    table.press(*["clock level -1"] * 4, f"activate {REN}", f"activate {NEON}", "draw home")
    assert (table.state.over, table.state.winner) == (True, 0)
