import pytest

from arbitro.core.basics import AWAY, HIDDEN, HOME, NOBODY
from tests.takkure.pitch import GAME, PLAYS, RULES, Pitch, tackled

HAND = ["t-cover", "t-hit", "t-pass", "t-run"]
OUT = {"status": "out"}


def dealt():
    return Pitch().draw(*HAND, *HAND)


def test_t15_each_coach_draws_four_cards_and_chooses_four_plays():
    table = dealt()
    assert table.refused("plays", plays=["t-loop"]) == ("bad-plays", "T15")
    assert (
        table.refused("plays", plays=["t-loop", "t-pick", "t-crash", "hairpin"])[0] == "bad-plays"
    )
    team = table.act("plays", plays=list(PLAYS)).state.teams[HOME]
    assert (team.hand, team.plays) == (HAND, sorted(PLAYS))


def test_t15_a_deck_is_the_basic_cards_and_the_teams():
    club = GAME.house.built.clubs["yamato"]
    owners = [GAME.house.data["cards"][card].get("team") for card in club.cards]
    assert (owners.count(None), owners.count("yamato"), len(owners), len(club.plays)) == (
        8,
        4,
        12,
        8,
    )


def test_t15_hands_and_choices_are_secret():
    view = dealt().act("plays", plays=list(PLAYS)).driver.view(AWAY)
    assert view.state.teams[HOME].hand == view.state.teams[HOME].plays == [HIDDEN] * 4
    assert view.hand["cards"] == HAND


def steal(table):
    """The defending wing takes the ball from the downed attacking one, who is beside him."""
    table.state.carrier().down = 1
    table["home:wing" if table.state.attacker else "away:wing"].down = 0
    return table.idle(wing="steal").roll(1)


def duel(**keys):
    return Pitch("home:wing", {"wing": (10, 10)}, {"wing": (11.2, 10)}, **keys)


def levels(table):
    return [(event["seat"], event["level"]) for event in table.told("tokens-drawn")]


def test_t16_draws_by_a_b_a_b_are_at_levels_5_5_4_4():
    # The position stands just after home's first draw, at level 5.
    assert levels(steal(steal(steal(duel())))) == [(AWAY, 5), (HOME, 4), (AWAY, 4)]


def test_t16_draws_by_a_a_b_are_at_levels_5_4_4():
    assert levels(steal(duel(tokens=1).idle())) == [(HOME, 4), (AWAY, 4)]


def test_t16_the_half_ends_when_a_draw_would_drop_below_level_1():
    assert duel(level=1, tokens=1).idle().waiting == "half_time"
    assert levels(steal(duel(level=1))) == [(AWAY, 1)]


def test_t17_every_activation_costs_a_token_and_a_draw_takes_them_all_back():
    table = duel(contested=True).idle("home:wing").idle("home:wing").idle("home:forward")
    assert (table.state.tokens, table["home:wing"].activations) == (1, 2)
    table.idle("home:forward")
    assert (table.state.tokens, table["home:wing"].activations) == (4, 0)


def test_t17_roles_swap_only_when_the_defence_gains_the_ball():
    table = tackled(tacklers=()).act("pass", receiver="home:scrum_half").rolls(12, 12, 3)
    assert (table.carrier, table.state.attacker, table.state.tokens) == (None, HOME, 3)
    assert (steal(duel()).state.attacker, steal(duel()).state.tokens) == (AWAY, 4)


@pytest.mark.parametrize(("home", "away", "winner"), [(2, 1, HOME), (0, 1, AWAY), (1, 1, NOBODY)])
def test_t18_more_points_win_and_equal_points_draw(home, away, winner):
    table = Pitch("home:wing", {"score": home}, {"score": away}, half=2, level=1, tokens=1).idle()
    assert (table.state.over, table.state.winner) == (True, winner)


def last_man(mates):
    home = {"full_back": {"at": [10, 10], "bruises": 2}}
    home |= dict.fromkeys(("forward", "scrum_half", "wing"), mates)
    return tackled(home=home).act("end").roll(7)


def test_t18_with_nobody_on_the_pitch_the_rival_chooses_the_kick_off():
    table = last_man(OUT).rolls(4, 3)
    assert (table.waiting, table.request.seat) == ("choose_kicker", AWAY)


def test_t18_a_team_with_nobody_to_return_loses():
    assert last_man(OUT).rolls(12, 12, 3).state.winner == AWAY
    assert not last_man({"status": "injured"}).rolls(12, 12, 3).state.over


def test_t19_half_time_sheds_fatigue_and_renews_plays_and_hands():
    mixed = {"fatigue": 1, "inactive_fatigue": 1}
    home = {"wing": mixed, "forward": mixed, "hand": HAND, "discards": ["t-tire"]}
    table = Pitch("home:wing", home, {"hand": HAND}, level=1, tokens=1, kicker="away").idle()
    table.act("half_time", plays=list(PLAYS), discards=["t-run"], inactive=["home:wing"]).default()
    assert [
        (table[p].fatigue, table[p].inactive_fatigue) for p in ("home:wing", "home:forward")
    ] == [
        (1, 0),
        (0, 1),
    ]
    assert not {"t-run", "t-tire", "t-hit"} & set(table.request.pile)
    team = table.draw("t-again").state.teams[HOME]
    assert (team.hand, team.plays) == (["t-again", *HAND[:3]], sorted(PLAYS))
    assert (table.state.half, table.state.level, team.time_active) == (2, 5, True)
    assert (table.waiting, table.request.seat) == ("set_up_kickers", HOME)


@pytest.mark.parametrize("turns_both", [True, False])
def test_t16_on_a_drop_the_rivals_token_turns_active_or_by_the_other_reading_keeps_its_face(
    turns_both,
):
    rules = {"rules": RULES | {"drop_turns_both": turns_both}}
    state = Pitch("home:wing", away={"time_active": False}, tokens=1, extra=rules).idle().state
    assert (state.level, [team.time_active for team in state.teams]) == (4, [False, turns_both])


def test_the_tally_calls_a_match_that_the_lab_ends_a_forfeit():
    driver = Pitch("home:wing").driver
    driver.concede(0)
    assert GAME.tally(driver.state, driver.events).facts == {"ending": "forfeit"}
