"""From each released format to the next. The tables here are frozen: they describe the past."""

from arbitro.core.basics import Json
from arbitro.core.formats import Format
from arbitro.games.kumite.storage.old_cards import upgrade_card

_SEATS = {-1: None, 0: "home", 1: "away"}
_PHASES = dict(enumerate(["mat", "mulligan", "facing", "discard", "initiative", "turn", "crowd"]))
_FACINGS = dict(enumerate(["north", "east", "south", "west"]))
_COLOURS = {1: "green", 2: "yellow", 3: "red"}
_POOLS = ("initiative", "movement", "action", "dex", "ref", "res")
_MARKS = (
    "on-fire", "stunned", "disoriented", "on-guard", "struggling", "fenced", "rebounding",
    "countering", "slowed", "winded", "numbed", "focused", "alert", "braced", "rallied", "at-home",
)  # fmt: skip


def _content_to_2(content: Json) -> None:
    # K9 fills the hand in round one as in any other, so the switch is gone.
    content.get("rules", {}).pop("refill_after_mulligan", None)
    for card_id, card in content.get("cards", {}).items():
        if isinstance(card, dict):
            upgrade_card(card_id, card)


def _named_bits(mask: int, names: tuple[object, ...]) -> list[object]:
    if mask >> len(names):
        raise ValueError(mask)
    return [name for bit, name in enumerate(names) if mask >> bit & 1]


def _names_for_numbers(bout: Json) -> None:
    bout["phase"] = _PHASES[bout["phase"]]
    bout["hits"] = _named_bits(bout["hits"], (1, 2, 3))
    bout["ending"] = bout["ending"] or None
    for key in ("active", "first", "holder", "winner"):
        bout[key] = _SEATS[bout[key]]
    for play in filter(None, (bout["attack"], bout["defence"])):
        play["colour"] = _COLOURS[play["colour"]]
        # Between steps, a card lies on the table only if it has ended the match.
        del play["changes"]
    bout["home"], bout["away"] = bout.pop("fighters")
    for fighter in (bout["home"], bout["away"]):
        fighter["square"] = f"{chr(ord('a') + fighter.pop('x'))}{fighter.pop('y') + 1}"
        fighter["facing"] = _FACINGS[fighter["facing"]]
        fighter["marks"] = _named_bits(fighter["marks"], _MARKS)
        fighter["next_marks"] = _named_bits(fighter["next_marks"], _MARKS)
        fighter["disoriented_pools"] = _named_bits(fighter.pop("muddled"), _POOLS)
        fighter["to_draw"] = fighter.pop("owed")
        # His one deck was settled before the match, so he has none to choose from.
        fighter["decks"] = []


CONTENT = Format((_content_to_2,))
STATE = Format((_names_for_numbers,))
