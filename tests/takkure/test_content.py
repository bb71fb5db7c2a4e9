from copy import deepcopy

import pytest

from arbitro.core.action import Action
from arbitro.core.chance import Chance
from arbitro.core.content import overlaid
from arbitro.core.driver import Driver
from arbitro.core.errors import ContentError, RefusedActionError
from arbitro.core.flow import Roll
from arbitro.core.language import LANGUAGES
from arbitro.core.rules import Setup
from tests.takkure.pitch import GAME, PROFILES, Pitch, card, content, named

HOUSE = GAME.house.data
NOBODY = {"word": "fallen", "among": {"word": "mates", "within": 0}}
PASS = Action("pass", receiver="home:forward")
# Where the carrier is, how far behind him the receiver, who is down, his second action, and the
# order of the defender beside him.
SCENES = [
    (20, 3, "", PASS, "tackle"),
    (20, 7, "", PASS, "press"),
    (10, 3, "", Action("charge"), "tackle"),
    (20, 3, "", Action("dodge"), "tackle"),
    (29, 3, "", Action("try"), "press"),
    (20, 3, "", Action("end"), "tackle"),
    (20, 3, "carrier", PASS, "steal"),
    (20, 3, "ball", Action("pick_up"), "steal"),
    (20, 3, "defender", Action("end"), "none"),
]


def scene(x, gap, down):
    worn = {"bruises": 1, "inactive_fatigue": 1}
    home = {
        "wing": {"at": [x, 10], "down": int(down == "carrier"), **worn},
        "forward": {"at": [x - gap, 10]},
    }
    away = {
        "wing": {"at": [x + 1.2, 10], "down": int(down == "defender"), **worn},
        "forward": {"at": [x, 13.7]},
        "score": 1,
    }
    return {"ball": [x + 0.6, 10] if down == "ball" else "home:wing", "home": home, "away": away}


def answers(prompt, position, second, order, card_id):
    """What to try at a prompt: first the card, wherever it may be played."""
    wing = ("home:h-wing", "away:a-wing")[prompt.seat]
    down = position["home"].get("wing", {}).get("down")
    orders = [{"player": wing, "do": order}, {"player": "away:forward", "do": "press"}]
    yield Action("card", card=card_id, player=wing)
    if prompt.kind == "first_action":
        yield Action("ground_pass" if down else "move", player=wing)
    yield Action("orders", orders=orders)
    yield Action(second.kind, cards=[card_id], **second.args)
    yield second
    yield prompt.default()


def reaches(driver):
    controls = GAME.controls(driver.view(driver.prompt.seat))
    return [
        controls.get("first", {}).get("attackers"),
        controls.get("orders"),
        controls.get("move"),
    ]


def trace(loaded, position, second, order, face, card_id):
    """All that can be seen of one activation, or of a kick-off, but for the card itself."""
    for side in ("home", "away"):
        position[side] = position[side] | {
            "hand": [card_id] if card_id in loaded.built.cards else []
        }
    driver, seen = Driver.start(Setup(loaded, ("h", "a"), {}, position), Chance()), []
    ends = ("takkure-cleared", "takkure-tokens-drawn", "takkure-try", "takkure-no-try")
    while not any(event.code in ends for event in driver.events):
        request = driver.request
        if isinstance(request, Roll):
            faces = {"intelligence": 1, "tackle": face - 1, "steal": face - 1}
            driver.apply([faces.get(request.kind, face)] * request.count)
            continue
        for action in answers(request, position, second, order, card_id):
            try:
                accepted = request.accept(action)
            except RefusedActionError:
                continue
            if request.kind in ("first_action", "defence", "free_move") and action.kind != "card":
                seen.append(reaches(driver))
            driver.apply(accepted)
            break
    tests = [e.params for e in driver.events if e.code == "takkure-test"]
    seen += [(t["test"], t["target"], t["dice"]) for t in tests if t["test"] != "intelligence"]
    return seen, [
        (p.down, p.bruises, p.fatigue, p.inactive_fatigue, p.tokens) for p in driver.state.players
    ]


def traces(section, name, abilities):
    entry = {key: value for key, value in HOUSE[section][name].items() if key != "team"}
    skills = {"skills": [name] if section == "skills" else []}
    overlay = content(
        ("grit", "grit"),
        {f"{side}:{position}": skills for side in ("home", "away") for position in PROFILES},
        rules={f"{position}_skills": [] for position in PROFILES},
        **{section: {name: entry | {"abilities": abilities}}},
    )
    loaded = GAME.load(overlaid(HOUSE, overlay))
    for face in (3, 12):
        for x, gap, down, second, order in SCENES:
            yield trace(loaded, scene(x, gap, down), second, order, face, name)
    kick_off = {"phase": "kick_off", "home": {}, "away": {}}
    yield trace(loaded, kick_off, Action("end"), "none", 12, name)


@pytest.mark.parametrize(
    ("section", "name"),
    [(section, name) for section in ("cards", "skills") for name in HOUSE[section]],
)
def test_every_effect_of_every_card_and_skill_changes_what_happens(section, name):
    abilities = GAME.house.built.model.model_dump()[section][name]["abilities"]
    for number, ability in enumerate(abilities):
        for index, effect in enumerate(ability.get("do", [])):
            without = deepcopy(abilities)
            # A condition on the test makes sense only beside a modifier of tests.
            word = "two_dice" if "long_pass" in str(ability) else "pin"
            without[number]["do"][index] = {"word": word, "who": NOBODY}
            runs = traces(section, name, abilities), traces(section, name, without)
            assert any(one != other for one, other in zip(*runs, strict=True)), effect


@pytest.mark.parametrize("name", HOUSE["plays"])
def test_every_set_play_can_be_run_to_its_end(name):
    steps = [{"do": one.do, "bonus": one.bonus} for one in GAME.house.built.plays[name].steps]
    mates = {"forward": (29, 11.2), "scrum_half": (29, 8.8), "full_back": (29, 14)}
    home = {"wing": (29, 10), "plays": [name], **mates}
    extra = {"plays": {name: named(name, abilities=HOUSE["plays"][name]["abilities"])}}
    table = Pitch("home:wing", home, {"wing": (27.8, 10)}, extra=extra)
    contact = any(one["do"] in ("dodge", "charge") for one in steps)
    table.act("play", play=name).defend(wing="tackle" if contact else "none")
    for number, one in enumerate(steps):
        assert (table.request.params()["step"], table.request.params()["do"]) == (number, one["do"])
        x, y = table.request.player.at
        table.act(one["do"], path=[[x + 100, y], [x, y]])
        while isinstance(table.request, Roll):
            table.roll(*[1 if table.request.kind == "tackle" else 2] * table.request.count)
        if table.waiting == "free_move":
            table.act("end")
    modifiers = [m for test in table.told("test") for m in test["modifiers"]]
    bonuses = [m["value"] for m in modifiers if m["params"] == {"play": name}]
    assert bonuses == [one["bonus"] for one in steps if one["bonus"]]
    assert table.waiting in ("first_action", "choose_kicker")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_cards_or_skills_are_the_same_but_for_the_name(language):
    catalogue = GAME.catalogue(GAME.house.built, language)
    for entries in (catalogue["cards"], catalogue["skills"]):
        assert len({entry["text"] for entry in entries}) == len(entries)
        assert len({entry["name"] for entry in entries}) == len(entries)


def test_every_house_skill_belongs_to_somebody():
    profiles = GAME.house.built.profiles.values()
    assert {skill for profile in profiles for skill in profile.skills} == set(HOUSE["skills"])


def test_a_card_of_format_1_has_its_text_generated_from_its_abilities():
    effects = [
        {"effect": "bonus", "on": "pass", "amount": 2, "when": "down"},
        {"effect": "fatigue"},
    ]
    old = {"cards": {"new": card("roll", *effects, int_test=True)}}
    loaded = GAME.load(overlaid(HOUSE, GAME.content_format.upgraded(old)))
    texts = [
        next(c["text"] for c in GAME.catalogue(loaded.built, language)["cards"] if c["id"] == "new")
        for language in ("en", "es")
    ]
    assert texts == [
        "To play this card, you must pass the INT test. "
        "If you are on the ground, +2 to pass rolls. You take a fatigue token.",
        "Para jugar esta carta, debes superar una tirada de INT. "
        "Si estás en el suelo, +2 a las tiradas de pase. Recibes un token de fatiga.",
    ]


def bad_card(moment, abilities):
    return {"cards": {"bad": named("Bad", moment=moment, abilities=abilities)}}


def bad_play(abilities):
    return {"plays": {"bad": named("Bad", abilities=abilities)}}


@pytest.mark.parametrize(
    ("overlay", "code"),
    [
        (bad_card("roll", []), "no-effect"),
        (bad_card("roll", "when: to_play; if: carries"), "no-effect"),
        (bad_card("response", "do: pin"), "no-trigger"),
        (bad_play("do: pin"), "steps"),
        (bad_play("when: play; if: losing; do: run"), "steps"),
        (bad_play("when: play; do: test(success: run)"), "steps"),
        (bad_play("when: play; do: pass(carrier, carrier)"), "receiver"),
        (bad_play("when: play; do: attempt(first, try)"), "step-ball"),
        (
            bad_play("when: play; do: attempt(first, pick_up), attempt(first, dodge)"),
            "step-contact",
        ),
        ({"teams": {"bad": named("Bad")}}, "no-position"),
        ({"players": {"bad": HOUSE["players"]["ren"] | {"skills": ["nothing"]}}}, "unknown"),
        (
            {"cards": {"bad": HOUSE["cards"]["kiai"]}, "plays": {"bad": HOUSE["plays"]["loop"]}},
            "same-id",
        ),
    ],
)
def test_content_that_cannot_be_played_is_refused_by_name(overlay, code):
    with pytest.raises(ContentError) as caught:
        GAME.load(overlaid(HOUSE, overlay))
    assert caught.value.code == f"takkure-content-{code}"
    assert all(".bad" in caught.value.message(language) for language in LANGUAGES)


def test_a_pitch_with_no_room_for_the_kick_is_refused():
    with pytest.raises(ContentError, match="template must fit"):
        GAME.load(overlaid(HOUSE, {"rules": {"kick_off_line": 9}}))


@pytest.mark.parametrize(
    ("position", "field"),
    [
        ({"home": {"wing": (0.5, 5)}}, "home.wing.at"),
        ({"home": {"wing": (5, 5)}, "away": {"wing": (6, 5)}}, "away.wing.at"),
        ({"home": {"hand": ["t-run", "t-run"]}}, "home.hand"),
        ({"home": {"wing": {"status": "out"}}}, "ball"),
        ({"attacker": "away"}, "attacker"),
        ({"home": {"wing": {"injuries": ["cold"]}}}, "home.wing.injuries"),
    ],
)
def test_an_impossible_position_names_its_fault(position, field):
    with pytest.raises(ContentError) as caught:
        Pitch("home:wing", **position)
    assert all(caught.value.message(language).startswith(f"{field}:") for language in LANGUAGES)
