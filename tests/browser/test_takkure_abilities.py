"""The example pack, played against the bot and on a shared screen."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support import assert_accessible, settle, snapshot, start_match
from tests.browser.takkure_coach import Coach

PACK = (Path(__file__).parents[2] / "examples" / "takkure.toml").read_text(encoding="utf-8")
SCREENS = pytest.mark.parametrize(("phone", "language"), [(True, "es"), (False, "en")])


def begin(page, sides, position, mode="bot"):
    ticket = start_match(page, "takkure", pack=PACK, sides=sides, position=position, mode=mode)
    if settle(page) == "curtain":
        page.get_by_role("button", name="Jugar con las cartas a la vista").click()
    expect(page.locator(".stage")).to_have_attribute("data-phase", "deciding")
    settle(page)
    return ticket, Coach(page)


@SCREENS
def test_tokens_are_spent_on_a_chosen_player_and_a_kick_is_placed(visit, phone, language):
    page = visit("#/rules/takkure", phone=phone, language=language)
    home = {"pool": 2, "hand": ["grubber", "seen-it-before", "seen-it-before"], "plays": ["decoy"]}
    home |= {"wing": {"at": [10, 10]}, "forward": {"at": [8, 6], "down": 1}}
    home |= {"full_back": {"at": [8, 14], "down": 1}}
    ticket, coach = begin(page, ["scavengers", "foundry"], {"ball": "home:wing", "home": home})
    coach.press(coach.board.locator('[data-offer^="ability-use"]'))
    coach.confirm()
    expect(coach.board).to_have_attribute("data-prompt", "ability-target")
    coach.pick("home:vulture")
    coach.confirm()
    settle(page)
    coach.answer({"kind": "move", "player": "home:coyote", "path": [[12000, 10000]]})
    expect(coach.board).to_have_attribute("data-prompt", "ability-answer")
    coach.answer({"kind": "card", "card": "grubber", "player": "home:coyote"})
    expect(coach.board).to_have_attribute("data-prompt", "spot")
    assert_accessible(page)
    # The ball goes only ahead, so its reach is the half of a circle that lies that way.
    reach, (x, y) = coach.pitch.locator("path.reach").bounding_box(), coach.centre("home:coyote")
    assert abs(reach["y"] + reach["height"] - y if phone else reach["x"] - x) < 4
    coach.answer({"kind": "spot", "at": [17000, 12000]})
    settle(page)
    board = snapshot(page, ticket)["board"]
    assert [player["down"] for player in board["players"][:4]] == [0, 0, 0, 0]
    assert board["ball"]["holder"] != "home:coyote"


def test_a_printed_text_is_settled_by_a_proposal(visit):
    page = visit("#/rules/takkure", phone=True, language="es")
    home = {"hand": ["crowd-trouble"], "wing": {"at": [10, 10]}}
    position = {"ball": "home:wing", "home": home, "away": {"wing": {"at": [14, 10]}}}
    ticket, coach = begin(page, ["foundry", "scavengers"], position, "shared")
    coach.press(coach.board.locator('[data-offer^="ability-use"]'))
    coach.confirm()
    settle(page)
    coach.answer({"kind": "card", "card": "crowd-trouble", "player": "home:ember"})
    expect(coach.board).to_have_attribute("data-prompt", "ability-settle")
    coach.press(page.get_by_role("button", name="Proponer"))
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("combobox").first.select_option("points")
    coach.press(dialog.get_by_role("button", name=re.compile("^Propo")))
    expect(coach.board).to_have_attribute("data-prompt", "ability-consent")
    coach.answer({"kind": "ability-agree"})
    assert snapshot(page, ticket)["board"]["teams"][0]["score"] == 1
