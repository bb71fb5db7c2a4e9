"""An import says what it changes, by name."""

import pytest

from arbitro.games import GAME_IDS
from arbitro.workshop.packs import load_pack
from arbitro.workshop.sheets.exporting import export_sheets
from arbitro.workshop.sheets.importing import import_sheets
from tests.workshop.support import imported, stored


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_file_that_was_just_exported_changes_nothing(game):
    pack = load_pack(stored(f"{game}-1.toml"))
    done = import_sheets(pack, [("f", export_sheets(pack, None, "xlsx", "es"))])
    assert done.changes == []
    assert {k: v for k, v in done.pack.document.items() if v} == {
        k: v for k, v in pack.document.items() if v
    }


def test_changes_are_named_with_their_old_and_new_values():
    rows = "Name,Stamina,Dexterity\nZuri,31,{dex}\n"
    zuri = imported("kumite", "Name,Stamina\nZuri,30").pack
    dex = zuri.content.data["fighters"]["zuri"]["dex"]
    [change] = import_sheets(zuri, [("f", rows.format(dex=dex).encode())]).changes
    assert (change.kind, change.id) == ("changed", "zuri")
    assert list(map(str, change.details)) == ["Stamina: 30 → 31"]
    added = imported("takkure", stored("roster-1.csv"), language="es").changes
    assert {(each.section, each.kind) for each in added} == {
        ("players", "added"),
        ("teams", "added"),
    }
