import base64
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arbitro.workshop.packs import load_pack, new_document, read_pack
from tests.server.players import create, ok, online, serving
from tests.workshop.support import STORED, stored

KUMITE = read_pack(STORED / "kumite-1.toml").document


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("workshop") / "matches.db") as running:
        yield running


@pytest.fixture(scope="module")
def post(client):
    return lambda route, **body: client.post(f"/api/{route}", json=body)


def file(text, name="f"):
    return {"name": name, "data": base64.b64encode(text.encode("cp1252")).decode()}


def test_a_pack_opens_checks_and_starts_a_match(post):
    opened = ok(post("workshop/open", **file(stored("kumite-1.toml"))))
    pack = ok(post("workshop/check", document=opened["document"], language="es"))["pack"]
    assert "Coz de mula" in [card["name"] for card in pack["catalogue"]["cards"]]
    assert load_pack(pack["text"]).document == KUMITE
    assert ok(post("matches", game="kumite", mode="shared", pack=pack["text"], sides=["inaki"] * 2))


def test_both_players_see_the_pack_and_editing_it_leaves_their_match_alone(client):
    text = stored("kumite-1.toml")
    players = online(client, pack=text)
    create(client, pack=text.replace("rounds = 12", "rounds = 2"))
    for player in players:
        details = player.get()["details"]
        assert details["pack"] == "Club de Móstoles"
        assert [(rule["key"], rule["value"]) for rule in details["house_rules"]] == [("rounds", 12)]


def test_problems_are_an_answer(post):
    check = ok(post("workshop/check", document={**KUMITE, "rules": {"rounds": 0}}))
    assert (check["pack"], check["problems"][0]["field"]) == (None, "rules.rounds")
    assert ok(post("workshop/open", name="p", data="ñ"))["problems"][0]["code"] == "not-text"


def test_a_spreadsheet_and_a_deck_list_are_read(post):
    files = [file(stored("roster-1.csv"))]
    done = ok(post("workshop/import", document=new_document("takkure", "Liga"), files=files))
    assert done["entries"]["teams"] == ["buhos"]
    deck = ok(post("workshop/deck/read", document=KUMITE, file=file("coz de mula ×2")))
    assert deck["cards"] == {"mule-kick": 2}
    assert post("workshop/deck/write", document=KUMITE, cards=deck["cards"]).text == "2 Mule Kick\n"


def test_names_stay_text_in_print(post):
    card = {**KUMITE["cards"]["mule-kick"], "name": {"en": "</style><script>", "es": "x"}}
    document = {**KUMITE, "name": "<b>", "cards": {"mule-kick": card}}
    html = post("workshop/print", document=document, own=True).text
    assert ("<script" in html, html.count("</style>"), "&lt;b&gt;" in html) == (False, 1, True)


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


DOCUMENTS = [KUMITE, read_pack(STORED / "takkure-1.toml").document]
PLACES = [(document, path) for document in DOCUMENTS for path in paths(document) if path]
JUNK = [None, True, -1, 1.5, 10**12, "", "x.y", "all", [], [[]], [{}], [None], {}, {"a.b": {}}]


@settings(max_examples=120)
@given(st.sampled_from(PLACES), st.sampled_from(JUNK))
def test_any_value_anywhere_is_refused_or_saved_as_a_pack_that_opens(post, place, junk):
    document, (*parents, key) = json.loads(json.dumps(place))
    holder = document
    for parent in parents:
        holder = holder[parent]
    holder[key] = junk
    check = ok(post("workshop/check", document=document))
    assert (
        check["problems"] or load_pack(check["pack"]["text"]).content.data == check["pack"]["data"]
    )
