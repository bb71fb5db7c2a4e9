"""The database of every release opens, and each of its live matches can be played to its end."""

import pytest

from arbitro.core.chance import SeededChance
from arbitro.core.flow import Roll
from arbitro.core.language import LANGUAGES, say
from arbitro.core.rng import Rng
from arbitro.scenarios.run import holds
from arbitro.server.database.connection import Database
from arbitro.server.limits import Limits
from arbitro.server.matches import contents, store
from arbitro.server.matches.live_match import LiveMatch
from tests.releases import stored
from tests.server.players import Player, board_of, ok, serving
from tests.support.matches import prompts


@pytest.fixture
def path(release, tmp_path):
    return stored.write_database(release, tmp_path / "matches.db")


def check_that_it_opens(host, match):
    now = host.get(seat=0)
    assert (len(now["events"]), now["winner"]) == (match["events"], match["winner"])
    assert [line["text"] for line in now["chat"]] == match["chat"]
    for language in LANGUAGES:
        names = now["details"]["glossary"][language]
        assert all(say(language, e["code"], e["params"], names) for e in now["events"])
    if now["status"] == "playing":
        assert holds(match["hand"], now["hand"])
    if now["status"] == "outdated":
        now = ok(host.send("rewind", seat=0))
    assert now["status"] == match["status"]


def move(client, match):
    """One decision or roll by whoever must make it, unless that is a bot."""
    seat = Player(client, match["id"], match["tokens"][0]).get()["to_act"]
    if match["tokens"][seat] is not None:
        player = Player(client, match["id"], match["tokens"][seat])
        now = player.get(seat=seat)
        roll = {"seat": seat, "version": now["version"], "faces": None}
        after = ok(player.send("dice", **roll) if now["roll"] else player.act(now))
        assert after["version"] > now["version"]
        assert board_of(player.get()["events"])


def play_out(driver):
    driver.chance = SeededChance(Rng(1))
    if isinstance(driver.request, Roll):
        driver.apply(driver.chance.roll(driver.request))
    for _ in prompts(driver, 1):
        pass
    return driver.state


def test_every_match_opens_as_its_players_left_it_and_goes_on_to_its_end(release, game, path):
    matches = stored.matches(release, game).values()
    live = [match for match in matches if match["status"] == "playing"]
    assert len(live) > 15
    with serving(path) as client:
        for match in matches:
            check_that_it_opens(Player(client, match["id"], match["tokens"][0]), match)
        for match in live:
            move(client, match)
    # From the disk again, so that what today's release wrote over the old is read too.
    database = Database.open(f"sqlite:///{path}", Limits())
    with database.engine.connect() as connection:
        for match in live:
            row, checkpoint = store.read_match(connection, match["id"])
            edition = contents.from_text(row.game, store.read_content(connection, row.content))
            opened = LiveMatch.load(connection, row, checkpoint, edition)
            assert opened.status == "finished" or play_out(opened.playing()).over, match["name"]
    database.close()


def test_an_old_invitation_is_taken_up_and_an_old_match_has_a_rematch(release, game, path):
    matches = stored.matches(release, game)
    with serving(path) as client:
        waiting, finished = matches[f"{game}-waiting"], matches[f"{game}-finished"]
        guest = Player(client, waiting["id"], waiting["tokens"][1]).join()
        assert guest.get()["status"] == "playing"
        host, guest = (Player(client, finished["id"], token) for token in finished["tokens"])
        assert len(host.get("/record")["events"]) == finished["events"]
        ok(host.send("rematch"))
        guest.id = ok(guest.send("rematch"))["next_match"]
        assert (guest.get()["status"], guest.get()["details"]["pack"]) == (
            "playing",
            "Club de Logroño",
        )
