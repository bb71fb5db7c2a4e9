"""One activation in a ruck of all eight players, where a small screen is at its most crowded."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import SMALL_LAPTOP, SMALL_PHONE, assert_fits
from tests.browser.support import settle, snapshot, start_match
from tests.browser.takkure_coach import Coach

PACK = """format = 1
game = "takkure"
name = "Ruck"
[cards.grab]
name = { en = "Grab", es = "Agarrón" }
moment = "roll"
effects = [{ effect = "bonus", on = "tackle", amount = 2 }]
"""
RUCK = {
    "ball": "home:wing",
    "home": {
        "wing": {"at": [14, 10]},
        "forward": {"at": [12.8, 10.4]},
        "scrum_half": {"at": [13.2, 8.9], "bruises": 2, "fatigue": 1},
        "full_back": {"at": [11.6, 9.6]},
        "hand": ["grab"],
    },
    "away": {
        "wing": {"at": [15.25, 10]},
        "forward": {"at": [14.6, 11.1]},
        "scrum_half": {"at": [14.7, 8.9]},
        "full_back": {"at": [16.4, 10.6], "fatigue": 1},
        "hand": ["grab"],
    },
}
_HIDDEN = """(pitch) => {
    const labels = [...pitch.querySelectorAll(".label")];
    const things = [...labels, ...pitch.querySelectorAll(".token")];
    const meet = (...nodes) => {
        const [a, b] = nodes.map((node) => node.getBoundingClientRect());
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    };
    return labels
        .filter((label) => label.scrollWidth > label.clientWidth
            || things.some((other) => other !== label && meet(label, other)))
        .map((label) => label.textContent);
}"""


def begin(page):
    wish = {"names": ["Seed 1", "Blas"], "sides": ["yamato", "teriomorphs"], "pack": PACK}
    ticket = start_match(page, "takkure", mode="shared", position=RUCK, **wish)
    page.get_by_role("button", name="Jugar con las cartas a la vista").click()
    expect(page.locator(".board-box .board")).to_have_attribute("data-prompt", "first_action")
    return ticket, Coach(page)


@pytest.mark.parametrize("screen", [SMALL_PHONE, SMALL_LAPTOP], ids=["phone", "laptop"])
def test_a_ruck_can_be_read_and_a_defender_sees_what_his_card_would_change(visit, screen):
    page = visit(phone=screen is SMALL_PHONE, language="es", viewport=screen)
    _, coach = begin(page)

    def check_and_commit():
        expect(coach.commit_button).to_be_enabled()
        assert_fits(page)
        assert coach.pitch.evaluate(_HIDDEN) == []
        coach.confirm()
        settle(page)

    names = ["Takeshi", "Haruka", "Ren", "Isamu", "Rino", "Raposa", "Guepardo", "Lobo"]
    expect(coach.pitch.locator(".label .name")).to_contain_text(names)
    coach.press(coach.pitch.locator('.label[data-for="home:ren"]'))
    coach.hit(coach.pixel([16000, 13000]))
    check_and_commit()

    expect(coach.commit_button).to_be_disabled()
    coach.press(coach.offer("one_in"))
    check_and_commit()

    coach.pick("home:ren")
    expect(coach.commit_button).to_be_disabled()
    coach.press(coach.offer("home:haruka"))
    check_and_commit()

    expect(page.locator("[data-declared]")).to_have_text("Ren pasa a Haruka.")
    coach.press(coach.board.locator('[data-offer^="card grab"]'))
    chances = page.locator("[data-chance]")
    expect(chances).to_contain_text(["La acción declarada falla, sin carta", "Con Agarrón"])
    without, helped = (int(text[:-2]) for text in chances.locator("b + b").all_inner_texts())
    assert without < helped
    check_and_commit()


def test_changes_to_a_defence_are_taken_back_one_at_a_time(visit):
    page = visit(phone=True, language="es", viewport=SMALL_PHONE)
    ticket, coach = begin(page)
    coach.answer({"kind": "move", "player": "home:ren", "path": [[16000, 13000]]})
    back = coach.board.locator("[data-take-back]")
    for offer in ("hold", "away:rhino", "tackle", "press"):
        coach.press(coach.offer(offer))
    expect(coach.offer("press")).to_have_attribute("aria-pressed", "true")
    coach.press(back)
    coach.press(back)
    coach.confirm()
    players = snapshot(page, ticket)["board"]["players"]
    assert [player["order"] for player in players[4:]] == ["tackle", "steal", "steal", None]
