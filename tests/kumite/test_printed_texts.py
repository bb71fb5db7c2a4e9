"""Texts of our own, in the manner of printed ones, that combine words as no example does."""

import pytest

from tests.kumite.dojo import holding
from tests.kumite.test_abilities import with_card, with_trait


@pytest.mark.parametrize(("stamina", "ap"), [(6, 3), (5, 2)])
def test_body_work_slows_the_rivals_next_turn_and_tires_one_who_is_low(stamina, ap):
    line = "when: succeeds;"
    line += " do: branch(won_initiative, lose_mp, else: round_mp(rival, -1, next_round))"
    line += " | when: succeeds; if: stamina(rival) <= 5; do: lose_ap"
    away = with_card("punch", line, away={"stamina": stamina}).graze("x").away
    assert (away.mp, away.ap) == (2, ap)


def test_a_second_wind_brings_back_every_discard_once_from_round_four():
    line = "when: to_play; if: round_number >= 4; limit: 1"
    line += " | when: play; do: shuffle_back(discards), heal(2)"
    tired = {"stamina": 5, "discards": ["poke", "poke", "boot"]}
    assert with_card("neutral", line, home=tired, round=3).refusal("play", card="x")
    table = with_card("neutral", line, ["x"], home=tired, round=4)
    deck = len(table.home.deck)
    table.act("play", card="x")
    assert (table.home.stamina, len(table.home.deck), table.home.discards) == (7, deck + 3, ["x"])
    assert table.refusal("play", card="x")


def test_copies_in_the_discards_are_offered_once():
    line = "when: play; do: take_back(chosen(discards))"
    table = with_card("neutral", line, home={"discards": ["poke", "poke", "boot"]})
    table.act("play", card="x")
    assert sorted(option["card"] for option in table.request.options()) == ["boot", "poke"]


def test_a_punch_off_the_ropes_has_more_dice_and_swaps_the_fighters():
    line = "if: at_edge; do: dice(2) | when: succeeds; do: swap"
    assert with_card("punch", line).attack("x").request.count == 4
    table = with_card("punch", line, home={"square": "d1"}, away={"square": "d2"}).attack("x")
    assert table.request.count == 6
    assert table.score(1, 0, 1).squares == ("d2", "d1")


@pytest.mark.parametrize(("held", "impacts"), [(1, 0), (2, 1), (5, 2)])
def test_a_haymaker_gains_by_each_card_fewer_and_weakens_the_next_defence(held, impacts):
    line = "do: impact(1 per lead(cards_in_hand(rival), cards_in_hand) max 2)"
    line += " | when: play; do: next(defends, this_round, do: dice(-1))"
    hand = ["poke", "poke", "boot", "boot", "spare"][:held]
    table = with_card("punch", line, ["cover"], holding(*hand)).wound(1, 2, name="x")
    assert table.away.stamina == 12 - 1 - impacts
    table.act("end-turn").act("play", card="poke").act("defend", card="cover").score(1)
    assert table.request.count == 3


@pytest.mark.parametrize(
    ("faces", "stamina"), [((6, 6, 6, 1), (12, 0)), ((6, 6, 1, 1), (12, 12)), ((1,) * 4, (10, 12))]
)
def test_three_sixes_knock_out_and_no_success_hurts(faces, stamina):
    line = "when: rolled; if: sixes >= 3; do: knock_out"
    line += " | when: rolled; if: successes = 0; do: damage(you, 2)"
    table = with_card("kick", line).attack("x").roll(*faces)
    assert (table.home.stamina, table.away.stamina) == stamina


def test_a_knock_out_is_in_the_odds_and_is_stopped_only_as_such():
    line = "when: succeeds; do: knock_out"
    (odds,) = with_card("punch", line).preview("play", card="x")["odds"]
    assert odds["knockout"] == odds["hit"]
    for trigger, stamina in (("would_be_hurt", 0), ("would_be_knocked_out", 1)):
        guarded = {"traits": {"t": f"when: {trigger}; do: prevent"}}
        table = with_card("punch", line, profiles=(None, {"traits": ["t"]}), **guarded)
        assert table.attack("x").score(1, 0).away.stamina == stamina


def test_a_cut_man_heals_after_a_round_with_no_damage():
    line = "when: round_starts; do: lose_tokens(you, 1 per tokens) | when: is_hurt; do: gain_tokens"
    line += " | when: round_ends; if: tokens = 0; do: heal"
    assert with_trait(line, {"stamina": 5}).finish_round().home.stamina == 6
    table = with_trait(line, {"stamina": 5}, holding("poke"), active="away").wound(1, 2)
    assert table.finish_round().home.stamina == 4


@pytest.mark.parametrize(("attack", "down"), [("poke", True), ("boot", False)])
def test_a_glass_jaw_makes_injuries_by_punches_worse(attack, down):
    line = "when: injury_rolled; if: against(punch); do: raise_injury(you)"
    table = with_trait(line, away=holding(attack), active="away").wound(4, 4, name=attack)
    assert table.home.down is down
