"""A released draft, laid over its upgraded entry, is that entry as it would have been saved."""

import pytest

from arbitro.workshop.old_drafts import upgraded_drafts
from arbitro.workshop.packs import build_pack

KNOCK_DOWN = {"trigger": "success", "conditions": [], "effect": "knock_down", "amount": 1}


@pytest.mark.parametrize(
    ("game", "section", "name", "edits"),
    [
        ("kumite", "cards", "jab", {"effects": [KNOCK_DOWN], "cost": 2}),
        ("kumite", "cards", "jab", {"needs": ["rival_standing"]}),
        ("kumite", "fighters", "zuri", {"stamina": 11}),
        ("takkure", "teams", "yamato", {"ability": "pack"}),
        ("takkure", "cards", "sprint", {"int_test": True}),
        ("takkure", "plays", "loop", {"steps": [{"who": "carrier", "do": "pass", "to": "first"}]}),
    ],
)
def test_a_draft_means_what_it_meant(game, section, name, edits):
    heading = {"format": 1, "game": game, "name": "Mine"}
    wanted = build_pack({**heading, section: {name: edits}}).content.data[section][name]
    saved = build_pack(heading)
    key = f"{section}/{name}"
    version, fields = upgraded_drafts(game, "", {key: edits})[key]
    assert version == saved.document["format"]
    assert {**saved.content.data[section][name], **fields} == wanted


def test_a_draft_that_makes_no_sense_is_kept_as_it_is():
    drafts = {"cards/+": {"effects": 3}}
    assert upgraded_drafts("kumite", "", drafts) == {"cards/+": (1, {"effects": 3})}
