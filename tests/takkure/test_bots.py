"""What the bots do in small positions. How often they win is for the lab to say."""

import pytest

from arbitro.bots import make_bot
from arbitro.core.chance import SeededChance
from arbitro.core.content import overlaid
from arbitro.core.driver import Driver
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.games.takkure.bots.odds import dice_for, split
from arbitro.games.takkure.bots.ratings import Ratings, Scratch
from arbitro.games.takkure.bots.real_actions import walk
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.contests import contest_for, tackle_test
from arbitro.games.takkure.rules.dice.chances import spec_of
from arbitro.games.takkure.rules.dice.forecasts import forecast
from arbitro.games.takkure.rules.dice.specs import packed
from arbitro.games.takkure.rules.injury.tables import wounded
from arbitro.games.takkure.rules.match.stalling import walled_in
from arbitro.games.takkure.rules.pitch.geometry import distance, length
from arbitro.games.takkure.rules.pitch.paths import as_far_as_clear
from tests.support.matches import prompts
from tests.takkure.invariants import check
from tests.takkure.pitch import GAME, Pitch, content, named, tackled

LEFT_BEHIND = {"forward": (4, 4), "scrum_half": (4, 8), "wing": (4, 12), "full_back": (4, 16)}


def choice(table, name="standard", seed=0):
    action = make_bot(GAME, name, seed).choose(table.driver.view(table.request.seat))
    return table.request.accept(action)


def play(table, name="standard"):
    action = choice(table, name)
    table.driver.apply(action)
    return action


def orders_of(action):
    return {order["player"].removeprefix("away:a-"): order["do"] for order in action["orders"]}


@pytest.mark.parametrize("name", ["standard", "expert-fast", "trick-sprint"])
def test_a_clear_run_to_the_line_ends_in_a_try(name):
    table = Pitch("home:wing", {"wing": (23, 10)}, LEFT_BEHIND)
    play(table, name)
    table.defend()
    assert choice(table, name).kind == "try"


def test_the_away_side_runs_the_other_way():
    home = {name: (28, y) for name, (_, y) in LEFT_BEHIND.items()}
    table = Pitch("away:wing", home, {"wing": (9, 10)})
    assert choice(table)["path"][-1][0] <= 3600


def test_a_loose_ball_is_picked_up_on_the_run():
    table = Pitch((10, 10), {"wing": (7, 10)})
    touch, end = play(table)["path"]
    table.defend()
    assert choice(table).kind == "pick_up"
    assert end[0] > touch[0]
    assert distance(table["home:wing"].at, (10_000, 10_000)) > 3500


@pytest.mark.parametrize(("carrier", "kind"), [("wing", "dodge"), ("forward", "charge")])
def test_a_lone_carrier_meets_a_tackle_with_what_he_does_best(carrier, kind):
    assert choice(tackled(carrier, home={"scrum_half": (12, 2)}, x=8)).kind == kind


def test_a_weak_carrier_passes_out_of_the_tackle_to_a_free_runner():
    away = {"forward": (4, 2), "scrum_half": (4, 5), "full_back": (4, 8)}
    table = tackled("scrum_half", home={"wing": (20, 15)}, away=away, x=20)
    action = choice(table)
    assert (action.kind, action["receiver"]) == ("pass", "home:h-wing")


def test_a_downed_carrier_is_relieved_of_the_ball():
    home = {"wing": {"at": [16, 10], "down": 1}, "scrum_half": (13, 10)}
    table = Pitch("home:wing", home, {"wing": (20, 10)})
    play(table)
    table.defend(wing="steal")
    assert choice(table).kind in ("pick_up", "pass")


@pytest.mark.parametrize("name", ["standard", "expert-fast"])
def test_the_defence_tackles_within_reach_and_gets_up(name):
    away = {"full_back": (27, 13), "wing": {"at": [20, 3], "down": 1}, "forward": (10, 3)}
    table = Pitch("home:wing", {"wing": (22, 10)}, away).move("home:wing", (29, 10))
    orders = orders_of(choice(table, name))
    assert (orders["full_back"], orders["wing"]) == ("tackle", "stand_up")
    assert orders["forward"] != "tackle"


def test_the_defence_steals_a_loose_ball_and_rests_far_from_it():
    away = {"scrum_half": (14, 10), "forward": {"at": [30, 2], "fatigue": 1}}
    orders = orders_of(choice(Pitch((12, 10), away=away).move("home:forward")))
    assert (orders["scrum_half"], orders["forward"]) == ("steal", "rest")


def test_a_player_is_not_run_into_his_fourth_fatigue_token():
    home = {"wing": {"at": [8, 10], "fatigue": 3, "activations": 2}, "scrum_half": (7, 12)}
    assert choice(Pitch("home:wing", home, tokens=2))["player"] != "home:h-wing"


def test_a_card_is_played_when_it_brings_the_line_within_reach():
    home = {"wing": (20, 10), "hand": ["t-run"]}
    table = Pitch("home:wing", home, LEFT_BEHIND, level=1, tokens=1)
    assert play(table).args == {"card": "t-run", "player": "home:h-wing"}
    assert choice(table)["path"][-1][0] >= 28_398


def test_a_card_is_kept_when_it_would_change_nothing():
    table = Pitch("home:wing", {"wing": (24, 10), "hand": ["t-run"]}, LEFT_BEHIND)
    assert choice(table).kind == "move"


def test_a_defender_answers_a_try_with_a_card():
    table = tackled("wing", ("forward",), away={"hand": ["t-hit"]}, x=29).act("try")
    assert choice(table).args == {"card": "t-hit", "player": "away:a-forward"}


def test_the_pool_rerolls_a_missed_try():
    home = {"wing": (29, 10), "pool": 3}
    table = Pitch("home:wing", home, LEFT_BEHIND, abilities=("pack", "none"))
    table.move("home:wing").defend()
    assert "boost" not in play(table).args
    assert choice(table.roll(12)).kind == "reroll"


def test_a_set_play_is_laid_and_followed_to_the_end():
    home = {"forward": (14, 10), "wing": (16, 13), "plays": ["t-switch"]}
    table = Pitch("home:forward", home, LEFT_BEHIND, level=1, tokens=2)
    action = play(table)
    assert (action.kind, action["players"]) == ("play", ["home:h-wing"])
    table.defend()
    assert [play(table).kind, play(table).kind] == ["move", "pass"]
    assert play(table.roll(1)).kind == "move"
    assert table.carrier.at[0] > table["home:forward"].at[0]


def test_the_sitter_keeps_away_only_once_it_leads():
    def end_of_run(score):
        away = {"forward": (22, 7), "scrum_half": (22, 10), "wing": (22, 13)}
        table = Pitch("home:wing", {"wing": (15, 10), "score": score}, away)
        play(table, "trick-sit")
        play(table.defend(), "trick-sit")
        return table["home:wing"].at[0]

    assert end_of_run(1) < end_of_run(0)


@pytest.mark.parametrize("name", ["standard", "expert-fast"])
def test_a_defence_that_trails_hunts_a_carrier_who_backs_away(name):
    away = {"forward": (20, 4), "scrum_half": (20, 9), "wing": (20, 14), "full_back": (26, 10)}
    table = Pitch("home:wing", {"wing": (9, 10), "score": 1}, away).move("home:wing", (4, 10))
    orders = choice(table, name)["orders"]
    assert len(orders) == 4
    for order in orders:
        assert order["path"][-1][0] < table[order["player"].replace("a-", "", 1)].at[0] - 1500


def test_the_novice_errs_where_standard_does_not():
    table = tackled("wing", home={"scrum_half": (12, 2)}, x=8)
    assert {choice(table, "standard", seed).kind for seed in range(20)} == {"dodge"}
    kinds = [choice(table, "novice", seed).kind for seed in range(20)]
    assert 0 < kinds.count("dodge") < 20


@pytest.mark.parametrize("tacklers", [("wing",), ("wing", "forward")])
def test_a_bot_weighs_a_contest_as_the_rules_do(tacklers):
    table = tackled("wing", tacklers)
    wing = table["home:wing"]
    exact = forecast(table.state, contest_for(table.state, wing, v.TestKind.DODGE, wing.at))
    verdict = split(dice_for(packed(8, 2)), [dice_for(packed(7, 1))] * len(tacklers))
    assert (verdict.won, verdict.beaten) == pytest.approx((exact.success, exact.tackled))


def with_skill(player, *effects):
    skills = {"t-skill": named("Skill", kind="innate", effects=list(effects))}
    return {"stats": {player: {"skills": ["t-skill"]}}, "extra": {"skills": skills}}


def rated(table, *names):
    scratch = Scratch(table.state)
    return [Ratings(scratch, table[name]) for name in names]


@pytest.mark.parametrize("pressed", [False, True])
@pytest.mark.parametrize("down", [0, 1])
@pytest.mark.parametrize(("band", "y"), [(1, 14), (2, 18)])
@pytest.mark.parametrize("when", ["down", "short_pass", "long_pass"])
def test_a_bot_throws_the_dice_that_the_rules_would(when, band, y, down, pressed):
    skill = with_skill(
        "home:wing",
        {"effect": "two_dice", "on": "pass", "when": when},
        {"effect": "reroll", "on": "pass", "when": when},
        {"effect": "ignore_pressure", "amount": 1},
    )
    table = Pitch("home:wing", {"wing": (10, 10), "forward": (10, y)}, {"wing": (12, 10)}, **skill)
    passer, receiver, rival = rated(table, "home:wing", "home:forward", "away:wing")
    imagined = passer.passing(receiver, band, bool(down), [rival] * pressed, 0)
    wing = table["home:wing"]
    wing.down, table["away:wing"].order = down, v.Order.PRESS if pressed else v.Order.NONE
    real = contest_for(table.state, wing, v.TestKind.PASS, wing.at, table["home:forward"])
    assert (real.band, imagined.spec) == (band, spec_of(table.state, real.own))


def test_a_bot_knows_what_the_carrier_does_to_a_tackle():
    table = tackled("wing", **with_skill("home:wing", {"effect": "hinder", "on": "tackle"}))
    tackler, carrier = rated(table, "away:wing", "home:wing")
    real = tackle_test(table.state, table["away:wing"], table["home:wing"])
    assert tackler.tackling(carrier).spec == spec_of(table.state, real)
    assert tackler.tackling(carrier).success < tackler.tackle


def test_a_bot_knows_that_a_broken_vertebra_spoils_a_reception():
    table = Pitch("home:wing")
    forward = table["home:forward"]
    forward.stats = wounded(forward.stats, v.Injury.BROKEN_VERTEBRA)
    caught = (forward.stats.control / 12) * (forward.stats.body / 12)
    assert rated(table, "home:forward")[0].reception(1, []) == pytest.approx(caught)


@pytest.mark.parametrize("name", ["standard", "expert-fast", "trick-sit"])
def test_the_last_token_of_a_draw_is_used_to_gain_ground(name):
    away = {"forward": (24, 7), "scrum_half": (24, 10), "wing": (24, 13), "full_back": (28, 10)}
    table = Pitch("home:wing", {"wing": (12, 10), "score": 1}, away, tokens=1, contested=False)
    play(table, name)
    play(table.defend(), name)
    assert not table.told("stalled")
    assert table["home:wing"].at[0] >= 14_000


@pytest.mark.parametrize("score", [0, 1])
@pytest.mark.parametrize(("tokens", "steals"), [(1, False), (3, True)])
def test_the_defence_does_not_challenge_when_waiting_wins_the_ball(tokens, steals, score):
    home = {"wing": {"at": [26, 10], "down": 1}, "forward": (24, 10), "scrum_half": (24, 12)}
    home["score"] = score
    away = LEFT_BEHIND | {"wing": (28, 10)}
    stats = {"away:wing": {"control": 2}}
    table = Pitch("home:wing", home, away, tokens=tokens, contested=False, stats=stats)
    table.act("wait", player="home:forward")
    assert ("steal" in orders_of(choice(table)).values()) == steals


@pytest.mark.parametrize(
    ("faces", "pool", "kind"), [((3, 12), 9, "reroll"), ((3, 12), 3, "keep"), ((3,), 9, "keep")]
)
def test_a_success_is_rerolled_only_at_no_risk_and_with_tokens_to_spare(faces, pool, kind):
    carrier = "forward" if len(faces) == 2 else "full_back"
    table = tackled(carrier, home={"pool": pool}, abilities=("pack", "none"))
    table.act("charge").rolls(faces, 12)
    assert (table.waiting, choice(table).kind) == ("reroll", kind)


def test_no_boost_is_bought_past_the_highest_target():
    table = Pitch((10, 10), {"wing": (9.1, 10), "pool": 9}, abilities=("pack", "none"))
    action = choice(table.move("home:wing").defend())
    assert (action.kind, action["boost"]) == ("pick_up", 1)


@pytest.mark.parametrize("ruling", [True, False])
@pytest.mark.parametrize("carrier", [(4, 4), (14, 3)])
def test_the_corner_trick_walls_the_ball_in_and_only_the_stalling_rule_ends_it(carrier, ruling):
    x, y = carrier
    home = {"wing": carrier, "forward": (x - 2, y), "scrum_half": (x + 2, y), "score": 1}
    away = dict(zip(v.POSITIONS, [(30, 12), (30, 14), (30, 16), (30, 18)], strict=True))
    table = Pitch("home:wing", home, away, extra={"rules": {"stalling_rule": ruling}})
    while table.state.half == 1 and v.in_play(table.state.phase):
        play(table, "standard" if table.request.seat else "trick-corner")
    assert walled_in(table.state)
    assert bool(table.told("stalled")) == ruling


@pytest.mark.parametrize("blocker", [(11_200, 10_000), (13_000, 10_100)])
def test_a_run_swerves_round_whoever_is_in_the_way(blocker):
    pitch, start, goal = Pitch().state.pitch, (10_000, 10_000), (17_000, 10_000)
    path = walk(start, goal, 7000, [blocker], pitch)
    assert as_far_as_clear(start, path, [blocker], pitch) == path
    assert length(start, path) <= 7000
    assert distance(path[-1], goal) < 2500


@pytest.mark.parametrize(
    "name", ["novice", "standard", "trick-sprint", "trick-cage", "trick-corner"]
)
def test_a_bot_plays_out_a_match_of_other_content(name):
    frail = {f"home:{position}": {"body": 1, "armour": 0} for position in v.POSITIONS}
    overlay = content(("pack", "grit"), frail)
    overlay["rules"] |= {"pitch_length": 22, "kick_off_line": 2, "try_line": 2, "pitch_width": 12}
    overlay["rules"] |= {"time_levels": 2, "halves": 1}
    setup = Setup(GAME.load(overlaid(GAME.house.data, overlay)), ("h", "a"))
    driver = Driver.start(setup, SeededChance(Rng(3)))
    for _ in prompts(driver, 3, name):
        check(driver.state)
    assert driver.state.over
