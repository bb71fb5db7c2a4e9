"""An event, used as the page uses it."""

from tests.players.support import bearer, done
from tests.server.players import Player, ok


class Member:
    """One browser's way into an event."""

    def __init__(self, browser, event_id, code=None):
        self.browser, self.client, self.id, self.code = browser, browser.client, event_id, code

    def request(self, method, path="", body=None, content=None, **query):
        headers = bearer(self.code) if self.code else {}
        if content is not None:
            headers["Content-Type"] = "application/octet-stream"
        url = f"/api/events/{self.id}{path}"
        return self.client.request(
            method, url, json=body, content=content, params=query, headers=headers
        )

    def do(self, *arguments, **query):
        done(self.request(*arguments, **query))

    def get(self, **query):
        return ok(self.request("GET", **query))

    def admit(self, browser, name):
        member = Member(browser, self.id, self.get()["organising"]["invitation"])
        member.do("POST", "/join", {"name": name})
        return member

    def add(self, *names, bots=()):
        self.do("POST", "/entrants", {"names": names, "bots": bots})

    def pair(self, number):
        self.do("PUT", f"/rounds/{number}")
        return self.pairings(round=number)

    def pairings(self, **query):
        return self.get(**query)["organising"]["pairings"]

    def entrant(self, name):
        return next(each for each in self.get()["organising"]["entrants"] if each["name"] == name)

    def decide(self, pairing, result):
        return self.request("PUT", f"/pairings/{pairing['number']}/result", {"result": result})

    def mine(self):
        return self.get()["mine"][0]

    def report(self, result):
        return self.request("PUT", f"/pairings/{self.mine()['number']}/report", {"result": result})

    def sit_down(self):
        """His seat in his pairing's online match."""
        offer = ok(self.request("POST", f"/pairings/{self.mine()['number']}/match"))
        if offer["code"] is None:
            return self.browser.open(offer["id"])
        return Player(self.client, offer["id"], offer["code"]).join()

    def file(self, **query):
        response = self.request("GET", "/results", **query)
        done(response)
        return response.content

    def rows(self):
        return self.file().decode("utf-8-sig").splitlines()[1:]

    def upload(self, data):
        return self.request("POST", "/results", content=data, file="liga.csv")


def organise(browser, **wish):
    made = browser.client.post("/api/events", json={"name": "Copa", "game": "kumite", **wish})
    return Member(browser, ok(made)["id"])


def names(pairing):
    return tuple(rival["name"] for rival in pairing["rivals"])
