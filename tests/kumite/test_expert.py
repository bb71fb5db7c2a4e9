"""The evaluator, and the search that stands on it."""

import time

from arbitro.bots import make_bot
from arbitro.core.action import Action
from arbitro.core.evaluator import EVEN, WIN
from arbitro.core.rng import Rng
from arbitro.games.kumite.bots.evaluator import KumiteEvaluator
from arbitro.games.kumite.bots.expert import Expert
from arbitro.games.kumite.bots.judgement import KumiteJudge
from arbitro.games.kumite.bots.style import KEEN
from arbitro.games.kumite.game import GAME
from tests.kumite.dojo import CARDS, OPENING_HAND, card, facing_off, holding
from tests.support.matches import new_match, prompts
from tools.train import self_play


def score(home=None, away=None, **position):
    hands = holding(*OPENING_HAND, **home or {}), holding(*OPENING_HAND, **away or {})
    return GAME.evaluator().of_position(facing_off(*hands, **position).driver.position, Rng(1))


def test_the_score_follows_stamina_points_and_posture():
    assert score({"stamina": 2}) < score({"stamina": 7}) < score() < score(None, {"stamina": 4})
    assert score({"ap": 0}) < score({"ap": 4})
    assert score({"down": True}) < score()


def test_a_lead_in_damage_decides_when_the_bell_is_near():
    last = {"round": 15, "second_turn": True}
    assert score({"dealt": 9, "ap": 0}, {"dealt": 2}, **last) > 0.85 * WIN
    assert score({"dealt": 2, "ap": 0}, {"dealt": 9}, **last) < 0.15 * WIN


def test_a_deadly_edge_at_ones_back_is_worse_than_ropes():
    backed = {"square": "d7"}, {"square": "d8"}
    assert score(*backed, mat="traditional") > max(EVEN, score(*backed, mat="ring"))


def test_a_card_counts_by_what_it_does_and_not_by_its_id():
    def with_card(name):
        return GAME.evaluator().score(facing_off(holding(name)).state)

    assert CARDS["poke"] == CARDS["spare"]
    assert with_card("poke") == with_card("spare") < with_card("smash")


def test_a_score_does_not_depend_on_what_was_scored_before():
    used = GAME.evaluator()
    for seed in (1, 2):
        driver = new_match(GAME, seed)
        for count, _ in enumerate(prompts(driver, seed)):
            if count % 25 == 0:
                fresh = GAME.evaluator().of_position(driver.position, Rng(1), 1)
                assert used.of_position(driver.position, Rng(1), 1) == fresh


def test_the_expert_takes_the_push_that_wins():
    home = holding("smash", "shove", square="d7", ap=2)
    table = facing_off(home, {"square": "d8"}, mat="traditional", acted=True)
    bot = Expert(KumiteJudge(KEEN), KumiteEvaluator(), 60)
    assert bot.choose(table.driver.view(0)) == Action("play", card="shove")


def test_a_search_with_no_end_to_its_budget_stops_at_its_deadline_with_free_cards_that_draw():
    free = {name: card("neutral", "when: play; do: draw(2)", cost=0) for name in ("hop", "spare")}
    view = facing_off(holding("hop", "spare", "smash", "poke"), cards=free).driver.view(0)
    bot = Expert(KumiteJudge(KEEN), KumiteEvaluator(), 10**9)
    bot.deadline = time.monotonic() + 0.1
    assert bot.choose(view) in view.actions


def test_with_no_deadline_a_huge_hand_cuts_the_search_short():
    hand = [name for name in CARDS if name != "sand"] * 2
    view = facing_off(holding(*hand, mp=0, ap=2)).driver.view(0)
    bot = make_bot(GAME, "expert-fast", 1)
    assert bot.choose(view) == KumiteJudge(KEEN).policy(view.state, view.own_prompt(), Rng(1))
    assert bot._effort_left < 0


def test_an_expert_with_no_time_plays_its_hunch():
    view = facing_off(holding("smash", "poke")).driver.view(0)
    bot = make_bot(GAME, "expert", 1)
    bot.deadline = 0.0
    assert bot.choose(view) == KumiteJudge(KEEN).policy(view.state, view.own_prompt(), Rng(1))


def test_self_play_on_a_varied_pack_gives_the_network_its_inputs():
    rng, evaluator = Rng(1), GAME.evaluator()
    content = self_play.varied("kumite", rng)
    played = self_play.play(self_play.new_setup(content, rng), evaluator, rng)
    assert content.data != GAME.house.data
    assert played.to_go[0] == len(played.inputs) - 1
    assert all(0 <= evaluator.network.score(row) <= WIN for row in played.inputs.tolist())
