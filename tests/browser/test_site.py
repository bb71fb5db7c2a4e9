"""The pages that have no board."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import WEB, assert_accessible, moving, settle, snapshot, store


def test_the_language_comes_from_the_browser_until_one_is_chosen(visit):
    page = visit(language="es-MX")
    expect(page.get_by_role("contentinfo")).to_contain_text("edición no oficial")
    page.get_by_role("button", name="English").click()
    expect(page.get_by_role("contentinfo")).to_contain_text("unofficial edition")
    page.reload()
    expect(page.get_by_role("heading", name="My matches")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_rules_are_found_without_accents_and_by_id(visit):
    page = visit("#/rules/takkure", language="es")
    titles = page.locator("article h3")
    rules = (WEB.parent / "src/arbitro/games/takkure/locales/es/rules.md").read_text(
        encoding="utf-8"
    )
    expect(titles).to_have_count(rules.count("\n### "))
    expect(page.get_by_text("Casa", exact=True).first).to_be_visible()
    page.get_by_role("searchbox").fill("MELE")
    expect(titles.filter(has_text=re.compile(r"\bT5\b"))).to_be_visible()
    expect(page.locator("mark").first).to_have_text(re.compile("melé", re.IGNORECASE))
    page.get_by_role("searchbox").fill("t2")
    expect(titles).to_have_text([re.compile(r"T2\b")])
    page.get_by_role("searchbox").fill("<b>zzz")
    expect(page.get_by_text("Ninguna regla coincide.")).to_be_visible()


@pytest.mark.parametrize("language", ["en", "es"])
def test_rules_are_found_however_a_word_is_punctuated(visit, language):
    page = visit("#/rules/kumite", language=language)
    for typed in ("K.O.", "ko", "¿K.O?"):
        page.get_by_role("searchbox").fill(typed)
        expect(
            page.locator("article", has_text="K14").locator("mark", has_text="K.O").first
        ).to_be_visible()


def test_a_quick_match_takes_one_click_and_is_listed_until_deleted(visit):
    page = visit()
    page.get_by_role("region", name="Kumite").get_by_role("button", name="Quick match").click()
    assert settle(page) == "deciding"
    expect(page).to_have_title(re.compile("Your turn"))
    page.get_by_role("link", name="Back").click()
    mine = page.get_by_role("region", name="My matches")
    expect(mine.get_by_role("link", name=re.compile("Kumite against .*Your turn"))).to_be_visible()
    page.get_by_role("button", name="Delete the match").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete the match").click()
    expect(page.get_by_text("Your matches will be listed here.")).to_be_visible()


def test_the_form_starts_the_match_that_was_asked_for(visit):
    page = visit()
    text = 'format = 1\ngame = "kumite"\nname = "Short <i>"\n[rules]\nrounds = 3\n'
    store(page, "packs", [{"id": "p", "game": "kumite", "name": "Short", "text": text}])
    page.goto("/#/new/kumite?pack=p")
    page.reload()
    side = page.request.get("/api/games/kumite/catalogue").json()["sides"][1]
    page.get_by_role("radio", name="Random", exact=True).check()
    page.get_by_role("radio", name="Away", exact=True).check()
    page.get_by_role("group", name="Fighter · You").get_by_label(side["name"]).check()
    page.get_by_label("Clock").select_option(label="5 min for each decision")
    with page.expect_response("**/api/matches") as created:
        page.get_by_role("button", name="Start the match").click()
    settle(page)

    now = snapshot(page, created.value.json())
    assert (now["seats"], now["clock"]["seconds"]) == ([1], 300)
    assert (now["players"][0]["bot"], now["players"][1]["side"]) == ("random", side["id"])
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"[45]:\d\d"))
    page.get_by_role("button", name="Menu", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("Played with the pack “Short <i>”.")
    expect(page.get_by_role("dialog").get_by_role("cell")).to_contain_text(["3", "15"])


def test_a_lesson_can_be_stepped_back_outlives_a_reload_and_is_ticked_when_complete(visit):
    page = visit("#/learn/kumite")
    page.locator("ol a").first.click()
    settle(page)
    opening = page.locator(".coach .text").inner_text()
    onward = page.locator(".coach").get_by_role("button", name=re.compile("Continue|Show me"))
    with moving(page):
        onward.click()
    with moving(page):
        page.get_by_role("button", name="Previous step").click()
    expect(page.locator(".coach .text")).to_have_text(opening, use_inner_text=True)
    while settle(page) != "deciding":
        with moving(page):
            onward.click()
    assert_accessible(page)
    reached = page.locator(".coach .text").inner_text()
    page.reload()
    assert settle(page) == "deciding"
    expect(page.locator(".coach .text")).to_have_text(reached, use_inner_text=True)
    while settle(page) != "over":
        with moving(page):
            onward.click()
    # As if he closed the tab, which gives the lesson no chance to tidy up.
    page.goto("about:blank")
    page.goto("/#/learn/kumite")
    expect(page.get_by_text(re.compile(r"1 of \d+ completed"))).to_be_visible()
    page.locator("ol a").first.click()
    expect(page.locator(".stage")).to_have_attribute("data-version", "0")
