"""What the words do, on cards and traits made for the purpose."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from arbitro.bots import make_bot
from arbitro.core.abilities.checking import check_abilities
from arbitro.core.abilities.grammar import IS_CARD
from arbitro.core.abilities.words import Kind
from arbitro.core.action import Action
from arbitro.core.chance import Chance, SeededChance
from arbitro.core.driver import Driver
from arbitro.core.rng import Rng
from arbitro.games.kumite.abilities.words import WORDS
from arbitro.games.kumite.game import GAME
from arbitro.games.kumite.rules.turns import MOST_ACTIONS
from tests.kumite.dojo import card, facing_off, holding
from tests.kumite.test_odds import assert_close, frequencies
from tests.support.matches import prompts


def with_trait(line, home=None, away=None, **more):
    """Home has the trait."""
    return facing_off(home, away, traits={"t": line}, profiles=({"traits": ["t"]}, None), **more)


def with_card(kind, line, hand=(), away=None, home=None, fields=None, **more):
    """Home holds the card, `x`."""
    cards = {"x": card(kind, line, **(fields or {}))}
    return facing_off(holding("x", *hand, **(home or {})), away, cards=cards, **more)


def take(table, kind):
    table.driver.apply(next(each for each in table.request.options() if each.kind == kind))
    return table


def bots_choice(table):
    return make_bot(GAME, "standard", 1).choose(table.driver.view(table.request.seat))


TRIGGERS = [word.name for word in WORDS.fitting(Kind.TRIGGER) if not word.builtin]


def test_the_rules_announce_every_trigger():
    narrowed = {"about_to_roll": "about_to_roll(any)", "rolled": "rolled(any)"}
    lines = [f"when: {narrowed.get(name, name)}; do: gain_tokens" for name in TRIGGERS]
    traits = {f"t{start}": lines[start : start + 8] for start in range(0, len(lines), 8)}
    both = {"traits": list(traits), "stamina": 5}
    table = facing_off(traits=traits, profiles=(both, both), rules={"mat_size": 6}, mat="cage")
    used = set()
    for seed in range(25):
        driver = Driver.start(table.driver.setup, SeededChance(Rng(seed)))
        for _ in prompts(driver, seed, "standard"):
            pass
        used |= {event.params["clause"] for event in driver.events if event.code == "ability-used"}
    abilities = table.state.library.abilities.abilities
    assert {abilities[key].trigger.word.name for key in used} >= set(TRIGGERS)


@pytest.mark.parametrize(
    "condition",
    [
        "stamina = 7 and stamina_lost = 5 and damage_dealt(rival) = 4",
        "ap = 2 and mp(both) = 5 and tokens = 3 and squares_moved = 2",
        "attribute(dex) = 5 and cards_in_hand = 1 and cards_in_deck(rival) = 40",
        "cards_discarded = 2 and cards_discarded(defence) = 1 and cards_discarded(kick) = 1",
        "round_number = 3 and distance = 2 and room_to_edge(rival) = 2",
        "attacks_made = 2 and hits_made = 1 and has_turn and won_initiative",
        "edge_is(fence) and not edge_is(wall) and is(focused) and not is(rival, blinded)",
        "in_zone(yellow) and not defended and against(neutral) and count(both) = 2",
    ],
)
def test_what_can_be_read_of_a_position(condition):
    home = {"stamina": 7, "mp": 2, "tokens": 3, "moved": 2, "conditions": ["focused"]}
    table = with_card(
        "neutral", f"when: play; if: {condition}; do: heal", ["poke"], {"square": "e6", "dealt": 4},
        home | {"discards": ["cover", "boot"]}, round=3, attacks=["hit", "miss"], mat="cage",
    )  # fmt: skip
    assert table.act("play", card="x").home.stamina == 8


@pytest.mark.parametrize(
    ("effect", "faces", "again", "total"),
    [
        ("add_successes(1 per ones)", [1, 1, 2, 4], None, 3),
        ("add_successes(1 per failed_dice max 2)", [1, 1, 2, 4], None, 3),
        ("lose_successes(you, 1 per successes max 2)", [6, 1, 2, 4], None, 1),
        ("reroll_failures(2)", [1, 3, 2, 4], [6, 6], 5),
        ("reroll_successes(you)", [6, 3, 2, 4], [1], 1),
    ],
)
def test_dice_can_be_changed_once_rolled(effect, faces, again, total):
    table = with_card("punch", f"when: rolled; do: {effect}").attack("x").roll(*faces)
    table = table.roll(*again) if again else table
    assert table.request.params()["against"] == total


@pytest.mark.parametrize(
    ("line", "injury", "stamina", "down"),
    [
        ("when: would_be_hurt; do: less_damage", (1, 2), 12, False),
        ("when: would_be_hurt; do: more_damage(you, 1 per that_damage)", (1, 2), 10, False),
        ("when: would_be_hurt; do: prevent", (4, 5), 12, True),
        ("when: injury_rolled; if: against(punch); do: raise_injury(you, 1)", (4, 4), 11, True),
        ("when: injury_rolled; if: injury_roll = 9; do: lower_injury(9)", (4, 5), 12, False),
        ("when: injury_rolled; do: prevent", (4, 5), 11, False),
        ("when: is_hurt; do: heal", (1, 2), 12, False),
    ],
)
def test_damage_and_injuries_can_be_changed(line, injury, stamina, down):
    home = with_trait(line, away=holding("poke"), active="away").wound(*injury).home
    assert (home.stamina, home.down) == (stamina, down)


def test_an_injury_can_be_caused_and_rolled_again():
    table = with_trait(
        "when: injury_rolled; may; do: reroll_injury | when: at_will; do: injure(you)"
    )
    take(table, "ability-use").roll(4, 5)
    assert bots_choice(table).kind == "ability-use"
    assert not take(table, "ability-use").roll(1, 2).home.down


def test_a_prevented_knock_out_leaves_one_stamina():
    line = "when: would_be_knocked_out; do: prevent; limit: 1"
    table = with_trait(line, {"stamina": 1}, holding("poke", "poke"), active="away").wound(1, 2)
    assert (table.home.stamina, table.away.dealt) == (1, 0)
    assert table.wound(1, 2).state.winner == 1


def test_pushes_edges_holds_and_conditions_can_be_prevented():
    def hit_with(name, trigger, **home):
        table = with_trait(
            f"when: {trigger}; do: prevent",
            home,
            holding(name, square="d2"),
            active="away",
            mat="traditional",
        )
        return table.graze(name)

    assert hit_with("shove", "would_be_pushed", square="d3").squares[0] == "d3"
    assert not hit_with("shove", "meets_edge", square="d1").state.over
    assert hit_with("grab", "would_be_held", square="d1").state.holder == -1
    table = with_trait(
        "when: would_become(blinded); do: prevent", away=holding("poke"), active="away"
    )
    assert table.wound(5, 6).conditions(0) == set()


@pytest.mark.parametrize(
    ("modifier", "action", "code"),
    [
        ("forbid(you, punch)", {"kind": "play", "card": "poke"}, "card-forbidden"),
        ("ap_cost(3)", {"kind": "play", "card": "poke"}, "too-few-ap"),
        ("forbid_action(you, momentum)", {"kind": "momentum"}, "basic-forbidden"),
        ("action_cost(momentum, 3)", {"kind": "momentum"}, "too-few-ap"),
        ("forbid_moving(you)", {"kind": "step", "direction": "south"}, "moving-forbidden"),
    ],
)
def test_what_is_forbidden_or_too_dear_is_refused(modifier, action, code):
    args = {name: value for name, value in action.items() if name != "kind"}
    assert with_trait(f"do: {modifier}", holding("poke")).refused(action["kind"], **args)[1] == code


def test_modifiers_of_the_rules():
    assert with_trait("do: ignore_control").act("step", direction="south").home.mp == 2
    assert with_trait("do: action_cost(-1)", {"ap": 0}).act("momentum").home.mp == 4
    assert (
        with_trait("do: any_opportunity(punch)", holding("second")).attack("second").asks[1]
        == "dex"
    )
    table = with_trait("do: whole_ref", away=holding("poke"), active="away")
    assert table.attack().score(0).request.count == 4
    table = with_trait("do: hand_limit(2), round_mp(2)")
    table.next_round()
    assert (len(table.home.hand), table.home.mp) == (8, 5)
    assert table.events("kumite-altered")[0]["ability"] == "traits.t"


def test_an_attack_may_use_no_opportunity_and_allow_no_resistance():
    table = with_card("punch", "do: keep_opportunity, no_resistance", fields={"impact": 1})
    (odds,) = table.preview("play", card="x")["odds"]
    assert odds["resistance"] is None
    assert_close(odds, frequencies(table, Action("play", card="x"), 600))
    table.attack("x").score(2, 0).roll(1, 2)
    assert (table.away.stamina, table.state.opportunity, table.state.hits) == (9, 1, set())


def test_a_card_may_change_its_own_cost():
    line = "if: down(rival); do: ap_cost(-1)"
    assert with_card("punch", line, away={"down": True}).attack("x").home.ap == 3
    assert with_card("punch", line).attack("x").home.ap == 2


@pytest.mark.parametrize(
    ("cost", "home"),
    [
        ("pay_ap(3)", {}),
        ("pay_cards(1)", {}),
        ("pay_stamina(2)", {"stamina": 2}),
        ("pay_mp(4)", {}),
        ("spend_tokens", {}),
    ],
)
def test_a_further_cost_must_be_paid_from_what_the_card_leaves(cost, home):
    table = with_card("punch", f"when: to_play; cost: {cost}", home=home)
    assert table.refused("play", card="x") == ("K23", "cost-unmet")


def test_a_cost_may_be_paid_more_than_once():
    line = "when: play; cost: pay_cards; do: dice; repeat: 2"
    table = with_card("punch", line, ["hop", "duck", "boot"]).act("play", card="x")
    take(take(table, "ability-use").act("discard", card="hop"), "ability-use")
    assert (table.act("discard", card="duck").request.count, table.home.hand) == (6, ["boot"])


def test_a_limit_on_playing_a_card():
    table = with_card("punch", "when: to_play; limit: 1; per: turn", ["x"]).miss("x")
    assert table.refused("play", card="x") == ("K23", "limit-reached")


def test_cards_can_be_taken_from_a_hand_or_a_deck():
    table = with_card(
        "neutral", "when: play; do: discard_seen(attack)", away=holding("hop", "poke", "boot")
    )
    table.act("play", card="x")
    assert [action["card"] for action in table.request.options()] == ["boot", "poke"]
    assert table.act("ability-pick", sort="card", card="poke").away.shown == ["boot", "hop"]
    assert sorted(table.driver.view(0).imagine(Rng(1)).state.away.hand) == ["boot", "hop"]
    table = with_card("neutral", "when: play; do: search_deck(kick)").act("play", card="x")
    assert table.home.hand == table.home.shown == ["boot"]


def test_a_card_cannot_take_itself_back():
    line = "when: play; do: take_back(chosen(discards)), shuffle_back(discards)"
    table = with_card("neutral", line, home={"discards": ["boot", "hop"]}).act("play", card="x")
    table.act("ability-pick", sort="card", card="hop")
    assert (table.home.hand, table.home.discards) == (["hop"], ["x"])


def test_effects_on_holds_conditions_and_tokens():
    line = "when: play; do: hold, cease(stunned), lose_tokens(2), turn_freely"
    table = with_card("neutral", line, away={"tokens": 3}, home={"conditions": ["stunned"]})
    table.act("play", card="x").act("face", facing="west")
    assert (table.conditions(0), table.away.tokens, table.home.facing) == ({"holding"}, 1, "west")


@pytest.mark.parametrize(
    ("test", "rolls", "healed"),
    [
        ("test(res, 2", [[4, 4, 1]], True),
        ("test(res, 2", [[4, 1, 1]], False),
        ("contest(res, initiative", [[4, 1, 1], [4, 1, 1]], False),
        ("contest(res, initiative", [[4, 1, 1], [6, 1, 1]], True),
        ("roll_die(5", [[5]], True),
        ("roll_die(5", [[4]], False),
    ],
)
def test_tests(test, rolls, healed):
    line = f"when: play; do: {test}, success: heal, failure: damage(you))"
    table = with_card("neutral", line, home={"stamina": 5}).act("play", card="x")
    for faces in rolls:
        table.roll(*faces)
    assert table.home.stamina == (6 if healed else 4)


CANCEL = "when: to_play(plays_card(rival, attack)) | when: play; if: card_cost >= 1; do: prevent"


def test_a_card_in_answer_cancels_an_attack_which_uses_its_opportunity():
    table = with_card("neutral", CANCEL, away=holding("smash"), active="away").act(
        "play", card="smash"
    )
    assert bots_choice(table).kind == "ability-respond"
    take(table, "ability-respond")
    assert (table.asks, table.state.attacks, table.home.ap, table.away.ap) == ((1, "turn"), 1, 2, 1)
    assert with_card("neutral", CANCEL).refused("play", card="x") == ("K23", "answer-card-only")


@pytest.mark.parametrize("hand", [["x"], ["poke"]])
def test_between_people_he_is_asked_whether_or_not_he_holds_the_answer(hand):
    home, cards = (
        {"hand": hand, "deck": [name for name in ("x", "poke") if name not in hand]},
        {"x": card("neutral", CANCEL)},
    )
    table = facing_off(home, holding("smash"), cards=cards, active="away")
    driver = Driver.start(table.driver.setup, Chance(), discreet=True)
    driver.apply(Action("play", card="smash"))
    assert (driver.prompt.seat, driver.prompt.kind) == (0, "ability-answer")


def test_a_turn_that_pays_for_itself_still_ends():
    table = with_trait("when: steps; do: gain_mp(2)", {"square": "a1"})
    for step in range(MOST_ACTIONS):
        table.act("step", direction="south" if step % 2 else "north")
    assert (table.asks, len(table.events("kumite-turn-too-long"))) == ((1, "turn"), 1)


def test_k10_abilities_cannot_keep_the_initiative_tied():
    line = "when: rolled(both, initiative); do: lose_successes(that, 6)"
    assert with_trait(line, phase="initiative").score(2, 1, 2, 1).state.first == 0


def test_k20_going_on_guard_does_not_start_the_turn_twice():
    table = with_trait("when: turn_starts; do: gain_tokens")
    table.next_round()
    assert table.act("guard").act("end-turn").home.tokens == 1


def test_a_card_is_named_again_once_another_ability_has_come_between():
    cards = {"x": card("punch", "when: succeeds; do: gain_mp")}
    alone = facing_off(holding("x"), cards=cards).graze("x")
    both = with_trait(
        "when: succeeds; do: gain_tokens(1 per impacts_scored)", holding("x"), cards=cards
    )
    assert alone.events("ability-used") == []
    assert [used["ability"] for used in both.graze("x").events("ability-used")] == [
        "traits.t",
        "cards.x",
    ]


def test_odds_count_and_name_every_ability_on_the_way():
    cards = {
        "x": card(
            "kick",
            "when: rolled; do: push(1 per sixes) | when: play; do: test(res, success: impact(2))",
        )
    }
    traits = {
        "a": "do: dice(kick, 1), impact(1), recolour | when: rolled(res); do: add_successes",
        "b": "when: would_fall; do: prevent | when: about_to_roll; do: dice(1)",
    }
    table = facing_off(
        holding("x", square="d5"), {"square": "d6", "stamina": 5}, cards=cards, traits=traits,
        profiles=({"traits": ["a"]}, {"traits": ["b"]}), mat="street",
    )  # fmt: skip
    (odds,) = table.preview("play", card="x")["odds"]
    assert_close(odds, frequencies(table, Action("play", card="x")))
    assert odds["knockdown"]["value"] == 0
    assert odds["attack"]["colour"] == "green"
    for part, trait in (("attack", "traits.a"), ("defence", "traits.b")):
        assert [each["params"] for each in odds[part]["modifiers"]] == [{"ability": trait}]
    assert {"ability": "traits.a"} in [each["params"] for each in odds["impact_modifiers"]]
    assert set(odds["abilities"]) == {"cards.x", "traits.a", "traits.b"}


def test_the_odds_of_a_test_are_exact():
    table = with_card(
        "punch", "when: play; do: test(res, 1, failure: cancel_effects(you)) | do: dice(2)"
    )

    def hit(dex):
        plain = facing_off(holding("poke"), profiles=({"dex": dex}, None))
        return Fraction(plain.preview("play", card="poke")["odds"][0]["hit"]["fraction"])

    found = table.preview("play", card="x")["odds"][0]["hit"]["fraction"]
    assert Fraction(found) == hit(4) / 8 + hit(6) * 7 / 8


def test_a_bot_pays_for_what_is_worth_it_and_chooses_the_better_effect():
    def uses(line, **home):
        return bots_choice(with_trait(line, home)).kind == "ability-use"

    assert uses("when: at_will; cost: pay_mp(1); do: heal(3)", stamina=4)
    assert not uses("when: at_will; cost: pay_stamina(3); do: gain_mp(1)")
    table = with_card("neutral", "when: play; do: choose([gain_mp(1), damage(2), damage(you)])")
    assert bots_choice(table.act("play", card="x"))["clause"].endswith("options.1")


def test_a_bot_leaves_alone_what_the_players_settle():
    table = with_card("punch", 'when: play; do: settled("Anything.")')
    assert bots_choice(table).kind != "play"
    table.act("play", card="x").act("ability-propose", effects=['put(named(away), named("a1"))'])
    assert bots_choice(table).kind == "ability-decline"
    assert table.act("ability-agree").squares == ("d4", "a1")


def test_the_manuals_lines_are_valid():
    page = (Path(__file__).parents[2] / "docs" / "kumite-abilities.md").read_text(encoding="utf-8")
    rows = [re.findall("`(.*?)`", row) for row in page.splitlines() if re.match(r"\|.*`", row)]
    assert len(rows) > 9
    for lines in rows:
        assert check_abilities(WORDS, lines, facts=[IS_CARD])
