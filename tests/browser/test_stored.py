"""What a browser holds from another release. `stored/` has all that release 1 wrote in real use."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

RELEASED = json.loads((Path(__file__).parent / "stored/local-storage-1.json").read_bytes())


def released(name):
    return RELEASED[f"arbitro.{name}"]["value"]


def holding(visit, items):
    page = visit("/api/health")
    texts = {key: json.dumps(item) for key, item in items.items()}
    page.evaluate("texts => Object.assign(localStorage, texts)", texts)
    return page


def held(page):
    return {key: json.loads(text) for key, text in page.evaluate("({...localStorage})").items()}


def test_the_released_seats_settings_lessons_and_lab_jobs_are_all_there(visit):
    page = holding(visit, RELEASED)
    with page.expect_request(lambda sent: "lab_jobs" in (sent.post_data or "")) as adopting:
        page.goto("/")
    assert adopting.value.post_data_json["tickets"] == released("tickets")
    assert adopting.value.post_data_json["lab_jobs"] == [released("lab-jobs")[0]["id"]]
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Ajustes").click()
    expect(page.get_by_role("radio", name="Al instante")).to_be_checked()
    page.keyboard.press("Escape")

    page.goto("/#/new/kumite")
    expect(page.get_by_role("radio", name="Normal", exact=True)).to_be_checked()
    page.get_by_role("radio", name="En línea").check()
    expect(page.get_by_label("Tu nombre", exact=True)).to_have_value("Íñigo")
    page.goto("/#/learn")
    expect(page.locator("a[href$='kumite/footwork'] .complete")).to_be_visible()
    assert held(page).items() >= RELEASED.items()
    me = page.request.get("/api/me").json()
    assert me["lessons"] == released("lessons")
    assert me["preferences"] == {
        n: released(n) for n in ("bot", "language", "name", "speed", "theme")
    }

    with page.expect_request("**/join") as joining:
        page.goto(f"/#/join/0123456789abcdef/{released('joining')['code']}")
    assert joining.value.post_data_json["key"] == released("joining")["key"]


def test_the_released_packs_open_with_their_unsaved_drafts(visit):
    page = holding(visit, RELEASED)
    takkure, kumite = (f"/#/workshop/{pack['id']}" for pack in released("packs"))
    for address, entry in ((f"{takkure}/teams", "Búhos"), (f"{kumite}/cards", "Coz")):
        page.goto(address)
        expect(page.locator("ul.entries")).to_contain_text(entry)
    page.goto(f"{kumite}/decks/zuri")
    expect(page.get_by_text("41 de 40 cartas")).to_be_visible()

    page.get_by_role("button", name="English").click()
    page.goto(f"{takkure}/plays/+")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Picado")
    page.goto(f"{kumite}/cards/+")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Barrido a medias")
    expect(page.get_by_role("complementary")).to_contain_text(re.compile("knock", re.IGNORECASE))
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("ul.entries")).to_contain_text("Barrido a medias")


def test_what_a_newer_release_stored_is_shown_and_left_alone(visit):
    newer = {"arbitro.packs": {"version": 99, "value": released("packs")}}
    page = holding(visit, newer)
    page.goto("/#/workshop")
    expect(page.get_by_text("Dojo del barrio")).to_be_visible()
    expect(page.get_by_text("A newer Árbitro has stored")).to_be_visible()
    page.get_by_role("button", name="New Kumite pack").click()
    page.get_by_label("Name of the pack").fill("Another")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Another", level=1)).to_be_visible()
    assert held(page)["arbitro.packs"] == newer["arbitro.packs"]
