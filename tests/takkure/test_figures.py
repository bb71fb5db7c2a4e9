"""Every percentage that is shown, against the result of playing out every face of the dice."""

from fractions import Fraction

import pytest

from arbitro.core.action import Action
from arbitro.core.events import Log
from arbitro.core.flow import Prompt
from arbitro.core.language import LANGUAGES, say
from arbitro.core.odds import grouped, spread
from arbitro.games.takkure.rules.dice.grades import bare_roll
from tests.takkure.pitch import GAME, Pitch, at, tackled

TWO = ("wing", "scrum_half")
VERTEBRA = {"injuries": ["broken_vertebra"]}
AFTERMATH = ("stay_up", "resistance", "scatter")


def played_out(table, answers, code, **params):
    """The exact chance of an event, by the end of the step that follows the answers."""

    def chance(position, left):
        events, request = position.state.log.events, position.request
        if any(e.code == f"takkure-{code}" and params.items() <= e.params.items() for e in events):
            return Fraction(1)
        if not left and not position.inputs and isinstance(request, Prompt):
            return Fraction(0)
        if isinstance(request, Prompt):
            # A tackler who is too hurt to go in leaves nothing to dodge.
            barred = not left or (
                left[0].kind in ("dodge", "charge") and not position.state.tackle_declared
            )
            answer = request.default() if barred else request.accept(left[0])
            return chance(after(position, answer), left[1:])
        if request.kind in AFTERMATH:
            return chance(after(position, [1] * request.count), left)
        miss = request.params()["target"] + 1
        every = spread(lambda: bare_roll(request.count))
        rolls = grouped(every, lambda faces: tuple(min(face, miss) for face in faces)).items()
        return sum(likely * chance(after(position, list(faces)), left) for faces, likely in rolls)

    def after(position, answer):
        twin = position.copy(Log([], None, {}))
        twin.send(answer)
        return twin

    return chance(table.driver.position.copy(Log([], None, {})), answers)


def exact(figure):
    return Fraction(figure["chance"]["fraction"])


def carrying(wing=None, carrier=None, **keys):
    away = {"wing": {"at": [11.2, 10], **(wing or {})}, "scrum_half": (10, 8.8)}
    home = {"full_back": {"at": [10, 10], **(carrier or {})}}
    return Pitch("home:full_back", home, away, stats={"away:wing": {"strength": 10}}, **keys)


def loose():
    return Pitch((10, 10), {"wing": (9.1, 10)}, {"wing": (10.9, 10), "scrum_half": (10, 10.9)})


DEFENCES = {
    "one tackler": lambda: (carrying().move("home:full_back"), {"wing": "tackle"}),
    "two tacklers": lambda: (carrying().move("home:full_back"), dict.fromkeys(TWO, "tackle")),
    "a carrier who waits": lambda: (
        carrying().act("wait", player="home:full_back"),
        dict.fromkeys(TWO, "tackle"),
    ),
    "a hurt tackler": lambda: (carrying(wing=VERTEBRA).move("home:full_back"), {"wing": "tackle"}),
    "a hurt carrier": lambda: (
        carrying(carrier=VERTEBRA).move("home:full_back"),
        {"wing": "tackle"},
    ),
    "a steal against a pick-up": lambda: (loose().move("home:wing"), {"wing": "steal"}),
    "two steals in turn": lambda: (
        loose().act("wait", player="home:wing"),
        dict.fromkeys(TWO, "steal"),
    ),
}


@pytest.mark.parametrize("case", DEFENCES)
def test_a_defenders_figure_is_the_chance_that_his_tackle_or_steal_lands(case):
    table, given = DEFENCES[case]()
    orders = table.orders(**given)
    challenges = table.preview("orders", orders=orders)["challenges"]
    assert len(challenges) == len(orders)
    for one in challenges:
        answers = [Action("orders", orders=orders)]
        answers += [Action.from_json(one["answer"])] if "answer" in one else []
        code = "tackled" if one["order"] == "tackle" else "stole"
        assert exact(one["figure"]) == played_out(table, answers, code, player=one["player"]) > 0


def test_the_attacker_sees_each_threat_against_his_own_safest_answer():
    table = carrying()
    threat = table.preview("move", player="home:full_back")["challenges"][1]
    assert (threat["player"], exact(threat["test"])) == (table["away:wing"].id, Fraction(5, 6))
    table.move("home:full_back").defend(wing="tackle")
    risks = [played_out(table, [action], "tackled") for action in table.request.options()[:3]]
    assert exact(threat["figure"]) == min(risks) < Fraction(5, 6)


def test_against_a_face_down_play_no_figure_is_given():
    table = Pitch("home:wing", {"wing": (10, 10), "plays": ["t-crash"]}, {"wing": (11.2, 10)})
    table.act("play", play="t-crash", path=[])
    (one,) = table.preview("orders", orders=table.orders(wing="tackle"))["challenges"]
    assert (one["test"]["target"], "figure" in one) == (4, False)


SPLIT = [{"player": f"away:{name}", "dice": 1} for name in TWO]
ROLLS = {
    "a hurt carrier's dodge": lambda: (
        tackled(home={"full_back": {"at": [10, 10], **VERTEBRA}}),
        Action("dodge"),
        "dodged",
    ),
    "a pass to a hurt receiver": lambda: (
        tackled(home={"scrum_half": {"at": [6, 10], **VERTEBRA}}),
        Action("pass", receiver="home:scrum_half"),
        "received",
    ),
    "a boost for the first of two dice": lambda: (
        tackled(
            "wing",
            TWO,
            abilities=("pack", "none"),
            home={"pool": 2},
            stats={"away:scrum_half": {"strength": 2}, "home:wing": {"reflexes": 4}},
        ),
        Action("dodge", against=SPLIT, boost=2),
        "dodged",
    ),
}


@pytest.mark.parametrize("case", ROLLS)
def test_the_chances_of_coming_off_and_of_being_tackled_are_those_of_play(case):
    table, action, code = ROLLS[case]()
    odds = table.preview(action.kind, **action.args)["odds"]
    shown = {one["outcome"]: exact(one) for one in odds["outcomes"]}
    assert Fraction(odds["success"]["fraction"]) == played_out(table, [action], code)
    assert shown["tackled"] == played_out(table, [action], "tackled")


def test_a_kickers_figure_counts_his_broken_vertebra():
    table = Pitch(phase="kick_off", away={"scrum_half": VERTEBRA}).default(3)
    table.act("orders", orders=[]).act("orders", orders=[])
    figures = {one["action"]["player"]: exact(one["figure"]) for one in table.controls()["choices"]}
    assert figures[table["away:scrum_half"].id] == Fraction(3, 12) * Fraction(5, 12)
    assert figures[table["away:wing"].id] == Fraction(6, 12)


def test_a_catchers_figure_counts_the_rival_who_jumps():
    table = Pitch(phase="kick_off").default(2).act("template", at=at(9, 3))
    places = {"home:wing": (9, 4), "away:wing": (12.4, 3)}
    table.act("orders", orders=[]).act("orders", orders=[])
    for state in (table.state, table.driver.position.checkpoint.state):
        for name, place in places.items():
            state.players[table[name].index].at = tuple(at(*place))
    table.act("kick", player="away:forward").roll(1).act("place_ball", at=at(12, 3))
    expected = table.controls()["choices"][0]["figure"]
    assert (table.request.seat, expected["meaning"]) == (1, "catches_opposed")
    table.default()
    choice, _nobody = table.controls()["choices"]
    caught = played_out(table, [Action.from_json(choice["action"])], "caught-kick", seat=0)
    assert exact(choice["figure"]) == caught < exact(choice["test"])


def test_a_boost_against_a_rival_shows_the_chance_of_beating_him():
    table = tackled("forward", TWO, abilities=("pack", "none"), home={"pool": 2})
    table.act("charge", against=SPLIT).rolls(5, 5)
    choices = table.controls()["choices"]
    assert [one["figure"]["meaning"] for one in choices] == ["wins"] * 3
    for one in choices:
        assert exact(one["figure"]) == played_out(
            table, [Action.from_json(one["action"])], "charged"
        )


@pytest.mark.parametrize(
    ("carrier", "faces", "wins"), [("full_back", 6, Fraction(5, 12)), ("forward", (6, 11), 1)]
)
def test_rerolling_a_winning_die_shows_what_is_risked_for_the_critical(carrier, faces, wins):
    table = (
        tackled(carrier, abilities=("pack", "none"), home={"pool": 3}).act("charge").rolls(faces, 2)
    )
    odds = table.controls()["choices"][1]["reroll"]
    assert [Fraction(odds[name]["fraction"]) for name in ("wins", "critical")] == [
        wins,
        Fraction(1, 12),
    ]


@pytest.mark.parametrize(("language", "words"), [("en", "no try"), ("es", "sin ensayo")])
def test_a_tied_try_is_no_try(language, words):
    assert words in say(language, "takkure-outcome", {"outcome": "tie", "test": "try"})
    table = tackled(x=29).act("try").rolls(5, 5)
    assert (len(table.told("no-try")), table.waiting) == (1, "choose_kicker")


def test_the_terminal_gives_the_opposed_chance_and_says_what_it_is():
    table = tackled()
    likely = played_out(table, [Action("dodge")], "dodged")
    line = GAME.describe(table.driver.view(0), Action("dodge"), "en")
    assert line == f"Dodge · {round(100 * likely)}% to come off"


def asked(table, language="en"):
    roll = table.request
    names = table.driver.setup.glossary(language)
    return say(language, f"takkure-roll-{roll.kind}", {**roll.params(), "seat": roll.seat}, names)


def test_a_roll_says_who_makes_it_for_what_and_against_what():
    table = tackled("forward").act("charge")
    assert asked(table) == "forward (h) rolls 2 d12 to charge, and needs 9 or less, against wing."
    assert asked(table.roll(5, 11)) == (
        "wing (a) rolls a d12 to tackle the carrier, and needs 7 or less, "
        "against the 5 rolled by forward."
    )
    assert asked(table.roll(2), "es") == (
        "wing (a) tira un d12 para resistir una magulladura, y necesita 4 o menos."
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_roll_is_a_whole_sentence(language):
    table = tackled(home={"full_back": {"at": [10, 10], "bruises": 2}}).act("dodge")
    for face in (12, 7, 12, 2):
        assert asked(table, language).endswith(".")
        table.roll(face)
    assert (table.waiting, asked(table, language)[-1]) == ("scatter", ".")
