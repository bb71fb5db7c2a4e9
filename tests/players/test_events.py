"""Events over HTTP, on each database. `tests/club` has the formats' rules."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.players.events import Member, names, organise
from tests.players.support import Browser, done
from tests.server.players import another_browser, ok, play, refused, serving
from tests.support.server import wait_until

BLITZ = 'format = 1\nname = "Relámpago"\ngame = "kumite"\n[rules]\nrounds = 1\n'


def entered(site, *people, **wish):
    boss = organise(site.browser(), **wish)
    return boss, {name: boss.admit(site.browser(), name) for name in people}


def result_of(member):
    return member.mine()["result"], member.mine()["source"]


def test_a_swiss_round_is_played_online_and_at_tables_and_corrected(site, arbitro, tmp_path):
    boss, people = entered(site, "Ana", "Bea", "=Carla", "<b>Dani</b>", rated=True)
    with ThreadPoolExecutor(2) as tabs:
        first, second = tabs.map(boss.pair, (1, 1))
    assert first == second
    assert (boss.get()["round"], len(first)) == (1, 2)
    assert refused(boss.request("PUT", "/rounds/2")) == (409, "event-round-in-progress")

    home, away = (people[name] for name in names(first[0]))
    with ThreadPoolExecutor(2) as phones:
        seats = list(phones.map(Member.sit_down, (home, away)))
    assert seats[0].id == seats[1].id == home.sit_down().id
    now = seats[0].get()
    assert (now["status"], now["event"], now["rated"]) == ("playing", boss.id, True)
    assert tuple(player["name"] for player in now["players"]) == names(first[0])
    assert refused(boss.request("DELETE", "/rounds/1")) == (409, "event-round-has-begun")
    play(*seats, most=6)
    ok(seats[0].send("concede"))
    assert result_of(home) == ("away", "online")
    assert away.browser.get("/record")["ratings"][0]["matches"] == 1

    home, away = (people[name] for name in names(first[1]))
    done(home.report("home"))
    done(away.report("draw"))
    assert (home.mine()["result"], home.mine()["reports"]) == (None, ["home", "draw"])
    done(away.report("home"))
    assert result_of(home) == ("home", "players")
    assert refused(away.report("away")) == (409, "event-result-settled")

    assert refused(away.decide(first[1], "away")) == (403, "event-organiser-only")
    done(boss.decide(first[1], "draw"))
    board = away.get()["board"]
    assert "1–0 was changed to ½–½ by the organiser." in board
    assert "&lt;b&gt;Dani" in board
    assert "<b>" not in board

    boss.add("Eva")
    file = tmp_path / "results.csv"
    file.write_bytes(boss.file(language="es"))
    assert "'=Carla" in file.read_text(encoding="utf-8")
    offline = json.loads(arbitro("event", "pair", file, "--json").out)
    assert [list(names(pairing)) for pairing in boss.pair(2)] == offline["pairs"]


def test_each_link_allows_what_it_says_and_no_more(site):
    boss, people = entered(site, "Ana", "Bea")
    boss.add("Íñigo")
    watcher = Member(site.browser(), boss.id, people["Ana"].get()["watching"])
    assert (watcher.get()["organising"], watcher.get()["can_join"]) == (None, False)
    assert watcher.get(known=watcher.get()["revision"]) is None
    assert refused(watcher.request("POST", "/join", {"name": "X"})) == (403, "event-entries-closed")
    invited = Member(site.browser(), boss.id, people["Ana"].code)
    assert refused(invited.request("POST", "/join", {"name": "INIGO"}))[1] == "event-name-taken"
    boss.do("PATCH", body={"open": False})
    assert refused(invited.request("POST", "/join", {"name": "X"}))[1] == "event-entries-closed"

    code = boss.entrant("Íñigo")["code"]
    forged = Member(watcher.browser, boss.id, f"1-{code.partition('-')[2]}")
    assert refused(forged.request("GET")) == (404, "no-such-event")
    his = Member(site.browser(), boss.id, code)
    his.do("POST", "/join", {"name": "ignored"})
    assert his.get()["me"]["name"] == "Íñigo"
    thief = Member(watcher.browser, boss.id, code)
    assert refused(thief.request("POST", "/join", {"name": "X"})) == (410, "invitation-used")

    [pairing] = boss.pair(1)
    [resting] = [m for m in (his, *people.values()) if m.mine()["result"] == "bye"]
    number, other = pairing["number"], pairing["rivals"][0]["number"]
    for member in (watcher, resting):
        for method, path, body in [
            ("PATCH", "", {"ended": True}),
            ("DELETE", "", None),
            ("POST", "/entrants", {"names": ["X"]}),
            ("PATCH", f"/entrants/{other}", {"active": False}),
            ("PUT", "/rounds/2", None),
            ("DELETE", "/rounds/1", None),
            ("POST", f"/pairings/{number}/match", None),
            ("PUT", f"/pairings/{number}/report", {"result": "home"}),
            ("PUT", f"/pairings/{number}/result", {"result": "home"}),
            ("POST", "/results", None),
        ]:
            assert member.request(method, path, body).status_code == 403, (method, path)


def test_a_pairings_match_is_its_players_alone_and_counts_only_if_it_is_awaited(site):
    boss, people = entered(site, "Ana", "Bea", format="league", legs=2)
    [pairing] = boss.pair(1)
    home, away = (people[name] for name in names(pairing))
    waiting = home.sit_down()
    assert (waiting.get()["status"], waiting.get("/links")["invitation"]) == ("waiting", None)
    boss.do("DELETE", "/rounds/1")
    assert refused(waiting.request("GET")) == (404, "no-such-match")

    [pairing] = boss.pair(1)
    called_off, _ = home.sit_down(), away.sit_down()
    ok(called_off.send("call-off"))
    assert result_of(home) == (None, None)
    again, _ = home.sit_down(), away.sit_down()
    assert again.id != called_off.id
    done(boss.decide(pairing, "home"))
    ok(again.send("concede"))
    assert result_of(home) == ("home", "organiser")

    boss.pair(2)
    home.sit_down(), away.sit_down()
    done(away.browser.delete())
    assert result_of(home) == ("away", "online")
    assert boss.get()["over"]
    done(boss.browser.delete())
    assert home.get()["settings"]["ended"]


def test_one_person_plays_a_season_of_bots_with_a_pack(site):
    me = organise(site.browser(), format="league", pack=BLITZ)
    me.do("POST", "/join", {"name": "Ana"})
    assert refused(me.request("POST", "/entrants", {"bots": ["genius"]}))[1] == "unknown-bot"
    me.add(bots=["random"] * 3)
    for number in (1, 2, 3):
        me.pair(number)
        assert refused(me.report("home")) == (409, "event-bots-play-online")
        seat = me.sit_down()
        assert (seat.get()["mode"], seat.get()["pack"]) == ("bot", "Relámpago")
        assert refused(seat.request("DELETE")) == (409, "match-still-live")
        assert seat.request("GET", "/hint").status_code == 409
        ok(seat.send("concede"))
        # The event still needs the pack that this match takes with it.
        done(seat.request("DELETE"))
    wait_until(lambda: me.get()["over"], 120, 0.2)
    sources = [pairing["source"] for number in (1, 2, 3) for pairing in me.pairings(round=number)]
    assert sorted(sources) == ["bots"] * 3 + ["online"] * 3


def test_a_drawn_knock_out_match_is_decided_by_the_house_ruling(site):
    boss, people = entered(site, "Ana", "Bea", format="knock-out", by_lot=False, pack=BLITZ)
    [final] = boss.pair(1)
    assert refused(boss.decide(final, "draw")) == (409, "event-needs-winner")
    seats = [people[name].sit_down() for name in ("Ana", "Bea")]
    while (now := seats[0].get())["status"] == "playing":
        ok(seats[now["to_act"]].act(seats[now["to_act"]].get()))
    assert now["winner"] == -1
    assert result_of(people["Ana"]) == ("home", "ruling")
    assert "Winner: Ana" in boss.get()["board"]
    assert "* House ruling (K14)." in boss.get()["board"]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_results_are_exported_and_imported(site, kind):
    boss, copy = organise(site.browser()), organise(site.browser())
    boss.add("Ana", "@Bea", "Íñigo")
    done(boss.decide(boss.pair(1)[0], "draw"))
    assert ok(copy.upload(boss.file(format=kind, language="es"))) == {"notes": []}
    assert copy.rows() == boss.rows()
    wrong = copy.upload(b"round,home,away,result\n2,Ana,Inygo,home\n").json()["params"]["problems"]
    assert [(each["line"], each["suggestion"]) for each in wrong] == [(2, "Íñigo")]


def test_a_large_field_is_paired_once_in_a_worker_while_people_join(site):
    boss = organise(site.browser())
    boss.add(*(f"P{number}" for number in range(65)))
    with ThreadPoolExecutor(3) as tabs:
        work = [tabs.submit(boss.pair, 1), tabs.submit(boss.add, "Late"), tabs.submit(boss.pair, 1)]
    assert work[0].result() == work[2].result()
    rows = boss.rows()
    in_time = "0,Late,,join" in rows
    assert sum(row.startswith("1,") and "join" not in row for row in rows) == 33
    assert any(row.endswith("bye") for row in rows) != in_time


def test_a_match_ends_with_its_result_and_its_ratings_or_not_at_all(tmp_path):
    def dies(connection, row):
        raise RuntimeError("the process stops here, with all written and nothing committed")

    with serving(tmp_path / "db") as client:
        boss = organise(Browser(another_browser(client)), rated=True)
        people = [boss.admit(Browser(another_browser(client)), name) for name in ("Ana", "Bea")]
        boss.pair(1)
        seats = [member.sit_down() for member in people]
        play(*seats, most=6)

        def counted():
            rated = [each["matches"] for each in people[0].browser.get("/record")["ratings"]]
            return seats[0].get()["status"], people[0].mine()["source"], rated

        client.app.state.hub.on_end.append(dies)
        assert seats[0].send("concede", key="once").status_code == 500
        assert counted() == ("playing", None, [])
        client.app.state.hub.on_end.remove(dies)
        for _ in range(2):
            ok(seats[0].send("concede", key="once"))
            assert counted() == ("finished", "online", [1])
