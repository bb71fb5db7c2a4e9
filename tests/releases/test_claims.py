"""Online matches from before there were claims can be ended too, but not by surprise."""

import time

from arbitro.server.matches import uptime
from tests.releases import stored
from tests.server.players import Player, ok, refused, serving


def test_the_time_away_in_an_old_match_counts_from_the_upgrade(
    release, game, tmp_path, monkeypatch
):
    match, real = stored.matches(release, game)[f"{game}-online"], time.time
    monkeypatch.setattr(time, "time", lambda: real() + 3e7)
    with serving(stored.write_database(release, tmp_path / "matches.db")) as client:
        players = [Player(client, match["id"], token) for token in match["tokens"]]
        if players[0].get()["status"] == "outdated":
            ok(players[0].send("rewind"))
        now = players[0].get()
        waiting = players[1 - now["to_act"]]
        assert refused(waiting.send("claim")) == (409, "rival-not-gone")
        monkeypatch.setattr(uptime, "OUTAGE_SECONDS", 1e8)
        monkeypatch.setattr(time, "time", lambda: real() + 3e7 + now["claim_after"] + 1)
        assert ok(waiting.send("claim"))["winner"] == 1 - now["to_act"]
