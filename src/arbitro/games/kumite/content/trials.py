"""Positions in which to try a card, a trait or a fighter. The owner plays both sides."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from arbitro.core.authoring.trials import Trial
from arbitro.core.basics import Json
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver
from arbitro.core.errors import ContentError
from arbitro.core.rng import Rng
from arbitro.core.rules import Content, Setup

_DEFENCES = ("block", "dodge")
_HAND = 5
_COMMON_TYPES = ("punch", "kick", "throw", *_DEFENCES)
_POINTS = {"ap": 8, "mp": 4}
_MOST_FIGHTERS = 16

# What cards commonly ask for: of the fight, of their player, and of his rival.
_SITUATIONS: list[tuple[Json, Json, Json]] = [
    ({}, {}, {}),
    ({}, {}, {"down": True}),
    ({}, {"down": True}, {}),
    ({}, {"down": True}, {"down": True}),
    ({"holder": "home"}, {}, {}),
    ({"holder": "away"}, {}, {}),
    ({"holder": "home"}, {"down": True}, {"down": True}),
    ({}, {"conditions": ["on-fire"]}, {}),
    ({}, {"conditions": ["countering"]}, {}),
    ({}, {"stamina": 3}, {}),
    ({}, {}, {"facing": "north"}),
    ({"attacks": ["hit"]}, {}, {}),
]


def of_card(content: Content, section: str, card_id: str) -> Trial:
    """The first position that lets it be played at once, or else the plainest."""
    found = _positions(content, card_id)
    plainest = next(found)
    if content.data[section][card_id]["type"] in _DEFENCES:
        return plainest
    return next((t for t in chain([plainest], found) if _offers(content, t, card_id)), plainest)


def of_fighter(content: Content, _: str, side: str) -> Trial:
    """Face to face, before the first roll for initiative."""
    sides = side, _rival(content, side)
    home, away = (_fighter(content, each, []) for each in sides)
    squares = _squares(content, "G/^")
    placed = {"home": home | squares[0], "away": away | squares[1]}
    return Trial(sides, {"phase": "initiative", **placed})


def of_trait(content: Content, _: str, trait: str) -> Trial:
    """With a fighter who has it, or else one who is lent it."""
    fighters = content.data["fighters"]
    side = max(fighters, key=lambda side: trait in fighters[side]["traits"])
    fighter = fighters[side]
    lent = {} if trait in fighter["traits"] else {side: {**fighter, "traits": [trait]}}
    return replace(of_fighter(content, "fighters", side), entries={"fighters": lent})


def _positions(content: Content, card_id: str) -> Iterator[Trial]:
    fighters, card = content.data["fighters"], content.data["cards"][card_id]
    owners = sorted(fighters, key=lambda side: card_id not in fighters[side]["deck"])
    # Beyond the first, a fighter is worth trying only for his arts.
    by_arts = {frozenset(fighters[side]["arts"]): side for side in reversed(owners)}
    squares = _squares(content, card["zone"])
    turn: Json = {
        "active": "away" if card["type"] in _DEFENCES else "home",
        "attacks": ["miss"] * (min(card["opportunities"], default=1) - 1),
    }
    sandy = [key for key, mat in content.data["mats"].items() if mat["sand"]]
    if sandy and "sand" in card["keywords"]:
        turn["mat"] = sandy[0]
    for fight, own, rivals in _SITUATIONS:
        for side in sorted(by_arts.values(), key=owners.index)[:_MOST_FIGHTERS]:
            rival = _rival(content, side)
            home = _fighter(content, side, [card_id]) | squares[0] | own
            away = _fighter(content, rival, []) | squares[1] | rivals
            yield Trial((side, rival), {**turn, **fight, "home": home, "away": away})


def _rival(content: Content, side: str) -> str:
    return next((other for other in content.sides if other != side), side)


def _fighter(content: Content, side: str, held: list[str]) -> Json:
    """His hand is filled with one card of each common type, and two more are in his discards."""
    cards, deck = content.data["cards"], content.data["fighters"][side]["deck"]
    others = sorted(
        (card for card, copies in deck.items() if copies and card not in held),
        key=lambda card: (len(cards[card]["keywords"]), -len(cards[card]["opportunities"])),
    )
    by_type = {cards[card]["type"]: card for card in reversed(others)}
    hand = [*held, *(by_type[each] for each in _COMMON_TYPES if each in by_type)][:_HAND]
    spare = {cards[card]["type"]: card for card in others if card not in hand}
    discards = [spare[each] for each in ("punch", "block") if each in spare]
    return {"hand": hand, "discards": discards, **_POINTS}


def _squares(content: Content, zone: str) -> tuple[Json, Json]:
    """Home faces north from near the middle, with his rival on the zone's nearest good square."""
    cells = [(x, y, mark) for y, row in enumerate(zone.split("/")) for x, mark in enumerate(row)]
    at_x, at_y = next(((x, y) for x, y, mark in cells if mark == "^"), (0, 0))
    right, ahead = min(
        ((x - at_x, at_y - y) for x, y, mark in cells if mark in "GYR"),
        key=lambda step: (abs(step[0]) + abs(step[1]), step[1] < 0, abs(step[0])),
        default=(0, 1),
    )
    size = content.data["rules"]["mat_size"]
    x, y = (size - 1 - right) // 2, (size - 1 - ahead) // 2
    home, away = (f"{chr(ord('a') + x + dx)}{y + dy + 1}" for dx, dy in ((0, 0), (right, ahead)))
    return {"square": home, "facing": "north"}, {"square": away}


def _offers(content: Content, one: Trial, card_id: str) -> bool:
    with suppress(ContentError):
        driver = Driver.start(Setup(content, one.sides, {}, one.position), SeededChance(Rng(0)))
        options = driver.prompt.options() if driver.prompt else []
        return any(action.args.get("card") == card_id for action in options)
    return False
