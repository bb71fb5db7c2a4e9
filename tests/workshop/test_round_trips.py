import csv
import io

import pytest
from openpyxl import load_workbook

from arbitro.core.language import LANGUAGES
from arbitro.games import GAME_IDS
from arbitro.workshop.packs import build_pack, house_pack, read_pack
from arbitro.workshop.sheets.exporting import export_sheets
from arbitro.workshop.sheets.importing import import_sheets
from tests.workshop.support import STORED

FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "'=x", "＝1", 'say "hi"; a, b', "#N/A", "6/3"]


def files(pack, kind, language, template=False):
    sections = pack.workshop.layouts if kind == "csv" else [None]
    return [(f"{s}.{kind}", export_sheets(pack, s, kind, language, template)) for s in sections]


def entries(pack):
    return {section: pack.content.data[section] for section in pack.workshop.layouts}


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_IDS)
def test_export_and_import_give_the_same_content(game, language, kind):
    pack = read_pack(STORED / f"{game}-1.toml")
    done = import_sheets(house_pack(game), files(pack, kind, language), without_house=True)
    assert (entries(done.pack), done.notes) == (entries(pack), [])


@pytest.mark.parametrize(("kind", "language"), [("csv", "es"), ("xlsx", "en")])
@pytest.mark.parametrize("game", GAME_IDS)
def test_a_template_imports_as_it_is(game, kind, language):
    house = house_pack(game)
    done = import_sheets(house, files(house, kind, language, template=True))
    filled = {section for section in house.workshop.layouts if house.content.data[section]}
    assert (set(done.entries), done.notes, done.pack.changes()) == (filled, [], {})


@pytest.fixture(scope="module")
def hostile():
    arts = {f"a{i}": {"name": {"en": name, "es": name}} for i, name in enumerate(FORMULAS)}
    fighters = {"rocio": {"arts": ["a0", "a6"]}, "zuri": {"arts": ["a2"]}}
    return build_pack({**house_pack("kumite").document, "arts": arts, "fighters": fighters})


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_names_that_look_like_formulas_read_back(hostile, kind):
    done = import_sheets(house_pack("kumite"), files(hostile, kind, "en"))
    assert entries(done.pack) == entries(hostile)


def test_no_exported_cell_is_a_formula(hostile):
    for section in ("arts", "fighters"):
        text = export_sheets(hostile, section, "csv", "en").decode("utf-8-sig")
        cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
        assert [cell for cell in cells if cell.startswith(tuple("=+-@＝\t\r"))] == []
    book = load_workbook(io.BytesIO(export_sheets(hostile, "arts", "xlsx", "en")))
    assert {cell.data_type for row in book.active for cell in row} == {"s", "n"}


def test_no_exported_pair_looks_like_a_date():
    rows = export_sheets(house_pack("takkure"), "players", "csv", "en").decode().splitlines()
    move, control = next(csv.reader(rows[1:]))[3:5]
    assert move.count('"') == 2
    assert "/" not in control
