"""Printed texts entered through the editor's menus, and tried out."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from arbitro.core.abilities.lines import write_line
from arbitro.core.abilities.sections import ability_sections, vocabulary_of
from arbitro.workshop.packs import load_pack, read_pack
from tests.browser.kumite_player import commit
from tests.browser.support import assert_accessible
from tests.browser.test_workshop import button, link, listed, opened, saved
from tests.workshop.support import stored

EXAMPLES = Path(__file__).parents[2] / "examples"


def field(page, label):
    return page.get_by_label(label, exact=True).last


def pick(page, *choices):
    """Each choice is `LABEL = VALUE`, and is made in the last menu with that label."""
    for choice in choices:
        label, value = choice.split(" = ")
        field(page, label).select_option(value)


def line(page, section, entry_id):
    content = load_pack(saved(page)).content
    abilities = content.data[section][entry_id]["abilities"]
    return write_line(vocabulary_of(content.game.schema), abilities, None)


def test_kumite_cards_are_entered_one_after_another_on_a_phone_in_spanish(visit):
    page = opened(visit, "kumite", "cards/+", phone=True, language="es")
    name = field(page, "Nombre")

    def save_and_go_on():
        button(page, "Guardar y seguir").tap()
        expect(name).to_have_value("")
        expect(name).to_be_focused()

    name.fill("Rodilla")
    pick(page, "Tipo = kick")
    button(page, "Añadir una habilidad").tap()
    assert field(page, "Cuándo").locator("[value=turn_starts]").count() == 0
    pick(page, "Cuándo = play", "Solo si = stamina", "Comparación = less", "comparado = stamina")
    pick(page, "Stamina: quién = rival", "Efecto 1 = impact", "impactos: cantidad = per")
    pick(page, "por cada: de = squares_moved", "por cada: tope = 3", "Límite = 1")
    expect(page.get_by_role("group", name="Habilidad 1")).to_contain_text("Una vez por combate.")
    assert_accessible(page)
    save_and_go_on()
    assert line(page, "cards", "rodilla") == (
        "when: play; if: stamina < stamina(rival); do: impact(1 per squares_moved max 3); limit: 1"
    )

    expect(field(page, "Tipo")).to_have_value("kick")
    name.fill("Llave")
    button(page, "Añadir un requisito").tap()
    pick(page, "Solo si = knows", "conoce un arte: arte = judo", "Coste 1 = pay_stamina")
    expect(page.get_by_role("group", name="Habilidad 1")).to_contain_text("Judo")
    button(page, "Añadir una habilidad").tap()
    pick(page, "Efecto 1 = draw", "Efecto 1 = choose", "elegir: opciones 2 = round_ap")
    pick(page, "PA de la ronda: quién = rival", "PA de la ronda: cantidad = -1")
    pick(page, "PA de la ronda: durante = next_round")
    button(page, "Añadir una habilidad").tap()
    save_and_go_on()
    assert line(page, "cards", "llave") == (
        'when: to_play; if: knows("judo"); cost: pay_stamina'
        " | when: succeeds; do: choose([draw, round_ap(rival, -1, next_round)])"
    )

    name.fill("Mi barrido")
    button(page, "Partir de algo parecido").tap()
    page.get_by_role("searchbox").fill("judo paga")
    page.get_by_role("dialog").get_by_role("button", name="Llave Patada").tap()
    save_and_go_on()
    assert line(page, "cards", "mi-barrido") == line(page, "cards", "llave")


def test_a_printed_text_is_typed_tried_and_left_out_against_a_bot(visit):
    page = opened(visit, "kumite", "cards/+")
    field(page, "Name").fill("Taunt")
    pick(page, "Type = neutral")
    button(page, "Type a printed text").click()
    page.keyboard.type("The rival loses <b>face</b>.")
    expect(page.get_by_role("complementary")).to_contain_text("loses <b>face</b>")
    button(page, "Try it").click()
    page.get_by_role("button", name=re.compile("Taunt")).first.click()
    commit(page)
    button(page, "Propose adjustments").click()
    pick(page, "Adjustment 1 = damage", "Adjustment 2 = dice", "dice: who = @away")
    assert_accessible(page)
    button(page, "Propose").click()
    expect(page.get_by_text("+1 die for the next roll").first).to_be_visible()
    for answer in ("Agree", "Done"):
        button(page, answer).click()
        commit(page)
    expect(button(page, "End the turn")).to_be_visible()
    page.go_back()
    expect(field(page, "Printed text")).to_have_value("The rival loses <b>face</b>.")
    button(page, "Save").click()
    listed(page)
    page.get_by_role("main").get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_text("left out of a match against one: Taunt")).to_be_visible()


def test_takkure_gets_a_response_a_skill_and_a_team_ability_on_a_phone(visit):
    page = opened(visit, "takkure", "cards/+", phone=True)
    expect(page.locator(".bar[aria-busy=false]")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
    field(page, "Name").fill("Jammer")
    button(page, "Save").tap()
    expect(page.get_by_role("alert")).to_contain_text("What it does")
    pick(page, "Moment = response")
    first = page.get_by_role("group", name="Ability 1")
    pick(first, "to play: on = declares", "declares: who = rivals", "declares: action = pass")
    pick(page, "Effect 1 = test")
    page.get_by_label(re.compile(": success 1$")).select_option("bonus")
    page.get_by_label(re.compile(": who$")).last.select_option("that")
    page.get_by_label(re.compile(": amount$")).last.select_option("-3")
    button(page, "Save").tap()
    listed(page)
    assert line(page, "cards", "jammer") == (
        "when: to_play(declares(rivals, pass)) | when: play; do: test(success: bonus(that, -3))"
    )

    link(page, "Skills").tap()
    link(page, "New skill").tap()
    field(page, "Name").fill("Afterburner")
    pick(page, "When = activated", "Cost 1 = take_fatigue", "Effect 1 = attack_move")
    pick(page, "Limit = 1", "per = half")
    expect(page.get_by_role("group", name="Ability 1")).to_contain_text("Once per half.")
    button(page, "Try it").tap()
    expect(page).to_have_url(re.compile("#/match/"))
    page.go_back()
    button(page, "Save").tap()

    link(page, "Teams").tap()
    link(page, "New team").tap()
    field(page, "Name").fill("Hyenas")
    field(page, "Name of the ability").press_sequentially("Scavengers")
    button(page, "Add an ability").tap()
    pick(page, "When = wins", "Effect 1 = tokens")
    assert_accessible(page)
    button(page, "Save").tap()
    assert listed(page)["teams"]["hyenas"]["ability_name"]["es"] == "Scavengers"
    assert line(page, "teams", "hyenas") == "when: wins; do: tokens"


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_the_menus_offer_every_word_of_the_examples_where_it_stands(visit, example):
    pack = read_pack(example)
    page = opened(visit, pack.game, text=example.read_text(encoding="utf-8"))
    for section in ability_sections(pack.content.game.schema):
        for entry_id in pack.document.get(section, ()):
            entry = pack.content.data[section][entry_id]
            page.goto(f"/#/workshop/p/{section}/{entry_id}")
            expect(page.get_by_role("heading", level=1)).to_have_text(entry["name"]["en"])
            forms = page.get_by_role("group", name=re.compile(r"^Ability \d"))
            expect(forms).to_have_count(len(entry["abilities"]))
            assert page.locator("select[aria-invalid=true]").count() == 0, entry_id


def test_a_deleted_card_gives_its_place_in_the_owners_deck_to_another(visit):
    page = opened(visit, "kumite", "cards/mule-kick", stored("kumite-1.toml"), phone=True)
    button(page, "Delete").tap()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("Iñaki › Deck")
    pick(dialog, "Put this card in its place = americana")
    button(dialog, "Delete").tap()
    pack = listed(page)
    assert pack["fighters"]["inaki"]["deck"]["americana"] == 2
    assert "mule-kick" not in saved(page)


def test_a_deleted_skill_is_taken_from_its_players(visit):
    page = opened(visit, "takkure", "skills/nine-lives", stored("takkure-1.toml"))
    button(page, "Delete").click()
    expect(page.get_by_role("dialog")).to_contain_text("Ñata › Skills")
    button(page.get_by_role("dialog"), "Delete").click()
    assert listed(page)["players"]["nata"]["skills"] == []
