"""A player's devices, password and data, through the page."""

import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.support import assert_accessible, play_hint, settle, start_match, store
from tests.releases import stored
from tests.support.server import Server


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def in_dialog(page, name):
    return button(page.get_by_role("dialog"), name)


def my_matches(page):
    return page.locator("section[aria-labelledby=my-matches] li")


def device_link(page):
    page.goto("/#/me")
    button(page, "Add a device").click()
    return page.get_by_label("Link for your other device").input_value()


def test_he_adds_his_phone_plays_on_it_and_signs_it_out(visit):
    laptop = visit("#/me")
    laptop.get_by_label("Your name").fill("Íñigo")
    match = start_match(laptop, "kumite", mode="bot", bot="random")
    link = device_link(laptop)
    assert_accessible(laptop)
    phone = visit(link, phone=True)
    expect(phone.get_by_role("heading", name="Play here as Íñigo")).to_be_visible()
    button(phone, "Sign in").tap()
    expect(laptop.get_by_text("The device has been added.")).to_be_visible()
    my_matches(phone).get_by_role("link").tap()
    settle(phone)
    play_hint(phone)

    others = laptop.get_by_role("listitem").filter(has_not_text="This one")
    button(others, "Sign out").click()
    in_dialog(laptop, "Sign out").click()
    expect(phone.get_by_text("cannot be opened from here")).to_be_visible()
    phone.get_by_role("link", name="Árbitro").tap()
    expect(phone.get_by_text("This device has been signed out.")).to_be_visible()
    expect(my_matches(phone)).to_have_count(0)
    assert "Íñigo" not in json.dumps(phone.evaluate("({...localStorage})"), ensure_ascii=False)
    laptop.goto(f"/#/match/{match['id']}")
    settle(laptop)


def test_he_gets_back_in_by_password_exports_and_deletes_himself_in_spanish(visit):
    first = visit(phone=True)
    start_match(first, "kumite", mode="shared")
    first.goto("/#/me")
    button(first, "Español").tap()
    button(first, "Poner una contraseña").tap()
    first.get_by_label("Usuario").fill("Begoña")
    first.get_by_label("Contraseña nueva").fill("corta")
    button(first, "Guardar").tap()
    expect(first.get_by_text("necesita al menos 8")).to_be_visible()
    first.get_by_label("Contraseña nueva").fill("ya no tan corta")
    first.keyboard.press("Enter")
    expect(first.get_by_text("desde cualquier navegador como Begoña")).to_be_visible()
    assert_accessible(first)

    second = visit("#/me")
    button(second, "Sign in").click()
    second.get_by_label("Username").fill("begona ")
    second.get_by_role("textbox", name="Password").fill("ya no tan corta")
    second.keyboard.press("Enter")
    expect(second.get_by_text("Has entrado.")).to_be_visible()
    expect(my_matches(second)).to_have_count(1)

    second.get_by_role("link", name="Mi jugador").click()
    with second.expect_download() as download:
        button(second, "Exportarlo todo").click()
    with ZipFile(download.value.path()) as archive:
        assert json.loads(archive.read("player.json"))["username"] == "Begoña"
    button(second, "Borrar mi jugador").click()
    second.get_by_label("Contraseña actual").fill("ya no tan corta")
    in_dialog(second, "Borrar mi jugador").click()
    expect(second.get_by_text("Se ha borrado tu jugador.")).to_be_visible()
    expect(my_matches(second)).to_have_count(0)


def test_a_choice_made_while_the_server_was_away_is_kept(visit):
    page = visit("#/me")
    name = page.get_by_label("Your name")
    name.wait_for()
    page.route("**/api/me", lambda route: route.abort())
    name.fill("Ana")
    page.reload()
    expect(name).to_have_value("Ana")
    page.unroute("**/api/me")
    page.reload()
    expect(name).to_have_value("Ana")
    assert page.request.get("/api/me").json()["preferences"]["name"] == "Ana"


def test_released_seats_outlive_the_browsers_storage_and_the_port(visit, static, tmp_path):
    held = stored.matches("a9ffdec", "kumite")
    live, finished, waiting = (
        next(
            match
            for match in held.values()
            if match["status"] == status and match["tokens"][1] not in (None, match["tokens"][0])
        )
        for status in ("playing", "finished", "waiting")
    )
    path = stored.write_database("a9ffdec", tmp_path / "arbitro.sqlite3")
    with Server(tmp_path, env=static) as server:
        page = visit("/api/health", on=server)
        tickets = [{"id": m["id"], "token": m["tokens"][0]} for m in (live, finished, waiting)]
        store(page, "tickets", tickets)
        page.goto("/")
        expect(my_matches(page)).to_have_count(3)
        page.goto("about:blank")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE matches SET facts = '{' WHERE id = ?", [waiting["id"]])

    # Another port is another origin, with empty storage.
    with Server(tmp_path, env=static) as server:
        page.goto(server.url)
        expect(my_matches(page)).to_have_count(3)
        under_way = my_matches(page).filter(has=page.locator(f"a[href$='match/{live['id']}']"))
        expect(button(under_way, "Delete the match")).to_have_count(0)
        button(my_matches(page).filter(has_text="damaged"), "Delete the match").click()
        in_dialog(page, "Delete the match").click()
        expect(my_matches(page)).to_have_count(2)
        under_way.get_by_role("link").first.click()
        expect(page.locator(".stage")).to_be_visible()
        page.close()
