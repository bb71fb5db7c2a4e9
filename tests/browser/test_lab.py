"""The balance lab, through its page."""

import re

from playwright.sync_api import expect

from tests.browser.support import assert_accessible, store
from tests.lab.support import unpack_released

TEXT = 'format = 1\ngame = "kumite"\nname = "<i>Short</i>"\n[rules]\nrounds = 1\n'
PACK = {"id": "short", "game": "kumite", "name": "<i>Short</i>", "text": TEXT, "updated": 0}

# A job runs at low priority, so the other tests may hold it up.
SLOW = 180_000


def open_lab(visit, **options):
    page = visit("#/lab", **options)
    store(page, "packs", [PACK])
    page.goto("/#/lab?pack=short")
    page.reload()
    return page


def test_a_simulation_is_stopped_read_downloaded_and_resumed(visit):
    page = open_lab(visit)
    page.get_by_role("combobox", name="Home", exact=True).select_option("goro")
    page.get_by_role("combobox", name="Away", exact=True).select_option("zuri")
    page.get_by_label("Matches").fill("20000")
    assert_accessible(page)
    page.get_by_role("button", name="Simulate").click()

    bar = page.get_by_role("progressbar")
    expect(bar).not_to_have_js_property("value", 0, timeout=SLOW)
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_text("Stopped", exact=True)).to_be_visible(timeout=SLOW)
    done = bar.evaluate("bar => bar.value")
    report = page.frame_locator("iframe")
    expect(report.get_by_text(f"{done:,} of 20,000 (unfinished)")).to_be_visible()
    expect(report.get_by_text("<i>Short</i>")).to_be_visible()
    expect(report.locator("section").first).to_have_css("border-radius", "10px")
    expect(report.get_by_role("img", name="Matchups")).not_to_have_js_property("naturalWidth", 0)

    for button, start in (("Report", b"<!doctype html>"), ("CSV", b"\xef\xbb\xbfTable,")):
        with page.expect_download() as download:
            page.get_by_role("button", name=button, exact=True).click()
        assert download.value.path().read_bytes().startswith(start)

    page.get_by_role("link", name="New simulation").click()
    page.get_by_role("link", name="<i>Short</i>, 20,000 matches").click()
    page.get_by_role("button", name="Go on").click()
    expect(bar).not_to_have_js_property("value", done, timeout=SLOW)
    assert bar.evaluate("bar => bar.value") > done

    assert page.request.delete(f"/api/lab/jobs/{page.url.rpartition('/')[2]}").ok
    expect(page.get_by_text("no longer exists")).to_be_visible()


def test_a_pack_is_compared_with_the_house_content_on_a_phone_in_spanish(visit):
    page = open_lab(visit, phone=True, language="es")
    page.get_by_label("Un cambio").tap()
    page.get_by_role("combobox", name="Local", exact=True).select_option("goro")
    page.get_by_label("Partidas").fill("16")
    page.get_by_role("button", name="Simular").tap()

    expect(page.get_by_text("Terminada", exact=True)).to_be_visible(timeout=SLOW)
    verdict = re.compile("por partida: de .* a 1,00, más de lo que explica el azar")
    expect(page.frame_locator("iframe").get_by_text(verdict)).to_be_visible()

    page.get_by_role("button", name="Borrar").tap()
    page.get_by_role("dialog").get_by_role("button", name="Borrar").tap()
    expect(page.get_by_role("button", name="Simular")).to_be_visible()
    expect(page.get_by_text("Tus simulaciones")).to_have_count(0)


def test_a_simulation_of_an_earlier_release_is_reported_and_played_again(visit, server):
    job = unpack_released(server.home)["killed"]["id"]
    page = visit(f"#/lab/{job}", phone=True, language="es")
    expect(page.get_by_text("se empezó con otra versión")).to_be_visible()
    expect(page.get_by_role("button", name="Continuar")).to_have_count(0)
    page.get_by_role("button", name="Dibujar el informe").tap()
    rules = page.frame_locator("iframe").get_by_text("Las de otra versión")
    expect(rules).to_be_visible(timeout=SLOW)
    assert_accessible(page)

    page.get_by_role("button", name="Repetirla").tap()
    expect(page.get_by_role("button", name="Detener")).to_be_visible()
    assert job not in page.url
    assert page.request.delete(f"/api/lab/jobs/{page.url.rpartition('/')[2]}").ok
