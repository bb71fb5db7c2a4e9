"""The table companion on two phones, with the server away, and its quick reference."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from arbitro.games import GAME_IDS
from tests.browser.support import assert_accessible
from tests.support.server import Server, wait_until

SMALL = {"phone": True, "language": "es", "viewport": {"width": 360, "height": 640}}
KEPT = """async () => {
  const kept = await Promise.all((await caches.keys()).map(async (name) =>
    [name, (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname)]));
  return Object.fromEntries(kept);
}"""
PLAIN_HTTP = "delete Navigator.prototype.serviceWorker; delete Navigator.prototype.wakeLock"


def button(page, name):
    return page.get_by_role("button", name=name).first


def test_two_phones_keep_one_sheet_through_an_outage_and_a_release(visit, static, tmp_path):
    files = shutil.copytree(static["ARBITRO_STATIC"], tmp_path / "static")
    with Server(tmp_path / "home", env={"ARBITRO_STATIC": str(files)}) as server:
        ana = visit("#/companion/takkure", on=server, service_workers="allow", **SMALL)
        button(ana, "Empezar una partida").tap()
        button(ana, "Yamato").tap()
        expect(button(ana, "Takeshi")).to_be_visible()
        button(ana, "Empezar").tap()
        button(ana, "Activar a Ren").tap()
        button(ana, "Ren: Tirada").tap()
        button(ana, "Hasta 8").tap()
        expect(ana.get_by_role("dialog")).to_contain_text("7 o menos")
        assert_accessible(ana)
        button(ana, "Cerrar").tap()
        assert_accessible(ana)
        button(ana, "Historial").tap()
        bea = visit(on=server, **SMALL)
        bea.add_init_script(PLAIN_HTTP)
        bea.reload()
        bea.goto(ana.get_by_label("Un móvil cada uno").input_value())
        expect(button(bea, "Activar a Ren ● ")).to_be_visible()
        button(ana, "Cerrar").tap()

        wait_until(lambda: ana.evaluate("navigator.serviceWorker.controller?.state") == "activated")
        server.kill()
        for name in ("Activar a Ren", "Ren: Cae +", "Activar a Haruka", "Deshacer"):
            button(ana, name).tap()
        ana.reload()
        expect(ana.locator("footer")).to_contain_text("Pendiente de enviar (4)")
        ana.get_by_role("link", name="Guía rápida").tap()
        ana.get_by_role("searchbox").fill("PRESION defensor")
        expect(ana.get_by_role("listitem")).to_have_text([re.compile("Presión: −1")])
        assert_accessible(ana)
        ana.get_by_role("link", name="Volver").tap()
        expect(ana.locator("footer")).to_contain_text("Pendiente de enviar (4)")

        [(old, kept)] = ana.evaluate(KEPT).items()
        public = r"/|/assets/.*|/[\w.-]+|/api/(games|messages/e.|games/\w+/reference/e.)"
        assert [path for path in kept if not re.fullmatch(public, path)] == []
        for name, before in (("sw.js", old.removeprefix("arbitro-")), ("index.html", "noscript>Á")):
            text = (files / name).read_text(encoding="utf-8")
            (files / name).write_text(text.replace(before, f"{before}2"), encoding="utf-8")
        server.start()
        for phone in (ana, bea):
            expect(button(phone, "Activar a Ren ●● Suelo 1 · Mag. 1/3")).to_be_visible()
            expect(button(phone, "Activar a Haruka Medio")).to_be_visible()
        ana.reload()
        assert "Á2" in ana.content()
        ana.evaluate("navigator.serviceWorker.ready.then((worker) => void worker.update())")
        wait_until(lambda: list(ana.evaluate(KEPT)) == [f"{old}2"])


def test_a_kumite_bout_asks_for_its_dice_and_ends_in_the_list(visit):
    page = visit("#/companion/kumite", **SMALL)
    page.get_by_label("Tu nombre").fill("Ana")
    for name in ("Empezar una partida", "Tirar el tatami", "5 Tradicional"):
        button(page, name).tap()
    for name in ("Zuri Okoro recibe impactos: 4", "1 Daño 3"):
        button(page, name).tap()
    expect(button(page, "8 Retroceso")).to_be_visible()
    assert_accessible(page)
    button(page, "8 Retroceso").tap()
    expect(button(page, "14 Zuri Okoro")).to_be_visible()
    assert_accessible(page)
    button(page, "Zuri Okoro: Al borde").tap()
    expect(page.get_by_text("Gana Rocío Vega", exact=True)).to_be_visible()
    page.get_by_role("link", name="Otra partida").tap()
    expect(page.get_by_role("link", name="Ana – Visitante")).to_contain_text("Gana Ana")


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_quick_reference_prints_on_one_side(visit, game):
    # Spanish is the longer language, and Letter the shorter paper.
    page = visit(f"/api/games/{game}/reference/es")
    page.get_by_role("searchbox").fill("nothing matches this")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) == 1
    page.emulate_media(media="print")
    expect(page.get_by_role("table").first).to_be_visible()
