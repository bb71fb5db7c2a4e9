"""A player's list of matches, and adopting those that a browser holds."""

import json

import pytest
import sqlalchemy as sa

from arbitro.server.matches.tables import matches, moves
from tests.lab.support import JOBS, unpack_released
from tests.players.support import Browser, done
from tests.releases import stored
from tests.server.players import Player, another_browser, create, ok, online, refused, serving


def ticket(player):
    return {"id": player.id, "token": player.token}


def rematch(host, guest):
    ok(host.send("concede"))
    ok(host.send("rematch"))
    return ok(guest.send("rematch"))["next_match"]


def test_a_rematch_is_listed_at_once_for_both_and_for_a_token_alone(site):
    ana, bea = site.browser(), site.browser()
    host, guest = ana.challenge(bea)
    again = rematch(host, guest)
    assert ana.match_ids() == bea.match_ids() == {host.id, again}
    assert ana.open(again).seats == [0]
    listed = ok(site.new_client().post("/api/my-matches", json={"tickets": [ticket(host)]}))
    assert {match["id"] for match in listed["matches"]} == {host.id, again}
    latest = ana.get("/matches", finished=0)
    assert ([match["id"] for match in latest["matches"]], latest["earlier"]) == ([again], 1)


def test_a_token_plays_with_no_cookie_and_with_somebody_elses(site):
    match = create(site.browser().client)
    other = site.browser().choose(name="Bea")
    for client in (site.new_client(), other.client):
        assert ok(match.through(client).send("chat", text="hola"))["status"] == "playing"
    assert other.match_ids() == set()


def test_a_program_with_a_cookie_jar_can_still_hold_both_seats(site):
    browser = site.browser()
    host, guest = online(browser.client)
    assert [player.get()["seats"] for player in (host, guest)] == [[0], [1]]
    assert browser.open(host.id).seats in ([0], [1])
    done(browser.delete())
    assert site.execute(sa.select(matches).where(matches.c.id == host.id)) == []


def test_an_invitation_can_be_sent_from_any_of_his_devices(site):
    laptop = site.browser()
    host = create(laptop.client, mode="online")
    assert laptop.open(host.id).get("/links") == host.get("/links")
    codes = [
        s.get("/links")["invitation"] for s in (host, site.browser().become(laptop).open(host.id))
    ]
    Player(site.new_client(), host.id, codes[1]).join()
    late = Player(site.new_client(), host.id, codes[0]).request("POST", "/join", {})
    assert refused(late) == (410, "invitation-used")


def test_a_seat_that_is_moved_goes_to_the_other_player_with_its_rematch(site):
    ana, bea, cris = site.browser(), site.browser(), site.browser()
    host, guest = ana.challenge(bea)
    again = rematch(host, guest)
    phone = site.browser().become(ana)
    done(phone.sign_out(ana.device()))
    code = ok(phone.open(host.id).request("POST", "/transfer"))["code"]
    Player(cris.client, host.id, code).join()
    assert (phone.match_ids(), cris.match_ids()) == (set(), {host.id, again})
    assert refused(phone.ask_for_token(again)) == (404, "no-such-match")


def test_at_his_quota_he_is_refused_and_loses_nothing(tmp_path):
    with serving(tmp_path / "db", matches_per_player=1) as client:
        ana = Browser(another_browser(client))
        first, host = create(ana.client), create(client, mode="online")
        invited = Player(ana.client, host.id, host.get("/links")["invitation"])
        starting = ana.client.post("/api/matches", json={"game": "kumite"})
        for response in (starting, invited.request("POST", "/join", {})):
            assert refused(response) == (409, "too-many-own-matches")
        assert ana.match_ids() == {first.id}
        done(first.request("DELETE"))
        assert invited.join().seats == [1]


@pytest.mark.parametrize("damage", ["cut short", "another game", "its moves"])
def test_a_damaged_match_spares_the_list_and_each_player_can_delete_it(site, damage):
    ana, bea = site.browser(), site.browser()
    sound, (host, _) = create(ana.client), ana.challenge(bea)
    ok(host.send("concede"))
    # A later revision, so that no process goes on with what it has in memory.
    its = sa.update(matches).where(matches.c.id == host.id).values(revision=99)
    facts = {
        "cut short": sa.func.substr(matches.c.facts, 1, 30),
        "another game": sa.func.replace(matches.c.facts, "kumite", "chess"),
        "its moves": matches.c.facts,
    }
    site.execute(its.values(facts=facts[damage]))
    site.execute(sa.update(moves).where(moves.c.match_id == host.id).values(events="{"))
    assert sound.id in ana.match_ids()
    assert ana.get("/matches")["damaged"] == ([] if damage == "its moves" else [host.id])
    ok(ana.client.post("/api/my-matches", json={"tickets": [ticket(host), ticket(sound)]}))
    assert len(ana.export()[0]["matches"]) == 2
    done(ana.open(host.id).request("DELETE"))
    assert (ana.match_ids(), ana.get("/matches")["damaged"]) == ({sound.id}, [])
    done(bea.open(host.id).request("DELETE"))
    assert site.execute(sa.select(matches).where(matches.c.id == host.id)) == []


def test_adopted_seats_are_his_with_their_rematches_and_end_with_the_device(site):
    host, guest = online(site.new_client())
    again, watching = rematch(host, guest), create(site.new_client())
    watching.token = watching.get("/links")["spectator"]
    tickets = [ticket(host), ticket(watching), {"id": "0" * 16, "token": "of-another-server"}]
    laptop = site.browser().choose(theme="light")
    found = laptop.visit(tickets=tickets, preferences={"theme": "dark", "name": "Ana"})
    assert set(found["adopted"]) == laptop.match_ids() == {host.id, again}
    assert found["me"]["preferences"] == {"theme": "light", "name": "Ana"}
    assert host.get()["status"] == "finished"
    assert site.browser().visit(tickets=tickets)["adopted"] == []
    done(site.browser().become(laptop).sign_out(laptop.device()))
    assert refused(host.request("GET"))[0] == 404


def test_all_the_released_matches_and_lab_jobs_are_adopted(tmp_path, monkeypatch):
    monkeypatch.setenv("ARBITRO_HOME", str(tmp_path))
    jobs = [job["id"] for job in unpack_released(tmp_path).values()]
    held = json.loads(stored.files("a9ffdec")["matches.json"])
    tickets = [{"id": match["id"], "token": match["tokens"][0]} for match in held]
    with serving(stored.write_database("a9ffdec", tmp_path / "db"), lab_runs=1) as client:
        laptop = Browser(client)
        adopted = laptop.visit(tickets=tickets, lab_jobs=[*jobs, "expired"])["adopted"]
        assert set(adopted) == {match["id"] for match in held} | set(jobs)
        phone = Browser(another_browser(client)).become(laptop)
        assert phone.match_ids() == {match["id"] for match in held}
        assert len(phone.open(held[-1]["id"]).get(seat=0)["events"]) == held[-1]["events"]
        assert {job["id"] for job in ok(phone.client.get(JOBS))} == set(jobs)
        assert "<html" in phone.client.get(f"{JOBS}/{jobs[0]}/report").text
        assert Browser(another_browser(client)).visit(lab_jobs=jobs)["adopted"] == []
