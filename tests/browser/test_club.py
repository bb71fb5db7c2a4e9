"""An event, and finding a rival, in Spanish on small phones."""

import re

from playwright.sync_api import expect

from tests.browser.support import assert_accessible
from tests.support.server import Server

SMALL_PHONE = {"phone": True, "language": "es", "viewport": {"width": 360, "height": 640}}
_TOO_SMALL = """() => [...document.querySelectorAll('main *, dialog *')].filter(each => {
    const box = (each.closest('label') ?? each).getBoundingClientRect();
    const worded = [...each.childNodes].some(node => node.nodeType == 3 && node.data.trim());
    return box.width > 1 && (
        worded && parseFloat(getComputedStyle(each).fontSize) < 12 ||
        each.matches('a[href], button, input, select') && Math.min(box.width, box.height) < 43.5);
}).map(each => each.outerHTML)"""


def assert_usable(page):
    assert_accessible(page)
    assert page.evaluate(_TOO_SMALL) == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).or_(
        page.get_by_role("link", name=name, exact=True)
    ).last.click()


def concede(page):
    press(page, "Menú")
    press(page, "Rendirse")
    page.get_by_role("dialog", name="Rendirse").get_by_role("button", name="Rendirse").click()


def standings(page):
    return page.locator(".standings tbody tr")


def test_a_whole_event_outlives_a_killed_server(visit, static, tmp_path):
    with Server(tmp_path, env=static) as server:
        boss = visit(on=server, **SMALL_PHONE)
        boss.get_by_role("link", name="Torneos").click()
        press(boss, "Nuevo torneo")
        boss.get_by_role("radio", name="Kumite").check()
        boss.get_by_label("Nombre").fill("Copa <i>de Otoño</i>")
        boss.get_by_role("radio", name="Liga").check()
        boss.get_by_label("Victoria", exact=True).fill("2.5")
        assert_usable(boss)
        press(boss, "Crear el torneo")
        press(boss, "Invitar")
        expect(boss.get_by_role("img", name="Código QR")).to_be_visible()
        invitation = boss.get_by_label("Enlace para apuntarse").input_value()
        projector = visit(boss.get_by_label("Enlace para seguirlo").input_value(), on=server)
        press(boss, "Cerrar")

        ana, bea, carla = (visit(invitation, on=server, **SMALL_PHONE) for _ in range(3))
        for page, name in ((ana, "Ana"), (bea, "Bea"), (carla, "<b>Carla")):
            page.get_by_label("Tu nombre").fill(name)
            press(page, "Apuntarme")
            expect(page.get_by_text(f"Juegas como {name}.")).to_be_visible()
        press(boss, "Jugadores")
        boss.get_by_label("Añadir personas").fill("Íñigo\n")
        press(boss, "Añadir")
        expect(boss.get_by_role("button", name="Editar a Íñigo")).to_be_visible()
        press(boss, "Cerrar")
        press(boss, "Empezar el torneo")

        # Bea and Carla play online. Ana's rival has no phone, so the organiser confirms.
        for page in (bea, carla):
            press(page, "Jugar en línea")
            press(page, "Ocupar el asiento")
        expect(bea.locator(".stage")).to_be_visible()
        expect(bea.get_by_role("button", name="Pista")).to_be_hidden()
        concede(carla)
        for page in (bea, carla):
            press(page, "Volver al torneo")
        press(ana, "Gana Ana")
        expect(boss.get_by_text("Ana ha anotado: Gana Ana.")).to_be_visible()
        assert_usable(ana)
        boss.get_by_label("Íñigo – Ana").select_option(label="Gana Ana")
        expect(boss.locator(".pairings .score")).to_have_text(["0–1", "1–0"])

        server.kill()
        expect(projector.get_by_text("The server cannot be reached")).to_be_visible()
        server.start()
        press(boss, "Emparejar la ronda 2")
        press(carla, "Gana Ana")
        press(ana, "Confirmar")
        boss.get_by_label("Bea – Íñigo").select_option(label="Gana Bea")
        expect(boss.locator(".pairings .score")).to_have_text(["1–0", "0–1"])
        press(boss, "Emparejar la ronda 3")
        boss.get_by_label("Ana – Bea").select_option(label="Gana Bea")
        expect(ana.get_by_role("status").get_by_text("Gana Bea")).to_be_visible()
        boss.get_by_label("Ana – Bea").select_option(label="Gana Ana")
        boss.get_by_label("Íñigo – <b>Carla").select_option(label="Empate")

        expect(projector.get_by_text("Winner: Ana")).to_be_visible()
        expect(projector.get_by_text("Ana – Bea: 0–1 was changed to 1–0")).to_be_visible()
        rows = [r"1\s+Ana\s+7.5\s+3-0-0", r"2\s+Bea\s+5\s", r"3\s+\S+\s+1\s", r"3\s+\S+\s+1\s"]
        for page in (projector, bea):
            expect(standings(page)).to_have_text([re.compile(row) for row in rows])
            assert page.locator("h1 i, .board b").count() == 0
        assert_usable(boss)
        assert "Traceback" not in server.log


def test_a_rival_is_found_challenged_again_and_blocked(visit):
    ana, bea = (visit("#/rivals/kumite", **SMALL_PHONE) for _ in range(2))
    press(ana, "Lanzar un reto")
    ana.get_by_label("Tu nombre", exact=True).fill("Ana")
    ana.get_by_label("Puntuable").check()
    press(ana, "Lanzar un reto")
    expect(bea.get_by_text("Kumite · Sin reloj · Puntuable")).to_be_visible()
    assert_usable(bea)
    press(bea, "Aceptar")
    bea.get_by_label("Tu nombre").fill("Bea")
    press(bea, "Ocupar el asiento")
    concede(ana)
    press(bea, "Inicio")

    ana.goto("/#/player")
    ana.get_by_role("link", name="Derrota · Bea").click()
    expect(ana.get_by_text("Los resultados de este jugador son privados.")).to_be_visible()
    press(ana, "Retar")
    press(ana, "Lanzar un reto")
    expect(bea.get_by_text("Ana te reta")).to_be_visible()
    press(bea, "Rechazar")
    expect(ana.get_by_text("Han rechazado tu reto.")).to_be_visible()

    bea.goto("/#/player")
    expect(bea.get_by_role("link", name="Victoria · Ana")).to_be_visible()
    assert_usable(bea)
    bea.get_by_role("link", name="Victoria · Ana").click()
    press(bea, "Bloquear")
    expect(bea.get_by_role("button", name="Desbloquear")).to_be_visible()
