"""Adding devices, signing in, and signing out."""

import json
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sa

from arbitro.server.database.schema import metadata
from arbitro.server.players.tables import attempts, links
from tests.players.support import PASSWORD, Browser, bearer, done
from tests.server.players import another_browser, create, ok, refused, serving, turn


def test_he_adds_a_device_and_plays_from_either(site):
    laptop = site.browser().choose(name="Ana", theme="dark", lessons=["kumite/footwork"])
    match = create(laptop.client)
    phone, code = site.browser(), laptop.link()
    offer = ok(phone.client.get("/api/sign-in/link", headers=bearer(code)))
    assert offer == {"kind": "device", "name": "Ana", "already": False, "merges": False}
    assert ok(phone.follow(code)) == laptop.get()
    for seat in (phone.open(match.id), match, laptop.open(match.id)):
        player, before = turn(seat)
        assert ok(player.act(before))["version"] > before["version"]
    assert [device["current"] for device in phone.get("/devices")] == [False, True]


def test_a_link_works_once_even_for_two_at_a_time_and_it_expires(site):
    ana = site.browser()
    code, others = ana.link(), [site.browser() for _ in range(4)]
    with ThreadPoolExecutor() as pool:
        statuses = pool.map(lambda other: other.follow(code).status_code, others)
    assert sorted(statuses) == [200, 410, 410, 410]
    code = ana.link()
    site.execute(sa.update(links).values(expires=0))
    assert refused(site.browser().follow(code)) == (410, "sign-in-link-gone")


def test_what_a_browser_made_before_it_signed_in_comes_along(site):
    laptop = site.browser().choose(theme="dark", lessons=["kumite/a", "kumite/b"])
    phone = site.browser().choose(name="Ana", theme="light", speed="fast", lessons=["kumite/b"])
    phone.choose(lessons=["takkure/c"])
    matches = [create(browser.client) for browser in (laptop, phone)]
    unused, old_cookie = phone.link(), site.new_client()
    old_cookie.cookies.update(phone.client.cookies)
    me = phone.become(laptop).get()
    assert me["preferences"] == {"name": "Ana", "theme": "dark", "speed": "fast"}
    assert me["lessons"] == ["kumite/a", "kumite/b", "takkure/c"]
    assert laptop.match_ids() == {match.id for match in matches}
    assert matches[1].get()["status"] == "playing"
    assert refused(site.browser().follow(unused))[0] == 410
    assert refused(old_cookie.get("/api/me")) == (401, "device-signed-out")


def test_a_player_with_a_way_back_keeps_his_things_when_his_browser_becomes_another(site):
    shared, bea = site.browser(), site.browser()
    username, match = shared.register(), create(shared.client)
    assert shared.become(bea).match_ids() == set()
    assert refused(match.request("GET")) == (404, "no-such-match")
    ok(shared.sign_in(username))
    assert shared.match_ids() == {match.id}


def test_a_device_that_is_signed_out_loses_its_matches_and_its_open_sockets(site):
    laptop, rival = site.browser(), site.browser()
    phone = site.browser().become(laptop)
    made_there, guest = phone.challenge(rival)
    opened_there = phone.open(create(laptop.client).id)
    watcher = made_there.holding(made_there.get("/links")["spectator"])
    transfer, way_back = ok(opened_there.request("POST", "/transfer"))["code"], phone.link()
    updated = guest.get()["updated"]
    with made_there.socket() as socket, guest.socket() as rivals:
        socket.snapshot(), rivals.snapshot()
        done(laptop.sign_out(phone.device()))
        assert socket.answer()["error"]["code"] == "no-such-match"
        assert guest.get()["updated"] == updated
        ok(laptop.open(guest.id).send("chat", text="sigo"))
        assert rivals.snapshot(lambda now: now["chat"])["status"] == "playing"
    for seat in (made_there, opened_there):
        assert refused(seat.request("GET")) == (404, "no-such-match")
    moving = opened_there.holding(transfer).through(site.new_client()).request("POST", "/join", {})
    assert refused(moving)[0] == 404
    assert refused(phone.follow(way_back))[0] == 410
    assert refused(phone.ask_for_token(guest.id)) == (401, "device-signed-out")
    assert watcher.get()["status"] == "playing"
    assert phone.visit()["cookie"] == "signed-out"
    assert phone.match_ids() == set()


def test_he_cannot_sign_out_his_only_way_in(site):
    ana = site.browser().choose(name="Ana")
    assert refused(ana.sign_out(ana.device())) == (409, "last-device")
    username = ana.register()
    done(ana.sign_out(ana.device()))
    assert ana.get()["id"] == ""
    assert ok(ana.sign_in(username))["preferences"]["name"] == "Ana"


def test_he_signs_in_however_his_keyboard_writes_his_name_and_password(site):
    ana = site.browser()
    username = ana.register()
    typed = f" {username.replace('Íñ', 'iN')} ", unicodedata.normalize("NFD", PASSWORD)
    assert ok(site.browser().sign_in(*typed))["id"] == ana.get()["id"]
    assert refused(site.browser().set_password(typed[0])) == (409, "username-taken")
    for wrong in [(username, "otra"), ("nobody", PASSWORD), ("", "")]:
        assert refused(site.browser().sign_in(*wrong)) == (401, "wrong-name-or-password")
    stored = str([site.execute(sa.select(table)) for table in metadata.sorted_tables])
    assert "$argon2id$" in stored
    assert not any(secret in stored for secret in (PASSWORD, *ana.client.cookies.values()))


def test_changing_a_password_or_deleting_him_needs_the_password(site):
    ana = site.browser()
    assert refused(ana.set_password("Ana", "corta")) == (422, "password-too-short")
    assert refused(ana.set_password("  ")) == (422, "username-needed")
    username = ana.register()
    assert refused(ana.set_password(username, "otra distinta")) == (403, "wrong-password")
    assert refused(ana.delete()) == (403, "wrong-password")
    done(ana.set_password(username, "otra distinta", PASSWORD))
    assert refused(site.browser().sign_in(username))[0] == 401
    done(ana.delete("otra distinta"))


def test_guesses_are_limited_across_processes_even_when_sent_together(site):
    username, guesser = site.browser().register(), site.browser()
    with ThreadPoolExecutor(14) as pool:
        answers = pool.map(lambda n: guesser.sign_in(username, str(n)).status_code, range(14))
    assert sorted(answers) == [401] * 10 + [429] * 4
    assert refused(guesser.sign_in(username)) == (429, "too-many-attempts")
    site.execute(sa.update(attempts).values(at=attempts.c.at - 3600))
    ok(guesser.sign_in(username))


def test_an_address_is_limited_too_and_only_failures_count(tmp_path):
    with serving(tmp_path / "db", sign_ins_per_hour=2, devices=3) as client:
        ana, *others = (Browser(another_browser(client)) for _ in range(4))
        username = ana.register()
        assert [other.sign_in(username).status_code for other in others] == [200, 200, 409]
        assert refused(others[2].follow(ana.link())) == (409, "too-many-devices")
        assert [ana.sign_in(name).status_code for name in "abc"] == [401, 401, 429]


def test_the_host_lets_a_player_back_in_from_the_command_line(site, arbitro):
    lost = site.browser()
    username, match = lost.register(), create(lost.client)
    listed = json.loads(arbitro("player", "list", "--json", "--db", site.url).out)["players"]
    assert (listed[0]["username"], listed[0]["matches"]) == (username, 1)
    assert listed[0]["id"] in arbitro("player", "list", "--db", site.url).out
    said = arbitro(
        "player", "recover", username.upper(), "--db", site.url, "--address", "https://a/"
    )
    link = said.out.splitlines()[1]
    assert link.startswith("https://a/#/sign-in/")
    found = site.browser()
    ok(found.follow(link.rpartition("/")[2]))
    assert found.match_ids() == {match.id}
    done(found.set_password(username, "ya me acuerdo"))

    site.browser().choose(name=username)
    assert "2 players" in arbitro("player", "recover", username, "--db", site.url).err
    assert "No player" in arbitro("player", "recover", "nadie", "--db", site.url).err
