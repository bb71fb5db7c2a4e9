"""Drafts of pack format 1. A draft holds only the fields that differ from its saved entry."""

import json
from contextlib import suppress
from typing import Any

from arbitro.core.abilities.checking import check_abilities
from arbitro.core.abilities.sections import ability_sections
from arbitro.core.authoring.schema import schema_at
from arbitro.core.basics import Json
from arbitro.core.errors import ArbitroError
from arbitro.core.rules import GameRules
from arbitro.games import find_game
from arbitro.workshop.houses import editions_folder
from arbitro.workshop.packs import parse_pack


def upgraded_drafts(
    game_id: str, text: str, drafts: dict[str, Json]
) -> dict[str, tuple[int, Json]]:
    """By key, each draft's format and fields. One that cannot be upgraded stays as it is."""
    found = {key: (1, edits) for key, edits in drafts.items()}
    with suppress(ArbitroError):
        game = find_game(game_id)
        house = json.loads((editions_folder(game) / "1.json").read_bytes())
        document = parse_pack(text)
        for key, edits in drafts.items():
            with suppress(ArbitroError, AttributeError, TypeError):
                fields = _upgraded(game, house, document, key, edits)
                found[key] = game.content_format.version, fields
    return found


def _upgraded(game: GameRules[Any, Any], house: Json, pack: Json, key: str, edits: Json) -> Json:
    """The key `cards/jab` is an entry, `cards/+` a new one, and `cards/+jab` a new copy."""
    section, _, name = key.partition("/")
    if section not in (marks := ability_sections(game.schema)):
        return edits
    theirs, own = (each.get(section, {}).get(name.removeprefix("+"), {}) for each in (house, pack))
    saved = own if "name" in own else {**theirs, **own}
    edited = {field: value for field, value in (saved | edits).items() if value is not None}
    old, new = (
        game.content_format.upgraded({section: {"draft": entry}})[section]["draft"]
        for entry in (saved, edited)
    )
    # No form shows a field that is gone, so nobody could take it out to save the rest.
    gone = {field for entry in house[section].values() for field in entry}
    gone -= set(schema_at(game.schema, [section, "draft"])["properties"])
    changed = [field for field in old | new if old.get(field) != new.get(field) or field in edits]
    fields = {field: new.get(field) for field in changed if field not in gone}
    with suppress(ArbitroError, KeyError):
        mark = marks[section]
        fields["abilities"] = check_abilities(
            mark.vocabulary, fields["abilities"], facts=mark.facts
        )
    return fields
