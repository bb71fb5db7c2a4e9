"""Standing answers, and what a player is told when he is not asked."""

import time

from playwright.sync_api import expect

from tests.browser.support import (
    assert_accessible,
    assert_no_raw_ids,
    fast_forward,
    open_match,
    settle,
    snapshot,
    start_match,
    store,
    version,
)
from tests.support.server import wait_until


def command(page, ticket, **body):
    headers = {"Authorization": f"Bearer {ticket['token']}"}
    sent = page.request.post(f"/api/matches/{ticket['id']}/commands", headers=headers, data=body)
    assert sent.ok, sent.text()


def test_a_standing_answer_is_set_from_the_menu_and_kept_with_the_player(visit):
    page = visit(phone=True, language="es")
    ticket = start_match(page, "kumite", mode="shared")
    fast_forward(page, ticket, lambda now: now["prompt"]["kind"] == "discard")
    page.get_by_role("button", name="Menú").click()
    page.get_by_text("Respuestas fijas").click()
    page.get_by_label("No descartar nunca").check()
    assert_accessible(page)
    wait_until(lambda: snapshot(page, ticket)["prompt"]["kind"] == "turn")
    wait_until(lambda: "never-discard" in page.request.get("/api/me").text())
    page.goto("/")
    page.get_by_role("button", name="Ajustes").click()
    page.get_by_text("Respuestas fijas").click()
    expect(page.get_by_label("No descartar nunca")).to_be_checked()
    expect(page.get_by_label("Elegir siempre recibir")).not_to_be_checked()


def test_against_a_bot_he_is_told_why_he_could_not_defend(visit):
    page = visit()
    home = {"square": "d4", "hand": ["hook"], "ap": 0, "mp": 2, "stamina": 1}
    away = {"square": "d5", "hand": ["jab"], "ap": 1, "mp": 0}
    position = {"mat": "ring", "home": home, "away": away}
    wish = {"sides": ["rocio", "kanya"], "names": ["Seed 1", ""], "real_dice": True}
    ticket = start_match(page, "kumite", mode="bot", position=position, **wish)
    settle(page)
    command(page, ticket, type="act", version=version(page), action={"kind": "end-turn"})
    page.get_by_role("status").get_by_text("you hold no defence card").wait_for()
    # The attack, and its reroll for the green square.
    for faces in (2, 5):
        now = snapshot(page, ticket)
        dice = [faces] * now["roll"]["count"]
        command(page, ticket, type="dice", version=now["version"], faces=dice)
    page.reload()
    assert settle(page) == "dice"
    page.locator(".mat").wait_for()
    assert_no_raw_ids(page)


def left_with_nothing(page, tickets):
    """Plays an online match until somebody can only pass, and gives his ticket and snapshot."""
    while True:
        ticket = tickets[snapshot(page, tickets[0])["to_act"]]
        now = snapshot(page, ticket)
        if len(now["options"]) == 1 and now["prompt"]["kind"] == "turn":
            return ticket, now
        action = now["options"][-1] if now["prompt"]["kind"] == "turn" else now["default"]
        command(page, ticket, type="act", version=now["version"], action=action)


def test_online_a_pass_for_lack_of_a_card_comes_only_after_a_wait(visit):
    page = visit()
    wish = {"game": "kumite", "mode": "online", "names": ["Seed 1", ""], "options": {"mat": "ring"}}
    host = page.request.post("/api/matches", data=wish).json()
    path, headers = f"/api/matches/{host['id']}", {"Authorization": f"Bearer {host['token']}"}
    code = page.request.get(f"{path}/links", headers=headers).json()["invitation"]
    other = visit()
    guest = other.request.post(f"{path}/join", headers={"Authorization": f"Bearer {code}"}, data={})
    ticket, now = left_with_nothing(page, [host, guest.json()])
    page = page if ticket is host else other
    store(page, "standing-answers", "no-card-fits")
    page.clock.pause_at(time.time() + 3600)
    open_match(page, ticket)
    passing = page.get_by_text("No card of yours fits")
    wait_until(lambda: page.clock.run_for(100) or passing.count())
    page.clock.run_for(1000)
    assert snapshot(page, ticket)["version"] == now["version"]
    page.clock.resume()
    page.clock.fast_forward(8000)
    expect(page.locator(".stage")).not_to_have_attribute("data-version", str(now["version"]))
