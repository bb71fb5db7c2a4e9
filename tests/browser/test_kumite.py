"""Kumite played through its board: with a mouse, a finger and a keyboard."""

import re

import pytest
from playwright.sync_api import expect

from arbitro.games import find_game
from arbitro.scenarios.lessons import lessons_of
from tests.browser.support import assert_accessible, moving, settle, snapshot, start_match

MATS = ("ancient", "traditional", "classic", "street", "cage", "dojo", "ring")

# No roll gives a mat, so it is always a free choice; and the fighters start within reach.
SHORT_MATCH = """
format = 1
game = "kumite"
name = "Short"
rules = { rounds = 2, home_start = "d4", away_start = "d5" }
""" + "".join(f"mats.{mat}.rolls = []\n" for mat in MATS)

# What a keen beginner points at, best first.
KEEN = {
    "mat": [".choosing button"],
    "deck": [".choosing button"],
    "mulligan": [".tokens .main"],
    "face": [".arrow"],
    "discard": [".tokens .main"],
    "turn": [".hand .ready", ".walk.opens", ".tokens .main"],
    "defend": [".hand .ready", ".tokens .main"],
    "give-way": [".arrow"],
}


def prompt_of(page):
    return page.locator(".kumite").get_attribute("data-prompt")


def keenest(page):
    places = (page.locator(selector) for selector in KEEN[prompt_of(page)])
    return next(place.first for place in places if place.count())


def click(target):
    target.click()


def tap(target):
    """The first tap on a card or a token only shows it."""
    target.tap()
    if confirm := target.page.locator(".detail .primary").all():
        confirm[0].tap()


def press(target):
    """Reach it with Tab, or with the arrow keys on the mat, and press Enter."""
    page = target.page
    way_to = """(target) => {
        const from = document.activeElement;
        if (from === target) return "Enter";
        if (!from.closest(".mat") || !target.closest(".mat"))
            return from.compareDocumentPosition(target) & 2 ? "Shift+Tab" : "Tab";
        const origin = target.matches(".arrow") ? null : from;
        const way = ["north", "east", "south", "west"].findIndex((w) => target.matches("." + w));
        if (!origin) return "Arrow" + ["Up", "Right", "Down", "Left"][way];
        const [x, y] = [target.offsetLeft - from.offsetLeft, target.offsetTop - from.offsetTop];
        return "Arrow" + (Math.abs(x) > 2 ? (x > 0 ? "Right" : "Left") : y > 0 ? "Down" : "Up");
    }"""
    for _ in range(30):
        key = target.evaluate(way_to)
        page.keyboard.press(key)
        if key == "Enter":
            return
    pytest.fail(f"The keyboard cannot reach {target}")


def play_out(page, point):
    """Play to the result, and give the kinds of prompt that were answered."""
    answered = set()
    while (phase := settle(page)) != "over":
        if phase == "curtain":
            point(page.get_by_role("button", name=re.compile("Show my cards|Ver mis cartas")))
            expect(page.locator(".stage")).not_to_have_attribute("data-phase", "curtain")
            continue
        answered.add(prompt_of(page))
        with moving(page):
            point(keenest(page))
    return answered


def follow(page, point, until=None):
    """Do what a lesson marks on the board, to its end or until something is on show."""
    while (phase := settle(page)) != "over" and not (until and page.locator(until).count()):
        with moving(page):
            if phase == "reading":
                point(page.locator("[data-next]"))
                continue
            marked = page.locator(".kumite .hinted")
            aims = re.search("Turn|Girar|Get up|Levantarse", marked.inner_text())
            point(marked)
            if aims:
                point(page.locator(".arrow.hinted"))


def shown_stamina(page):
    return [int(figure) for figure in page.locator(".corner .stamina").all_inner_texts()]


def test_a_whole_match_against_the_bot_with_a_mouse(visit):
    page = visit("#/new/kumite")
    page.get_by_role("group", name="Fighter · You").get_by_label("Rocío Vega").check()
    page.get_by_role("button", name=re.compile("^Cage")).click()
    page.get_by_label("Home deck").select_option(label="Kanya Srisai's deck")
    page.get_by_role("radio", name="Standard", exact=True).check()
    with page.expect_response("**/api/matches") as created:
        page.get_by_role("button", name="Start the match").click()

    assert play_out(page, click) >= {"mulligan", "face", "discard", "turn"}

    board = snapshot(page, created.value.json())["board"]
    assert board["ending"] in ("knockout", "decision", "draw")
    assert board["mat"] == "cage"
    lender = find_game("kumite").house.data["fighters"]["kanya"]
    assert board["fighters"][0]["deck_list"] == lender["deck"]
    assert shown_stamina(page) == [fighter["stamina"] for fighter in board["fighters"]]
    dealt = page.get_by_role("dialog").get_by_role("row", name="Damage dealt").get_by_role("cell")
    expect(dealt).to_have_text([str(fighter["dealt"]) for fighter in board["fighters"]])
    page.set_viewport_size({"width": 1280, "height": 600})
    gap = """(table) => table.getBoundingClientRect().top
        - table.previousElementSibling.getBoundingClientRect().bottom"""
    assert page.get_by_role("dialog").locator("table").first.evaluate(gap) >= 0


def test_two_friends_share_a_phone_in_spanish(visit):
    page = visit(phone=True, language="es")
    ticket = start_match(page, "kumite", mode="shared", pack=SHORT_MATCH)

    assert play_out(page, tap) >= {"mat", "deck", "mulligan", "face", "discard", "turn"}

    assert snapshot(page, ticket)["status"] == "finished"
    expect(page.get_by_role("dialog")).to_contain_text("Daño causado")
    assert_accessible(page)


def test_a_match_by_keyboard_alone(visit):
    page = visit()
    pack = SHORT_MATCH.replace("rounds = 2", "rounds = 1")
    ticket = start_match(page, "kumite", mode="shared", pack=pack)

    assert play_out(page, press) >= {"mat", "deck", "mulligan", "face", "discard"}

    assert snapshot(page, ticket)["status"] == "finished"


@pytest.mark.parametrize("lesson", lessons_of("kumite"))
def test_a_lesson_is_completed_by_touch(visit, lesson):
    page = visit(f"#/lesson/kumite/{lesson}", phone=True, language="es")
    follow(page, tap)
    stops = page.get_by_role("progressbar")
    assert stops.evaluate("bar => bar.position") == 1


@pytest.mark.parametrize("lesson", ["footwork", "defence", "edge"])
def test_walking_turning_defending_and_giving_way_by_keyboard(visit, lesson):
    page = visit(f"#/lesson/kumite/{lesson}")
    follow(page, press)
    expect(page.get_by_role("link", name="Next lesson")).to_be_visible()


def test_a_card_shows_its_zone_its_odds_and_why_not(visit):
    page = visit("#/lesson/kumite/attacks")
    follow(page, click, until=".hand .ready")
    detail = page.get_by_role("region", name="Details and odds")

    page.get_by_role("button", name="Jab. Punch").hover()
    expect(page.locator(".mat .zone")).to_have_count(4)
    expect(page.locator(".mat .zone.green")).to_have_count(1)
    # Six dice on green against two: the same question as the calculator's.
    question = {"dice": 6, "defence": 2, "resistance": 3, "zone": "green"}
    answer = page.request.post("/api/games/kumite/odds/attack", data=question).json()
    expect(detail.locator(".hit b")).to_have_attribute("title", answer["hit"])
    expect(detail.get_by_role("listitem")).to_contain_text(["Favoured by Boxing", "Jab"])
    expect(detail.get_by_role("img", name=re.compile(r"^Damage\. 0: \d+%"))).to_be_visible()
    assert_accessible(page)

    page.keyboard.press("2")
    expect(detail).to_contain_text("Cross cannot be played in opportunity 1.")
    detail.get_by_role("button", name=re.compile("^Rule K")).click()
    expect(page.get_by_role("dialog", name=re.compile("^Rule K"))).to_contain_text("opportunit")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Turn Not possible").hover()
    expect(detail).to_contain_text("You have no MP left.")

    page.get_by_role("button", name="Jab. Punch").hover()
    with moving(page):
        page.get_by_role("button", name="Aim Jab at the rival").click()
    settle(page)
    page.get_by_role("button", name=re.compile("^Rocío Vega")).click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["Jab"])


def test_a_first_tap_weighs_a_defence_without_playing_it(visit):
    page = visit("#/lesson/kumite/defence", phone=True, language="es", color_scheme="dark")
    follow(page, tap, until=".hand .ready")
    expect(page.locator(".detail .hit")).to_contain_text(["sin carta"])

    card = page.get_by_role("button", name="Gedan-barai. Bloqueo")
    card.tap()
    expect(page.locator(".detail .hit")).to_contain_text(["sin carta", "con esta"])
    assert prompt_of(page) == "defend"
    assert_accessible(page)
    with moving(page):
        card.tap()


def test_a_distant_square_is_reached_in_one_click(visit):
    page = visit("#/lesson/kumite/footwork")
    follow(page, click, until=".walk.hinted")
    page.get_by_role("button", name="Walk to c5: 2 MP.").click()
    expect(page.get_by_role("img", name="Rocío Vega is on c5, facing north.")).to_be_visible()


def test_the_keyboard_keeps_its_place_when_its_button_goes(visit):
    page = visit()
    start_match(page, "kumite", bot="random", options={"mat": "ring"})
    settle(page)
    press(page.get_by_role("button", name=re.compile("^Usual deck")))
    expect(page.get_by_role("button", name="Keep the hand")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".arrow").first).to_be_focused()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(page.get_by_role("img", name="is on c3, facing west.")).to_be_visible()
    expect(page.get_by_role("button", name="Keep the hand")).to_be_focused()


@pytest.mark.parametrize("count", [2, 5])
def test_choosing_a_deck_and_exchanging_cards_on_a_phone(visit, count):
    page = visit(phone=True, language="es")
    ticket = start_match(page, "kumite", sides=["zuri", "goro"], options={"mat": "street"})
    settle(page)
    assert_accessible(page)
    page.get_by_role("button", name="Ver las cartas de: Roda callejera").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Arrojar arena")
    page.keyboard.press("Escape")
    with moving(page):
        page.get_by_role("button", name=re.compile("^Roda callejera.*Arrojar arena")).tap()
    expect(page.locator(".kumite")).to_have_attribute("data-prompt", "mulligan")

    dealt, cards = snapshot(page, ticket)["hand"]["cards"], page.locator(".hand button")
    tap(cards.nth(5))
    page.get_by_role("button", name="Desmarcar").tap()
    for index in range(count):
        tap(cards.nth(index))
    if count == 5:
        cards.nth(5).tap()
        expect(page.locator(".detail")).to_contain_text("No puedes cambiar más de 5 cartas")
    assert_accessible(page)
    page.get_by_role("button", name=f"Cambiar {count} cartas").tap()
    expect(page.locator(".kumite")).to_have_attribute("data-prompt", "face")

    now = snapshot(page, ticket)
    assert now["board"]["fighters"][0]["discards"] == dealt[:count]
    assert now["board"]["fighters"][0]["deck_list"]["throw-sand"] == 2
    assert (len(now["hand"]["cards"]), now["hand"]["cards"][: 6 - count]) == (6, dealt[count:])


def test_the_calculator_asks_about_the_defenders_zone_and_an_absorbed_bonus(visit):
    page = visit("#/odds/kumite")
    for label, value in (("Attacker's DEX", "5"), ("Defender's REF", "5"), ("Impact bonus", "-2")):
        page.get_by_role("spinbutton", name=label).fill(value)
        page.keyboard.press("Tab")
    for side in ("attack", "defence"):
        page.get_by_role("group", name=f"Zone of the {side}").get_by_label("Green").check()
    expect(page.locator(".figures")).to_contain_text("42.3% to hit")
    expect(page.get_by_role("spinbutton", name="Impact bonus")).to_have_value("-2")


def test_the_calculator_on_a_phone(visit):
    page = visit("#/odds/kumite", phone=True)
    for label in ("Attacker's DEX dice", "Defender's REF dice"):
        page.get_by_role("spinbutton", name=label).fill("1")
        page.keyboard.press("Tab")
    # One die beats one die with a success against a blank (1/4), or a 6 against a 4 or 5 (1/18).
    expect(page.locator(".figures")).to_contain_text("30.6% to hit")
    assert_accessible(page)
