"""Challenges, ratings, players' pages and blocks, on each database."""

from concurrent.futures import ThreadPoolExecutor

from tests.players.events import Member, organise
from tests.players.support import Browser, done
from tests.server.players import Player, another_browser, create, ok, play, refused, serving


def named(site, *names):
    return [site.browser().choose(name=name) for name in names]


def offer(browser, **wish):
    return create(browser.client, mode="online", names=["Ana", ""], **wish)


def offered(browser):
    return [each["match"]["id"] for each in ok(browser.client.get("/api/challenges"))]


def accept(browser, host):
    return browser.client.post(f"/api/challenges/{host.id}/accept")


def take(browser, host):
    return Player(browser.client, host.id, ok(accept(browser, host))["code"]).join(name="Bea")


def page(viewer, player):
    return viewer.client.get(f"/api/players/{player.get()['id']}")


def switch(browser, path, on):
    return browser.client.put(f"/api{path}", json={"on": on})


def begun(ana, bea, **wish):
    host = offer(ana, listed=True, **wish)
    guest = take(bea, host)
    play(host, guest, most=6)
    return host, guest


def test_only_a_listed_match_is_offered_and_one_guest_gets_it(site):
    ana, bea, carla = named(site, "Ana", "Bea", "Carla")
    private, host = offer(ana), offer(ana, listed=True, clock=60)
    assert (private.id in offered(bea), host.id in offered(bea)) == (False, True)
    assert refused(accept(bea, private)) == (404, "challenge-gone")
    guests = [Player(b.client, host.id, ok(accept(b, host))["code"]) for b in (bea, carla)]
    # Looking at a challenge does not let one watch its match.
    assert refused(guests[0].request("GET")) == (404, "no-such-match")
    with ThreadPoolExecutor(2) as phones:
        answers = phones.map(lambda guest: guest.request("POST", "/join", {}), guests)
    assert sorted(answer.status_code for answer in answers) == [200, 410]
    assert host.id not in offered(ana)


def test_a_direct_challenge_is_for_one_player_who_may_decline_or_block(site):
    ana, bea, carla = named(site, "Ana", "Bea", "Carla")
    wish = {"game": "kumite", "mode": "online", "rival": bea.get()["id"]}
    assert refused(ana.client.post("/api/matches", json=wish)) == (404, "no-such-player")
    done(switch(bea, "/me/listed", True))
    host = offer(ana, rival=wish["rival"])
    assert (offered(bea)[0], host.id in offered(carla)) == (host.id, False)
    assert refused(accept(carla, host))[0] == 404
    assert refused(carla.client.post(f"/api/challenges/{host.id}/decline"))[0] == 404
    done(bea.client.post(f"/api/challenges/{host.id}/decline"))
    assert (host.get()["challenge"], host.id in offered(bea)) == ("declined", False)

    hers, direct = offer(bea, listed=True), offer(ana, rival=wish["rival"])
    early = Player(ana.client, hers.id, ok(accept(ana, hers))["code"])
    blocking = f"/players/{ana.get()['id']}/blocked"
    done(switch(bea, blocking, True))
    assert (hers.id in offered(ana), direct.id in offered(bea)) == (False, False)
    assert refused(early.request("POST", "/join", {})) == (403, "rival-unavailable")
    assert refused(ana.client.post("/api/matches", json=wish)) == (403, "rival-unavailable")
    event = organise(bea)
    invited = Member(ana, event.id, event.get()["organising"]["invitation"])
    assert refused(invited.request("POST", "/join", {"name": "Ana"}))[0] == 403
    assert bea.export()[0]["blocks"] == [{"id": ana.get()["id"], "name": "Ana"}]
    done(switch(bea, blocking, False))
    assert early.join().get()["status"] == "playing"


def test_a_rated_match_has_no_aids_and_counts_once(site):
    ana, bea, stranger = named(site, "Ana", "Bea", "Carla")
    host, guest = begun(ana, bea, rated=True)
    now = host.get()
    acting = (host, guest)[now["to_act"]]
    assert (now["rated"], now["aids"], now["can_undo"]) == (True, False, False)
    assert acting.request("GET", "/hint").status_code == 409
    assert refused(host.send("undo", version=now["version"])) == (409, "no-aids")
    assert refused(host.request("POST", "/transfer")) == (409, "rated-seat-stays")
    with ThreadPoolExecutor(2) as tabs:
        list(tabs.map(lambda _: host.send("concede"), range(2)))
    done(host.request("DELETE"))

    lost, won = ana.get("/record"), bea.get("/record")
    assert won["ratings"] == [{"game": "kumite", "rating": 1611, "margin": 664, "matches": 1}]
    assert [(past["outcome"], past["rating_change"]) for past in lost["history"]] == [
        ("lost", -111)
    ]
    assert [(row["seat"], row["won"]) for row in won["sides"]] == [(None, 1), (1, 1)]

    def ranked():
        return [each["player"]["id"] for each in ok(ana.client.get("/api/games/kumite/ranking"))]

    assert refused(page(stranger, bea)) == (404, "no-such-player")
    assert (ok(page(ana, bea))["history"], won["id"] in ranked()) == ([], False)
    done(switch(bea, "/me/listed", True))
    [past] = ok(page(stranger, bea))["history"]
    assert (past["rival_name"], past["rival_id"], past["match"]) == ("", None, None)
    assert (won["id"] in ranked(), lost["id"] in ranked()) == (True, False)


def test_matches_that_end_together_are_all_rated(site):
    ana, bea = named(site, "Ana", "Bea")
    losers = [begun(*pair, rated=True)[0] for pair in [(ana, bea), (bea, ana)] * 2]
    with ThreadPoolExecutor(4) as phones:
        list(phones.map(lambda loser: ok(loser.send("concede")), losers))
    record = ana.get("/record")
    [rating], changes = record["ratings"], [past["rating_change"] for past in record["history"]]
    assert rating["matches"] == len(changes) == 4
    assert abs(1500 + sum(changes) - rating["rating"]) <= 2


def test_what_is_not_rated(site):
    ana, bea = named(site, "Ana", "Bea")
    for wish in ({"mode": "bot"}, {"pack": "x"}, {"real_dice": True}):
        asked = {"game": "kumite", "mode": "online", "rated": True, **wish}
        assert ana.client.post("/api/matches", json=asked).status_code == 422
    ok(begun(ana, bea)[0].send("concede"))
    hardly_begun = offer(ana, listed=True, rated=True)
    code = hardly_begun.get("/links")["invitation"]
    for client, refusal in ((ana.client, "that-is-you"), (site.new_client(), "cookie-needed")):
        joining = Player(client, hardly_begun.id, code).request("POST", "/join", {})
        assert refused(joining)[1] == refusal
    ok(take(bea, hardly_begun).send("concede"))
    record = ana.get("/record")
    assert (record["ratings"], [p["outcome"] for p in record["history"]]) == ([], ["won", "lost"])


def test_the_host_removes_a_player_while_he_is_playing(site, arbitro):
    ana, bea = named(site, "Ana", "Bea")
    _, guest = begun(ana, bea, rated=True)
    command = ("player", "remove", ana.get()["id"], "--db", site.url)
    assert "--yes" in arbitro(*command).err
    assert ana.get()["id"]
    with guest.socket() as socket:
        socket.snapshot()
        assert arbitro(*command, "--yes").out.strip() == "Ana has been removed."
        assert socket.snapshot(lambda now: now["status"] == "finished")["winner"] == 1
    assert refused(ana.client.get("/api/me")) == (401, "device-signed-out")
    assert bea.get("/record")["ratings"][0]["matches"] == 1


def test_a_match_from_before_he_was_a_player_joins_his_history(site):
    client = site.new_client()
    old = create(client, mode="bot", bot="random")
    ok(old.send("concede"))
    ana = Browser(client)
    for _ in range(2):
        ana.visit(tickets=[{"id": old.id, "token": old.token}])
    assert [(p["venue"], p["outcome"]) for p in ana.get("/record")["history"]] == [("bot", "lost")]


def test_the_quotas(tmp_path):
    limits = {"challenges_per_player": 1, "events_per_player": 1, "event_changes_per_minute": 1}
    with serving(tmp_path / "db", **limits) as client:
        ana = Browser(another_browser(client))
        offer(ana, listed=True)
        second = {"game": "kumite", "mode": "online", "listed": True}
        assert refused(ana.client.post("/api/matches", json=second))[1] == "too-many-challenges"
        assert len(ana.match_ids()) == 1
        event = organise(ana)
        second = {"game": "kumite", "name": "Otra"}
        assert refused(ana.client.post("/api/events", json=second))[1] == "too-many-events"
        event.add("Bea")
        assert event.request("PATCH", body={"open": False}).status_code == 429
