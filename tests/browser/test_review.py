"""A match's review, and what it leads to."""

from playwright.sync_api import expect

from arbitro.core.action import Action
from tests.browser.support import assert_accessible, settle, start_match
from tests.review.support import last_round
from tests.support.server import Server


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_lost_match_is_reviewed_tried_again_and_played_on(visit):
    page, record = visit(phone=True, language="es"), last_round(Action("end-turn"))
    ticket = start_match(page, "kumite", sides=record.sides, position=record.position)
    settle(page)
    command = {"type": "act", "version": 1, "action": {"kind": "end-turn"}}
    headers = {"Authorization": f"Bearer {ticket['token']}"}
    assert page.request.post(
        f"/api/matches/{ticket['id']}/commands", headers=headers, data=command
    ).ok
    page.get_by_role("link", name="Analiza la partida").tap()

    review = page.get_by_role("dialog", name="Análisis")
    expect(review).to_contain_text("Goro Hayashi ganó por decidir mejor.")
    expect(review).to_contain_text("Ganas en esta misma ronda")
    expect(review.locator("img")).to_have_count(2)
    assert_accessible(page)
    button(review, "Verlo en la repetición").tap()
    button(page, "Ver las dos manos").tap()
    expect(page.locator("p.hand").first).to_have_text("Jab")

    page.goto("/#/puzzles/kumite")
    page.get_by_role("link", name="Rocío Vega contra Goro Hayashi").tap()
    page.locator(".hand .ready").tap()
    page.locator("[data-commit]").tap()
    expect(page.get_by_role("dialog", name="¡Correcto!")).to_contain_text("Jugar Jab")
    page.goto("/#/puzzles/kumite")
    expect(page.get_by_text("sus errores se guardan aquí")).to_be_visible()

    page.goto(f"/#/review/{ticket['id']}")
    expect(review).to_contain_text("Ganas en esta misma ronda")
    page.goto("/#/puzzles/kumite")
    remove = button(page, "Quitar de la lista")
    remove.scroll_into_view_if_needed()
    place = remove.bounding_box()
    remove.tap()
    expect(remove).to_be_disabled()
    assert remove.bounding_box() == place
    page.reload()
    expect(page.get_by_text("sus errores se guardan aquí")).to_be_visible()

    page.goto(f"/#/review/{ticket['id']}")
    button(review, "Jugar desde aquí").tap()
    expect(page.get_by_role("heading", name="Te toca")).to_be_visible()
    button(page, "Pista").tap()
    expect(page.get_by_text("Mejor que «")).to_be_visible()


def test_the_player_is_told_when_his_bot_fails(visit, static, tmp_path):
    hosted = ["--bot", "tests.support.crashing_bot:Crasher"]
    with Server(tmp_path, env=static, arguments=hosted) as server:
        page = visit(phone=True, language="es", on=server)
        position = {"round": 2, "active": "home"}
        ticket = start_match(page, "kumite", bot="Crasher", position=position)
        settle(page)
        command = {"type": "act", "version": 1, "action": {"kind": "end-turn"}}
        headers = {"Authorization": f"Bearer {ticket['token']}"}
        page.request.post(f"/api/matches/{ticket['id']}/commands", headers=headers, data=command)
        expect(page.get_by_text("El bot no ha podido decidir").first).to_be_visible()
