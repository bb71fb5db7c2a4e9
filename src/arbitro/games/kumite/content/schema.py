"""The content format. Every number and list is bounded, so that no valid pack can stall a match."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from arbitro.core.abilities.grammar import IS_CARD
from arbitro.core.abilities.loading import Abilities
from arbitro.core.basics import Json
from arbitro.core.content import Blurb, Id, Model, Name
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.abilities.words import WORDS
from arbitro.games.kumite.rules.vocabulary import Attribute, CardType, Edge, Keyword

Pool = Annotated[int, Field(ge=1, le=10)]
Cost = Annotated[int, Field(ge=1, le=5)]
Small = Annotated[int, Field(ge=0, le=3)]
Square = Annotated[str, StringConstraints(pattern=r"^[a-l](1[0-2]|[1-9])$")]
Zone = Annotated[str, StringConstraints(pattern=r"^([.GYR^]{1,7}(/[.GYR^]{1,7}){0,6})?$")]
Copies = Annotated[dict[Id, Annotated[int, Field(ge=0, le=99)]], Field(max_length=200)]
"""A deck, as copies by card id."""

# A card is in force only while it is resolved, and these never come in that time.
OUTSIDE_A_TECHNIQUE = (
    table.ROUND_STARTS, table.WINS_INITIATIVE, table.TURN_STARTS, table.AT_WILL, table.STEPS,
    table.TAKES_ACTION, table.TURN_ENDS, table.ROUND_ENDS,
)  # fmt: skip


class CardEntry(Model):
    """`zone` is rows joined by `/`, with the user at `^` facing up, and G, Y and R for colours."""

    name: Name
    type: CardType
    cost: int = Field(ge=0, le=6)
    opportunities: list[Annotated[int, Field(ge=1, le=3)]] = Field(default=[], max_length=3)
    impact: int = Field(default=0, ge=0, le=6)
    zone: Zone = ""
    keywords: list[Keyword] = Field(default=[], max_length=4)
    abilities: Annotated[list[Json], Abilities(WORDS, [IS_CARD], OUTSIDE_A_TECHNIQUE)] = []


class TraitEntry(Model):
    """Abilities that a fighter has throughout the fight."""

    name: Name
    abilities: Annotated[list[Json], Abilities(WORDS)] = []


class ArtEntry(Model):
    name: Name
    favours: list[CardType | Attribute] = Field(default=[], max_length=6)
    disfavours: list[CardType] = Field(default=[], max_length=6)


class FighterEntry(Model):
    """`deck` is his first deck. The section `decks` may give him more."""

    name: Name
    blurb: Blurb = Blurb()
    initiative: Pool
    movement: Pool
    action: Pool
    dex: Pool
    ref: Pool
    res: Pool
    stamina: int = Field(ge=1, le=40)
    arts: list[Id] = Field(default=[], max_length=4)
    traits: list[Id] = Field(default=[], max_length=4)
    deck: Copies


class DeckEntry(Model):
    """A further deck that a fighter brings, to choose from once the mat is known (K5)."""

    name: Name
    fighter: Id
    cards: Copies


class MatEntry(Model):
    """`rolls` are its totals on 2d6 (K5). A total that no mat claims is a free choice."""

    name: Name
    rolls: list[Annotated[int, Field(ge=2, le=12)]] = Field(default=[], max_length=11)
    edge: Edge
    movement: int = Field(default=0, ge=-3, le=3)
    sand: bool = False
    exit_loses: bool = False
    home_advantage: bool = False


class HouseRules(Model):
    """Every ⚙ value. `kumite-rule-KEY` words each one."""

    agreed_mat: bool
    mulligans: Small
    exchange_whole_hand: bool = False
    mat_size: int = Field(ge=4, le=12)
    home_start: Square
    away_start: Square
    rounds: int = Field(ge=1, le=50)
    control_diagonals: bool
    control_counts_at: Literal["start", "end"]
    momentum_cost: Cost
    recover_cost: Cost
    posture_cost: Cost
    guard_cost: Cost
    struggle_cost: Cost
    red_binds_defence: bool = True
    bare_defence_percent: int = Field(ge=0, le=100)
    saves_per_success: Small
    ropes_mp: Small
    fence_dice: Small
    wall_damage: Small
    down_dice: Small
    escape_cost: Cost
    escape_tries: int = Field(ge=1, le=3)
    hold_rounds: Small
    blind_dice: Small
    blind_rounds: Small


class KumiteContent(Model):
    rules: HouseRules
    mats: dict[Id, MatEntry] = Field(min_length=1, max_length=50)
    arts: dict[Id, ArtEntry] = Field(max_length=200)
    traits: dict[Id, TraitEntry] = Field(default={}, max_length=400)
    cards: dict[Id, CardEntry] = Field(max_length=2000)
    fighters: dict[Id, FighterEntry] = Field(min_length=1, max_length=200)
    decks: dict[Id, DeckEntry] = Field(default={}, max_length=400)
