"""Table matches over HTTP, on each database. `tests/companion` has the games' bookkeeping."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sa

from arbitro.games.kumite.companion.companion import KumiteCompanion
from arbitro.server.companion.tables import table_matches
from arbitro.server.matches.tables import contents
from tests.players.events import names, organise
from tests.players.support import Browser, done
from tests.server.players import another_browser, create, ok, refused, serving

PACK = """format = 2
name = "Mía"
game = "kumite"
[rules]
rounds = 7
[mats.ring]
name = { en = "<b>*Ring* | [x](y)", es = "Ring" }
rolls = [10]
edge = "ropes"
"""


class Phone:
    def __init__(self, browser, table_id):
        self.browser, self.client, self.id = browser, browser.client, table_id

    def send(self, *taps, **query):
        sent = [{"key": secrets.token_hex(8), "tap": tap} for tap in taps]
        return self.client.post(f"/api/tables/{self.id}/taps", json={"taps": sent}, params=query)

    def tap(self, *taps, **query):
        return ok(self.send(*taps, **query))

    def invite(self, browser):
        body = {"code": self.tap()["code"]}
        return browser.client.post(f"/api/tables/{self.id}/players", json=body)

    def history(self):
        return [
            (p["venue"], p["outcome"], p["rival_name"])
            for p in self.browser.get("/record")["history"]
        ]


def start(browser, **wish):
    wish = {"game": "kumite", "names": ["Ana", "Bea"], **wish}
    return Phone(browser, ok(browser.client.post("/api/tables", json=wish)))


def two_phones(site):
    ana, browser = start(site.browser()), site.browser()
    done(ana.invite(browser))
    return ana, Phone(browser, ana.id)


def test_taps_from_two_phones_all_count_and_each_only_once(site):
    ana, bea = two_phones(site)
    assert refused(ana.invite(site.browser())) == (409, "companion-full")
    ana.tap("agree ring")
    bodies = [{"taps": [{"key": f"k{n}", "tap": "count home stamina -1"}]} for n in range(4)]
    with ThreadPoolExecutor(4) as pool:
        path = f"/api/tables/{ana.id}/taps"
        sent = [pool.submit(p.client.post, path, json=b) for b in bodies for p in (ana, bea)]
    assert [response.result().status_code for response in sent] == [200] * 8
    screen = bea.tap(language="es")
    assert screen["layout"]["columns"][0][0]["head"][0]["figure"] == "13"
    assert ok(ana.client.get(f"/api/tables/{ana.id}/revision")) == screen["revision"] == 5


def test_a_finish_is_in_both_histories_and_exports_until_it_is_undone_or_they_leave(site):
    ana, bea = two_phones(site)
    finished = ana.tap("agree traditional", "edge away")
    assert (ana.history(), bea.history()) == ([("table", "won", "Bea")], [("table", "lost", "Ana")])
    bea.tap(f"undo {finished['undo'][-1]}")
    assert ana.history() == bea.history() == []
    bea.tap("end draw")
    assert ok(ana.client.get("/api/tables"))[0]["result"] == "A draw"
    kept = json.loads(ana.browser.export()[1][f"table/kumite-{ana.id}.json"])
    assert (kept["version"], kept["names"], kept["result"]) == (1, ["Ana", "Bea"], "draw")

    done(ana.browser.delete())
    assert (bea.tap()["title"], bea.history()) == ("Home – Bea", [("table", "drawn", "")])
    done(bea.client.delete(f"/api/tables/{bea.id}"))
    assert bea.history() == []
    assert site.execute(sa.select(table_matches).where(table_matches.c.id == ana.id)) == []


def test_a_pairing_has_one_table_match_whose_result_goes_to_its_event(site):
    boss = organise(site.browser(), format="knock-out")
    people = {name: boss.admit(site.browser(), name) for name in ("Ana", "Bea")}
    [pairing] = boss.pair(1)
    members = [people[name] for name in names(pairing)]
    asked = {"event": boss.id, "pairing": pairing["number"]}
    with ThreadPoolExecutor(2) as pool:
        ids = list(
            pool.map(lambda m: ok(m.client.post("/api/tables/for-pairing", json=asked)), members)
        )
    assert ids[0] == ids[1]
    home = Phone(members[0].browser, ids[0])
    question = home.tap("agree ring", "hit home 1")["question"][0]
    home.tap(f"answer {question} 1")
    screen = home.tap("end draw")
    assert "has been reported" in screen["layout"]["top"][0]["lines"][1]
    # A drawn knock-out goes to whoever hit first.
    assert members[1].mine()["reports"] == ["away", None]
    done(members[1].report("away"))
    assert members[0].mine()["result"] == "away"


def test_a_pack_is_kept_while_it_is_used_and_its_words_stay_text(site):
    browser = site.browser()
    ana = start(browser, pack=PACK)
    screen = ana.tap("agree ring")
    assert screen["layout"]["top"][0]["head"][0]["label"].startswith("Round 1 of 7")
    done(create(browser.client, pack=PACK, mode="shared").request("DELETE"))
    page = browser.client.get(f"/{screen['reference']}").text
    assert "After round 7" in page
    assert "<strong>&lt;b&gt;*Ring* | [x](y).</strong>" in page
    done(browser.client.delete(f"/api/tables/{ana.id}"))
    digest = screen["reference"].partition("=")[2]
    assert site.execute(sa.select(contents.c.hash).where(contents.c.hash == digest)) == []
    assert browser.client.get(f"/{screen['reference']}").status_code == 404


def test_the_quotas_and_a_tap_that_meets_a_fault(tmp_path, monkeypatch):
    monkeypatch.setitem(KumiteCompanion.taps, "edge", lambda run, name: 1 / 0)
    limits = {"table_matches_per_player": 1, "taps_per_table_match": 3}
    with serving(tmp_path / "db", **limits) as client:
        ana = start(Browser(another_browser(client)))
        second = ana.client.post("/api/tables", json={"game": "takkure"})
        assert refused(second) == (409, "companion-too-many")
        log = ana.tap("agree ring", "edge home", "next")["log"]
        assert (len(log), log[0]) == (3, "Round 2.")
        assert refused(ana.send("next")) == (409, "companion-too-long")
