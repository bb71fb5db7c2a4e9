"""Content of format 1, whose cards, skills, plays and teams had fixed kinds of effect.

Everything here is frozen: it writes format 2's words, and must never import today's.
"""

import json
from functools import cache
from importlib.resources import files
from itertools import groupby

from arbitro.core.basics import Json

_ONCE = ("recover", "heal", "rise", "tokens", "fatigue")
_NO_AMOUNT = ("two_dice", "reroll", "double_defence_move")
_OLD_KEYS = {"cards": ("effects", "int_test"), "skills": ("effects", "int_test")}
_TEAMS: dict[str, Json] = {
    "grit": {
        "ability_name": {"en": "Grit", "es": "Coraje"},
        "tokens": "own",
        "helmet": "samurai",
        "abilities": [
            {"when": "bruised", "do": "tokens"},
            {"when": "at_will", "cost": "spend_tokens", "do": "rise"},
            {"when": "at_will", "cost": "spend_tokens", "do": "refresh"},
            {"when": "rolled(intelligence, failure)", "cost": "spend_tokens", "do": "reroll"},
        ],
    },
    "pack": {
        "ability_name": {"en": "The Pack", "es": "La manada"},
        "tokens": "shared",
        "helmet": "beast",
        "abilities": [
            {"when": "wins(try)", "do": "tokens"},
            {"when": "wins(tackle)", "do": "tokens"},
            {"when": "wins(charge)", "do": "tokens"},
            {"do": "boost"},
            {"when": "rolled", "cost": "spend_tokens(3)", "do": "reroll_die"},
            {
                "when": "injury_rolled(general)",
                "if": "table_roll < 12",
                "cost": "spend_tokens(3)",
                "do": "reroll_table",
            },
            {"when": "injury_rolled(serious)", "cost": "spend_tokens(3)", "do": "reroll_table"},
            {"when": "at_will", "cost": "spend_tokens(5)", "do": "take_back"},
        ],
    },
    "overdrive": {
        "ability_name": {"en": "Overdrive", "es": "A todo gas"},
        "tokens": "none",
        "helmet": "racer",
        "abilities": [
            {
                "when": "rolled(reflexes, failure)",
                "cost": "take_fatigue(inactive)",
                "do": "reroll(critical: recover(inactive), fumble: activate_fatigue)",
            }
        ],
    },
    "none": {"ability_name": None, "tokens": "none", "helmet": "plain", "abilities": []},
}


@cache
def _house() -> Json:
    edition = files("arbitro.games.takkure") / "content" / "editions" / "1.json"
    house: Json = json.loads(edition.read_text(encoding="utf-8"))
    return house


def to_abilities(content: Json) -> None:
    """A pack may give only some keys of a house entry, so the others are read from that edition."""
    for section in ("teams", "skills", "cards", "plays"):
        for name, entry in content.get(section, {}).items():
            keys = _OLD_KEYS.get(section, ())
            if "game" in content and isinstance(entry, dict) and set(keys) & set(entry):
                house = _house()[section].get(name, {})
                entry.update({key: house[key] for key in keys if key in house and key not in entry})
            if isinstance(entry, dict):
                upgrade_entry(section, entry)


def upgrade_entry(section: str, entry: Json) -> None:
    if section == "teams" and entry.get("ability") in _TEAMS:
        team = json.loads(json.dumps(_TEAMS[entry.pop("ability")]))
        entry.update({key: value for key, value in team.items() if value is not None})
    elif section == "plays" and "steps" in entry:
        entry["abilities"] = [{"when": "play", "do": [_step(step) for step in entry.pop("steps")]}]
    elif section in _OLD_KEYS and "effects" in entry:
        tested = entry.pop("int_test", False)
        entry["abilities"] = _abilities(entry.pop("effects"), tested and section == "skills")
        if tested and section == "cards":
            entry["abilities"].insert(0, {"when": "to_play", "cost": "pass_test"})


def _abilities(effects: list[Json], tested: bool) -> list[Json]:
    abilities = []
    for (once, when), group in groupby(
        effects, lambda effect: (effect["effect"] in _ONCE, effect.get("when") or "always")
    ):
        ability: Json = {"when": "play"} if once else {}
        if when != "always":
            ability["if"] = "has_bruises" if when == "bruised" else when
        abilities.append({**ability, "do": [_effect(effect, tested) for effect in group]})
    return abilities


def _effect(effect: Json, tested: bool) -> str:
    kind, amount = effect["effect"], effect.get("amount", 1)
    word = ("tested_reroll" if tested else "free_reroll") if kind == "reroll" else kind
    return _call(word, effect.get("on"), None if kind in _NO_AMOUNT else amount)


def _step(step: Json) -> str:
    who, do, bonus = step["who"], step["do"], step.get("bonus") or None
    if do == "move":
        return _call("run", who, step.get("distance"))
    return (
        _call("pass", who, step["to"], bonus) if do == "pass" else _call("attempt", who, do, bonus)
    )


def _call(word: str, *values: object) -> str:
    given = ", ".join(str(value) for value in values if value is not None)
    return f"{word}({given})" if given else word
