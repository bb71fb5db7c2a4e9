"""Kumite as a PettingZoo AEC environment. Every legal action has a fixed index."""

from collections.abc import Mapping
from typing import Any

from pettingzoo import AECEnv

from arbitro.api import Action, View
from arbitro.core.basics import SEAT_NAMES, Json
from arbitro.envs.aec import Encoding, Features, counts, one_hot, wrapped
from arbitro.games.kumite.abilities.host import all_squares

__all__ = ["env"]

# Written out, not taken from the engine: a trained agent depends on their order.
_PROMPTS = (
    "mat",
    "deck",
    "mulligan",
    "face",
    "discard",
    "turn",
    "defend",
    "give-way",
    "give-up",
    "ability-may",
    "ability-which",
    "ability-target",
    "ability-answer",
    "ability-settle",
    "ability-consent",
)
_DIRECTIONS = ("north", "east", "south", "west")
_ROLES = ("active", "first", "holder")
_POOLS = ("initiative", "movement", "action", "dex", "ref", "res")
_NUMBERS = ("x", "y", "down", "stamina", "max_stamina", "dealt", "ap", "mp", "hand_size")
_CONDITIONS = (
    "on-fire", "stunned", "disoriented", "on-guard", "struggling", "fenced", "rebounding",
    "countering", "slowed", "winded", "numbed", "focused", "alert", "braced", "rallied", "at-home",
    "blinded",
)  # fmt: skip
_PLAIN = (
    "keep", "mulligan", "end-turn", "no-defence", "momentum", "recover", "guard", "struggle",
    "release", "escape",
)  # fmt: skip
_ASKING = {"choose", "chosen", "settled", "search_deck", "discard_seen"}
_WITH_A_CARD = ("play", "defend", "discard", "exchange")


def _ability_actions(view: View) -> list[Action]:
    """After all the others, and only for content whose abilities can ask for a decision."""
    content = view.setup.content
    entries = content.built.abilities.entries
    nodes = [
        node
        for key in sorted(entries)
        for each in entries[key].abilities
        for node in each.node.walk()
    ]
    words = {node.word.name for node in nodes}
    usable = [
        ability
        for key in sorted(entries)
        for ability in entries[key].abilities
        if ability.optional or (ability.trigger and ability.trigger.word.at_will)
    ]
    answers = sorted(entry.id for entry in content.built.answers)
    if not (usable or answers or words & _ASKING):
        return []
    table = [Action(f"ability-{kind}") for kind in ("decline", "agree", "done")]
    for piece in SEAT_NAMES:
        table += [
            Action("ability-use", ability=each.entry.key, clause=each.key, piece=piece)
            for each in usable
        ]
        table += [Action("ability-respond", card=card, piece=piece) for card in answers]
    options = [option for node in nodes if node.word.name == "choose" for option in node.children]
    table += [Action("ability-choose", clause=option.key) for option in options]
    targets = {
        "piece": list(SEAT_NAMES),
        "card": sorted(content.data["cards"]),
        "place": all_squares(view.board["size"]),
    }
    return table + [
        Action("ability-pick", sort=sort, **{sort: name})
        for sort in targets
        for name in targets[sort]
    ]


class _Kumite(Encoding):
    game = "kumite"

    def __init__(self, view: View) -> None:
        data = view.setup.content.data
        self.cards, self.mats = sorted(data["cards"]), sorted(data["mats"])
        self.fighters = sorted(data["fighters"])
        table = [Action(kind) for kind in _PLAIN]
        table += [Action(k, direction=way) for k in ("step", "give-way") for way in _DIRECTIONS]
        table += [
            Action(k, facing=way) for k in ("turn", "drop", "rise", "face") for way in _DIRECTIONS
        ]
        table += [Action("mat", mat=mat) for mat in self.mats]
        table += [Action("deck", deck=deck) for deck in self.fighters + sorted(data["decks"])]
        table += [Action(kind, card=card) for kind in _WITH_A_CARD for card in self.cards]
        table += _ability_actions(view)
        self.index = {action: index for index, action in enumerate(table)}
        self.actions = len(table)

    def legal(self, view: View) -> Mapping[int, Action]:
        return {self.index[action]: action for action in view.actions}

    def features(self, view: View) -> Features:
        board, me = view.board, view.seat
        yield from one_hot("prompt", view.prompt, _PROMPTS)
        yield from one_hot("mat", board["mat"], self.mats)
        yield from ((name, board[name]) for name in ("size", "round", "rounds"))
        yield "me.to_act", view.to_act == me
        for index, opportunity in enumerate(board["opportunities"], 1):
            yield from one_hot(f"opportunity{index}", opportunity, ("hit", "miss", "next"))
        for who, seat in (("me", me), ("rival", 1 - me)):
            yield from ((f"{who}.{role}", board[role] == seat) for role in _ROLES)
            yield from self._fighter(who, board["fighters"][seat])
        yield from counts("hand", view.hand["cards"], self.cards)
        attack = board["attack"] or {}
        yield from one_hot("attack", attack.get("card"), self.cards)
        yield from one_hot("attack.zone", attack.get("colour"), ("green", "yellow", "red"))

    def _fighter(self, who: str, fighter: Json) -> Features:
        yield from one_hot(f"{who}.id", fighter["id"], self.fighters)
        yield from ((f"{who}.{name}", fighter[name]) for name in _NUMBERS)
        yield from one_hot(f"{who}.facing", fighter["facing"], _DIRECTIONS)
        yield from ((f"{who}.{pool}", fighter["pools"][pool]) for pool in _POOLS)
        for when, pending in (("now", False), ("next", True)):
            held = [each["id"] for each in fighter["conditions"] if each["pending"] == pending]
            yield from counts(f"{who}.{when}", held, _CONDITIONS)
        yield from counts(f"{who}.discards", fighter["discards"], self.cards)
        yield from (
            (f"{who}.deck:{card}", fighter["deck_list"].get(card, 0)) for card in self.cards
        )


def env(render_mode: str | None = None, **match: Any) -> AECEnv:
    """`match` takes `home`, `away`, `pack` and `options`, as `arbitro.Match` does."""
    return wrapped(_Kumite, render_mode, **match)
