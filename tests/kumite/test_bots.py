import pytest

from arbitro.bots import make_bot
from arbitro.core.action import Action
from arbitro.core.chance import Chance
from arbitro.core.driver import Driver, Keep
from arbitro.core.flow import Roll
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.games.kumite.bots.expert import PairedDice
from arbitro.games.kumite.bots.judgement import KumiteJudge
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.game import GAME
from tests.kumite.dojo import OPENING_HAND, Dojo, card, facing_off, holding
from tests.support.matches import new_match


def choice(table, name="standard"):
    return make_bot(GAME, name, 1).choose(table.driver.view(table.request.seat))


def moves(table, name="standard"):
    """Play a bot's turn up to its first roll or its end, and give what it chose."""
    chosen, seat = [], table.request.seat
    while table.asks == (seat, "turn"):
        chosen.append(choice(table, name))
        table.driver.apply(chosen[-1])
    return chosen


def score(name, matches):
    total = 0
    for seed in range(matches):
        driver, seat = new_match(GAME, seed, Keep.INPUTS), seed % 2
        bots = {seat: make_bot(GAME, name, seed), 1 - seat: make_bot(GAME, "standard", seed)}
        while driver.prompt is not None:
            driver.apply(bots[driver.prompt.seat].choose(driver.view(driver.prompt.seat)))
        total += {seat: 1, -1: 0.5}.get(driver.state.winner, 0)
    return total / matches


def test_standard_closes_in_and_attacks():
    table = facing_off(holding("smash", mp=2), {"square": "d8", "ap": 0})
    assert [action.kind for action in moves(table)] == ["momentum", "step", "step", "step", "play"]


def test_standard_opens_with_the_card_that_lets_a_combination_follow():
    cards = {"first": card(opportunities=[1]), "finisher": card(opportunities=[2], impact=3)}
    table = facing_off(holding("poke", "finisher", "first"), cards=cards, second_turn=True)
    assert choice(table) == Action("play", card="first")


def test_standard_keeps_its_last_ap_for_a_defence_rather_than_a_poor_attack():
    def last_choice(**position):
        home = holding("aimed", "cover", ap=1, mp=0, facing="north")
        away = holding(*OPENING_HAND, square="e5", ap=4)
        return choice(facing_off(home, away, profiles=({"dex": 2}, None), acted=True, **position))

    assert last_choice().kind == "end-turn"
    assert last_choice(second_turn=True).kind == "play"


def test_standard_defends_against_a_heavy_blow():
    table = facing_off(holding("smash"), holding("cover")).act("play", card="smash")
    assert choice(table) == Action("defend", card="cover")


def test_standard_gets_its_back_away_from_a_deadly_edge():
    table = facing_off({"square": "d1", "mp": 4}, {"square": "d3"}, mat="traditional", acted=True)
    moves(table)
    assert table.home.y > 0


def test_standard_pushes_the_rival_off_a_deadly_edge():
    home = holding("smash", "shove", square="d7", ap=2)
    table = facing_off(home, {"square": "d8"}, mat="traditional")
    assert moves(table)[-1] == Action("play", card="shove")


@pytest.mark.parametrize(
    ("mat", "deck"), [("traditional", "goro-edge"), ("street", "goro-sand"), ("ring", "goro")]
)
def test_standard_chooses_its_deck_for_the_mat(mat, deck):
    driver = Driver.start(Setup(GAME.house, ("goro", "zuri"), {"mat": mat}), Chance())
    assert make_bot(GAME, "standard", 1).choose(driver.view(0)) == Action("deck", deck=deck)


def test_standard_exchanges_what_it_cannot_use_and_keeps_the_rest():
    hand = ["sand", "poke", "smash", "cover", "boot", "duck"]
    table = Dojo(options={"mat": "ring"}).draw(*hand, *hand)
    assert choice(table) == Action("exchange", card="sand")
    assert choice(table.act("exchange", card="sand")) == Action("keep")


def test_standard_discards_a_card_that_the_mat_forbids():
    hands = {"home": holding("sand", *OPENING_HAND[:5]), "away": holding(*OPENING_HAND)}
    assert choice(Dojo({"phase": "draw", "mat": "ring", **hands})) == Action("discard", card="sand")


@pytest.mark.parametrize(("name", "most"), [("random", 0.05), ("trick-lie-down", 0.4)])
def test_standard_beats_the_weakest_bots(name, most):
    """Closer contests need thousands of matches: `arbitro simulate` measures those."""
    assert score(name, 30) <= most


def test_the_runner_fights_until_it_leads_and_then_recovers_and_flees():
    def turn(dealt):
        home = holding("smash", dealt=dealt, stamina=9, mp=4)
        return [action.kind for action in moves(facing_off(home, {"dealt": 3}), "trick-run")]

    assert turn(3)[-1] == "play"
    assert turn(4)[:3] == ["recover", "step", "step"]


def test_the_lie_down_trick_drops_and_stays_down():
    table = facing_off()
    moves(table, "trick-lie-down")
    table.next_round()
    moves(table, "trick-lie-down")
    assert table.home.down


def test_the_hold_trick_prefers_any_hold_to_a_better_blow():
    table = facing_off(holding("x", "grab", ap=1), cards={"x": card(impact=4)}, second_turn=True)
    assert (choice(table)["card"], choice(table, "trick-hold")["card"]) == ("x", "grab")


def test_the_novice_sometimes_forgets_a_defence_that_standard_would_play():
    view = facing_off(holding("smash"), holding("cover")).act("play", card="smash").driver.view(1)
    kinds = {make_bot(GAME, "novice", seed).choose(view).kind for seed in range(10)}
    assert kinds == {"defend", "no-defence"}


def test_the_expert_weighs_whole_moves_and_not_only_their_first_steps():
    table = facing_off(holding("smash", mp=3), {"square": "d8", "ap": 0})
    plans = KumiteJudge(Style()).shortlist(table.driver.state, table.request, Rng(1))
    assert plans[0] == [choice(table)]
    assert ["step", "step", "step", "play"] in [[step.kind for step in plan] for plan in plans]


def test_the_experts_dice_stay_paired_after_two_lines_of_play_diverge():
    def res_roll(dex_dice):
        dice = PairedDice.of(Rng(1))
        dice.roll(Roll(0, "dex", "K27", dex_dice, 6))
        return dice.roll(Roll(1, "res", "K28", 6, 6))

    assert res_roll(3) == res_roll(5)
