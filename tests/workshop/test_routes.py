import base64
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arbitro.workshop.packs import build_pack, load_pack, new_document, pack_text, read_pack
from arbitro.workshop.printing.pages import print_pages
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


def test_a_pack_is_checked_and_worded(post):
    pack = ok(post("workshop/check", document=KUMITE, language="es"))["pack"]
    assert "Coz de mula" in [card["name"] for card in pack["catalogue"]["cards"]]
    assert pack["document"] == KUMITE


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
    files = [{"name": "p", "data": "ñ"}]
    done = ok(post("workshop/import", document=KUMITE, files=files))
    assert done["problems"][0]["code"] == "not-text"


def test_a_spreadsheet_and_a_deck_list_are_read(post):
    files = [file(stored("roster-1.csv"))]
    done = ok(post("workshop/import", document=new_document("takkure", "Liga"), files=files))
    assert ("buhos", "Búhos", "added") in [(c["id"], c["name"], c["kind"]) for c in done["changes"]]
    deck = ok(post("workshop/deck/read", document=KUMITE, file=file("coz de mula ×2")))
    assert deck["cards"] == {"mule-kick": 2}
    assert post("workshop/deck/write", document=KUMITE, cards=deck["cards"]).text == "2 Mule Kick\n"


def test_names_stay_text_in_print():
    card = {**KUMITE["cards"]["mule-kick"], "name": {"en": "</style><script>", "es": "x"}}
    document = {**KUMITE, "name": "<b>", "cards": {"mule-kick": card}}
    html = print_pages(build_pack(document), "en", own=True)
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
    if not check["problems"]:
        text = pack_text(build_pack(check["pack"]["document"]))
        assert load_pack(text).content.data == check["pack"]["data"]


def test_each_ability_of_a_draft_is_worded_unless_it_is_faulty(post):
    knows = {"when": {"word": "to_play"}, "if": {"word": "knows", "art": "judo"}}
    abilities = [knows, {"when": {"word": "play"}}, {"when": 3, "do": [None]}]
    draft = {"section": "cards", "abilities": abilities, "names": {"judo": "Yudo"}}
    texts = ok(post("abilities/kumite/texts", language="es", **draft))
    assert texts == ["Solo si conoces Yudo.", "", ""]
    assert post("abilities/kumite/texts", section="mats", abilities=[]).status_code == 404


def test_a_trial_is_a_match_to_ask_for(post):
    match = ok(post("workshop/trial", document=KUMITE, section="cards", id="mule-kick"))["match"]
    assert (match["sides"][0], match["position"]["home"]["hand"][0]) == ("inaki", "mule-kick")
    assert post("workshop/trial", document=KUMITE, section="mats", id="beach").status_code == 422
