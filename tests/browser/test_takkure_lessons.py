"""Takkure's lessons, completed on the pitch, and the odds and refusals that it shows."""

from functools import partial

import pytest
from playwright.sync_api import expect

from arbitro.scenarios.lessons import lessons_of
from arbitro.scenarios.run import Run
from tests.browser.lesson_words import assert_words_are_shown
from tests.browser.support import assert_accessible, settle
from tests.browser.takkure_coach import Coach, wanted_in

LESSONS = lessons_of("takkure")


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_plays_as_it_is_written(name):
    assert any(step.expect for step in LESSONS[name].steps)
    assert Run(LESSONS[name]).finish().surprises == []


def test_every_lesson_is_completed_on_the_pitch(visit):
    assert len(LESSONS) >= 6
    pages = [visit(), visit(phone=True, language="es")]
    for index, (name, scenario) in enumerate(LESSONS.items()):
        page = pages[index % 2]
        page.goto(f"/#/lesson/takkure/{name}")
        expect(page.locator(".stage")).to_have_attribute("data-version", "0")
        Coach(page).follow(wanted_in(scenario), partial(assert_words_are_shown, page, scenario))


def test_pointing_shows_exact_odds_with_their_sources_or_else_why_not(visit):
    page = visit("#/lesson/takkure/passing")
    coach = Coach(page)
    settle(page)
    coach.pick("home:haruka")
    page.mouse.move(*coach.pixel([20000, 10000]))
    expect(coach.pitch.locator(".ruler")).to_have_text("5″ / 5″")
    coach.answer(wanted_in(LESSONS["passing"])[0])
    page.locator("[data-next]").click()
    expect(coach.pitch.locator("circle.pressure")).to_have_count(1)

    page.mouse.move(*coach.centre("home:takeshi"))
    refusal = coach.board.locator(".refusal")
    expect(refusal).to_contain_text("Takeshi is ahead of the ball")
    expect(refusal.get_by_role("button")).to_have_text("T31")
    # After a click, the reason stays while the pointer travels to its rule.
    coach.pick("home:takeshi")
    link = refusal.get_by_role("button").bounding_box()
    page.mouse.move(link["x"] + 9, link["y"] + 9, steps=8)
    page.mouse.click(link["x"] + 9, link["y"] + 9)
    expect(page.get_by_role("dialog", name="Rule T31")).to_contain_text("Pass")
    page.keyboard.press("Escape")
    coach.offer("dodge").hover(force=True)
    expect(refusal).to_contain_text("No tackle has been declared on Haruka.")

    page.mouse.move(*coach.centre("home:ren"))
    odds = page.locator("[data-odds=pass]")
    expect(odds).to_contain_text("71/72")
    expect(odds).to_contain_text("+2 Up to 4″")
    expect(coach.pitch.locator("circle.band")).to_have_count(3)

    # Released at the end of her run, the pass is longer, and made under Vixen's pressure.
    coach.press(coach.offer("home:ren"))
    coach.press(page.get_by_role("button", name="Adjust"))
    page.get_by_role("slider", name="Release point").press("End")
    expect(odds).to_contain_text("−1 Pressure from Vixen")
    assert_accessible(page)
