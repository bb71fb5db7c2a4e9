"""The columns for effects, steps and a team's ability, from before there were abilities."""

from collections.abc import Callable
from copy import deepcopy

from arbitro.core.abilities.sections import phrases_in
from arbitro.core.authoring.columns import Choice, Column, Phrases, Switch
from arbitro.core.authoring.phrases import Slot
from arbitro.core.authoring.terms import TermGroup, Terms
from arbitro.core.basics import Json
from arbitro.games.takkure.storage.content_upgrade import upgrade_entry

_TERMS = {
    "effect": (
        "bonus", "two_dice", "reroll", "hinder", "attack_move", "defence_move",
        "double_defence_move", "dodge_move", "ignore_pressure", "pressure", "pressure_range", "pin",
        "recover", "heal", "rise", "tokens", "fatigue",
    ),
    "test": (
        "pass", "reception", "pick_up", "dodge", "charge", "try", "tackle", "steal", "kick",
        "catch", "stay_up", "resistance", "intelligence",
    ),
    "when": (
        "always", "down", "bruised", "own_half", "rival_half", "losing", "short_pass", "long_pass",
    ),
    "role": ("carrier", "first", "second", "third"),
    "do": ("move", "pass", "pick_up", "dodge", "charge", "try"),
    "ability": ("grit", "pack", "overdrive", "none"),
}  # fmt: skip
_ON_A_ROLL = ("bonus", "two_dice", "reroll", "hinder")
_TESTED = ("pass_test", "tested_reroll")


def columns(terms: Terms, section: str) -> list[Column]:
    group = {name: TermGroup(terms, name, values) for name, values in _TERMS.items()}
    if section == "teams":
        return [Choice("ability", group["ability"]).former()]
    if section == "plays":
        step = (
            Slot("who", group["role"], needed=lambda _: True),
            Slot("do", group["do"], needed=lambda _: True),
            Slot("to", group["role"], needed=lambda step: step.get("do") == "pass"),
            Slot("distance"),
            Slot("bonus", signed=True),
        )
        return [Phrases("steps", step).former()]
    effect = (
        Slot("effect", group["effect"], needed=lambda _: True),
        Slot("amount"),
        Slot("on", group["test"], needed=lambda effect: effect.get("effect") in _ON_A_ROLL),
        Slot("when", group["when"]),
    )
    return [Switch("int_test").former(), Phrases("effects", effect, "effect", "efecto").former()]


def converter(section: str) -> Callable[[Json, set[str]], None]:
    def convert(entry: Json, given: set[str]) -> None:
        abilities = entry.get("abilities", [])
        if "int_test" in given and "effects" not in entry:
            entry["abilities"] = _tested(abilities, entry.pop("int_test", False), section)
        elif not entry.keys().isdisjoint(("effects", "steps", "ability")):
            if "effects" in entry and given.isdisjoint(("int_test", "abilities")):
                entry["int_test"] = any(each["word"] in _TESTED for each in phrases_in(abilities))
            if "ability" in entry:
                entry.pop("ability_name", None)
            upgrade_entry(section, entry)
            entry["abilities"] += abilities if "abilities" in given else []

    return convert


def _tested(abilities: list[Json], tested: bool, section: str) -> list[Json]:
    """The same abilities, with or without a test of INT first."""
    if section == "cards":
        test = {"when": {"word": "to_play"}, "cost": [{"word": "pass_test"}]}
        return [*([test] if tested else []), *(each for each in abilities if each != test)]
    changed = deepcopy(abilities)
    for phrase in phrases_in(changed):
        if phrase["word"] in ("free_reroll", "tested_reroll"):
            phrase["word"] = "tested_reroll" if tested else "free_reroll"
    return changed
