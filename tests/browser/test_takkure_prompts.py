"""The prompts that a match may never bring up, each answered by touch on a phone.

They are staged as lessons, which refuse any answer but the one in the script.
"""

import re

import pytest
from playwright.sync_api import expect

from arbitro.scenarios.format import Scenario
from arbitro.scenarios.lessons import lessons_of
from arbitro.server.lessons import routes as lesson_routes
from arbitro.server.matches.requests import LessonProgress, LessonProposal
from tests.browser.support import assert_accessible
from tests.browser.takkure_coach import Coach, wanted_in

PACK, GRIT = ["rhino", "vixen", "cheetah", "wolf"], ["takeshi", "haruka", "ren", "isamu"]


BASIC_PLAYS = ["loop", "miss-pass", "pick-and-go", "switch"]


def card(moment, effect, **more):
    name = {"en": f"{effect} {moment}", "es": f"{effect} {moment}"}
    return {"name": name, "moment": moment, "effects": [{"effect": effect, **more}]}


def pinned():
    """The lessons' players, and cards of our own, so that tuning the house's changes nothing."""
    players = {
        k: v for one in lessons_of("takkure").values() for k, v in one.content["players"].items()
    }
    cards = {
        "dash": card("activation", "attack_move", amount=2),
        "shove": card("roll", "bonus", on="charge"),
        "grab": card("roll", "bonus", on="tackle"),
    }
    return {"players": players, "cards": cards}


def staged(home, position, *steps):
    sides, lineups = ["teriomorphs", "yamato"], [PACK, GRIT]
    if home == "yamato":
        sides, lineups = sides[::-1], lineups[::-1]
    return Scenario.model_validate(
        {"version": 1, "game": "takkure", "home": sides[0], "away": sides[1], "content": pinned()}
        | {"options": {"lineups": lineups}, "position": position, "steps": list(steps)}
    )


def mine(kind, near=400, free=(), **arguments):
    return {
        "choose": {"kind": kind, **arguments},
        "learner": True,
        "near": near,
        "free": list(free),
    }


def theirs(kind, **arguments):
    return {"choose": {"kind": kind, **arguments}}


def roll(*faces):
    return {"roll": list(faces)}


def tackle(player):
    return {"player": player, "do": "tackle"}


def at(x, y, **more):
    return {"at": [x, y], **more}


SPLIT = [{"player": "away:ren", "dice": 2}, {"player": "away:isamu", "dice": 0}]
STAGED = {
    "charge": staged(
        "teriomorphs",
        {
            "ball": "home:rhino",
            "home": {
                "forward": at(10, 10),
                "pool": 9,
                "hand": ["dash", "shove"],
                "discards": ["grab"],
            },
            "away": {"wing": at(16, 13), "full_back": at(16, 6), "hand": ["grab"]},
        },
        mine("recall", card="grab"),
        mine("card", card="dash", player="home:rhino"),
        mine("move", player="home:rhino", path=[[15500, 10000]]),
        theirs("orders", orders=[tackle("away:isamu"), tackle("away:ren")]),
        mine("charge", boost=1, cards=["shove"], against=SPLIT),
        theirs("card", card="grab", player="away:isamu"),
        mine("resolve", card="grab", player="away:isamu"),
        roll(12, 12),
        roll(2),
        mine("reroll"),
    ),
    "defend": staged(
        "teriomorphs",
        {
            "ball": "away:ren",
            "home": {
                "forward": at(12, 10),
                "wing": at(14, 14, bruises=2),
                "scrum_half": {"status": "injured"},
                "full_back": {"status": "injured"},
                "hand": ["grab"],
                "pool": 6,
            },
            "away": {"wing": at(18, 10)},
        },
        theirs("move", player="away:ren", path=[[12000, 10000]]),
        mine("orders", orders=[{**tackle("home:cheetah"), "boost": 1}]),
        mine("push", to=[12000, 8800]),
        theirs("charge"),
        mine("card", card="grab", player="home:cheetah"),
        roll(3),
        roll(11),
        mine("keep"),
        mine("boost", boost=1),
        roll(11),
        mine("keep"),
        roll(3),
        mine("reroll"),
    ),
    "ruck": staged(
        "yamato",
        {
            "ball": "home:ren",
            "home": {
                "wing": at(14, 10, down=1),
                "scrum_half": at(11, 8, down=1, tokens=1),
                "forward": at(11, 13, down=2),
            },
        },
        mine("token", player="home:haruka", use="rise"),
        mine("stand_up", player="home:takeshi"),
        theirs("orders", orders=[]),
        mine("wait", player="home:isamu"),
        theirs("orders", orders=[]),
        mine("ground_pass", player="home:ren"),
        theirs("orders", orders=[]),
        mine("pass", receiver="home:haruka"),
        roll(6),
        mine("end"),
    ),
    "scrum": staged(
        "yamato",
        {
            "ball": "away:cheetah",
            "home": {"forward": at(3, 7), "wing": at(3, 13)},
            "away": {"wing": at(6, 10)},
        },
        theirs("move", player="away:cheetah", path=[[3000, 10000]]),
        mine("orders", orders=[tackle("home:takeshi"), tackle("home:ren")], free=["orders"]),
        theirs("try"),
        roll(12),
        roll(3),
        roll(3),
        roll(12),
        roll(2),
        roll(1),
        roll(1),
        mine("receive"),
        theirs("set_up", formation="spread"),
        mine(
            "set_up",
            places={
                "home:takeshi": [11000, 10000],
                "home:haruka": [5000, 13000],
                "home:ren": [9000, 3000],
                "home:isamu": [5000, 7000],
            },
        ),
        theirs("template", at=[8000, 10000]),
        theirs("orders", orders=[]),
        mine("orders", orders=[], free=["orders"]),
    ),
    "catch": staged(
        "yamato",
        {"phase": "kick_off", "kicker": "away"},
        theirs("set_up", formation="spread"),
        theirs("set_up", formation="diamond"),
        theirs("template", at=[8000, 10000]),
        theirs("orders", orders=[]),
        theirs("orders", orders=[]),
        theirs("kick", player="away:vixen"),
        roll(2),
        theirs("place_ball", at=[8000, 8200]),
        mine("catch", players=["home:haruka"]),
    ),
}
HALF_TIME = staged(
    "yamato",
    {
        "ball": "home:ren",
        "level": 1,
        "tokens": 1,
        "home": {"wing": at(9, 9, fatigue=1, inactive_fatigue=1), "hand": ["dash", "grab"]},
    },
    theirs("wait", player="home:isamu"),
    theirs("orders", orders=[]),
    mine("half_time", plays=BASIC_PLAYS, free=["plays", "discards", "inactive"]),
)


class Thorough(Coach):
    """Gives each part of an answer himself, where `Coach` takes what the page suggests."""

    def _orders(self, action):
        given = {order["player"]: order for order in action["orders"]}
        tokens = self.pitch.locator("[data-player^=home]")
        tokens.first.wait_for()
        for token in tokens.all():
            name = token.get_attribute("data-player")
            order = given.get(name, {"do": "none"})
            self.pick(name)
            self.press(self.offer(order["do"]))
            expect(self.offer(order["do"])).to_have_attribute("aria-pressed", "true")
            if order.get("boost"):
                self.press(self.offer("boost"))

    def _set_up(self, action):
        for name, place in action["places"].items():
            self.drag(name, place)
            expect(self.player(name)).to_have_attribute("aria-pressed", "false")

    def _charge(self, action):
        self.card(action["cards"][0])
        self.press(self.offer("boost"))
        self.press(self.offer("charge"))
        self.press(self.board.locator("[data-details]"))
        expect(self.board.locator("[data-odds]")).to_contain_text("Team tokens")
        first = self.board.locator("[data-share]").first
        if first.get_attribute("data-share") != "away:ren":
            self.press(self.page.get_by_role("button", name="Face Ren first"))
        expect(first).to_contain_text("1. Ren")
        while not (before := first.inner_text()).count("2 dice"):
            self.press(self.page.get_by_role("button", name="One more die against Ren"))
            expect(first).not_to_have_text(before)
        assert_accessible(self.page)


def stage(page, scenario, monkeypatch):
    """The server's own lesson routes answer the page, but here, where the scenario is."""
    monkeypatch.setattr(lesson_routes, "find_lesson", lambda game, name: scenario)
    game = scenario.setup.game

    def answer(route):
        body = route.request.post_data_json
        if route.request.url.endswith("/preview"):
            reply = lesson_routes.preview_in_lesson(game, "staged", LessonProposal(**body))
        else:
            state = lesson_routes.play_lesson(game, "staged", LessonProgress(**body))
            reply = state.model_dump(mode="json")
        route.fulfill(json=reply)

    page.route(re.compile("/api/.*/staged"), answer)
    page.goto("/#/lesson/takkure/staged")


@pytest.mark.parametrize("name", STAGED)
def test_rare_prompts_are_answered_by_touch(visit, monkeypatch, name):
    page = visit("#/rules/takkure", phone=True)
    stage(page, STAGED[name], monkeypatch)
    Thorough(page).follow(wanted_in(STAGED[name]))


def test_half_time_takes_discards_plays_and_the_fatigue_to_shed(visit, monkeypatch):
    page = visit("#/rules/takkure", phone=True)
    stage(page, HALF_TIME, monkeypatch)
    coach = Coach(page)
    coach.press(page.get_by_label("Ren removes an inactive fatigue token"))
    coach.press(page.locator("[value=grab]"))
    coach.press(page.locator("[value=loop]"))
    expect(coach.commit_button).to_be_disabled()
    coach.press(page.locator("[value=pop-pass]"))
    with page.expect_request("**/staged") as sent:
        coach.confirm()
    assert sent.value.post_data_json["replies"] == [
        {
            "kind": "half_time",
            "plays": [*BASIC_PLAYS[1:], "pop-pass"],
            "discards": ["grab"],
            "inactive": ["home:ren"],
        }
    ]


def test_a_roll_can_be_made_though_its_odds_are_too_many_to_count(visit, monkeypatch):
    monkeypatch.setattr("arbitro.games.takkure.presentation.controls.odds_of", lambda *_: None)
    passing = staged(
        "yamato",
        {"ball": "home:ren", "home": {"wing": at(14, 10), "scrum_half": at(11, 8)}},
        theirs("move", player="home:ren", path=[]),
        theirs("orders", orders=[]),
        mine("pass", receiver="home:haruka"),
        roll(6),
    )
    page = visit("#/rules/takkure", phone=True)
    stage(page, passing, monkeypatch)
    coach = Coach(page)
    expect(coach.offer("home:haruka")).to_have_text("Pass to Haruka")
    coach.follow(wanted_in(passing))
    expect(coach.player("home:haruka")).to_contain_text("with the ball")


def test_an_opposed_reroll_shows_the_chance_of_beating_the_rivals_die(visit, monkeypatch):
    outrolled = staged(
        "teriomorphs",
        {"ball": "home:wolf", "home": {"full_back": at(10, 10), "pool": 3}}
        | {"away": {"forward": at(12, 10)}},
        theirs("move", player="home:wolf", path=[]),
        theirs("orders", orders=[tackle("away:takeshi")]),
        theirs("charge"),
        roll(2),
        roll(4),
        mine("reroll"),
    )
    page = visit("#/rules/takkure", phone=True)
    stage(page, outrolled, monkeypatch)
    expect(Coach(page).offer("reroll")).to_have_text("Roll again 25%")
    odds = page.locator("[data-odds=reroll]")
    expect(odds).not_to_contain_text("1/4", use_inner_text=True)
    page.locator("[data-details]").tap()
    expect(odds).to_contain_text(
        "Beating the rival's 4 25% 1/4 Tying with him 8% 1/12", use_inner_text=True
    )


@pytest.mark.parametrize("phone", [True, False])
def test_a_tackle_shows_its_chance_against_the_carriers_safest_answer(visit, monkeypatch, phone):
    facing = staged(
        "teriomorphs",
        {"ball": "away:ren", "home": {"forward": at(12, 10)}, "away": {"wing": at(18, 10)}},
        theirs("move", player="away:ren", path=[[14000, 10000]]),
        mine("orders", orders=[], free=["orders"]),
    )
    page = visit("#/rules/takkure", phone=phone)
    stage(page, facing, monkeypatch)
    tag = page.locator('.label[data-for="home:rhino"]')
    expect(tag).to_contain_text("35%")
    Coach(page).pick("home:rhino")
    expect(page.locator("[data-chance]")).to_contain_text(re.compile(r"answer \(Dodge\).* 35%"))
    expect(page.locator(".inspector")).to_contain_text("75% unopposed")


@pytest.mark.parametrize(
    ("phone", "language", "words"), [(True, "es", "avanzar 2″ más"), (False, "en", "gain 2″ more")]
)
def test_an_attack_that_stalls_is_warned_on_the_pitch(visit, monkeypatch, phone, language, words):
    idle = [theirs("wait", player="home:isamu"), theirs("orders", orders=[])]
    stalling = staged(
        "yamato",
        {"ball": "home:ren", "home": {"wing": at(9, 6)}, "away": {"wing": at(14, 9)}},
        *idle * 2,
        mine("wait", player="home:takeshi"),
    )
    page = visit("#/rules/takkure", phone=phone, language=language)
    stage(page, stalling, monkeypatch)
    expect(page.locator("[data-stalling]")).to_contain_text(words)
    expect(page.locator("[data-gain-line]")).to_have_class(re.compile("urgent"))
    assert_accessible(page)
