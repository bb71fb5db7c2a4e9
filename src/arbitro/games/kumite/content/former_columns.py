"""The columns Needs and Effects, which spreadsheets had before there were abilities."""

from arbitro.core.abilities.sections import is_requirement
from arbitro.core.authoring.columns import Choice, Column, Phrases
from arbitro.core.authoring.phrases import Slot
from arbitro.core.authoring.terms import TermGroup, Terms
from arbitro.core.basics import Json
from arbitro.games.kumite.storage.old_cards import abilities_of

_CONDITIONS = (
    "rival_down", "rival_standing", "rival_held", "rival_at_edge", "rival_turned", "self_down",
    "self_held", "self_hurt", "after_hit", "after_defence", "against_punch", "against_kick",
    "against_grapple", "against_ground",
)  # fmt: skip
_EFFECTS = (
    "dice", "rival_dice", "impact", "pierce", "absorb", "damage", "heal", "draw", "gain_ap",
    "gain_mp", "drain_ap", "drain_mp", "push", "advance", "retreat", "swap", "face", "spin",
    "knock_down", "drop", "rise", "escape", "blind", "stun", "disorient", "slow", "wind", "numb",
    "focus", "alert", "brace", "rally",
)  # fmt: skip


def columns(terms: Terms) -> list[Column]:
    conditions = TermGroup(terms, "condition", _CONDITIONS)
    effect = (
        Slot("trigger", TermGroup(terms, "trigger", ("play", "success")), needed=lambda _: True),
        Slot("effect", TermGroup(terms, "effect", _EFFECTS), needed=lambda _: True),
        Slot("amount"),
        Slot("conditions", conditions, many=True),
    )
    return [
        Choice("needs", conditions, "requires", "requisitos", many=True).former(),
        Phrases("effects", effect, "effect", "efecto").former(),
    ]


def convert(card: Json, given: set[str]) -> None:
    """Each column replaces the abilities of its own kind, and adds to a column of abilities."""
    if given.isdisjoint(("needs", "effects")):
        return
    kept = [
        ability
        for ability in card.get("abilities", [])
        if "abilities" in given or ("needs" if is_requirement(ability) else "effects") not in given
    ]
    read = abilities_of(card.pop("needs", []), card.pop("effects", []))
    card["abilities"] = sorted(read + kept, key=lambda ability: not is_requirement(ability))
