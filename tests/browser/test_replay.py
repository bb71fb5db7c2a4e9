"""The replay viewer, and the luck that it reads from a record."""

import json

import pytest
from playwright.sync_api import expect

from arbitro.games import GAME_IDS
from tests.browser.support import (
    assert_accessible,
    fast_forward,
    from_menu,
    log_lines,
    start_match,
    version,
)


def open_replay(page, game):
    ticket = start_match(page, game, mode="shared")
    page.goto("/")
    events = fast_forward(page, ticket, lambda now: len(now["events"]) > 30)["events"]
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".stage")).to_have_attribute("data-phase", "replay")
    return len(events)


def download(page):
    with page.expect_download() as started:
        page.get_by_role("button", name="Download").click()
    return started.value.path()


def upload(page, path):
    page.goto("/#/replay")
    page.locator("input[type=file]").set_input_files(path)


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_replay_scrubs_both_ways_and_opens_again_from_its_file(visit, game):
    page = visit()
    length = open_replay(page, game)
    board = page.locator(".board-box")
    slider = page.get_by_role("slider", name="Point in the match")

    slider.fill("3")
    expect(board.locator("svg").first).to_be_visible()
    expect(log_lines(page)).to_have_count(3)
    early = board.aria_snapshot()
    page.get_by_role("button", name="To the end").click()
    assert version(page) == length
    late = board.aria_snapshot()
    assert late != early
    assert_accessible(page)
    page.keyboard.press("ArrowLeft")
    assert version(page) == length - 1
    slider.fill("3")
    assert board.aria_snapshot() == early

    upload(page, download(page))
    page.get_by_role("button", name="Play back").click()
    expect(page.locator(".stage")).to_have_attribute("data-version", str(length))
    assert board.aria_snapshot() == late


def test_a_file_that_is_no_record_is_refused_with_the_reason(visit, tmp_path):
    page = visit()
    (tmp_path / "list.json").write_text('{"eggs": 6}', encoding="utf-8")
    upload(page, tmp_path / "list.json")
    expect(page.get_by_text("This file is not an Árbitro match record.")).to_be_visible()


def test_luck_compares_each_seat_with_fair_dice(visit, tmp_path):
    page = visit()
    open_replay(page, "kumite")
    record = json.loads(download(page).read_text(encoding="utf-8"))
    # Chi-squared is 10 with 5 degrees of freedom (7.5%), and 10 with 11 (53%).
    d6 = [1] * 5 + [2] * 5 + [3] * 10 + [4] * 10 + [5] * 15 + [6] * 15
    d12 = [face for face in range(2, 12) for _ in range(5)] + [12] * 10
    rolls = [
        {"seat": 0, "sides": 6, "dice": d6, "successes": 55, "expected": 40_000},
        {"seat": 1, "sides": 12, "dice": d12},
    ]
    for event in record["events"]:
        if "dice" in event["params"]:
            event["params"]["dice"], event["code"] = None, "retired"
    record["events"] += [{"code": "retired", "rule": "", "params": roll} for roll in rolls]
    (tmp_path / "loaded.json").write_text(json.dumps(record), encoding="utf-8")
    upload(page, tmp_path / "loaded.json")
    expect(page.get_by_text("This record has no review, because")).to_be_visible()
    page.get_by_role("button", name="To the end").click()
    from_menu(page, "Luck")

    home, away = page.get_by_role("dialog", name="Luck").locator("section").all()
    expect(home).to_contain_text("+15 Successes: 55, where 40 were expected.")
    expect(home).to_contain_text("60d6, with a mean of 4.17 (fair: 3.5).")
    expect(home).to_contain_text("this uneven 8% of the time")
    expect(away).to_contain_text("this uneven 53% of the time")
    assert_accessible(page)
