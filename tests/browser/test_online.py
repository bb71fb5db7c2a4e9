"""Two people, each in a browser of his own."""

import json
import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from arbitro.games import find_game
from tests.browser.support import (
    agree_to_hints,
    assert_accessible,
    double_click,
    fast_forward,
    from_menu,
    log_lines,
    play_hint,
    settle,
    snapshot,
    start_match,
    version,
)
from tests.support.server import Server, wait_until

ONE_ROUND = 'format = 1\ngame = "kumite"\nname = "Sprint"\n[rules]\nrounds = 1\n'
HOSTILE = "<img src=x onerror=alert(1)>"


def seat_two(visit, server):
    host = visit(on=server)
    wish = {"names": ["Ana", ""], "pack": ONE_ROUND, "options": {"mat": "ring"}}
    start_match(host, "kumite", mode="online", **wish)
    invitation = host.get_by_label("Invitation", exact=True).input_value()
    guest = visit(invitation, on=server, phone=True)
    expect(guest.get_by_text("Played with the pack “Sprint”.")).to_be_visible()
    guest.get_by_label("Your name").fill(HOSTILE)
    guest.get_by_role("button", name="Take the seat").click()
    return host, guest, invitation


def to_decide(*pages):
    """The page whose turn it is once both have caught up, or None at the end."""

    def ready():
        stages = [page.locator(".stage") for page in pages]
        phases = [stage.get_attribute("data-phase") for stage in stages]
        caught_up = version(pages[0]) == version(pages[1])
        return caught_up and ("deciding" in phases or phases == ["over", "over"]) and phases

    phases = wait_until(ready)
    return pages[phases.index("deciding")] if "deciding" in phases else None


def test_a_match_goes_on_to_its_end_through_a_restart_of_the_server(visit, static, tmp_path):
    with Server(tmp_path, env=static) as server:
        host, guest, _ = seat_two(visit, server)
        agree_to_hints(host, guest)
        for _ in range(4):
            play_hint(to_decide(host, guest))

        player = to_decide(host, guest)
        before = version(player)
        host.get_by_label("Message").fill("Still there?")
        server.kill()
        expect(guest.get_by_text("Connection lost. Reconnecting…")).to_be_visible()
        host.keyboard.press("Enter")
        server.start()

        # What was sent into the void arrives, once, and the same decision is still waiting.
        guest.get_by_role("button", name="Chat: 1 unread").click()
        expect(guest.get_by_role("log").locator("p")).to_have_text(["Ana Still there?"])
        guest.keyboard.press("Escape")
        assert (to_decide(host, guest), version(player)) == (player, before)
        while player := to_decide(host, guest):
            play_hint(player)

        host.get_by_role("button", name="Rematch").click()
        expect(guest.get_by_role("banner").get_by_text("Ana offers a rematch.")).to_be_visible()
        finished = host.url
        guest.get_by_role("button", name="Rematch").click()
        expect(host).not_to_have_url(finished)
        expect(guest).to_have_url(host.url)
        assert to_decide(host, guest)


def test_undo_needs_consent_and_links_do_what_they_say(visit, server):
    host, guest, invitation = seat_two(visit, server)
    asker = to_decide(host, guest)
    rival = guest if asker is host else host
    expect(host.get_by_role("complementary")).to_contain_text(HOSTILE)
    expect(asker).to_have_title(re.compile("Your turn"))
    expect(rival).not_to_have_title(re.compile("Your turn"))

    agree_to_hints(host, guest)
    undo = asker.get_by_role("button", name="Ask to undo")
    while undo.is_disabled() or to_decide(host, guest) is asker:
        play_hint(to_decide(host, guest))
        to_decide(host, guest)
    told = log_lines(host).count()
    undo.click()
    rival.get_by_role("button", name="Accept").click()
    expect(asker.locator(".stage")).to_have_attribute("data-phase", "deciding")
    assert to_decide(host, guest) is asker
    assert log_lines(host).count() <= told

    from_menu(host, "Links")
    host.get_by_role("button", name="Move my seat to another device").click()
    moving_link = host.get_by_role("textbox", name="Move my seat").input_value()
    assert_accessible(host)
    third = visit(invitation)
    expect(third.get_by_role("heading", name="This cannot be opened")).to_be_visible()
    third.goto(host.get_by_label("Spectators' link").input_value())
    expect(third.locator(".stage")).to_have_attribute("data-phase", "waiting")
    expect(third.get_by_role("button", name="Hint")).to_have_count(0)

    third.goto(moving_link)
    expect(third.get_by_role("heading", name="Go on playing here")).to_be_visible()
    assert_accessible(third)
    third.get_by_role("button", name="Take the seat").click()
    expect(third.get_by_text("Ana (you)")).to_be_visible()
    expect(host.get_by_role("heading", name="This cannot be opened")).to_be_visible()


def test_an_action_whose_answer_is_lost_is_resent_and_played_once(visit):
    page = visit()
    acts = []

    def cut_after_the_first_action(socket):
        far_end = socket.connect_to_server()

        def send(text):
            far_end.send(text)
            if json.loads(text)["type"] == "act":
                acts.append(text)
                if len(acts) == 1:
                    far_end.on_message(lambda _: socket.close())

        socket.on_message(send)

    page.route_web_socket(re.compile("/socket$"), cut_after_the_first_action)
    ticket = start_match(page, "kumite", mode="shared", options={"mat": "ring"})
    fast_forward(page, ticket, lambda now: now["hand"]["cards"])
    page.get_by_role("button", name="Play with open hands").click()
    before = version(page)
    play_hint(page)
    wait_until(lambda: settle(page) == "deciding" and len(acts) == 2)
    assert acts[0] == acts[1]
    assert snapshot(page, ticket)["version"] == version(page) == before + 1
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_guest_chooses_his_fighter_and_his_deck(visit):
    host = visit()
    ticket = start_match(host, "kumite", mode="online", sides=["rocio", None])
    guest = visit(host.get_by_label("Invitation", exact=True).input_value(), phone=True)
    guest.get_by_role("radio", name="Kanya Srisai").tap()
    guest.get_by_label("Away deck").select_option(label="Rocío Vega's deck")
    guest.get_by_role("button", name="Take the seat").tap()
    expect(host.get_by_role("button", name=re.compile("^Kanya Srisai"))).to_be_visible()
    fighter = snapshot(host, ticket)["board"]["fighters"][1]
    lent = find_game("kumite").house.data["fighters"]["rocio"]["deck"]
    assert (fighter["id"], fighter["deck_list"]) == ("kanya", lent)


def test_a_phone_that_wakes_with_a_dead_socket_catches_up(visit):
    page = visit(phone=True)
    sockets, asleep = [], []

    def deaf_once_asleep(socket):
        sockets.append(socket)
        far_end = socket.connect_to_server()
        far_end.on_message(lambda text: socket in asleep or socket.send(text))

    page.route_web_socket(re.compile("/socket$"), deaf_once_asleep)
    page.clock.install()
    ticket = start_match(page, "kumite", mode="shared", options={"mat": "ring"})
    fast_forward(page, ticket, lambda now: now["hand"]["cards"])
    page.get_by_role("button", name="Play with open hands").tap()
    before = version(page)
    asleep += sockets
    now = fast_forward(page, ticket, lambda now: now["prompt"]["kind"] == "turn")
    assert version(page) == before < now["version"]

    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.fast_forward(6000)
    expect(page.locator(".stage")).to_have_attribute("data-version", str(now["version"]))
    expect(page.locator(".kumite")).to_have_attribute("data-prompt", "turn")
    assert len(sockets) == len(asleep) + 1
    play_hint(page)


def test_a_clock_that_runs_out_is_announced_and_play_goes_on(visit):
    page = visit(phone=True, language="es")
    wish = {"sides": ["rocio", "kanya"], "options": {"mat": "ring"}}
    ticket = start_match(page, "kumite", bot="random", clock=1, **wish)
    expect(page.get_by_role("alert")).to_contain_text("A Rocío Vega se le ha acabado el tiempo")
    assert snapshot(page, ticket)["version"] > 0
    # Or it would play itself out behind the other tests.
    headers = {"Authorization": f"Bearer {ticket['token']}"}
    path = f"/api/matches/{ticket['id']}/commands"
    assert page.request.post(path, headers=headers, data={"type": "concede"}).ok


def test_a_match_goes_on_under_newer_rules_and_waits_under_older_ones(visit, static, tmp_path):
    with Server(tmp_path, env=static) as server:
        page = visit(on=server)
        ticket = start_match(page, "kumite", mode="shared", options={"mat": "ring"})
        fast_forward(page, ticket, lambda now: now["prompt"]["kind"] == "turn")
        fast_forward(page, ticket, lambda now: now["can_undo"] or now["prompt"]["kind"] != "turn")
        server.kill()
        retire_the_last_event(next(tmp_path.glob("*.sqlite3")))
        server.start()
        page.reload()
        sheet = page.get_by_role("region", name="Rules updated")
        expect(sheet.get_by_role("button")).to_have_text(["Continue the match"])
        double_click(sheet.get_by_role("button"))
        assert settle(page) == "curtain"
        expect(page.get_by_role("alert")).to_have_count(0)

        server.kill()
        with closing(sqlite3.connect(next(tmp_path.glob("*.sqlite3")))) as database, database:
            database.execute("UPDATE matches SET facts = json_set(facts, '$.rules_version', 99)")
        server.start()
        sheet = page.get_by_role("region", name="This match needs a newer Árbitro")
        expect(sheet).to_contain_text("version 99 of the rules")
        expect(sheet.get_by_role("button")).to_have_count(0)


def retire_the_last_event(path):
    with closing(sqlite3.connect(path)) as database, database:
        latest = "SELECT max(revision), events FROM moves WHERE events != '[]'"
        revision, text = database.execute(latest).fetchone()
        events = json.loads(text)
        events[-1]["params"]["retired"] = 1
        change = "UPDATE moves SET events = ? WHERE revision = ?"
        database.execute(change, (json.dumps(events), revision))
