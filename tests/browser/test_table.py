"""What surrounds the board in a match on one device."""

import re

import pytest
from playwright.sync_api import expect

from arbitro.games import GAME_IDS
from tests.browser.conftest import PATIENCE
from tests.browser.kumite_player import answer, click, keenest
from tests.browser.layout import SMALL_PHONE, assert_fits
from tests.browser.support import (
    CHROMIUM,
    assert_accessible,
    fast_forward,
    from_menu,
    log_lines,
    moving,
    play_hint,
    settle,
    snapshot,
    start_match,
    version,
)
from tests.support.server import Server

ON_THE_RING = {"mat": "ring"}


def shared_match(page, **wish):
    names = ["Ana", "Blas"]
    return start_match(page, "kumite", mode="shared", names=names, options=ON_THE_RING, **wish)


def asked(kind):
    return lambda now: now["prompt"]["kind"] == kind


def hand_names(page, ticket, seat):
    now = snapshot(page, ticket, seat=seat)
    cards = now["details"]["catalogue"]["en"]["cards"]
    return {card["name"] for card in cards if card["id"] in now["hand"]["cards"]}


def in_page(page, names):
    text = page.content()
    return {name for name in names if re.search(rf'[>"]\s*{re.escape(name)}\b', text)}


def caught_up(page, now):
    expect(page.locator(".stage")).to_have_attribute("data-version", str(now["version"]))
    return settle(page)


def test_a_shared_screen_shows_a_hand_only_to_its_owner(visit):
    page = visit()
    ticket = shared_match(page)
    fast_forward(page, ticket, asked("mulligan"))
    hands = [hand_names(page, ticket, seat) for seat in (0, 1)]

    def showing():
        return in_page(page, hands[0] | hands[1])

    for seat, name in enumerate(("Ana", "Blas")):
        expect(page.get_by_role("heading", name=f"Pass the screen to {name}")).to_be_visible()
        assert showing() == set()
        page.get_by_role("button", name="Show my cards").click()
        assert settle(page) == "deciding"
        assert showing() >= hands[seat]
        if seat == 0:
            fast_forward(page, ticket, lambda now: now["seat"] == 1)

    page.reload()
    assert settle(page) == "curtain"
    assert showing() == set()
    assert_accessible(page)
    page.get_by_role("button", name="Play with open hands").click()
    fast_forward(page, ticket, lambda now: now["seat"] == 0)
    expect(page.get_by_role("heading", name="Ana to play")).to_be_visible()
    assert settle(page) == "deciding"


@pytest.mark.parametrize("game", GAME_IDS)
def test_no_hand_shows_while_real_dice_are_entered_at_a_shared_screen(visit, game):
    page = visit()
    ticket = start_match(page, game, mode="shared", real_dice=True)
    now = fast_forward(page, ticket, lambda now: now["prompt"] and now["hand"]["cards"])
    while now["prompt"]:
        if caught_up(page, now) == "curtain":
            page.get_by_role("button", name="Show my cards").click()
        own = hand_names(page, ticket, now["seat"])
        expect(page.locator(".stage")).to_have_attribute("data-phase", "deciding")
        settle(page)
        assert in_page(page, own) == own
        page.keyboard.press("1")
        now = fast_forward(page, ticket, lambda then, now=now: then["version"] > now["version"])

    assert caught_up(page, now) == "dice"
    cards = hand_names(page, ticket, 0) | hand_names(page, ticket, 1)
    for key in "1?":
        page.keyboard.press(key)
    assert in_page(page, cards) == set()
    assert caught_up(page, fast_forward(page, ticket, lambda now: now["prompt"])) == "curtain"
    assert in_page(page, cards) == set()


def test_a_doubled_key_does_not_lift_the_next_players_curtain(visit):
    page = visit()
    now = fast_forward(page, shared_match(page), asked("mulligan"))
    assert caught_up(page, now) == "curtain"
    page.keyboard.press("Enter")
    assert settle(page) == "curtain"
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert settle(page) == "deciding"


def test_only_whoever_has_just_handed_over_can_undo_even_after_a_reload(visit):
    page = visit()
    ticket = shared_match(page)
    fast_forward(
        page,
        ticket,
        lambda now: now["seat"] == 1 and now["undo_seat"] == 0 and now["hand"]["cards"],
    )
    expect(page.get_by_role("button", name="Undo: Ana")).to_be_enabled()
    page.get_by_role("button", name="Show my cards").click()
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()

    page.reload()
    assert settle(page) == "curtain"
    page.keyboard.press("Control+z")
    asking = page.get_by_role("dialog", name="Undo")
    expect(asking).to_contain_text("the last decision of Ana")
    with moving(page):
        asking.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("heading", name="Pass the screen to Ana")).to_be_visible()
    assert snapshot(page, ticket)["to_act"] == 0


def test_a_d12_is_typed_whole_shown_and_corrected_before_it_counts(visit):
    page = visit()
    ticket = start_match(page, "takkure", mode="shared", names=["Ana", "Blas"], real_dice=True)
    now = fast_forward(page, ticket, lambda now: now["roll"] and now["roll"]["sides"] == 12)
    assert caught_up(page, now) == "dice"
    sheet = page.get_by_role("region", name="Roll 1d12")
    expect(sheet).to_contain_text(f"{('Ana', 'Blas')[now['roll']['seat']]} rolls")
    page.keyboard.type("13\n")
    expect(sheet).to_contain_text("A d12 has no 13.")
    page.keyboard.type("11")
    expect(sheet.get_by_role("button", name="Die 1: 11")).to_be_visible()
    page.keyboard.press("Backspace")
    page.keyboard.type("12 ")
    assert snapshot(page, ticket)["version"] == now["version"]
    with moving(page):
        page.keyboard.press("Enter")
    headers = {"Authorization": f"Bearer {ticket['token']}"}
    record = page.request.get(f"/api/matches/{ticket['id']}/record", headers=headers).json()
    assert [given for given in record["inputs"] if isinstance(given, list)][-1] == [12]


def test_real_dice_are_the_ones_entered_and_the_log_explains_them(visit):
    page = visit()
    ticket = start_match(page, "kumite", real_dice=True)
    assert settle(page) == "dice"
    sheet = page.get_by_role("region", name="Roll 2d6")
    expect(sheet.get_by_role("button", name="Confirm")).to_be_disabled()
    assert_accessible(page)
    sheet.get_by_role("button", name="1", exact=True).click()
    sheet.get_by_role("button", name="Erase a die").click()
    sheet.get_by_role("button", name="6", exact=True).click()
    page.keyboard.press("4")
    with moving(page):
        page.keyboard.press("Enter")
    rolls = [event for event in snapshot(page, ticket)["events"] if "dice" in event["params"]]
    assert [sorted(event["params"]["dice"]) for event in rolls] == [[4, 6]]

    log_lines(page).filter(has=page.get_by_role("img", name="6")).click()
    page.locator("details[open]").get_by_role("button", name="Rule K5").click()
    expect(page.get_by_role("dialog", name="Rule K5")).to_contain_text("Dojo")
    assert_accessible(page)
    assert "#/match/" in page.url


def test_a_match_survives_a_reload_and_a_change_of_language(visit):
    page = visit()
    start_match(page, "kumite", bot="random", options=ON_THE_RING)
    for _ in range(3):
        settle(page)
        play_hint(page)
    settle(page)
    before, told = version(page), log_lines(page).all_inner_texts()
    page.reload()
    assert (settle(page), version(page)) == ("deciding", before)
    assert log_lines(page).all_inner_texts() == told

    from_menu(page, "Español")
    expect(page.get_by_role("button", name="Rendirse")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("heading", name="Te toca")).to_be_visible()
    translated = log_lines(page).all_inner_texts()
    assert len(translated) == len(told)
    assert translated[-1] != told[-1]


def test_playback_holds_the_next_decision_back_until_it_is_skipped(visit):
    page = visit(speed="slow")
    ticket = shared_match(page)
    settle(page)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    now = fast_forward(page, ticket, asked("turn"))
    expect(page.locator(".stage")).to_have_attribute("data-version", str(now["version"]))
    expect(page.locator(".stage")).to_have_attribute("data-phase", "playback")
    shown = log_lines(page).count()
    page.clock.run_for(2000)
    assert shown < log_lines(page).count() < len(now["events"])
    page.get_by_role("button", name="Skip").click()
    expect(log_lines(page)).to_have_count(len(now["events"]))


def test_a_long_log_follows_the_match_until_the_reader_scrolls_back(visit):
    page = visit()
    ticket = shared_match(page)

    def play_to(events):
        now = fast_forward(page, ticket, lambda now: len(now["events"]) > events)
        expect(page.locator(".stage")).to_have_attribute("data-version", str(now["version"]))

    play_to(110)
    expect(log_lines(page).last).to_be_in_viewport()
    page.get_by_role("button", name="Earlier events").click()
    expect(page.get_by_role("button", name="Earlier events")).to_have_count(0)
    play_to(130)
    expect(log_lines(page).last).not_to_be_in_viewport()


def test_conceding_ends_in_a_summary_that_offers_a_rematch(visit):
    page = visit(phone=True)
    ticket = start_match(page, "kumite", bot="random")
    settle(page)
    from_menu(page, "Concede")
    page.get_by_role("dialog", name="Concede").get_by_role("button", name="Concede").tap()
    summary = page.get_by_role("dialog", name="You lost")
    expect(summary).to_contain_text("concedes")
    assert_accessible(page)
    summary.get_by_role("button", name="Rematch").tap()
    expect(page).not_to_have_url(re.compile(ticket["id"]))
    expect(page.get_by_role("heading", name="Your turn")).to_be_visible()


def test_back_closes_the_history_and_then_leaves_the_match(visit):
    page = visit(phone=True, viewport=SMALL_PHONE)
    shared_match(page)
    settle(page)
    history, arrow = page.get_by_role("dialog", name="Log"), page.get_by_role("link", name="Back")
    box = arrow.bounding_box()

    page.get_by_role("button", name="Log").tap()
    assert_fits(page)
    page.go_back()
    expect(history).to_be_hidden()
    page.get_by_role("button", name="Menu").tap()
    assert_fits(page)
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert "#/match/" in page.url
    page.evaluate("history.back()")
    expect(page).not_to_have_url(re.compile("#/match/"))


def test_the_screen_is_kept_awake_until_the_match_ends(visit):
    page = visit(phone=True)
    page.add_init_script("""window.locks = 0;
        navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });""")
    shared_match(page)
    settle(page)
    assert page.evaluate("locks") == 1
    from_menu(page, "Concede")
    page.get_by_role("dialog", name="Concede").get_by_role("button", name="Concede").tap()
    expect(page.locator(".stage")).to_have_attribute("data-phase", "over")
    assert page.evaluate("locks") == 0


def test_a_match_is_played_and_shared_over_plain_http(browser, static, tmp_path):
    """Only localhost counts as secure without HTTPS, so the test's server gets another name."""
    naming = "--host-resolver-rules=MAP club.test 127.0.0.1"
    with (
        Server(tmp_path, env=static, arguments=["--allow-host", "club.test"]) as server,
        browser.browser_type.launch(executable_path=CHROMIUM, args=[naming]) as club,
    ):
        page, faults = club.new_page(locale="en"), []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", faults.append)
        page.goto(f"http://club.test:{server.port}")
        assert page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
        page.get_by_role("region", name="Kumite").get_by_role("button", name="Quick match").click()
        expect(page.locator(".stage")).to_have_attribute("data-phase", "deciding")
        answer(click, keenest(page))
        from_menu(page, "Links")
        expect(page.get_by_role("textbox").first).to_have_value(re.compile("^http://club.test"))
        page.get_by_role("button", name="Copy").first.click()
    assert faults == []
