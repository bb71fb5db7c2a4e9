"""A card of format 1, with its `needs` and `effects`, as abilities. The tables here are frozen."""

import json
from functools import cache
from pathlib import Path

from arbitro.core.basics import Json

_RIVAL = {"who": {"word": "rival"}}
_CONDITIONS: dict[str, Json] = {
    "rival_down": {"word": "down", **_RIVAL},
    "rival_standing": {"word": "standing", **_RIVAL},
    "rival_held": {"word": "held", **_RIVAL},
    "rival_at_edge": {"word": "at_edge", **_RIVAL},
    "rival_turned": {"word": "turned_away", **_RIVAL},
    "self_down": {"word": "down"},
    "self_held": {"word": "held"},
    "self_hurt": {"word": "badly_hurt"},
    "after_defence": {"word": "is", "condition": "countering"},
    **{
        f"against_{name}": {"word": "against", "type": name}
        for name in ("punch", "kick", "grapple", "ground")
    },
}
_ON_THE_ROLLS: dict[str, tuple[Json, int]] = {
    "dice": ({"word": "dice"}, 1),
    "rival_dice": ({"word": "dice", **_RIVAL}, 1),
    "impact": ({"word": "impact"}, 1),
    "pierce": ({"word": "dice", **_RIVAL, "pool": "res"}, -1),
    "absorb": ({"word": "impact", **_RIVAL}, -1),
}
_ON_THE_RIVAL = {
    "blind": "blinded", "stun": "stunned", "disorient": "disoriented", "slow": "slowed",
    "wind": "winded", "numb": "numbed",
}  # fmt: skip
_ON_THE_USER = {"focus": "focused", "alert": "alert", "brace": "braced", "rally": "rallied"}
_RENAMED: dict[str, Json] = {
    "drain_ap": {"word": "lose_ap"},
    "drain_mp": {"word": "lose_mp"},
    **{old: {"word": "become", **_RIVAL, "condition": new} for old, new in _ON_THE_RIVAL.items()},
    **{old: {"word": "become", "condition": new} for old, new in _ON_THE_USER.items()},
}
_FIELDS = ("needs", "effects")


@cache
def _house_cards() -> Json:
    edition = Path(__file__).parent.parent / "content" / "editions" / "1.json"
    cards: Json = json.loads(edition.read_bytes())["cards"]
    return cards


def upgrade_card(card_id: str, card: Json) -> None:
    """A card with no name changes its house namesake, so it keeps the field that it leaves out."""
    if any(field in card for field in _FIELDS):
        house = {} if "name" in card else _house_cards().get(card_id, {})
        needs, effects = (card.pop(field, house.get(field, [])) for field in _FIELDS)
        newer = card.get("abilities", [])
        card["abilities"] = abilities_of(needs, effects) + (
            newer if isinstance(newer, list) else [newer]
        )


def abilities_of(needs: list[str], effects: list[Json]) -> list[Json]:
    """A name that format 1 did not have goes through, for the checks on load to refuse."""
    found: list[Json] = [{"when": {"word": "to_play"}, "if": _all_of(needs)}] if needs else []
    for effect in sorted(effects, key=lambda effect: effect["trigger"] != "play"):
        trigger = "succeeds" if effect["trigger"] == "success" else effect["trigger"]
        ability: Json = {"when": {"word": trigger}}
        if effect.get("conditions"):
            ability["if"] = _all_of(effect["conditions"])
        elif trigger == "play" and effect["effect"] in _ON_THE_ROLLS:
            ability = {}
        # Each condition was looked at afresh for each effect, so only plain ones run together.
        if (
            found
            and "if" not in found[-1] | ability
            and found[-1].get("when") == ability.get("when")
        ):
            found[-1]["do"].append(_effect(effect))
        else:
            found.append({**ability, "do": [_effect(effect)]})
    return found


def _all_of(names: list[str]) -> Json:
    parts = [_CONDITIONS.get(name, {"word": name}) for name in names]
    return parts[0] if len(parts) == 1 else {"word": "and", "of": parts}


def _effect(effect: Json) -> Json:
    name = effect["effect"]
    word, sign = _ON_THE_ROLLS.get(name, (_RENAMED.get(name, {"word": name}), 1))
    amount = sign * int(effect.get("amount", 1))
    unknown = {
        k: v for k, v in effect.items() if k not in ("trigger", "conditions", "effect", "amount")
    }
    return {**word, **({} if amount == 1 else {"amount": amount}), **unknown}
