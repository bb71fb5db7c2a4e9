"""Checked content as the plain objects that the rules use. Nothing changes them once built."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.games.kumite.rules.grid import square_at, turned
from arbitro.games.kumite.rules.vocabulary import (
    ATTRIBUTES,
    BLANK,
    BLOCK,
    CONDITIONS,
    EFFECTS,
    NEUTRAL,
    TYPES,
    YELLOW,
)

REACH: Final = 3
"""The furthest square that a zone diagram may colour."""
_SIDE: Final = 2 * REACH + 1


class Effect:
    __slots__ = ("amount", "conditions", "kind")

    def __init__(self, entry: Json) -> None:
        self.kind: int = EFFECTS.index(entry["effect"])
        self.amount: int = entry["amount"]
        self.conditions: list[int] = [CONDITIONS.index(name) for name in entry["conditions"]]


def zone_cells(diagram: str) -> list[tuple[int, int, int]]:
    """Each coloured square of a diagram: how far to the right, how far ahead, and its colour."""
    rows = diagram.split("/")
    cells: list[tuple[int, int, int]] = []
    for user_row, marked in enumerate(rows):
        if "^" in marked:
            for row, text in enumerate(rows):
                for column, letter in enumerate(text):
                    if letter in "GYR":
                        colour = "GYR".index(letter) + 1
                        cells.append((column - marked.index("^"), user_row - row, colour))
    return cells


class Card:
    """A technique (K23). `opportunities` has a bit for each, the first lowest."""

    __slots__ = (
        "_colours", "both_down", "cells", "cost", "discard", "ground", "ground_only", "hold", "id",
        "impact", "is_attack", "is_defence", "needs", "on_play", "on_success", "opportunities",
        "opposed", "play", "sand", "type", "while_held",
    )  # fmt: skip

    def __init__(self, card_id: str, entry: Json) -> None:
        self.id = card_id
        self.type: int = TYPES.index(entry["type"])
        self.is_attack: bool = self.type < BLOCK
        self.is_defence: bool = BLOCK <= self.type < NEUTRAL
        self.cost: int = entry["cost"]
        self.impact: int = entry["impact"]
        self.opportunities = 0
        for opportunity in entry["opportunities"]:
            self.opportunities |= 1 << (opportunity - 1)
        keywords: list[str] = entry["keywords"]
        self.both_down = "both_down" in keywords
        self.ground_only: bool = "ground_only" in keywords or self.both_down
        self.ground: bool = "ground" in keywords or self.ground_only
        self.hold = "hold" in keywords
        self.while_held = "while_held" in keywords
        self.opposed = "opposed" in keywords
        self.sand = "sand" in keywords
        self.needs: list[int] = [CONDITIONS.index(name) for name in entry["needs"]]
        effects: list[Json] = entry["effects"]
        self.on_play = [Effect(each) for each in effects if each["trigger"] == "play"]
        self.on_success = [Effect(each) for each in effects if each["trigger"] == "success"]
        self.play = Action("defend" if self.is_defence else "play", card=card_id)
        self.discard = Action("discard", card=card_id)
        self.cells = zone_cells(entry["zone"])
        self._colours: list[int] = [BLANK] * (4 * _SIDE * _SIDE)
        for right, ahead, colour in self.cells:
            for facing in range(4):
                dx, dy = turned(right, ahead, facing)
                self._colours[(facing * _SIDE + dy + REACH) * _SIDE + dx + REACH] = colour

    def colour(self, facing: int, dx: int, dy: int) -> int:
        """The colour of the square at an offset from the user (K26); yellow with no diagram."""
        if not self.cells:
            return YELLOW
        if not (-REACH <= dx <= REACH and -REACH <= dy <= REACH):
            return BLANK
        return self._colours[(facing * _SIDE + dy + REACH) * _SIDE + dx + REACH]


class Profile:
    """A fighter as printed (K3). The lists about arts hold an art's id, or "" for none (K4)."""

    __slots__ = (
        "deck", "disfavoured_types", "favoured_pools", "favoured_types", "id", "pools", "stamina",
    )  # fmt: skip

    def __init__(self, fighter_id: str, entry: Json, arts: Json) -> None:
        self.id = fighter_id
        self.pools: list[int] = [entry[name] for name in ATTRIBUTES]
        self.stamina: int = entry["stamina"]
        self.deck = deck_list(entry["deck"])
        own: Json = {art: arts[art] for art in entry["arts"]}
        self.favoured_pools = [_art_that(own, "favours", name) for name in ATTRIBUTES]
        self.favoured_types = [_art_that(own, "favours", name) for name in TYPES]
        self.disfavoured_types = [_art_that(own, "disfavours", name) for name in TYPES]


def _art_that(arts: Json, verb: str, name: str) -> str:
    for art_id, art in arts.items():
        if name in art[verb]:
            return art_id
    return ""


def deck_list(copies: dict[str, int]) -> list[str]:
    return [card for card in sorted(copies) for _ in range(copies[card])]


class Mat:
    __slots__ = ("edge", "exit_loses", "home_advantage", "id", "movement", "rolls", "sand")

    def __init__(self, mat_id: str, entry: Json) -> None:
        self.id = mat_id
        self.rolls: list[int] = entry["rolls"]
        self.edge: str = entry["edge"]
        self.movement: int = entry["movement"]
        self.sand: bool = entry["sand"]
        self.exit_loses: bool = entry["exit_loses"]
        self.home_advantage: bool = entry["home_advantage"]


class Ruleset:
    """The ⚙ values; `content/rules.toml` says what each is."""

    __slots__ = (
        "agreed_mat", "bare_defence_percent", "blind_dice", "blind_rounds", "control_at_start",
        "control_diagonals", "down_dice", "escape_cost", "escape_tries", "fence_dice",
        "guard_cost", "hold_rounds", "mat_size", "momentum_cost", "mulligans", "posture_cost",
        "recover_cost", "refill_after_mulligan", "ropes_mp", "rounds", "saves_per_success",
        "starts", "struggle_cost", "wall_damage",
    )  # fmt: skip

    def __init__(self, values: Json) -> None:
        self.agreed_mat: bool = values["agreed_mat"]
        self.mulligans: int = values["mulligans"]
        self.refill_after_mulligan: bool = values["refill_after_mulligan"]
        self.mat_size: int = values["mat_size"]
        self.starts = [square_at(values["home_start"]), square_at(values["away_start"])]
        self.rounds: int = values["rounds"]
        self.control_diagonals: bool = values["control_diagonals"]
        self.control_at_start: bool = values["control_counts_at"] == "start"
        self.momentum_cost: int = values["momentum_cost"]
        self.recover_cost: int = values["recover_cost"]
        self.posture_cost: int = values["posture_cost"]
        self.guard_cost: int = values["guard_cost"]
        self.struggle_cost: int = values["struggle_cost"]
        self.bare_defence_percent: int = values["bare_defence_percent"]
        self.saves_per_success: int = values["saves_per_success"]
        self.ropes_mp: int = values["ropes_mp"]
        self.fence_dice: int = values["fence_dice"]
        self.wall_damage: int = values["wall_damage"]
        self.down_dice: int = values["down_dice"]
        self.escape_cost: int = values["escape_cost"]
        self.escape_tries: int = values["escape_tries"]
        self.hold_rounds: int = values["hold_rounds"]
        self.blind_dice: int = values["blind_dice"]
        self.blind_rounds: int = values["blind_rounds"]


class Library:
    """All the content of a match. `data` is as it was checked, for names and card text."""

    __slots__ = ("cards", "data", "mats", "profiles", "rules")

    def __init__(self, data: Json) -> None:
        self.data = data
        self.rules = Ruleset(data["rules"])
        self.mats: dict[str, Mat] = {key: Mat(key, mat) for key, mat in data["mats"].items()}
        self.cards: dict[str, Card] = {key: Card(key, card) for key, card in data["cards"].items()}
        self.profiles: dict[str, Profile] = {
            key: Profile(key, entry, data["arts"]) for key, entry in data["fighters"].items()
        }
