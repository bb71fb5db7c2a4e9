"""Kumite's example pack, played through the board."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.kumite_player import answer, click, commit, lift_curtain, prompt_of, tap
from tests.browser.support import assert_accessible, moving, settle, snapshot, start_match

PACK = (Path(__file__).parents[2] / "examples" / "kumite.toml").read_text(encoding="utf-8")
# A trait that makes every attack hit, and can also be used at will.
SURE = """
[traits.sure]
name = { en = "Sure Hands", es = "Mano segura" }
abilities = [
    "when: rolled(dex); do: add_successes(6), impact(-6)",
    "when: at_will; cost: pay_mp(1); do: gain_tokens",
]
"""
HAND = ["size-him-up", "old-trick", "stare-down", "masters-throw", "pick-your-shot"]


def begin(page, hand, **wish):
    position = {
        "home": {"square": "d4", "ap": 6, "hand": hand, "discards": ["parry", "ukemi"]},
        "away": {"square": "d5", "ap": 0, "hand": ["jab", "all-in"]},
    }
    pack = PACK.replace('traits = ["slow-starter"]', 'traits = ["sure"]') + SURE
    return start_match(
        page, "kumite", pack=pack, sides=["tomas", "nuria"], position=position, **wish
    )


def step(page, point, target):
    answer(point, target)
    lift_curtain(page, point)


def card(page, name):
    return page.locator(".hand").get_by_role("button", name=re.compile(name))


@pytest.mark.parametrize(
    ("language", "phone", "point"), [("en", False, click), ("es", True, tap)], ids=["desk", "phone"]
)
def test_each_kind_of_question_is_answered_on_the_board(visit, language, phone, point):
    page = visit(phone=phone, language=language)
    ticket = begin(page, HAND, mode="bot")
    settle(page)
    step(page, point, card(page, "Size Him Up|Tomarle"))
    point(page.locator(".corner.away"))
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("All In|A por todas"))
    page.keyboard.press("Escape")
    step(page, point, card(page, "Old Trick|Viejo"))
    assert_accessible(page)
    step(
        page, point, page.locator(".asking").get_by_role("button", name=re.compile("Parry|Desvío"))
    )
    step(page, point, card(page, "Stare Down|Mirada"))
    expect(page.locator(".corner.away")).to_contain_text(re.compile("Stare Down|Mirada fija"))
    step(page, point, page.locator(".token", has_text=re.compile("Sure Hands|Mano segura")))
    point(card(page, "Pick Your|escogido"))
    expect(page.locator(".detail")).to_contain_text(re.compile("Size Him Up|Tomarle la medida"))
    commit(page, point)
    settle(page)
    step(page, point, page.locator(".asking").get_by_role("button", name=re.compile("1 AP|1 PA")))
    while prompt_of(page) != "turn":
        step(page, point, page.locator(".arrow").first)
    home, away = snapshot(page, ticket)["board"]["fighters"]
    assert (home["tokens"], home["shown"], away["shown"]) == (1, ["parry"], ["all-in", "jab"])


def test_a_square_is_picked_on_the_mat(visit):
    page = visit(phone=True, language="es")
    ticket = begin(page, HAND, mode="bot")
    settle(page)
    step(page, tap, card(page, "maestro"))
    expect(page.locator(".place")).to_have_count(7)
    step(page, tap, page.get_by_role("button", name="d3", exact=True))
    assert snapshot(page, ticket)["board"]["fighters"][1]["y"] <= 2


def test_two_players_settle_a_text(visit):
    page = visit(phone=True, language="es")
    ticket = begin(page, ["give-and-take"], mode="shared")
    lift_curtain(page, tap)
    step(page, tap, card(page, "Toma y daca"))
    tap(page.get_by_role("button", name="Proponer ajustes"))
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("combobox").first.select_option("gain_ap")
    with moving(page):
        tap(dialog.get_by_role("button", name="Proponer", exact=True))
    lift_curtain(page, tap)
    expect(page.locator(".asking")).to_contain_text("1 PA")
    step(page, tap, page.get_by_role("button", name="Aceptar"))
    step(page, tap, page.get_by_role("button", name="Terminar", exact=True))
    assert sum(each["ap"] for each in snapshot(page, ticket)["board"]["fighters"]) == 7
