"""Who a browser is."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from arbitro.server.players.tables import players
from tests.players.support import Browser
from tests.server.players import another_browser, create, refused, serving


def count(site):
    return site.execute(sa.select(sa.func.count()).select_from(players))[0][0]


def test_the_page_comes_with_a_cookie_that_works_over_plain_http(site):
    client = site.new_client()
    page = client.get("/")
    flags = page.headers["set-cookie"].lower().split("; ")[1:]
    assert sorted(flags) == ["httponly", f"max-age={400 * 86_400}", "path=/", "samesite=lax"]
    assert page.headers["cache-control"] == "no-store"
    assert "set-cookie" not in client.get("/").headers


def test_behind_https_the_cookie_is_never_sent_in_the_clear(site):
    client = site.new_client()
    origin = {"Origin": f"https://{client.base_url.netloc.decode()}"}
    assert "; Secure" in client.post("/api/me/visit", json={}, headers=origin).headers["set-cookie"]


def test_a_visitor_who_only_looks_adds_no_row_and_nor_does_a_program(site):
    before = count(site)
    browser = site.browser()
    assert browser.visit()["cookie"] == "known"
    assert (browser.get()["id"], browser.match_ids(), browser.get("/devices")) == ("", set(), [])
    program = site.new_client()
    assert create(program).get()["status"] == "playing"
    assert (count(site), dict(program.cookies)) == (before, {})


def test_first_writes_that_arrive_together_make_one_player(site):
    before, browser = count(site), site.browser()
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda number: browser.choose(**{f"p{number}": number}), range(6)))
    assert count(site) == before + 1
    assert browser.get()["preferences"] == {"name": "", **{f"p{n}": n for n in range(6)}}


def test_a_name_is_stored_as_plain_text_and_choices_are_bounded(site):
    browser = site.browser().choose(name="\x1b[2J<b>Ana\x00\u202e")
    assert browser.get()["preferences"] == {"name": "[2J<b>Ana"}
    browser.choose(**{f"p{number}": "\x00" for number in range(64)})
    one_more = browser.client.patch("/api/me", json={"preferences": {"more": 1}})
    assert refused(one_more) == (409, "too-many-preferences")
    assert "more" not in browser.get()["preferences"]


def test_one_address_cannot_fill_the_database_with_players(tmp_path):
    with serving(tmp_path / "db", new_players_per_day=2) as client:
        first, _, third = (Browser(another_browser(client)) for _ in range(3))
        first.choose(theme="dark")
        another_browser(client).patch("/api/me", json={})
        assert refused(third.client.patch("/api/me", json={})) == (429, "too-many-new-players")
        assert first.choose(theme="light").get()["preferences"]["theme"] == "light"


def test_a_browser_that_refuses_cookies_is_told_instead_of_losing_its_work(site):
    client = site.new_client()
    saving = client.patch("/api/me", json={}, headers={"Origin": str(client.base_url)})
    assert refused(saving) == (401, "cookie-needed")


def test_two_databases_on_one_host_leave_each_others_players_alone(tmp_path):
    with serving(tmp_path / "one") as one, serving(tmp_path / "two") as two:
        # Browsers keep cookies by host, whatever the port.
        two.cookies.jar = one.cookies.jar
        first, second = Browser(one).choose(name="Ana"), Browser(two).choose(name="Bea")
        second.delete()
        second.become(Browser(another_browser(two)).choose(name="Cris"))
        assert [b.visit()["me"]["preferences"]["name"] for b in (first, second)] == ["Ana", "Cris"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://example.org"},
        {"Origin": "null"},
        {"Origin": "http://localhost:1"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
    ],
)
def test_another_site_or_port_cannot_write_with_his_cookie(site, headers):
    browser = site.browser().choose(name="Ana")
    writing = browser.client.patch("/api/me", json={"preferences": {"name": ""}}, headers=headers)
    assert refused(writing) == (403, "origin-not-allowed")
    assert browser.get()["preferences"]["name"] == "Ana"
