"""A pack that was valid with a released house content opens whole, however that content changes."""

import copy
import hashlib
import tomllib

import pytest

from arbitro.core.formats import Format
from arbitro.games import GAME_IDS, find_game
from arbitro.workshop import packs
from arbitro.workshop.houses import House, editions_folder, houses
from arbitro.workshop.packs import complete_copy, load_pack, pack_text
from tests.workshop.support import codes, imported, pack_of, places, problems, stored

FIRST = {game: houses(find_game(game))[-1] for game in GAME_IDS}
KUMITE = FIRST["kumite"].content.data
NAME = {"en": "New", "es": "Nuevo"}


@pytest.fixture
def release(monkeypatch):
    """Makes today's house content the first edition, after some changes."""

    def later(game_id, change):
        game, data = find_game(game_id), copy.deepcopy(FIRST[game_id].content.data)
        change(data)
        today = game.load(data)
        monkeypatch.setitem(vars(game), "house", today)
        monkeypatch.setattr(packs, "houses", lambda _: [House(2, today), FIRST[game_id]])

    return later


def swap(deck, old, new):
    deck[new] = deck.pop(old)


def move_the_start(data):
    data["rules"]["away_start"] = "g7"


def remove_a_card(data):
    data["cards"]["straight"] = data["cards"].pop("cross")
    for fighter in data["fighters"].values():
        if "cross" in fighter["deck"]:
            swap(fighter["deck"], "cross", "straight")


def make_a_card_neutral(data):
    data["cards"]["cross"] = {**data["cards"]["kiai"], "name": NAME}


def add_a_mat(data):
    data["mats"]["new"] = {"name": NAME, "rolls": data["mats"]["ring"]["rolls"], "edge": "wall"}
    data["mats"]["ring"]["rolls"] = []


def give_everybody_a_jab(data):
    for fighter in data["fighters"].values():
        if "jab" not in fighter["deck"]:
            swap(fighter["deck"], next(iter(fighter["deck"])), "jab")


def give_goro_a_jab(data):
    swap(data["fighters"]["goro"]["deck"], next(iter(data["fighters"]["goro"]["deck"])), "jab")


def add_decks(data):
    for key, fighter in data["fighters"].items():
        data["decks"][f"{key}-2"] = {"name": NAME, "fighter": key, "cards": fighter["deck"]}


def move_the_lines(data):
    data["rules"] |= {"kick_off_line": 6}


def add_a_card(data):
    data["cards"]["mine"] = {**data["cards"]["sprint"], "name": NAME}


def add_a_player(data):
    data["players"]["new"] = {**data["players"]["ren"], "name": NAME}


RING = KUMITE["mats"]["ring"]["rolls"]
MY_MAT = f"""
without.mats = ["ring"]
mats.mine = {{ name.en = "M", name.es = "M", edge = "wall", rolls = {RING} }}
"""
MY_PLAY = '[plays.mine]\nname.en = "M"\nname.es = "M"\nsteps = [{ who = "carrier", do = "move" }]'
CONFLICTS = [
    ("kumite", "[rules]\nmat_size = 6", move_the_start),
    ("kumite", '[rules]\nhome_start = "g7"', move_the_start),
    ("kumite", "[cards.cross]\ncost = 3", remove_a_card),
    ("kumite", '[without]\ncards = ["cross"]', remove_a_card),
    ("kumite", stored("kumite-1.toml").split("\n", 3)[3], remove_a_card),
    ("kumite", "[cards.cross]\nimpact = 3", make_a_card_neutral),
    ("kumite", MY_MAT, add_a_mat),
    ("kumite", '[without]\ncards = ["jab"]', give_everybody_a_jab),
    ("kumite", '[without]\ncards = ["jab"]', give_goro_a_jab),
    ("takkure", "[rules]\npitch_length = 28", move_the_lines),
    ("takkure", MY_PLAY, add_a_card),
]


@pytest.mark.parametrize(("game", "body", "change"), CONFLICTS, ids=range(len(CONFLICTS)))
def test_a_pack_that_no_longer_fits_keeps_its_edition_and_says_so(release, game, body, change):
    release(game, lambda data: None)
    before = pack_of(body, game)
    release(game, change)
    pack = pack_of(body, game)
    assert (pack.content.data, pack.changes()) == (before.content.data, before.changes())
    assert codes(pack.notes("es"))[0] == "workshop-earlier-house"
    assert load_pack(pack_text(pack)).content.data == before.content.data


def test_a_pack_that_still_fits_follows_the_house(release):
    release("kumite", move_the_start)
    pack = pack_of("[rules]\nrounds = 9")
    assert (pack.content.data["rules"]["away_start"], pack.notes("en")) == ("g7", [])
    assert tomllib.loads(pack_text(pack))["house"] == 2


def test_a_pack_moves_to_todays_house_once_it_fits(release):
    release("kumite", move_the_start)
    pack = pack_of("[rules]\nmat_size = 6")
    assert not pack.edited({**pack.document, "rules": {"mat_size": 7}}).has_earlier_house


def test_a_pack_written_for_todays_house_is_judged_by_it_alone(release):
    release("kumite", move_the_start)
    (problem,) = problems(pack_of, "house = 2\n[rules]\nmat_size = 6")
    assert problem.field == "rules.away_start"


def test_a_slip_in_a_pack_of_an_earlier_edition_is_its_only_problem(release):
    release("kumite", remove_a_card)
    found = problems(pack_of, "house = 1\n[cards.cross]\ncost = 99")
    assert places(found) == [(6, "cards.cross.cost", "workshop-invalid")]


@pytest.mark.parametrize(
    "changes",
    [
        {"fighters": {"rocio": {"deck": KUMITE["fighters"]["goro"]["deck"]}}},
        {"fighters": {"rocio": KUMITE["fighters"]["goro"]}},
        {"without": {"fighters": ["rocio"]}},
    ],
    ids=["his deck", "the fighter", "left out"],
)
def test_a_replaced_fighter_gains_no_house_deck_even_once_saved(release, changes):
    release("kumite", add_decks)
    pack = packs.build_pack({"format": 1, "game": "kumite", "name": "P", **changes})
    others = {f"{key}-2" for key in KUMITE["fighters"] if key != "rocio"}
    assert (set(pack.content.data["decks"]), pack.has_earlier_house) == (others, False)
    assert load_pack(pack_text(pack)).content.data == pack.content.data


def test_a_fighter_who_is_only_retuned_gains_the_house_decks(release):
    release("kumite", add_decks)
    assert "rocio-2" in pack_of("[fighters.rocio]\ndex = 5").content.data["decks"]


def test_fighters_imported_in_place_of_the_houses_bring_no_house_deck(release):
    release("kumite", add_decks)
    done = imported("kumite", "Name,Dexterity\nRocío Vega,5", without_house=True)
    assert (done.pack.content.sides, done.pack.content.data["decks"]) == (["rocio"], {})


def test_a_replaced_team_gains_no_house_player(release):
    release("takkure", add_a_player)
    team = '[teams.yamato]\nname.en = "Y"\nname.es = "Y"\nability = "none"'
    assert "new" not in pack_of(team, "takkure").content.data["players"]
    assert "new" in pack_of("", "takkure").content.data["players"]


@pytest.mark.parametrize("change", [add_decks, add_a_mat, remove_a_card, move_the_start])
def test_a_complete_copy_of_the_first_release_gains_and_loses_nothing(release, change):
    release("kumite", lambda data: None)
    copied = complete_copy(load_pack(stored("kumite-1.toml")))
    document = copy.deepcopy(copied.document)
    del document["house"], document["without"]["decks"]
    release("kumite", change)
    pack = packs.build_pack(document)
    assert (pack.content.data, pack.notes("en")) == (copied.content.data, [])


def test_a_pack_of_an_earlier_format_is_upgraded_and_keeps_its_comments(monkeypatch):
    def rename(data):
        if "bouts" in data.get("rules", {}):
            data["rules"]["rounds"] = data["rules"].pop("bouts")

    game = find_game("kumite")
    formats = Format((*game.content_format.upgrades, rename))
    monkeypatch.setattr(game, "content_format", formats)
    pack = pack_of("# Short.\n[rules]\nbouts = 3")
    saved = tomllib.loads(pack_text(pack))
    assert (saved["format"], saved["rules"]) == (formats.version, {"rounds": 3})
    assert "# Short." in pack_text(pack)


def test_a_released_value_that_the_rules_have_dropped_still_opens():
    assert (
        pack_of("[rules]\nrefill_after_mulligan = true\nrounds = 3").content.data["rules"]["rounds"]
        == 3
    )


def test_the_first_edition_never_changes():
    files = [editions_folder(find_game(game)) / "1.json" for game in ("kumite", "takkure")]
    digest = hashlib.sha256(b"".join(path.read_bytes().strip() for path in files))
    assert digest.hexdigest()[:16] == "41114417a730ccfc"


@pytest.mark.parametrize("game", [find_game(name) for name in GAME_IDS], ids=GAME_IDS)
def test_todays_house_content_is_kept_as_an_edition(game):
    kept = editions_folder(game) / f"{houses(game)[0].edition}.json"
    assert kept.exists(), "run `python -m tests.workshop.keep_house`"
