from collections import Counter
from fractions import Fraction
from math import sqrt

import icepool
import pytest

from arbitro.core.action import Action
from arbitro.core.chance import SeededChance
from arbitro.core.events import Log
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.games.takkure.presentation import played_out
from arbitro.games.takkure.presentation.winners import competing
from arbitro.games.takkure.rules.activation.second_choice import contest_of
from tests.takkure.pitch import GAME, Pitch, at, named, tackled

TWO = ("wing", "scrum_half")
PASS = {"receiver": "home:scrum_half"}


def ask(name, **question):
    calculator = GAME.calculators()[name]
    answer = calculator.answer(calculator.question(**question))
    return {key: Fraction(value) for key, value in answer.items()}


def ranked(target, dice=1):
    """A test as icepool sees it, written apart from the rules: 0 fails, and 99 is a critical."""
    target = min(target, 11)
    die = icepool.d12.map(lambda face: 99 if face == target else face if face < target else 0)
    return die.highest(dice, 1)


def chances(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


def nonzero(odds):
    return {name: chance for name, chance in odds.items() if chance}


def duel(own, rival):
    return (
        "both_fail"
        if own == rival == 0
        else "tie"
        if own == rival
        else "win"
        if own > rival
        else "lose"
    )


@pytest.mark.parametrize("dice", [1, 2, 3])
def test_a_test_agrees_with_icepool(dice):
    for target in range(-1, 14):
        odds, rank = ask("test", target=target, dice=dice), ranked(target, dice)
        assert odds["critical"] == rank.probability(99)
        assert odds["failure"] + odds["fumble"] == rank.probability(0)
        assert (odds["fumble"], sum(odds.values())) == (Fraction(1, 12**dice), 1)


@pytest.mark.parametrize(("dice", "against_dice"), [(1, 1), (2, 1), (1, 2), (2, 2)])
def test_an_opposed_roll_agrees_with_icepool(dice, against_dice):
    for target, against in [(0, 0), (0, 5), (1, 1), (8, 7), (4, 9), (13, 11)]:
        odds = ask("opposed", target=target, dice=dice, against=against, against_dice=against_dice)
        expected = icepool.map(duel, ranked(target, dice), ranked(against, against_dice))
        assert nonzero(odds) == chances(expected)


def outcomes(table, kind, **args):
    odds = table.preview(kind, **args)["odds"]
    return {one["outcome"]: Fraction(one["chance"]["fraction"]) for one in odds["outcomes"]}


def test_a_scrum_agrees_with_icepool():
    def pair(own, rival):
        return {"win": "success", "lose": "tackled", "both_fail": "failure"}.get(
            duel(own, rival), icepool.Reroll
        )

    def three(own, first, second):
        if 0 < own == first == second:
            return icepool.Reroll
        return (
            icepool.map(pair, ranked(7), ranked(7))
            if 0 < own == max(first, second)
            else pair(own, max(first, second))
        )

    expected = icepool.map(three, ranked(7), ranked(7), ranked(7))
    assert outcomes(tackled(tacklers=TWO, x=29), "try") == chances(expected)


def test_the_scrum_calculator_gives_what_play_does():
    played = outcomes(tackled(tacklers=("wing", "full_back"), carrier="wing", x=29), "try")
    odds = ask("scrum", target=9, against=7, second=7, second_dice=2)
    assert list(odds.values()) == [played[name] for name in ("success", "tackled", "failure")]


def test_the_tacklers_of_a_scrum_share_the_chance_that_it_is_lost():
    home = {"wing": (29, 10)}
    table = Pitch("home:wing", home, {"wing": (30.2, 10), "forward": (29, 8.8)}).move("home:wing")
    state = table.defend(wing="tackle", forward="tackle").state
    contest = contest_of(state, table["home:wing"], Action("try"))
    winners = competing(state, [contest.own, *contest.rivals])
    assert winners[1] + winners[2] == outcomes(table, "try")["tackled"]
    assert winners[1] > winners[2] > 0


@pytest.mark.parametrize("share", [None, 0, 1, 2])
def test_the_split_calculator_gives_what_play_does(share):
    dice = [] if share is None else [share, 2 - share]
    against = [{"player": f"away:{name}", "dice": n} for name, n in zip(TWO, dice, strict=False)]
    played = outcomes(tackled("wing", TWO), "dodge", against=against)
    odds = ask("split", target=8, dice=2, against=7, second=7, share=share)
    assert (odds["win"], odds["lose"]) == (
        played["success"] + played["critical"],
        played["tackled"],
    )


def test_the_calculators_count_rerolls_as_play_does():
    played = outcomes(tackled(**wits({})), "pass", **PASS)
    assert ask("opposed", target=8, reroll=7, against=7)["lose"] == played["tackled"]
    for reroll in (0, 7, 12):
        odds = ask("test", target=5, dice=2, reroll=reroll)
        alone = ask("opposed", target=5, dice=2, reroll=reroll, against=-4)
        assert (odds["critical"] + odds["success"], sum(odds.values())) == (alone["win"], 1)
    assert ask("test", target=6, reroll=12)["fumble"] == Fraction(1, 24)


def test_the_calculators_take_a_die_that_is_already_rolled_and_the_house_values():
    odds = ask("opposed", target=7, against=8, against_rolled=5)
    assert (odds["win"], odds["tie"]) == (Fraction(2, 12), Fraction(1, 12))
    odds = ask("test", target=20, highest_target=9, criticals=False)
    assert (odds["critical"], odds["success"]) == (0, Fraction(9, 12))
    assert ask("scrum", target=0, against=-3, second=0)["nobody_wins"] == 1


def wits(table_keys):
    skill = named(
        "Wits", kind="training", int_test=True, effects=[{"effect": "reroll", "on": "pass"}]
    )
    return {
        "stats": {"home:full_back": {"skills": ["wits"]}},
        "extra": {"skills": {"wits": skill}},
        **table_keys,
    }


def crossed():
    home = {"scrum_half": (10, 10), "wing": (4, 10)}
    table = Pitch(
        "home:scrum_half", home, {"wing": (11.2, 10), "forward": (7, 10), "full_back": (9, 12)}
    )
    return table.move("home:scrum_half").defend(wing="tackle", forward="steal", full_back="press")


def loose():
    table = Pitch((10, 10), {"wing": (9.1, 10)}, {"wing": (10.9, 10), "forward": (10, 10.9)})
    return table.move("home:wing").defend(wing="steal", forward="steal")


def hand_off(bruises=0):
    home = {"wing": {"at": [10, 10], "bruises": bruises}, "forward": (8.8, 10)}
    table = Pitch("home:wing", home, {"wing": (11.2, 10), "forward": (10, 11.2)})
    return table.move("home:forward").defend(wing="tackle", forward="steal")


FRAIL = {"full_back": {"at": [10, 10], "injuries": ["broken_vertebra"]}}
CASES = {
    "a pass against a tackle and a steal": (crossed, Action("pass", receiver="home:wing")),
    "a dodge with split dice": (lambda: tackled("wing", TWO), Action("dodge")),
    "a try in a scrum": (lambda: tackled(tacklers=TWO, x=29), Action("try")),
    "a scrum for a loose ball": (loose, Action("pick_up")),
    "a pick-up from a tackled team-mate": (hand_off, Action("pick_up")),
    "the same, if the tackle may injure him": (lambda: hand_off(2), Action("pick_up")),
    "a card and a skill that test INT": (
        lambda: tackled(**wits({"home": {"hand": ["t-think"]}})),
        Action("pass", cards=["t-think"], **PASS),
    ),
    "a broken vertebra": (lambda: tackled(home=FRAIL), Action("dodge")),
}
GOOD = {"takkure-received", "takkure-dodged", "takkure-try", "takkure-picked-up"}


@pytest.mark.parametrize("case", CASES)
def test_the_odds_shown_agree_with_the_frequencies_of_play(case):
    build, action = CASES[case]
    table, runs = build(), 800
    odds = table.preview(action.kind, **action.args)["odds"]
    assert sum(Fraction(one["chance"]["fraction"]) for one in odds["outcomes"]) == 1
    accepted, chance, seen = table.request.accept(action), SeededChance(Rng(1)), Counter()
    for _ in range(runs):
        position = table.driver.position.copy(Log([], None, {}))
        position.send(accepted)
        while isinstance(prompt := position.run(chance), Prompt) and position.inputs:
            position.send(prompt.default())
        seen.update({event.code for event in position.state.log.events})
    stolen = sum(one["chance"]["value"] for one in odds["outcomes"] if one["outcome"] == "stolen")
    for count, expected in [
        (sum(seen[code] for code in GOOD), odds["success"]["value"]),
        (seen["takkure-stole"], stolen),
    ]:
        assert abs(count / runs - expected) <= 3.5 * sqrt(expected * (1 - expected) / runs)


def test_the_odds_list_the_very_modifiers_of_the_roll():
    table = crossed()
    odds = table.preview("pass", receiver="home:wing")["odds"]
    table.act("pass", receiver="home:wing")
    table.roll(*[1] * table.request.count)
    assert odds["own"]["modifiers"] == table.told("test")[0]["modifiers"]
    assert [(m["rule"], m["value"]) for m in odds["own"]["modifiers"]] == [("T25", -1), ("T31", 0)]
    assert [(rival["test"], rival["target"]) for rival in odds["rivals"]] == [
        ("tackle", 4),
        ("steal", 3),
    ]


def test_unasked_the_dice_are_shared_in_the_best_way():
    table = tackled("wing", TWO, stats={"away:scrum_half": {"strength": 1}})

    def success(**args):
        return table.preview("dodge", **args)["odds"]["success"]["value"]

    shares = [
        [{"player": f"away:{name}", "dice": n} for name, n in zip(TWO, (k, 2 - k), strict=True)]
        for k in range(3)
    ]
    assert success() == max(success(against=share) for share in shares) > success(against=shares[0])


def test_unasked_the_release_point_avoids_pressure():
    table = Pitch("home:wing", {"wing": (10, 10), "forward": (10, 14)}, {"wing": (9, 8)})
    table.move("home:wing", (16, 10)).defend(wing="press")
    assert (
        table.preview("pass", receiver="home:forward", at=at(10, 10))["odds"]["own"]["target"] == 7
    )
    assert table.preview("pass", receiver="home:forward")["odds"]["own"]["target"] == 8


@pytest.mark.parametrize("case", CASES)
@pytest.mark.uncompiled
def test_playing_an_action_out_gives_what_the_formulas_do(case, monkeypatch):
    build, action = CASES[case]
    expected = outcomes(build(), action.kind, **action.args)
    monkeypatch.setattr(played_out, "acts_in_action", lambda *_: True)
    assert outcomes(build(), action.kind, **action.args) == expected


def with_skills(player, *abilities, each=False):
    """One skill with these abilities, or one for `each`."""
    groups = [[ability] for ability in abilities] if each else [list(abilities)]
    skills = {f"s{n}": named("S", kind="innate", abilities=one) for n, one in enumerate(groups)}
    return {"stats": {player: {"skills": list(skills)}}, "extra": {"skills": skills}}


def test_what_an_ability_does_in_one_roll_counts_in_the_next():
    skill = with_skills("home:full_back", "when: rolled(pass); do: bonus(mates, reception, 3)")
    plain, helped = (outcomes(tackled(**keys), "pass", **PASS) for keys in ({}, skill))
    poor = plain["caught"] + plain["dropped"]
    assert (plain["caught"], helped["caught"]) == (poor * 8 / 12, poor * 11 / 12)


def test_a_limit_is_spent_by_the_first_of_two_comparisons():
    def dodged(limit):
        ability = f"when: before_roll(dodge); do: bonus(dodge, 2); limit: {limit}; per: half"
        table = tackled("wing", TWO, **with_skills("home:wing", ability))
        return outcomes(table, "dodge", against=[{"player": f"away:{n}", "dice": 1} for n in TWO])

    def safe(target):
        return icepool.map(duel, ranked(target), ranked(7)).probability("!=", "lose")

    assert dodged(1)["tackled"] == 1 - safe(10) * safe(8)
    assert dodged(2)["tackled"] == 1 - safe(10) * safe(10)


def test_many_tests_before_a_roll_are_merged_and_stay_exact():
    ability = "when: before_roll(dodge); do: test(success: bonus(dodge, 1))"
    skill = with_skills("home:full_back", *[ability] * 3)
    skill["extra"]["skills"] |= {f"s{n}": skill["extra"]["skills"]["s0"] for n in (1, 2)}
    skill["stats"]["home:full_back"] = {"skills": ["s0", "s1", "s2"], "reflexes": 1}
    bonus = 9 @ (icepool.d12 <= 7)
    expected = bonus.map(lambda more: icepool.map(duel, ranked(1 + more), ranked(7)))
    assert outcomes(tackled(**skill), "dodge")["tackled"] == expected.probability("lose")


def test_there_are_no_odds_rather_than_guessed_ones():
    endless = "when: rolled(try); do: tokens"
    table = tackled(
        tacklers=TWO, x=29, abilities=("pack", "none"), **with_skills("home:full_back", endless)
    )
    assert table.preview("try")["odds"] is None
    assert table.controls()["second"]["kinds"]
    assert table.act("try").waiting == "try"
