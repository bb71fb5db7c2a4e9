"""Packs that the server keeps, from several tabs, devices and players."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

from arbitro.games import GAME_IDS, find_game
from tests.browser.support import agree_to_hints, assert_accessible, play_hint
from tests.browser.test_online import to_decide
from tests.browser.test_workshop import button, link, opened, save, saved
from tests.packs.support import image_file, phone_photo


def another_tab(page, route):
    tab = page.context.new_page()
    tab.goto(f"/#/workshop/p/{route}")
    return tab


def another_device(visit, page, route, **options):
    other = visit("/api/health", **options)
    other.context.add_cookies(page.context.cookies())
    other.goto(f"/#/workshop/p/{route}")
    return other


def name_field(page):
    return page.get_by_label("Name", exact=True)


def names(page):
    return {key: card["name"]["en"] for key, card in tomllib.loads(saved(page))["cards"].items()}


def rename_and_wait_for_the_draft(page, name):
    with page.expect_response(
        lambda answer: answer.url.endswith("/drafts") and name in (answer.request.post_data or "")
    ):
        name_field(page).fill(name)


def choose_picture(scope, data):
    file = {"name": "IMG_0001.JPG", "mimeType": "image/jpeg", "buffer": data}
    scope.locator("input[type=file][accept='image/*']").first.set_input_files(file)


def test_two_tabs_that_edit_different_cards_both_keep_their_changes(visit):
    first = opened(visit, "kumite", "cards/jab")
    rename_and_wait_for_the_draft(first, "First")
    second = another_tab(first, "cards/teep")
    name_field(second).fill("Second")
    save(second)
    expect(second.get_by_text("Unsaved")).to_have_count(1)
    save(first)
    expect(first.get_by_text("together with the changes")).to_be_visible()
    assert names(first) == {"jab": "First", "teep": "Second"}
    expect(link(second, "First")).to_be_visible()
    expect(second.get_by_text("Unsaved")).to_have_count(0)


def test_two_devices_that_edit_one_card_are_asked_and_the_history_brings_it_back(visit):
    desk = opened(visit, "kumite", "cards/jab")
    expect(name_field(desk)).to_be_visible()
    phone = another_device(visit, desk, "cards/jab", phone=True)
    name_field(phone).fill("Phone")
    name_field(desk).fill("Desk")
    save(desk)
    button(phone, "Save").tap()
    dialog = phone.get_by_role("dialog")
    expect(dialog.get_by_role("row").last).to_have_text(re.compile(r"Name.*Phone\s*Desk"))
    assert_accessible(phone)
    button(dialog, "Cancel").tap()
    expect(phone.get_by_text("Not saved.")).to_be_visible()
    assert names(desk) == {"jab": "Desk"}
    button(phone, "Save").tap()
    dialog.get_by_role("radio", name="Keep this one").check()
    button(dialog, "Save").tap()
    expect(link(phone, "Phone")).to_be_visible()
    link(phone, "History").tap()
    button(phone, "Restore").first.tap()
    expect(phone.get_by_text("Revision 4")).to_be_visible()
    assert_accessible(phone)
    link(phone, "Cards").tap()
    expect(link(phone, "Desk")).to_be_visible()


def test_a_draft_follows_its_owner_and_does_not_overwrite_what_was_saved_since(visit):
    desk = opened(visit, "kumite", "cards/jab")
    expect(name_field(desk)).to_be_visible()
    phone = another_device(visit, desk, "cards/jab")
    expect(name_field(phone)).to_have_value("Jab")
    rename_and_wait_for_the_draft(desk, "Half done")
    desk.goto("/#/")
    name_field(phone).fill("Phone")
    with phone.expect_response(lambda answer: '"edits":{}' in (answer.request.post_data or "")):
        save(phone)
    later = another_device(visit, desk, "cards/jab")
    expect(name_field(later)).to_have_value("Half done")
    button(later, "Save").click()
    later.get_by_role("radio", name="Keep the saved one").check()
    button(later.get_by_role("dialog"), "Save").click()
    expect(link(later, "Phone")).to_be_visible()
    expect(later.get_by_text("Unsaved")).to_have_count(0)


def test_a_save_whose_answer_is_lost_is_done_once_and_work_outlasts_a_lost_network(visit):
    page = opened(visit, "kumite", "cards/+")
    expect(name_field(page)).to_be_visible()
    page.route("**/drafts", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        name_field(page).fill("Coz")
    page.reload()
    expect(name_field(page)).to_have_value("Coz")
    page.route("**/api/packs/p?base=*", lambda route: (route.fetch(), route.abort()), times=1)
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_be_visible()
    assert list(save(page)["cards"]) == ["coz"]
    assert len(page.request.get("/api/packs/p/revisions").json()) == 2


def test_a_photo_is_shown_in_the_editor_in_print_and_in_a_friends_copy(visit):
    page = opened(visit, "kumite", "cards/+", phone=True)
    name_field(page).fill("Coz")
    choose_picture(page, b"no picture")
    expect(page.get_by_role("alert")).to_contain_text("not a picture")
    # Padded, so that the page reduces it as it would a real photo.
    choose_picture(page, phone_photo() + bytes(20 << 20))
    picture = page.get_by_role("group", name="Picture").locator("img")
    expect(picture).to_have_js_property("naturalWidth", 480)
    expect(picture).to_have_js_property("naturalHeight", 640)
    assert list(save(page)["pictures"]["cards"]) == ["coz"]
    link(page, "Pictures").tap()
    zuri = page.get_by_role("group", name="Zuri")
    choose_picture(zuri, image_file())
    expect(zuri.locator("img")).to_be_visible()
    assert_accessible(page)
    link(page, "Print").tap()
    with page.expect_popup() as popup:
        button(page, "Print").tap()
    expect(popup.value.locator("img").last).to_have_js_property("naturalWidth", 480)

    button(page, "Share").tap()
    button(page, "Make a link").tap()
    address = page.get_by_label("Link to the pack").input_value()
    friend = visit(address, language="es")
    expect(friend.get_by_text("Añade, cambia o quita: Coz.")).to_be_visible()
    button(friend, "Añadir a mis paquetes").click()
    link(friend, "Imágenes").click()
    expect(friend.get_by_role("group", name="Zuri").locator("img")).to_be_visible()
    button(page, "Stop sharing").tap()
    expect(button(page, "Make a link")).to_be_visible()
    friend.goto(address)
    expect(friend.get_by_text("Este enlace ya no funciona")).to_be_visible()


def test_a_browsers_pack_is_adopted_once_and_then_only_offered(visit):
    page = opened(visit, "kumite", "cards")
    expect(link(page, "Jab")).to_be_visible()
    page.context.clear_cookies()
    page.goto("/#/workshop")
    page.reload()
    expect(page.get_by_text("An earlier version of Árbitro left")).to_be_visible()
    assert page.request.get("/api/packs").json()["packs"] == []
    button(page, "Add to my packs").click()
    expect(page.get_by_role("heading", name="Mine")).to_be_visible()
    expect(page.get_by_text("An earlier version of Árbitro left")).to_have_count(0)


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_rival_sees_the_pictures_before_and_during_the_match(visit, game):
    host = opened(visit, game, "pictures")
    expect(host.get_by_role("radio").first).to_be_visible()
    digest = host.request.post("/api/pictures", data=image_file()).json()["hash"]
    house = find_game(game).house.data
    pictured = host.request.get(f"/api/workshop/house/{game}").json()["pictured"]
    document = host.request.get("/api/packs/p").json()["pack"]["document"]
    document["pictures"] = {each: dict.fromkeys(house[each], digest) for each in pictured}
    assert host.request.put("/api/packs/p?base=1&key=k", data={"document": document}).ok
    shown = f"img[src$='{digest}'], image[href$='{digest}']"

    host.goto(f"/#/new/{game}?pack=p")
    host.get_by_role("radio", name="Online").check()
    expect(host.locator(shown).first).to_be_visible()
    host.locator("button[type=submit]").click()
    guest = visit(host.get_by_label("Invitation", exact=True).input_value())
    assert host.request.delete("/api/packs/p").ok
    button(guest, "Take the seat").click()
    pages = (host, guest)
    agree_to_hints(*pages)
    for _ in range(2):
        play_hint(to_decide(*pages))
    expect(guest.locator(".stage").locator(shown).first).to_be_visible()
    assert guest.request.get(f"/api/pictures/{digest}").ok
