"""Kumite played through its board: with a mouse, a finger and a keyboard."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from arbitro.games import find_game
from arbitro.scenarios.lessons import lessons_of
from tests.browser.clumsy import play_clumsily
from tests.browser.kumite_player import (
    SHORT_MATCH,
    answer,
    click,
    commit,
    follow,
    play_out,
    press,
    prompt_of,
    select_at_random,
    tap,
)
from tests.browser.layout import SMALL_LAPTOP, SMALL_PHONE, assert_fits
from tests.browser.lesson_words import assert_words_are_shown
from tests.browser.support import (
    assert_accessible,
    double_click,
    log_lines,
    moving,
    settle,
    snapshot,
    start_match,
    version,
)

FACE_TO_FACE = {
    "home": {"square": "d4", "ap": 4, "mp": 4, "hand": ["jab", "cross", "parry"]},
    "away": {"square": "d5", "ap": 3, "hand": ["parry", "jab"]},
}


def face_to_face(page, position=FACE_TO_FACE, **wish):
    wish = {"mode": "shared", "names": ["Seed 1", "Blas"], "sides": ["rocio", "goro"], **wish}
    ticket = start_match(page, "kumite", position=position, **wish)
    settle(page)
    page.get_by_role("button", name=re.compile("open hands|a la vista")).click()
    return ticket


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


def test_two_clumsy_friends_share_a_small_phone_in_spanish(visit):
    page = visit(phone=True, language="es", viewport=SMALL_PHONE)
    pack = SHORT_MATCH.replace("rounds = 2", "rounds = 3")
    wish = {"names": ["Seed 1", "Blas"], "sides": ["zuri", "goro"], "pack": pack}
    ticket = start_match(page, "kumite", mode="shared", **wish)

    answered = play_clumsily(page, ticket, select_at_random, look=lambda _: assert_fits(page))

    assert set(answered) >= {"mat", "deck", "mulligan", "face", "discard", "turn", "defend"}
    assert_fits(page)
    assert snapshot(page, ticket)["status"] == "finished"
    expect(page.get_by_role("dialog")).to_contain_text("Daño causado")
    assert_accessible(page)


def test_a_match_by_keyboard_alone(visit):
    page = visit()
    pack = SHORT_MATCH.replace("rounds = 2", "rounds = 1")
    ticket = start_match(page, "kumite", mode="shared", names=["Seed 2", "Blas"], pack=pack)

    assert play_out(page, press) >= {"mat", "deck", "mulligan", "face", "discard"}

    assert snapshot(page, ticket)["status"] == "finished"


@pytest.mark.parametrize("lesson", lessons_of("kumite"))
def test_a_lesson_is_completed_by_touch(visit, lesson):
    page = visit(f"#/lesson/kumite/{lesson}", phone=True, language="es")

    def look_and_tap(target):
        if target.evaluate("node => node.matches('[data-commit], [data-next]')"):
            assert_words_are_shown(page, lessons_of("kumite")[lesson])
        tap(target)

    follow(page, look_and_tap)
    stops = page.get_by_role("progressbar")
    assert stops.evaluate("bar => bar.position") == 1


@pytest.mark.parametrize("lesson", ["footwork", "defence", "edge"])
def test_walking_turning_defending_and_giving_way_by_keyboard(visit, lesson):
    page = visit(f"#/lesson/kumite/{lesson}")
    follow(page, press)
    expect(page.get_by_role("link", name="Next lesson")).to_be_visible()


def test_a_card_shows_its_zone_its_odds_and_why_not(visit):
    page = visit("#/lesson/kumite/attacks", viewport=SMALL_LAPTOP)
    follow(page, click, until=".hand .ready")
    detail = page.get_by_role("region", name="Details and odds")

    page.get_by_role("button", name="Jab. Punch").hover()
    expect(page.locator(".mat .zone")).to_have_count(4)
    expect(page.locator(".mat .zone.green")).to_have_count(1)
    # Six dice on green against two: the same question as the calculator's.
    question = {"dice": 6, "defence": 2, "resistance": 3, "zone": "green"}
    odds = page.request.post("/api/games/kumite/odds/attack", data=question).json()
    expect(detail.locator(".hit b")).to_have_text(f"{float(Fraction(odds['hit'])):.0%}")
    expect(detail.get_by_role("listitem")).to_contain_text(["Favoured by Boxing", "Jab"])
    expect(detail.get_by_role("img", name=re.compile(r"^Damage\. 0: \d+%"))).to_be_visible()
    assert_accessible(page)
    assert_fits(page)

    page.keyboard.press("2")
    page.keyboard.press("Enter")
    expect(detail).to_contain_text("Cross cannot be played in opportunity 1.")
    detail.get_by_role("button", name=re.compile("^Rule K")).click()
    expect(page.get_by_role("dialog", name=re.compile("^Rule K"))).to_contain_text("opportunit")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Turn Not possible").hover()
    expect(detail).to_contain_text("You have no MP left.")

    page.get_by_role("button", name="Jab. Punch").click()
    detail.get_by_role("button", name="See it in full").click()
    expect(page.get_by_text(odds["hit"])).to_be_hidden()
    page.get_by_text("Exact fractions").click()
    expect(page.get_by_text(odds["hit"])).to_be_visible()
    assert_fits(page)
    page.get_by_role("button", name="Close").click()
    # On its way to the commit button, the mouse passes over another card.
    page.get_by_role("button", name="Cross. Punch").hover()
    commit(page)
    settle(page)
    page.get_by_role("button", name=re.compile("^Rocío Vega")).click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["Jab"])


def test_a_first_tap_weighs_a_defence_without_playing_it(visit):
    page = visit("#/lesson/kumite/defence", phone=True, language="es", color_scheme="dark")
    follow(page, tap, until=".hand .ready")
    expect(page.locator(".commit-bar")).to_contain_text(re.compile("Te atacan con .*, zona "))
    expect(page.locator(".detail .hit")).to_contain_text(["sin carta"])

    card = page.get_by_role("button", name="Gedan-barai. Bloqueo")
    card.tap()
    expect(page.locator(".detail .hit")).to_contain_text(["sin carta", "con esta"])
    expect(page.locator("[data-commit]")).to_contain_text("Defender")
    assert prompt_of(page) == "defend"
    assert_accessible(page)
    commit(page, tap)


def test_a_distant_square_is_one_answer(visit):
    page = visit("#/lesson/kumite/footwork")
    follow(page, click, until=".walk.hinted")
    answer(click, page.get_by_role("button", name="Walk to c5: 2 MP."))
    expect(page.get_by_role("img", name="Rocío Vega is on c5, facing north.")).to_be_visible()


def test_the_keyboard_keeps_its_place_when_its_button_goes(visit):
    page = visit()
    start_match(page, "kumite", bot="random", options={"mat": "ring"})
    settle(page)
    answer(press, page.get_by_role("button", name=re.compile("^Usual deck")))
    expect(page.get_by_role("button", name="Keep the hand")).to_be_focused()
    page.keyboard.press("Enter")
    answer(press, page.get_by_role("button", name="Keep the hand"))
    expect(page.locator(".arrow").first).to_be_focused()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    commit(page, press)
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
    answer(tap, page.get_by_role("button", name=re.compile("^Roda callejera.*Arrojar arena")))
    expect(page.locator(".kumite")).to_have_attribute("data-prompt", "mulligan")

    dealt, cards = snapshot(page, ticket)["hand"]["cards"], page.locator(".hand button")
    tap(cards.nth(5))
    page.get_by_role("button", name="Quitar la selección").tap()
    for index in range(count):
        tap(cards.nth(index))
    if count == 5:
        cards.nth(5).tap()
        expect(page.locator(".detail")).to_contain_text("No puedes marcar más de 5")
    assert_accessible(page)
    page.get_by_role("button", name=f"Cambiar {count} cartas").tap()
    expect(page.locator(".kumite")).to_have_attribute("data-prompt", "face")

    now = snapshot(page, ticket)
    assert now["board"]["fighters"][0]["discards"] == dealt[:count]
    assert now["board"]["fighters"][0]["deck_list"]["throw-sand"] == 2
    assert (len(now["hand"]["cards"]), now["hand"]["cards"][: 6 - count]) == (6, dealt[count:])


def test_a_walk_and_a_card_are_taken_back_step_by_step_and_a_walk_is_undone_whole(visit):
    page = visit()
    ticket = face_to_face(page)
    before, back = version(page), page.locator("[data-take-back]")

    def stands_on(square):
        expect(page.get_by_role("img", name=f"Rocío Vega is on {square}")).to_be_visible()

    page.get_by_role("button", name="Walk to c4").click()
    stands_on("c4")
    double_click(page.get_by_role("button", name="Jab. Punch"))
    expect(page.locator(".commit-bar")).to_contain_text("Play Jab")
    back.click()
    expect(page.locator(".commit-bar")).to_contain_text("Not sent yet. It leaves 4 AP and 2 MP")
    page.keyboard.press("Escape")
    stands_on("d4")
    double_click(page.get_by_role("button", name="End the turn"))
    expect(page.locator(".commit-bar")).to_contain_text("You still have 4 AP")
    assert snapshot(page, ticket)["version"] == before

    answer(click, page.get_by_role("button", name="Walk to d1"))
    stands_on("d1")
    with moving(page):
        page.get_by_role("button", name="Undo").click()
    stands_on("d4")


def test_the_log_gives_the_sums_and_a_reload_in_mid_attack_shows_no_id(visit):
    page = visit()
    ticket = face_to_face(page, real_dice=True)
    answer(click, page.get_by_role("button", name="Jab. Punch"))
    expect(page.locator(".commit-bar")).to_contain_text("attacked with Jab (opportunity 1, green")
    answer(click, page.get_by_role("button", name="No defence card"))

    # Dexterity, its green reroll, Reflexes and Resistance.
    for faces in ("444411", "5", "41", "4111"):
        assert settle(page) == "dice"
        page.keyboard.type(faces)
        with moving(page):
            page.keyboard.press("Enter")
        if faces == "444411":
            page.reload()
            settle(page)
        expect(page.locator(".stage")).not_to_contain_text(re.compile("kumite-|undefined"))
    told = "\n".join(log_lines(page).all_inner_texts())
    assert "Successes: 5 against 1. 5 − 1 = 4." in told
    assert "Impacts 4 − saves 1 = damage 3. Of the impacts, 2 cannot be saved." in told

    double_click(page.get_by_role("button", name="Roll for me"))
    assert snapshot(page, ticket)["roll"]["kind"] == "injury"
    with moving(page):
        page.get_by_role("region", name="Roll 2d6").get_by_role("button", name="Confirm").click()


@pytest.mark.parametrize(
    ("change", "question", "advice"),
    [
        ({"home": {**FACE_TO_FACE["home"], "down": True}}, "You are down", "Get up"),
        ({"holder": "away"}, "You are held", "try to escape"),
    ],
)
def test_a_fighter_who_cannot_walk_is_not_told_to(visit, change, question, advice):
    page = visit(phone=True, viewport=SMALL_PHONE)
    face_to_face(page, {**FACE_TO_FACE, **change})
    expect(page.locator(".commit-bar")).to_contain_text(f"{question}, with 4 AP.")
    expect(page.locator(".advice")).to_contain_text(advice)
    assert_fits(page)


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
