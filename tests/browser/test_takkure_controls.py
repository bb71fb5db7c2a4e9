"""Takkure without a mouse, and without motion."""

import pytest
from playwright.sync_api import expect

from arbitro.scenarios.lessons import lessons_of
from tests.browser.support import (
    assert_accessible,
    fast_forward,
    flick,
    moving,
    open_match,
    settle,
    snapshot,
    start_match,
)
from tests.browser.takkure_coach import Coach, wanted_in

_COUNT_ANIMATIONS = """
    window.animated = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, options) {
        if (options.duration) window.animated++;
        return animate.call(this, frames, options);
    };
    for (const start of ["animationstart", "transitionrun"]) {
        addEventListener(start, () => window.animated++, true);
    }
"""


def place_of(now, name):
    return next(player["at"] for player in now["board"]["players"] if player["id"] == name)


def tab_to(target):
    page = target.page
    for _ in range(40):
        if target.evaluate("node => node === document.activeElement"):
            return
        before = target.evaluate("node => document.activeElement.compareDocumentPosition(node) & 2")
        page.keyboard.press("Shift+Tab" if before else "Tab")
    pytest.fail(f"The keyboard cannot reach {target}")


def enter(target):
    tab_to(target)
    target.page.keyboard.press("Enter")


def commit(coach):
    """True if a further step of the plan follows."""
    expect(coach.commit_button).to_be_enabled()
    return coach.moved_on(lambda: coach.page.keyboard.press("c"))


def read_on(page):
    while settle(page) == "reading":
        with moving(page):
            enter(page.locator("[data-next]"))


def test_a_finger_drags_a_player_with_a_live_ruler_and_the_pitch_stays_still(visit):
    page = visit("#/lesson/takkure/first-move", phone=True)
    coach, screen = Coach(page), page.context.new_cdp_session(page)
    read_on(page)

    def touch(kind, *pixel):
        points = [{"x": pixel[0], "y": pixel[1]}] if pixel else []
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    # A finger lands beside the base as often as on it.
    x, y = coach.centre("home:ren")
    touch("touchStart", x + 14, y)
    touch("touchMove", *coach.pixel([9000, 7000]))
    touch("touchMove", *coach.pixel([10000, 7000]))
    expect(coach.pitch.locator(".ruler")).to_have_text("3″ / 7″")
    touch("touchMove", *coach.pixel([12600, 7000]))
    touch("touchEnd")
    expect(coach.pitch.locator(".ruler")).to_have_text("5.6″ / 7″")
    expect(coach.commit_button).to_be_enabled()

    # The destination is dragged in its turn, and keeps its distance from the finger.
    touch("touchStart", *coach.pixel([12600, 7500]))
    touch("touchMove", *coach.pixel([12600, 6500]))
    touch("touchMove", *coach.pixel([12600, 8300]))
    touch("touchEnd")
    expect(coach.pitch.locator(".ruler")).to_have_text("5.7″ / 7″")
    assert coach.centre("home:ren") == [x, y]
    coach.confirm()
    expect(coach.player("home:ren")).to_contain_text("12.6″ along, 7.8″ across")


@pytest.mark.parametrize("what", ["player", "destination"])
def test_a_tap_straight_after_a_quick_drag_counts(visit, what):
    page = visit("#/lesson/takkure/first-move", phone=True)
    coach, way = Coach(page), range(7000 if what == "player" else 9000, 13_001, 1000)
    read_on(page)
    if what == "destination":
        coach.drag("home:ren", [way[0], 7000])
        expect(coach.pitch.locator(".ruler")).to_have_text("2″ / 7″")
    flick(page, *(coach.pixel([along, 7000]) for along in way))
    coach.confirm()
    expect(coach.player("home:ren")).to_contain_text("13″ along")


def test_a_kick_off_is_played_by_keyboard_alone(visit):
    page = visit()
    ticket = start_match(page, "takkure", mode="shared", sides=["yamato", "dorikin"])
    coach, keys = Coach(page), page.keyboard
    settle(page)
    now = fast_forward(page, ticket, lambda now: now["prompt"]["kind"] == "set_up")
    page.get_by_role("button", name="Play with open hands").press("Enter")

    def asked():
        assert settle(page) == "deciding"
        return snapshot(page, ticket, seat=snapshot(page, ticket)["to_act"])

    expect(coach.board).to_have_attribute("data-prompt", "set_up")
    name, (_, y) = next(iter(now["controls"]["suggestion"]["places"].items()))
    enter(coach.player(name))
    keys.press("ArrowDown")
    keys.press("Enter")
    expect(coach.player(name)).to_contain_text(f"{(y + 500) / 1000:g}″ across")
    commit(coach)
    assert place_of(asked(), name)[1] == y + 500

    # With no cursor, Enter takes the first button.
    for kind in ("template", "kick_off_moves", "kick_off_moves", "kick"):
        expect(coach.board).to_have_attribute("data-prompt", kind)
        expect(coach.pitch).to_be_focused()
        if kind == "template":
            keys.press("ArrowUp")
        keys.press("Enter")
        planning = commit(coach)
    while planning:
        expect(coach.pitch).to_be_focused()
        keys.press("Enter")
        planning = commit(coach)
    assert "kick" in [event["params"].get("test") for event in asked()["events"]]


def test_a_coach_is_offered_his_last_set_up_again(visit):
    page = visit("#/rules/takkure")
    pack = 'format = 1\ngame = "takkure"\nname = "Brief"\n[rules]\nactivation_tokens = 1'
    ticket = start_match(page, "takkure", mode="shared", names=["Seed 1", "Blas"], pack=pack)
    page.goto("/#/rules/takkure")

    def sets_up_again(now):
        """A defence that gives no orders lets the attack stall, which brings a kick-off."""
        if now["prompt"]["kind"] == "defence":
            now["default"] = {"kind": "orders", "orders": []}
        return "again" in now["controls"]

    now = fast_forward(page, ticket, sets_up_again)
    open_match(page, ticket)
    page.get_by_role("button", name="Play with open hands").click()
    coach = Coach(page)
    coach.press(coach.offer("again"))
    coach.confirm()
    places = now["controls"]["again"]["places"]
    assert {name: place_of(snapshot(page, ticket), name) for name in places} == places


def test_a_defence_is_ordered_by_keyboard_alone(visit):
    page = visit("#/lesson/takkure/defence")
    coach = Coach(page)
    read_on(page)
    for order in next(filter(None, wanted_in(lessons_of("takkure")["defence"])))["orders"]:
        enter(coach.player(order["player"]))
        enter(coach.offer("none"))
        expect(coach.offer("none")).to_have_attribute("aria-pressed", "true")
        enter(coach.offer(order["do"]))
        expect(coach.offer(order["do"])).to_have_attribute("aria-pressed", "true")
    with page.expect_request("**/defence") as sent:
        commit(coach)
    assert "tackle" in [order["do"] for order in sent.value.post_data_json["replies"][-1]["orders"]]


def test_a_set_play_shows_its_odds_and_is_run_to_its_pass_by_keyboard_alone(visit):
    page = visit("#/lesson/takkure/set-play")
    coach, keys = Coach(page), page.keyboard

    def go(*arrows):
        for key in (*arrows, "Enter"):
            keys.press(key)
        commit(coach)
        settle(page)

    read_on(page)
    enter(coach.board.locator("[data-card=switch]"))
    expect(page.locator("[data-odds=play] li")).to_contain_text(["Haruka: Pass to Ren >99%"])
    go(*["ArrowRight"] * 8)
    go(*["ArrowRight"] * 6, "ArrowDown")
    tab_to(coach.player("home:ren"))
    expect(page.locator("[data-odds=pass]")).to_contain_text("+1 Set play: Switch")
    go()
    expect(coach.player("home:ren")).to_contain_text("with the ball")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_with_reduced_motion_a_run_and_a_roll_are_shown_and_nothing_moves(visit, motion):
    page = visit("#/lesson/takkure/first-move", speed="fast", reduced_motion=motion)
    settle(page)
    page.evaluate(f"() => {{{_COUNT_ANIMATIONS}}}")
    coach = Coach(page)
    read_on(page)
    for action in list(filter(None, wanted_in(lessons_of("takkure")["first-move"])))[:2]:
        read_on(page)
        coach.answer(action)
    settle(page)
    expect(coach.player("home:ren")).to_contain_text("with the ball")
    assert (page.evaluate("animated") == 0) == (motion == "reduce")


def test_the_calculator_asks_about_a_scrum_with_rerolls(visit):
    page = visit("#/odds/takkure", phone=True, language="es")
    page.get_by_role("radio", name="Melé").check()
    answer = page.locator(".answer")
    expect(answer).to_contain_text("No gana nadie")
    before = answer.inner_text()
    page.get_by_role("group", name="Rival 2").get_by_role("radio", name="Tras INT").check()
    expect(answer).not_to_have_text(before, use_inner_text=True)
    expect(answer).to_be_in_viewport()
    assert_accessible(page)
