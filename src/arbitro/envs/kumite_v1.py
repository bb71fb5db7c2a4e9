"""Kumite as a PettingZoo AEC environment. Every legal action has a fixed index."""

from collections.abc import Mapping
from typing import Any

from pettingzoo import AECEnv

from arbitro.api import Action, View
from arbitro.core.basics import Json
from arbitro.envs.aec import Encoding, Features, counts, one_hot, wrapped

__all__ = ["env"]

# Written out, not taken from the engine: a trained agent depends on their order.
_PROMPTS = ("mat", "deck", "mulligan", "face", "discard", "turn", "defend", "give-way")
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
_WITH_A_CARD = ("play", "defend", "discard", "exchange")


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
