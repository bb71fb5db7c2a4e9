"""Takkure as a PettingZoo AEC environment.

The pitch is continuous, so an action is an index into the engine's candidates of the moment, and
the observation describes each of them. Places are in inches, turned so that the agent always
attacks towards greater x.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from pettingzoo import AECEnv

from arbitro.api import Action, View
from arbitro.core.basics import HOME, Json
from arbitro.envs.aec import Encoding, Features, Observation, counts, one_hot, wrapped

__all__ = ["env"]

# Written out, not taken from the engine: a trained agent depends on their order.
_PROMPTS = (
    "line_up", "plays", "half_time", "choose_kicker", "set_up_kickers", "set_up", "template",
    "kick_off_moves", "kick", "place_ball", "catch", "first_action", "defence", "second_action",
    "play_step", "free_move", "push", "respond", "card_order", "boost", "reroll", "reroll_injury",
)  # fmt: skip
_KINDS = (
    "line_up", "plays", "half_time", "receive", "kick_off", "set_up", "template", "orders", "kick",
    "place_ball", "catch", "move", "stand_up", "ground_pass", "wait", "play", "card", "token",
    "recall", "pass", "pick_up", "dodge", "charge", "try", "end", "push", "go_on", "resolve",
    "boost", "keep", "reroll",
)  # fmt: skip
_ORDERS = ("move", "press", "steal", "tackle", "stand_up", "rest")
_POSITIONS = ("forward", "scrum_half", "wing", "full_back")
_STATS = (
    "move_attack", "move_defence", "control", "control_try", "strength", "reflexes",
    "intelligence", "armour", "body",
)  # fmt: skip
_TOKENS = ("down", "bruises", "fatigue", "inactive_fatigue", "tokens", "activations", "reached")
_TEAM = ("score", "time_active", "pool", "hand", "deck", "plays")


def _place(name: str, point: list[int] | None, board: Json, seat: int) -> Features:
    x, y = point or (0, 0)
    if point and seat != HOME:
        x, y = board["pitch"]["length"] - x, board["pitch"]["width"] - y
    yield from ((f"{name}.known", bool(point)), (f"{name}.x", x / 1000), (f"{name}.y", y / 1000))


def _squad(board: Json, seat: int) -> list[tuple[str, Json]]:
    return list(zip(_POSITIONS, board["players"][4 * seat : 4 * seat + 4], strict=True))


def _stalling(board: Json, seat: int) -> Features:
    """T44: whether the attack must gain ground, up to where, and why it would lose the ball now."""
    stalling = board["stalling"] or {}
    line = stalling.get("line")
    yield "stalling.applies", bool(stalling)
    yield (
        "stalling.line",
        (line if seat == HOME else board["pitch"]["length"] - line) / 1000 if line else 0,
    )
    yield from one_hot("stalling.reason", stalling.get("reason"), ("short", "walled_in", "in_goal"))


def _end(path: list[list[int]] | None) -> list[int] | None:
    return path[-1] if path else None


class _Takkure(Encoding):
    game = "takkure"
    actions = 64

    def __init__(self, view: View) -> None:
        data = view.setup.content.data
        self.teams, self.profiles = sorted(data["teams"]), sorted(data["players"])
        self.cards, self.plays = sorted(data["cards"]), sorted(data["plays"])
        self.skills = sorted(data["skills"])
        self.candidate_names = [name for name, _ in self._candidate(Action(""), view.board, HOME)]

    def legal(self, view: View) -> Mapping[int, Action]:
        return dict(enumerate(view.actions[: self.actions]))

    def features(self, view: View) -> Features:
        board, hand, me = view.board, view.hand, view.seat
        activation = board["activation"] or {}
        yield from one_hot("prompt", view.prompt, _PROMPTS)
        yield from ((name, board[name]) for name in ("half", "level", "tokens"))
        yield from ((f"asked.{name}", view.params.get(name, 0)) for name in ("target", "step"))
        yield "me.to_act", view.to_act == me
        yield from ((f"me.{role}", board[role] == me) for role in ("attacker", "kicker"))
        yield from _place("ball", board["ball"]["at"], board, me)
        yield from _stalling(board, me)
        yield from _place("template", board["template"], board, me)
        yield from _place("declared", _end(activation.get("path")), board, me)
        yield from one_hot("play", hand["laid"] or activation.get("play"), ["?", *self.plays])
        yield from counts("hand", hand["cards"], self.cards)
        yield from counts("chosen", hand["plays"], self.plays)
        for who, seat in (("me", me), ("rival", 1 - me)):
            team = board["teams"][seat]
            yield from one_hot(f"{who}.id", team["id"], self.teams)
            yield from ((f"{who}.{name}", team[name]) for name in _TEAM)
            yield from counts(f"{who}.discards", team["discards"], self.cards)
            yield from counts(f"{who}.used", team["used_plays"], self.plays)
            for position, player in _squad(board, seat):
                yield from self._player(f"{who}.{position}", player, board, view)

    def _player(self, name: str, player: Json, board: Json, view: View) -> Features:
        activation = board["activation"] or {}
        yield from _place(name, player["at"], board, view.seat)
        yield f"{name}.carrier", board["ball"]["holder"] == player["id"]
        yield f"{name}.active", activation.get("player") == player["id"]
        yield f"{name}.partner", player["id"] in activation.get("partners", ())
        yield f"{name}.asked", view.params.get("player") == player["id"]
        yield from ((f"{name}.{stat}", player["stats"][stat]) for stat in _STATS)
        yield from ((f"{name}.{token}", player[token]) for token in _TOKENS)
        yield from one_hot(f"{name}.order", player["order"], _ORDERS)
        yield from counts(f"{name}.skill", player["skills"], self.skills)

    def _candidate(self, action: Action, board: Json, me: int) -> Features:
        args = action.args
        yield from one_hot("kind", action.kind, _KINDS)
        yield from _place("to", args.get("at") or _end(args.get("path")), board, me)
        yield "boost", args.get("boost", 0)
        yield from one_hot("use", args.get("use"), ("rise", "refresh"))
        cards = [args.get("card"), *args.get("cards", ()), *args.get("discards", ())]
        yield from counts("card", cards, self.cards)
        yield from counts("play", [args.get("play"), *args.get("plays", ())], self.plays)
        yield from counts("profile", args.get("profiles", []), self.profiles)
        orders = {order["player"]: order for order in args.get("orders", ())}
        for position, player in _squad(board, me):
            own = player["id"]
            order = orders.get(own, {})
            yield f"{position}.named", own in (args.get("player"), *args.get("players", ()))
            yield f"{position}.receiver", own == args.get("receiver")
            yield from one_hot(f"{position}.order", order.get("do"), _ORDERS)
            place = args.get("places", {}).get(own) or _end(order.get("path"))
            yield from _place(f"{position}.to", place, board, me)
        for position, player in _squad(board, 1 - me):
            yield f"rival.{position}.named", player["id"] == args.get("player")

    def extras(self, view: View) -> Observation:
        rows, board = np.zeros((self.actions, len(self.candidate_names)), np.float32), view.board
        for index, action in self.legal(view).items():
            rows[index] = [value for _, value in self._candidate(action, board, view.seat)]
        return {"candidates": rows}


def env(render_mode: str | None = None, **match: Any) -> AECEnv:
    """`match` takes `home`, `away`, `pack` and `options`, as `arbitro.Match` does."""
    return wrapped(_Takkure, render_mode, **match)
