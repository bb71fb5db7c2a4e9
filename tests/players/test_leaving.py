"""Exporting, backing up and deleting all that is a player's."""

import json

import sqlalchemy as sa

from arbitro.core.record import Record
from arbitro.server.database.backup import back_up
from arbitro.server.database.schema import metadata
from tests.players.support import Browser, done
from tests.server.players import another_browser, create, refused, serving


def test_he_exports_everything_and_deletes_himself_and_his_rival_keeps_their_matches(site):
    ana, bea = site.browser(), site.browser()
    owned = ana.fill(bea, "Ana")
    phone, alone = site.browser().become(ana), create(ana.client)
    waiting = create(ana.client, mode="online")
    about, files = ana.export()
    assert about["preferences"] == {"name": "Ana", "theme": "dark"}
    assert (about["lessons"], len(about["devices"])) == (["kumite/footwork"], 2)
    listed = {match["id"]: match for match in about["matches"]}
    live = listed[owned["match_id"]]
    assert (live["chat"][0]["text"], listed[waiting.id]["record"]) == ("¡suerte!", None)
    # Not whole, since that would show her the rival's hand.
    assert json.loads(files[live["record"]]) == ana.open(live["id"]).get("/record")
    assert Record.read(files[listed[alone.id]["record"]]).checkpoint is not None
    assert files[about["events"][0]["results"]].endswith(b"0,Ana,,join\r\n")
    assert b"<html" in files[f"lab/{owned['job_id']}/results.es.html"]
    assert any(name.startswith("packs/") and b'"Ana"' in data for name, data in files.items())

    hers, rivals = phone.open(live["id"]), bea.open(live["id"])
    with rivals.socket() as socket, hers.socket() as her_socket:
        socket.snapshot(), her_socket.snapshot()
        done(ana.delete())
        ended = socket.snapshot(lambda now: now["status"] == "finished")
        assert her_socket.answer()["error"]["code"] == "no-such-match"
    assert (ended["winner"], ended["players"][0]["name"]) == (1, "Ana")
    assert rivals.get("/record")["players"] == ["Ana", "Íñigo"]
    assert (ana.get()["id"], bea.match_ids()) == ("", {live["id"]})
    assert refused(phone.client.get("/api/me")) == (401, "device-signed-out")
    left = str([site.execute(sa.select(table)) for table in metadata.sorted_tables])
    for gone in (
        about["id"],
        alone.id,
        waiting.id,
        *map(owned.get, ("device_id", "job_id", "event_id")),
    ):
        assert gone not in left


def test_two_packs_with_one_id_both_survive_a_sign_in(site):
    laptop, phone = site.browser(), site.browser()
    laptop.add_pack("One")
    phone.add_pack("Other")
    assert phone.become(laptop).pack_names() == ["One", "Other"]


def test_a_backup_alone_brings_back_all_that_is_his(tmp_path, monkeypatch):
    monkeypatch.setenv("ARBITRO_HOME", str(tmp_path / "lost"))
    with serving(tmp_path / "db") as client:
        ana = Browser(client)
        ana.fill(Browser(another_browser(client)), "Ana")
        before = ana.export()
        back_up(f"sqlite:///{tmp_path / 'db'}", tmp_path / "backup")
    monkeypatch.setenv("ARBITRO_HOME", str(tmp_path / "new"))
    with serving(tmp_path / "backup") as restored:
        restored.cookies.update(client.cookies)
        assert Browser(restored).export() == before
