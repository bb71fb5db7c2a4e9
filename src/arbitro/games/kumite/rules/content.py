"""Checked content as the plain objects that the rules use. Nothing changes them once built."""

from typing import Final

from arbitro.core.abilities import grammar
from arbitro.core.abilities.state import Library as Entries
from arbitro.core.abilities.tree import Ability, Entry, Node
from arbitro.core.abilities.words import Kind, Word
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.games.kumite.abilities.table import (
    CARD_COST,
    DICE,
    FAILS,
    IMPACT,
    SUCCEEDS,
    WORDS,
    Occasion,
    types_of,
)
from arbitro.games.kumite.rules import actions
from arbitro.games.kumite.rules.grid import gap, square_at, squares_ahead, squares_right
from arbitro.games.kumite.rules.vocabulary import (
    Attribute,
    CardType,
    Colour,
    Direction,
    Edge,
    Keyword,
)

REACH: Final = 3
"""The furthest square that a zone diagram may colour."""
_ANYWHERE: Final = 1_000
_SIDE: Final = 2 * REACH + 1
_LETTERS: Final = {"G": Colour.GREEN, "Y": Colour.YELLOW, "R": Colour.RED}
_DEFENCES: Final = (CardType.BLOCK, CardType.DODGE)


def zone_cells(diagram: str) -> list[tuple[int, int, Colour]]:
    """Each coloured square of a diagram: how far to the right, how far ahead, and its colour."""
    rows = diagram.split("/")
    cells: list[tuple[int, int, Colour]] = []
    for user_row, marked in enumerate(rows):
        if "^" in marked:
            for row, text in enumerate(rows):
                for column, letter in enumerate(text):
                    if letter in _LETTERS:
                        colour = _LETTERS[letter]
                        cells.append((column - marked.index("^"), user_row - row, colour))
    return cells


def _words_of(entry: Entry) -> frozenset[Word]:
    return frozenset([node.word for ability in entry.abilities for node in ability.node.walk()])


def _parts_of(condition: Node | None) -> list[Node]:
    if condition is None:
        return []
    return condition.children if condition.word is grammar.AND else [condition]


def _posture_of_rival(need: Node) -> str:
    who, name = need.who, need.word.name
    of_rival = who is not None and who.word.name == "rival"
    return name if of_rival and name in ("down", "standing") else ""


class Card:
    """A technique (K23). With `red_binds_defence` off, a defence's red squares are yellow (K26)."""

    __slots__ = (
        "_colours", "_opportunity_bits", "about", "always", "both_down", "cells", "cost", "discard",
        "entry", "exchange", "ground", "ground_only", "hold", "id", "impact", "is_attack",
        "is_defence", "needs", "needs_rival_down", "needs_rival_standing", "on_failure",
        "on_success", "opposed", "other_needs", "others", "pays", "play", "prices_itself", "reach",
        "sand", "type", "while_held", "words",
    )  # fmt: skip

    def __init__(
        self, card_id: str, entry: Json, abilities: Entry, red_binds_defence: bool = True
    ) -> None:
        self.id = card_id
        self.type = CardType(entry["type"])
        self.is_defence: bool = self.type in _DEFENCES
        self.is_attack: bool = not self.is_defence and self.type is not CardType.NEUTRAL
        self.cost: int = entry["cost"]
        self.impact: int = entry["impact"]
        self._opportunity_bits = 0
        for opportunity in entry["opportunities"]:
            self._opportunity_bits |= 1 << opportunity
        keywords: list[str] = entry["keywords"]
        self.both_down = Keyword.BOTH_DOWN in keywords
        self.ground_only: bool = Keyword.GROUND_ONLY in keywords or self.both_down
        self.ground: bool = Keyword.GROUND in keywords or self.ground_only
        self.hold = Keyword.HOLD in keywords
        self.while_held = Keyword.WHILE_HELD in keywords
        self.opposed = Keyword.OPPOSED in keywords
        self.sand = Keyword.SAND in keywords
        self.entry = abilities
        self.words = _words_of(abilities)
        self.about = Occasion("", 0, types_of(self.type))
        self.about.cost = self.cost
        requirement = abilities.requirement
        self.needs = [] if requirement is None else _parts_of(requirement.condition)
        # The rival's posture is by far the commonest need, and a combination may change it.
        postures = [_posture_of_rival(need) for need in self.needs]
        self.needs_rival_down = "down" in postures
        self.needs_rival_standing = "standing" in postures
        self.other_needs = [need for need in self.needs if not _posture_of_rival(need)]
        self.pays: bool = requirement is not None and bool(requirement.costs or requirement.limit)
        # What it keeps in force, by when that counts.
        self.always: list[Ability] = []
        self.on_success: list[Ability] = []
        self.on_failure: list[Ability] = []
        self.others: list[Ability] = []
        for ability in abilities.lasting:
            self._group_for(ability.trigger).append(ability)
        self.prices_itself: bool = any(
            effect.word is CARD_COST for ability in self.always for effect in ability.effects
        )
        self.play = Action.of(actions.PlayCard, card=card_id)
        self.discard = Action.of(actions.Discard, card=card_id)
        self.exchange = Action.of(actions.Exchange, card=card_id)
        diagram: str = entry["zone"]
        if self.is_defence:
            self.play = Action.of(actions.Defend, card=card_id)
            diagram = diagram if red_binds_defence else diagram.replace("R", "Y")
        self.cells = zone_cells(diagram)
        self._colours: list[Colour | None] = [None] * (_SIDE * _SIDE)
        self.reach = 0 if self.cells else _ANYWHERE
        for right, ahead, colour in self.cells:
            self._colours[(ahead + REACH) * _SIDE + right + REACH] = colour
            self.reach = max(self.reach, gap(right, ahead))

    def _group_for(self, trigger: Node | None) -> list[Ability]:
        if trigger is None:
            return self.always
        if trigger.word is not SUCCEEDS and trigger.word is not FAILS:
            return self.others
        # One fighter's success is the other's failure.
        return self.on_success if (trigger.word is SUCCEEDS) == trigger.mine else self.on_failure

    def fits(self, opportunity: int) -> bool:
        return self._opportunity_bits >> opportunity & 1 == 1

    def fits_from(self, opportunity: int) -> bool:
        """Whether it may be played in that opportunity or a later one."""
        return self._opportunity_bits >> opportunity != 0

    def colour(self, facing: Direction, dx: int, dy: int) -> Colour | None:
        """The colour of the square at an offset from the user (K26); yellow with no diagram."""
        if not self.cells:
            return Colour.YELLOW
        if not (-REACH <= dx <= REACH and -REACH <= dy <= REACH):
            return None
        right, ahead = squares_right(facing, dx, dy), squares_ahead(facing, dx, dy)
        return self._colours[(ahead + REACH) * _SIDE + right + REACH]


UNKNOWN_DEFENCE: Final = Card(
    "",
    {"type": "block", "cost": 0, "impact": 0, "zone": "", "opportunities": [], "keywords": []},
    Entry("cards", "", [], "", False),
)
"""Stands in odds for a card in the rival's hand: whole REF, no effects, and no art's bonus."""
UNKNOWN_DEFENCE.about.types = frozenset(["defence"])


class Profile:
    """A fighter as printed (K3). The tables about arts give the art that applies (K4).

    `decks` are the ids of his ready decks. The first has the fighter's own id.
    """

    __slots__ = (
        "arts", "arts_by_type", "decks", "favoured_pools", "id", "pools", "stamina", "traits",
    )  # fmt: skip

    def __init__(self, fighter_id: str, entry: Json, arts: Json, traits: list[Entry]) -> None:
        self.id = fighter_id
        self.traits = traits
        self.arts: list[str] = entry["arts"]
        self.pools: dict[Attribute, int] = {name: entry[name] for name in Attribute}
        self.stamina: int = entry["stamina"]
        self.decks = [fighter_id]
        own: Json = {art: arts[art] for art in entry["arts"]}
        self.favoured_pools = {
            name: art for name in Attribute if (art := _art_that(own, "favours", name))
        }
        # For each type, the art that favours it and the one that disfavours it, or "" for none.
        self.arts_by_type = {
            name: (_art_that(own, "favours", name), _art_that(own, "disfavours", name))
            for name in CardType
        }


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
        self.edge = Edge(entry["edge"])
        self.movement: int = entry["movement"]
        self.sand: bool = entry["sand"]
        self.exit_loses: bool = entry["exit_loses"]
        self.home_advantage: bool = entry["home_advantage"]


class Ruleset:
    """The ⚙ values; `content/rules.toml` says what each is."""

    __slots__ = (
        "agreed_mat", "bare_defence_percent", "blind_dice", "blind_rounds", "control_at_start",
        "control_diagonals", "down_dice", "escape_cost", "escape_tries", "exchange_whole_hand",
        "fence_dice",
        "guard_cost", "hold_rounds", "mat_size", "momentum_cost", "mulligans", "posture_cost",
        "recover_cost", "red_binds_defence", "ropes_mp", "rounds", "saves_per_success",
        "starts", "struggle_cost", "wall_damage",
    )  # fmt: skip

    def __init__(self, values: Json) -> None:
        self.agreed_mat: bool = values["agreed_mat"]
        self.mulligans: int = values["mulligans"]
        self.exchange_whole_hand: bool = values["exchange_whole_hand"]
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
        self.red_binds_defence: bool = values["red_binds_defence"]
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


def _bends_rules(word: Word) -> bool:
    return word is grammar.SETTLED or (word.kind is Kind.MODIFIER and word not in (DICE, IMPACT))


class Library:
    """All the content of a match. `data` is as it was checked, for names and card text."""

    __slots__ = (
        "abilities", "answers", "bends_rules", "cards", "counts_ones", "data", "decks",
        "decks_with_sand", "mats", "profiles", "rules", "worded",
    )  # fmt: skip

    def __init__(self, data: Json, abilities: Entries) -> None:
        self.data = data
        self.abilities = abilities
        entries = abilities.entries
        # The cards that are played in answer to a trigger.
        self.answers = [entry for entry in entries.values() if entry.window is not None]
        words: set[Word] = set()
        for each in entries.values():
            words |= _words_of(each)
        # Most content changes only dice and impacts, and then the rules need ask nothing else.
        self.bends_rules: bool = any(_bends_rules(word) for word in words)
        self.counts_ones = WORDS.words["ones"] in words
        # The presentation keeps the abilities' texts here, by language: they are slow to make.
        self.worded: dict[str, Json] = {}
        self.rules = Ruleset(data["rules"])
        self.mats: dict[str, Mat] = {key: Mat(key, mat) for key, mat in data["mats"].items()}
        self.cards: dict[str, Card] = {
            key: Card(key, card, entries[f"cards.{key}"], self.rules.red_binds_defence)
            for key, card in data["cards"].items()
        }
        self.profiles: dict[str, Profile] = {
            key: Profile(
                key, entry, data["arts"], [entries[f"traits.{name}"] for name in entry["traits"]]
            )
            for key, entry in data["fighters"].items()
        }
        self.decks: dict[str, list[str]] = {
            key: deck_list(entry["deck"]) for key, entry in data["fighters"].items()
        }
        for key, entry in data["decks"].items():
            self.decks[key] = deck_list(entry["cards"])
            self.profiles[entry["fighter"]].decks.append(key)
        sand = {key for key, card in self.cards.items() if card.sand}
        self.decks_with_sand = {key for key, deck in self.decks.items() if sand.intersection(deck)}

    def seat_names(self, sides: tuple[str, str], language: str) -> list[str]:
        """The fighters' names, numbered if they are the same."""
        names: list[str] = [self.data["fighters"][side]["name"][language] for side in sides]
        return names if names[0] != names[1] else [f"{names[0]} (1)", f"{names[1]} (2)"]
