"""The workshop's editors, used as a person would."""

import re
import tomllib
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from arbitro.games import GAME_IDS
from arbitro.workshop.packs import load_pack, read_pack
from arbitro.workshop.pictures import prepare_picture
from arbitro.workshop.printing.pages import print_pages
from tests.browser.support import assert_accessible, flick, store
from tests.packs.support import image_file
from tests.workshop.support import STORED, stored


def opened(visit, game, route="", text=None, **options):
    page = visit("/api/health", **options)
    text = text or f'format = 1\ngame = "{game}"\nname = "Mine"\n'
    store(page, "packs", [{"id": "p", "game": game, "name": "Mine", "text": text, "updated": 0}])
    page.goto(f"/#/workshop/p/{route}")
    return page


def saved(page):
    """The text of the pack that was saved last."""
    latest = page.request.get("/api/packs").json()["packs"][0]
    return page.request.get(f"/api/packs/{latest['id']}/text").text()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=re.compile(f"^{name}"))


def listed(page):
    """The pack as stored, once the page is back at a list of its entries."""
    expect(page.locator("ul.entries").first).to_be_visible()
    return tomllib.loads(saved(page))


def save(page, name="Save"):
    button(page, name).click()
    return listed(page)


def upload(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode("cp1252")}
    page.locator("input[type=file]").set_input_files(file)


def test_a_new_card_is_painted_checked_previewed_and_taken_to_a_match(visit):
    page = visit("#/workshop")
    button(page, "New Kumite pack").click()
    page.get_by_label("Name of the pack").fill("Dojo <b>")
    page.keyboard.press("Enter")
    link(page, "Cards").click()
    link(page, "New card").click()
    page.get_by_label("Name", exact=True).fill("Mule Kick")
    page.get_by_label("Type", exact=True).select_option("Kick")
    page.get_by_role("radio", name="Red").check()
    button(page, "2 ahead: Blank").click()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Space")
    button(page, "Add an ability").click()
    page.get_by_label("Effect 1", exact=True).select_option("knock_down")
    page.get_by_label("When", exact=True).select_option("")
    expect(page.get_by_role("alert")).to_contain_text("Ability 1 › Effect 1: “knock down” happens")
    page.get_by_label("When", exact=True).select_option("succeeds")
    expect(page.get_by_role("complementary")).to_contain_text(re.compile("knock", re.IGNORECASE))
    assert_accessible(page)
    card = save(page)["cards"]["mule-kick"]
    assert (card["type"], card["zone"], card["name"]["es"]) == ("kick", ".R./RGR/.^.", "Mule Kick")
    page.get_by_role("main").get_by_role("link", name="Play", exact=True).click()
    expect(page.locator("option:checked", has_text="Dojo <b>")).to_have_count(1)


def test_a_finger_paints_a_zone_in_one_quick_stroke_and_its_next_tap_counts(visit):
    page = opened(visit, "kumite", phone=True)
    link(page, "Cards").click()
    link(page, "New card").click()
    page.get_by_role("radio", name="Red").check()
    squares = page.locator(".painter .grid button")
    squares.first.evaluate("node => node.scrollIntoView({block: 'center'})")
    boxes = [squares.nth(at).bounding_box() for at in range(7)]
    flick(page, *((box["x"] + 10, box["y"] + 10) for box in boxes))
    page.get_by_role("radio", name="Green").tap()
    expect(page.get_by_role("radio", name="Green")).to_be_checked()
    expect(squares.nth(3)).to_have_accessible_name("3 ahead: Red")


def test_a_deck_is_pasted_adjusted_and_exported_on_a_phone_in_spanish(visit):
    page = opened(visit, "kumite", "decks/zuri", phone=True, language="es")
    button(page, "Importar").tap()
    page.get_by_label("Pega o escribe").fill("2 Patada bja")
    button(page, "Sustituir el mazo").tap()
    expect(page.get_by_role("alert")).to_contain_text("¿Querías decir «Patada baja»?")
    page.get_by_label("Pega o escribe").fill(stored("deck-1.txt").replace("2 Jab\n", ""))
    button(page, "Sustituir el mazo").tap()
    expect(page.get_by_text("38 de 40 cartas")).to_be_visible()
    page.reload()
    expect(page.get_by_text("38 de 40 cartas")).to_be_visible()
    assert "fighters" not in saved(page)
    page.get_by_role("searchbox").fill("patada de hacha")
    more = button(page, "Patada de hacha: uno más")
    more.tap()
    more.tap()
    assert_accessible(page)
    with page.expect_download() as download:
        button(page, "Exportar").tap()
    assert "2 Patada de hacha\n" in download.value.path().read_text(encoding="utf-8")
    assert save(page, "Guardar")["fighters"]["zuri"]["deck"]["axe-kick"] == 2


def test_a_fighter_is_given_a_further_deck_which_goes_when_he_does(visit):
    text = "# Ours.\n" + stored("kumite-1.toml")
    page = opened(visit, "kumite", "decks", text, phone=True, language="es")
    link(page, "Nuevo mazo").tap()
    page.get_by_label("Nombre", exact=True).fill("Playero")
    page.get_by_label("Luchador", exact=True).select_option("Iñaki")
    button(page, "Coz de mula: uno menos").tap()
    expect(page.get_by_text("39 de 40 cartas")).to_be_visible()
    button(page, "Americana: uno más").tap()
    assert_accessible(page)
    deck = save(page, "Guardar")["decks"]["playero"]
    assert (deck["fighter"], deck["cards"]["mule-kick"], deck["cards"]["americana"]) == (
        "inaki",
        1,
        1,
    )
    assert "# Ours." in saved(page)
    expect(link(page, "Playero")).to_contain_text("Iñaki")
    link(page, "Luchadores").tap()
    link(page, "Iñaki").tap()
    assert "playero" not in confirm(page, "Borrar").get("decks", {})


def test_a_fighter_spends_points_and_house_rules_change(visit):
    page = opened(visit, "kumite", "fighters/+")
    page.get_by_label("Name", exact=True).fill("Ana")
    page.get_by_role("spinbutton", name="Dexterity").fill("10")
    page.get_by_role("checkbox", name="Judo").check()
    expect(page.get_by_text("over the budget")).to_be_visible()
    assert save(page)["fighters"]["ana"]["arts"] == ["judo"]
    link(page, "⚙ House rules").click()
    page.get_by_role("spinbutton", name="K14").fill("9")
    button(page, "Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    expect(button(page, "Discard changes")).to_be_disabled()
    assert tomllib.loads(saved(page))["rules"] == {"rounds": 9}


def test_a_roster_and_a_collective_play_are_edited(visit):
    page = opened(visit, "takkure", "teams/+", phone=True)
    page.get_by_label("Name", exact=True).fill("Owls")
    page.get_by_role("button", name=re.compile("^Unnamed Wing")).tap()
    player = page.get_by_role("group", name="Unnamed")
    player.get_by_label("Position").select_option("Forward")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("wing", re.IGNORECASE))
    player.get_by_label("Position").select_option("Wing")
    player.get_by_role("spinbutton", name="Strength").fill("11")
    player.get_by_label("Name", exact=True).fill("Eva")
    assert_accessible(page)
    assert save(page)["players"]["eva"]["strength"] == 11
    link(page, "Plays").tap()
    link(page, "New play").tap()
    page.get_by_label("Name", exact=True).fill("Swoop")
    page.get_by_label("Team", exact=True).select_option("Owls")
    page.get_by_label("Effect 1", exact=True).select_option("pass")
    page.get_by_label("Effect 2", exact=True).select_option("run")
    button(page, "Move up").tap()
    [steps] = save(page)["plays"]["swoop"]["abilities"]
    assert [step["word"] for step in steps["do"]] == ["run", "pass"]
    link(page, "⚙ House rules").tap()
    expect(page.get_by_label("Length of the pitch")).to_have_value(re.compile(r"\d"))


def confirm(page, action):
    button(page, action).click()
    page.get_by_role("dialog").get_by_role("button", name=action, exact=True).click()
    return listed(page)


def test_entries_are_restored_left_out_and_deleted_with_what_belongs_to_them(visit):
    page = opened(visit, "takkure", "teams/yamato", stored("takkure-1.toml"))
    assert "ren" not in confirm(page, "Restore")["players"]
    link(page, "Teriomorphs").click()
    assert confirm(page, "Leave out")["without"] == {"teams": ["dorikin", "teriomorphs"]}
    link(page, "Alley Cats").click()
    assert {"teams", "players", "cards", "plays"}.isdisjoint(confirm(page, "Delete"))
    page.get_by_role("checkbox", name="Include the house").click()
    expect(page.get_by_role("alert")).to_contain_text("This would leave nobody")
    button(page, "Dorikin").click()
    expect(link(page, "Dorikin")).to_be_visible()


def test_a_spreadsheet_is_imported_once_its_dates_are_settled(visit):
    page = opened(visit, "takkure", "files")
    upload(page, "liga.csv", stored("roster-1.csv").replace("6/3", "06-mar"))
    expect(page.get_by_role("alert")).to_contain_text("liga.csv, line 4, MOV")
    button(page, "25/12").click()
    expect(page.get_by_text("Players: 4 added")).to_be_visible()
    expect(page.get_by_role("listitem").filter(has_text="Ramón")).to_contain_text("New")
    assert "players" not in saved(page)
    assert save(page, "Add to the pack")["players"]["ramon"]["move_attack"] == 6
    link(page, "Import and export").click()
    with page.expect_download() as download:
        button(page, "Template").click()
    assert download.value.suggested_filename == "template.xlsx"
    with page.expect_download() as download:
        button(page, "The pack's content").click()
    page.locator("input[type=file]").first.set_input_files(download.value.path())
    expect(page.get_by_text("nothing changes")).to_be_visible()
    link(page, "Print").click()
    page.get_by_label("What to print").select_option("Búhos")
    with page.expect_popup() as popup:
        button(page, "Print").click()
    expect(popup.value.locator("article").first).to_have_css("display", "flex")
    expect(popup.value.get_by_role("heading", name="Ramón")).to_be_visible()


def test_packs_are_imported_duplicated_exported_and_deleted(visit):
    page = visit("#/workshop")
    upload(page, "bad.toml", stored("kumite-1.toml").replace("rounds", "runds"))
    expect(page.get_by_role("alert")).to_contain_text("bad.toml, line 10, rules.runds")
    upload(page, "club.toml", stored("kumite-1.toml"))
    with page.expect_download() as download:
        button(page, "Export").click()
    assert download.value.path().read_text(encoding="utf-8") == stored("kumite-1.toml")
    button(page, "Duplicate").click()
    expect(page.get_by_role("heading", name="Móstoles")).to_have_count(2)
    assert_accessible(page)
    button(page, "Delete").last.click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_role("heading", name="Móstoles")).to_have_text(["Club de Móstoles (copy)"])


LONG = "Patada giratoria descendente con salto MUY ESPECTACULAR Y WOW"[:60]
BLURB = ("Una descripción larguísima que no se acaba nunca, jamás. " * 11)[:600]
WORDY = {
    "kumite": """
        [cards.wordy]
        name = { en = "LONG", es = "LONG" }
        type = "block"
        cost = 6
        opportunities = [1, 2, 3]
        zone = "GYRGYRG/GYRGYRG/GYRGYRG/GYR^YRG/GYRGYRG/GYRGYRG/GYRGYRG"
        keywords = ["ground_only", "both_down", "hold", "while_held"]
        needs = ["against_grapple", "rival_turned", "after_hit"]
        effects = [
            { trigger = "play", effect = "numb", conditions = ["against_grapple", "after_hit"] },
            { trigger = "play", effect = "rally", conditions = ["self_hurt", "after_hit"] },
            { trigger = "success", effect = "numb", conditions = ["rival_turned", "self_hurt"] },
            { trigger = "success", effect = "slow", conditions = ["against_grapple", "self_hurt"] },
        ]
        [fighters.zuri]
        arts = ["jiu-jitsu", "judo", "taekwondo", "capoeira"]
        blurb = { en = "BLURB", es = "BLURB" }
    """,
    "takkure": """
        [players.takeshi]
        skills = ["offload", "spin-pass", "nine-lives", "safe-hands"]
        [teams.yamato]
        blurb = { en = "BLURB", es = "BLURB" }
    """,
}
MEASURE = """() => [...document.querySelectorAll("article")].map((card) => {
    const { width, height } = card.getBoundingClientRect();
    const spills = [...card.querySelectorAll("header, .picture, .text")].some((part) => {
        const box = part.getBoundingClientRect();
        return [...part.children].some((child) => {
            const { top, bottom, right } = child.getBoundingClientRect();
            return top < box.top - 1 || bottom > box.bottom + 1 || right > box.right + 1;
        });
    });
    const millimetres = (pixels) => Math.round((pixels / 96) * 254) / 10;
    const name = card.querySelector("h2").textContent;
    return [millimetres(width), millimetres(height), spills && name];
})"""


@pytest.mark.parametrize("game", GAME_IDS)
def test_printed_cards_measure_63_by_88_and_the_longest_spanish_text_fits(browser, game):
    wordy = WORDY[game].replace("LONG", LONG).replace("BLURB", BLURB)
    pack = load_pack(stored(f"{game}-1.toml") + wordy)
    sections = [each for each in pack.content.data if each != "rules"]
    pictures = {each: dict.fromkeys(pack.content.data[each], "hash") for each in sections}
    files = {"hash": prepare_picture(image_file())}
    pictured = replace(pack, document={**pack.document, "pictures": pictures}, picture_files=files)
    with browser.new_context() as context:
        page = context.new_page()
        page.emulate_media(media="print")
        for each in (pack, pictured):
            page.set_content(print_pages(each, "es"))
            assert {tuple(card) for card in page.evaluate(MEASURE)} == {(63, 88, False)}
        side = pack.content.sides[0]
        page.set_content(print_pages(read_pack(STORED / f"{game}-1.toml"), "en", side))
        pages = page.locator("section").count()
        pdf = page.pdf(prefer_css_page_size=True)
    sizes = re.findall(rb"/MediaBox \[0 0 (\d+)[.\d]* (\d+)", pdf)
    assert sizes == [(b"594", b"841")] * pages
