"""The learned evaluator and the experts' search. How well they do is for the benchmarks to say."""

import pytest

from arbitro.bots import make_bot
from arbitro.core.chance import SeededChance
from arbitro.core.content import overlaid
from arbitro.core.driver import Driver
from arbitro.core.evaluator import EVEN, WIN
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.games.takkure.bots.expert import ExpertBot
from arbitro.games.takkure.bots.search import Budget
from arbitro.games.takkure.bots.situation import situation_of
from arbitro.games.takkure.rules.match.clock import draw_tokens
from tests.takkure.invariants import check
from tests.takkure.pitch import GAME, Pitch, content

EVALUATOR = GAME.evaluator()
HOME = {"forward": (12, 8), "scrum_half": (11, 12), "wing": (13, 10), "full_back": (8, 10)}
AWAY = {"forward": (20, 7), "scrum_half": (20, 13), "wing": (19, 10), "full_back": (25, 10)}


def score(table):
    return EVALUATOR.at_once(table.driver.position)


def midfield(ball="home:wing", home=None, away=None, **keys):
    return Pitch(ball, HOME | (home or {}), AWAY | (away or {}), **keys)


def test_a_lead_the_ball_and_ground_each_count_for_their_side():
    even = score(midfield())
    assert score(midfield(away={"score": 1})) < even < score(midfield(home={"score": 1}))
    assert score(midfield("away:wing", attacker="away")) < even
    assert score(midfield(home={"wing": (27, 2)})) > even + 300


def test_a_lead_counts_for_more_as_time_runs_out():
    early, late = (score(midfield(home={"score": 1}, **at)) for at in ({}, {"half": 2, "level": 1}))
    assert EVEN < early < late < WIN


def test_a_stronger_team_is_known_by_its_attributes():
    strong = {f"home:{name}": {"strength": 10, "control": 9} for name in HOME}
    assert score(midfield(stats=strong)) > score(midfield()) + 500


def test_the_sides_are_scored_alike():
    def turned(places):
        return {name: (32 - x, y) for name, (x, y) in places.items()}

    last = {"half": 2, "level": 3}
    mirrored = Pitch("away:wing", turned(AWAY), turned(HOME), attacker="away", **last)
    assert score(mirrored) == WIN - score(midfield(**last))


def test_the_last_try_of_a_drawn_match_is_worth_its_exact_odds():
    table = Pitch(
        "home:wing", {"wing": (29, 10)}, {"time_active": False}, half=2, level=1, tokens=1
    )
    assert score(table.move("home:wing").defend()) == EVEN + EVEN * 9 // 12


def test_each_step_of_an_activation_is_scored_without_dice():
    table = midfield().move("home:wing", (17, 10))
    before = score(table)
    assert score(table.defend()) > before


@pytest.mark.parametrize("turns_both", [True, False])
def test_an_imagined_clock_runs_as_the_real_one_does(turns_both):
    state = midfield(extra={"rules": {"drop_turns_both": turns_both}}).state.copy()
    situation = situation_of(state, 0, Rng(0))
    for turnover in (True, True, False, True, False, False):
        if turnover:
            state.attacker = 1 - state.attacker
            situation = situation.turned_over(situation.theirs[0])
        else:
            situation.tokens = 0
            situation = situation.cleared()
        draw_tokens(state)
        if situation.level == 0:
            break
        rival_ready = state.teams[1 - state.attacker].time_active
        assert (situation.level, situation.rival_ready) == (state.level, rival_ready)
    assert (situation.level == 0) == (state.phase == "half_time")


def short_match(bot):
    overlay = content(("pack", "grit"))
    overlay["rules"] |= {"time_levels": 1, "activation_tokens": 2}
    driver = Driver.start(
        Setup(GAME.load(overlaid(GAME.house.data, overlay)), ("h", "a")), SeededChance(Rng(3))
    )
    while driver.prompt is not None:
        driver.apply(bot.choose(driver.view(driver.prompt.seat)))
        check(driver.state)
    return driver


def test_every_stage_of_the_search_gives_legal_choices():
    budget = Budget(width=2, appraised=2, checked=2, played_on=[2, 2], rounds=1, samples=1)
    assert short_match(ExpertBot(budget)).state.half == 2


def test_an_expert_whose_time_is_up_still_plays():
    bot = make_bot(GAME, "expert", 0)
    bot.deadline = 0.0
    assert short_match(bot).state.half == 2


def test_an_expert_chooses_the_same_whatever_the_rival_hides():
    def orders(play, card):
        table = midfield(home={"plays": [play], "hand": [card]})
        table.act("play", play=play, players=["home:forward"], path=[[15_000, 10_000]])
        return make_bot(GAME, "expert-fast", 1).choose(table.driver.view(1))

    assert orders("t-loop", "t-run") == orders("t-pick", "t-hit")
