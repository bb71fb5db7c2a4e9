"""Packs on the server: saving, history, drafts, links, quotas and whose they are."""

import io
import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZipFile

from arbitro.core.language import say
from arbitro.server.app import create_app
from arbitro.workshop.packs import new_document
from tests.packs.support import MOST_PACKS, image_file, noise_file
from tests.server.players import ok, refused
from tests.workshop.support import stored

RELEASED = json.loads(
    (Path(__file__).parents[1] / "browser/stored/local-storage-1.json").read_bytes()
)


def cost(**cards):
    return {"cards": {name: {"cost": value} for name, value in cards.items()}}


def test_an_imported_file_is_kept_as_written_and_saves_keep_its_comments(owner):
    text = "# Ours.\n" + stored("kumite-1.toml")
    kept = ok(owner.add_file(text.encode("cp1252")))
    assert (kept["name"], kept["revision"]) == ("Club de Móstoles", 1)
    assert owner.client.get("/api/packs/imported/file").text == text
    document = ok(owner.client.get("/api/packs/imported"))["pack"]["document"]
    body = {"document": {**document, "name": "Club"}}
    ok(owner.client.put("/api/packs/imported?base=1&key=k", json=body))
    assert owner.client.get("/api/packs/imported/text").text.startswith("# Ours.\n")
    assert [pack["name"] for pack in owner.listed()["packs"]] == ["Club", "Mine"]


def test_an_invalid_pack_is_refused_with_its_problems(owner):
    answer = owner.add_file(stored("kumite-1.toml").replace("rounds", "runds").encode(), file="a")
    assert refused(answer) == (422, "workshop-refused")
    assert answer.json()["params"]["problems"][0]["line"] == 10
    assert refused(owner.save(1, rules={"rounds": 0})) == (422, "workshop-refused")
    assert refused(owner.save(1, **new_document("takkure", "Mine"))) == (422, "workshop-other-game")
    assert [pack["revision"] for pack in owner.listed()["packs"]] == [1]


def test_saves_of_different_entries_from_one_revision_are_merged(owner):
    assert not ok(owner.save(1, **cost(jab=2)))["merged"]
    saved = ok(owner.save(1, through=owner.elsewhere, rules={"rounds": 9}, **cost(teep=3)))
    assert (saved["merged"], saved["revision"]) == (True, 3)
    assert owner.stored() == saved["pack"]["document"]
    assert owner.stored() == {**owner.blank, **cost(jab=2, teep=3), "rules": {"rounds": 9}}


def test_saves_at_the_same_moment_all_arrive(owner):
    cards = ["jab", "teep", "stomp", "backfist"]

    def save(index):
        through = (owner.client, owner.elsewhere)[index % 2]
        return ok(owner.save(1, through=through, **cost(**{cards[index]: 5})))["revision"]

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(save, range(4))) == [2, 3, 4, 5]
    assert owner.stored()["cards"].keys() == set(cards)


def test_a_conflict_is_asked_about_and_an_answer_holds_only_for_what_he_saw(owner):
    ok(owner.save(1, **cost(jab=2)))
    answer = owner.save(1, **cost(jab=3, teep=4))
    assert refused(answer) == (409, "packs-conflict")
    (conflict,) = answer.json()["params"]["conflicts"]
    assert conflict["path"] == ["cards", "jab"]
    assert (conflict["mine"]["cost"], conflict["theirs"]["cost"]) == (3, 2)
    ok(owner.save(2, **cost(jab=5)))
    mine = {"choices": {"cards.jab": "mine"}, **cost(jab=3, teep=4)}
    assert refused(owner.save(1, chosen_at=2, **mine)) == (409, "packs-conflict")
    ok(owner.save(1, chosen_at=3, **mine))
    assert owner.stored()["cards"] == cost(jab=3, teep=4)["cards"]


def test_a_resent_request_is_done_once_even_after_later_saves(owner):
    ok(owner.save(1, key="first", **cost(jab=2)))
    ok(owner.save(2))
    again = ok(owner.save(1, key="first", through=owner.elsewhere, **cost(jab=2)))
    assert (again["revision"], again["pack"]["document"]) == (3, owner.blank)
    assert ok(owner.create(owner.id))["revision"] == 3
    assert len(owner.listed()["packs"]) == 1


def test_a_revision_is_restored_as_a_new_one(owner):
    ok(owner.save(1, **cost(jab=2)))
    ok(owner.save(2, name="Other"))
    restore = f"{owner.path}/revisions/2/restore"
    assert refused(owner.client.post(f"{restore}?base=2&key=a")) == (409, "packs-changed-since")
    for _ in range(2):
        assert owner.client.post(f"{restore}?base=3&key=b").status_code == 204
    assert owner.stored() == owner.stored(revision=2)
    assert owner.listed()["packs"][0]["name"] == "Mine"
    latest, _, second, _ = owner.revisions()
    assert latest["changes"]["restored"] == 2
    assert [part["name"]["en"] for part in second["changes"]["parts"]] == ["Jab"]


def test_with_its_base_deleted_a_save_still_overwrites_nothing(owner):
    ok(owner.save(1, **cost(jab=2, teep=2)))
    owner.client.delete(f"{owner.path}/revisions")
    assert [each["number"] for each in owner.revisions()] == [2]
    assert refused(owner.save(1, **cost(jab=3))) == (409, "packs-conflict")
    ok(owner.save(1, **cost(stomp=3)))
    assert owner.stored()["cards"].keys() == {"jab", "teep", "stomp"}


def test_two_editors_of_one_draft_both_keep_their_work(owner):
    owner.write_draft("a", 2, {"cost": 2})
    owner.write_draft("a", 1, {"cost": 1})
    assert owner.drafts() == [{"cost": 2}]
    owner.write_draft("a", 3, {"cost": 3})
    owner.write_draft("b", 1, {"cost": "\0"}, replaces=["a", 2])
    assert owner.drafts() == [{"cost": 3}, {"cost": "\0"}]
    owner.write_draft("c", 1, {}, replaces=["a", 3])
    owner.write_draft("b", 2, {})
    assert owner.drafts() == []


def test_a_late_write_does_not_revive_a_draft_that_was_saved_or_taken_over(owner):
    owner.write_draft("a", 2, {})
    owner.write_draft("c", 1, {}, replaces=["b", 1])
    owner.write_draft("a", 1, {"cost": 1})
    owner.write_draft("b", 1, {"cost": 1})
    assert owner.drafts() == []
    owner.write_draft("b", 2, {"cost": 2})
    assert owner.drafts() == [{"cost": 2}]


def test_a_link_gives_a_copy_with_its_pictures_until_it_is_stopped(owner, newcomer):
    digest = ok(owner.add_picture(image_file(colour="teal")))["hash"]
    ok(owner.save(1, pictures={"cards": {"jab": digest}}, **cost(jab=2)))
    code = ok(owner.client.put(f"{owner.path}/link"))["share_code"]
    assert ok(owner.client.put(f"{owner.path}/link"))["share_code"] == code
    friend, link = newcomer(), {"Authorization": f"Bearer {code}"}
    shared = ok(friend.client.get("/api/shared-pack", headers=link))
    ok(friend.add_file(shared["text"].encode()))
    file = friend.client.get("/api/shared-pack/file", headers=link).text
    assert "data:image/webp;base64," in file
    ok(owner.client.delete(f"{owner.path}/link"))
    assert refused(friend.client.get("/api/shared-pack", headers=link)) == (404, "packs-link-dead")
    owner.client.delete(owner.path)
    owner.client.delete("/api/pictures")
    assert owner.listed()["used_bytes"] == 0
    assert friend.client.get("/api/packs/imported/file").text == file


def test_a_picture_is_exported_imported_and_printed(owner, newcomer):
    digest = ok(owner.add_picture(image_file(colour="olive")))["hash"]
    ok(owner.save(1, pictures={"fighters": {"zuri": digest}}))
    assert owner.client.get(f"{owner.path}/pages?own=true").text.count("data:image/webp") == 1
    file = owner.client.get(f"{owner.path}/file?whole=true").content
    owner.client.delete(owner.path)
    assert owner.client.get(f"/api/pictures/{digest}").headers["content-type"] == "image/webp"
    owner.client.delete("/api/pictures")
    assert refused(owner.client.get(f"/api/pictures/{digest}")) == (404, "packs-no-picture")
    other = newcomer()
    ok(other.add_file(file))
    document = ok(other.client.get("/api/packs/imported"))["pack"]["document"]
    assert document["pictures"] == {"fighters": {"zuri": digest}}
    assert other.client.get(f"/api/pictures/{digest}").is_success


def test_a_picture_that_only_a_draft_or_an_earlier_revision_has_is_not_unused(owner):
    old, drafted = (ok(owner.add_picture(image_file(colour=c)))["hash"] for c in ("tan", "plum"))
    ok(owner.save(1, pictures={"cards": {"jab": old}}))
    ok(owner.save(2))
    owner.write_draft("a", 1, {"picture": drafted})
    assert owner.listed()["unused_picture_bytes"] == 0
    owner.client.delete(f"{owner.path}/revisions")
    owner.client.delete("/api/pictures")
    found = [owner.client.get(f"/api/pictures/{each}").status_code for each in (old, drafted)]
    assert found == [404, 200]


def test_at_a_quota_he_is_told_and_loses_nothing(owner):
    for number in range(1, MOST_PACKS):
        ok(owner.create(f"pack-{number}"))
    assert refused(owner.create("one-more")) == (409, "packs-too-many")
    answers = (owner.add_picture(noise_file(seed, 300)) for seed in range(20))
    full = next(answer for answer in answers if not answer.is_success)
    assert refused(full) == (409, "packs-no-room")
    assert "0,2 MB" in say("es", "packs-no-room", full.json()["params"])
    large = {"text": "x" * 60_000}
    assert refused(owner.write_draft("a", 1, large)) == (409, "packs-no-room")
    assert len(owner.listed()["packs"]) == MOST_PACKS
    owner.client.delete("/api/pictures")
    assert owner.write_draft("a", 1, large).is_success


def test_the_released_packs_and_drafts_are_adopted_once_even_if_broken(owner):
    pack = RELEASED["arbitro.packs"]["value"][1]
    drafts = {
        key.partition("/")[2]: edits
        for key, edits in RELEASED["arbitro.workshop-drafts-1"]["value"].items()
        if key.startswith(pack["id"])
    }
    body = {**{key: pack[key] for key in ("game", "name", "text", "updated")}, "drafts": drafts}

    def adopt(**changes):
        return ok(owner.client.post("/api/packs/adopt?id=old", json={**body, **changes}))["id"]

    assert adopt() == adopt() == "old"
    assert owner.client.get("/api/packs/old/text").text == pack["text"]
    kept = {each["key"]: each["edits"] for each in ok(owner.client.get("/api/packs/old/drafts"))}
    assert kept["decks/zuri"] == drafts["decks/zuri"]
    assert "Barrido a medias" in str(kept["cards/+"])
    assert "knock_down" in str(kept["cards/+"])
    broken = adopt(text="not toml \0")
    assert broken != "old"
    assert ok(owner.client.get(f"/api/packs/{broken}"))["problems"][0]["code"] == "not-toml"
    assert owner.client.get(f"/api/packs/{broken}/file").text == "not toml \0"


def test_his_export_has_each_pack_whole_with_its_revisions_and_drafts(owner):
    digest = ok(owner.add_picture(image_file(colour="navy")))["hash"]
    ok(owner.save(1, name="../Mío", pictures={"cards": {"jab": digest}}))
    owner.write_draft("a", 1, {"cost": 1})
    with ZipFile(io.BytesIO(owner.client.get("/api/me/export").content)) as archive:
        files = {
            re.sub("-[0-9a-f]{8}", "", name): archive.read(name) for name in archive.namelist()
        }
    assert files["packs/mio.toml"] == owner.client.get(f"{owner.path}/file").content
    assert b'"Mine"' in files["packs/mio/revision-1.toml"]
    assert json.loads(files["packs/mio/drafts.json"])[0]["edits"] == {"cost": 1}
    assert owner.client.request("DELETE", "/api/me", json={"password": ""}).is_success
    assert owner.client.get(f"/api/pictures/{digest}").status_code == 404


def test_every_route_of_a_pack_is_refused_to_anybody_else(owner, newcomer):
    ok(owner.save(1, **cost(jab=2)))
    owner.write_draft("a", 1, {"cost": 1})
    before = owner.listed(), owner.revisions(), owner.drafts()
    stranger, nobody = newcomer().client, newcomer().client
    nobody.cookies.clear()
    draft = {"id": "a", "serial": 9, "key": "cards/+", "format": 1, "edits": {}}
    routes = [
        (method, path.format(pack_id=owner.id, number=1))
        for path, methods in create_app().openapi()["paths"].items()
        for method in methods
        if "{pack_id}" in path
    ]
    assert len(routes) >= 13
    for method, path in routes:
        body = draft if path.endswith("drafts") else {"document": owner.blank}
        for client in (stranger, nobody):
            answer = client.request(method, path, params={"base": 2, "key": "k"}, json=body)
            assert refused(answer) == (404, "packs-not-found"), path
    assert owner.id not in stranger.get("/api/packs").text
    assert (owner.listed(), owner.revisions(), owner.drafts()) == before
