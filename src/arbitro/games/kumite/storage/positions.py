"""The three ways to get a bout: from the start, from a scenario's position, and from storage."""

from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt

from arbitro.core.basics import AWAY, HOME, NOBODY, SEAT_NAMES, Json
from arbitro.core.content import Id, Model, checked
from arbitro.core.errors import ContentError
from arbitro.games.kumite.content.building import check_square
from arbitro.games.kumite.content.decks import check_deck
from arbitro.games.kumite.content.schema import Attribute, Square
from arbitro.games.kumite.rules import vocabulary
from arbitro.games.kumite.rules.content import Library, Mat, deck_list
from arbitro.games.kumite.rules.grid import DIRECTIONS, square_at
from arbitro.games.kumite.rules.opening import new_bout
from arbitro.games.kumite.rules.piles import without
from arbitro.games.kumite.rules.pushes import facing_rival
from arbitro.games.kumite.rules.rounds import begin_round
from arbitro.games.kumite.rules.state import (
    BOUT_FIELDS,
    FIGHTER_FIELDS,
    PILES,
    Bout,
    Fighter,
)

Seat = Literal["home", "away"]
Deck = Annotated[dict[Id, Annotated[StrictInt, Field(ge=0, le=99)]], Field(max_length=200)]
Pile = Annotated[list[Id], Field(max_length=60)]
Mark = Literal[
    "on-fire", "stunned", "on-guard", "struggling", "fenced", "rebounding", "countering", "slowed",
    "winded", "numbed", "focused", "alert", "braced", "rallied", "at-home",
]  # fmt: skip


class Decks(Model):
    home: Deck | None = None
    away: Deck | None = None


class Options(Model):
    mat: Id | None = None
    decks: Decks = Decks()


def start(library: Library, sides: tuple[str, str], data: Json) -> Bout:
    options = checked(Options, data)
    profiles = [library.profiles[side] for side in sides]
    decks = [profile.deck for profile in profiles]
    for seat, copies in enumerate((options.decks.home, options.decks.away)):
        if copies is not None:
            check_deck(library, copies, f"decks.{SEAT_NAMES[seat]}")
            decks[seat] = deck_list(copies)
    bout = new_bout(library, profiles, decks)
    if options.mat is not None:
        if not library.rules.agreed_mat:
            raise ContentError("kumite-mat-must-be-rolled", "K5")
        bout.mat = _find_mat(library, options.mat)
    return bout


def _find_mat(library: Library, mat_id: str) -> Mat:
    if mat_id not in library.mats:
        raise ContentError("kumite-unknown-mat", "K5", name=mat_id, choices=list(library.mats))
    return library.mats[mat_id]


class Placing(Model):
    square: Square | None = None
    facing: Literal["north", "east", "south", "west"] | None = None
    down: bool = False
    stamina: int | None = Field(default=None, ge=1, le=40)
    dealt: int = Field(default=0, ge=0, le=999)
    ap: int = Field(default=3, ge=0, le=30)
    mp: int = Field(default=3, ge=0, le=30)
    hand: Pile = []
    discards: Pile = []
    deck: Pile | None = None
    conditions: list[Mark | Literal["blinded"]] = Field(default=[], max_length=16)
    disoriented: list[Attribute] = Field(default=[], max_length=3)


class Arrangement(Model):
    """A position. `phase` is the active fighter's turn, or the round's draw or initiative roll."""

    mat: Id | None = None
    round: int = Field(default=1, ge=1, le=50)
    phase: Literal["turn", "draw", "initiative"] = "turn"
    active: Seat = "home"
    second_turn: bool = False
    acted: bool = False
    attacks: list[Literal["hit", "miss"]] = Field(default=[], max_length=3)
    holder: Seat | None = None
    home: Placing = Placing()
    away: Placing = Placing()


def arrange(bout: Bout, data: Json) -> None:
    position, library = checked(Arrangement, data), bout.library
    if position.mat is not None:
        bout.mat = _find_mat(library, position.mat)
    elif bout.mat is None:
        # The likeliest mat on which nothing special happens at the edge or to the dice.
        plain = [mat for mat in library.mats.values() if mat.edge == "ropes" and not mat.sand]
        bout.mat = (plain or list(library.mats.values()))[0]
    if position.round > bout.rules.rounds:
        raise ContentError(
            "content-invalid", field="round", problem="high", limit=bout.rules.rounds
        )
    bout.round = position.round
    placings = ((bout.home, position.home), (bout.away, position.away))
    for fighter, placing in placings:
        _place(bout, fighter, placing)
        _deal(library, fighter, placing)
    if (bout.home.x, bout.home.y) == (bout.away.x, bout.away.y):
        raise ContentError("kumite-same-square", "K8", field="away.square")
    for fighter, placing in placings:
        given = placing.facing
        fighter.facing = DIRECTIONS.index(given) if given else facing_rival(bout, fighter)
    if position.holder is not None:
        bout.holder = SEAT_NAMES.index(position.holder)
        bout.hold_until = bout.round + bout.rules.hold_rounds
    _set_phase(bout, position)


def _place(bout: Bout, fighter: Fighter, placing: Placing) -> None:
    seat, most = SEAT_NAMES[fighter.seat], fighter.profile.stamina
    if placing.square is not None:
        check_square(placing.square, bout.rules.mat_size, f"{seat}.square")
        fighter.x, fighter.y = square_at(placing.square)
    fighter.stamina = placing.stamina or most
    if fighter.stamina > most:
        raise ContentError("content-invalid", field=f"{seat}.stamina", problem="high", limit=most)
    fighter.down, fighter.dealt = placing.down, placing.dealt
    fighter.ap, fighter.mp = placing.ap, placing.mp
    for name in placing.conditions:
        if name == "blinded":
            fighter.blind_until = bout.round + bout.rules.blind_rounds
        else:
            fighter.marks |= 1 << vocabulary.MARKS.index(name)
    for attribute in placing.disoriented:
        fighter.marks |= vocabulary.DISORIENTED
        fighter.muddled |= 1 << vocabulary.ATTRIBUTES.index(attribute)


def _deal(library: Library, fighter: Fighter, placing: Placing) -> None:
    """The named cards come out of the deck. One that is not in it joins the deck list."""
    for card in placing.hand + placing.discards + (placing.deck or []):
        if card not in library.cards:
            field = SEAT_NAMES[fighter.seat]
            raise ContentError("kumite-deck-unknown-card", "K7", field=field, name=card)
    fighter.hand, fighter.discards = list(placing.hand), list(placing.discards)
    for card in fighter.hand + fighter.discards:
        if card in fighter.deck:
            fighter.deck = without(fighter.deck, card)
    if placing.deck is not None:
        fighter.deck = sorted(placing.deck)
    fighter.deck_list = sorted(fighter.deck + fighter.hand + fighter.discards)


def _set_phase(bout: Bout, position: Arrangement) -> None:
    if position.phase == "turn":
        bout.phase, bout.active = vocabulary.TURNS, SEAT_NAMES.index(position.active)
        bout.second_turn = position.second_turn
        bout.first = 1 - bout.active if position.second_turn else bout.active
        bout.acted = position.acted or bool(position.attacks)
        bout.attacks = len(position.attacks)
        bout.hits = sum(1 << n for n, result in enumerate(position.attacks) if result == "hit")
        return
    bout.home.ap = bout.home.mp = bout.away.ap = bout.away.mp = 0
    if position.phase == "initiative":
        bout.phase = vocabulary.ROLLING
    else:
        bout.round -= 1
        begin_round(bout)


def restore(library: Library, data: Json) -> Bout:
    """Damaged data raises `LookupError`, `TypeError` or `ValueError`, which the core words."""
    stored = [data["fighters"][HOME], data["fighters"][AWAY]]
    bout = new_bout(library, [library.profiles[each["profile"]] for each in stored], [[], []])
    bout.mat = None if data["mat"] is None else library.mats[data["mat"]]
    _load(bout, BOUT_FIELDS, data)
    for seat, each in enumerate(stored):
        fighter = bout.fighter(seat)
        _load(fighter, FIGHTER_FIELDS, each)
        for pile in PILES:
            setattr(fighter, pile, [library.cards[card].id for card in each[pile]])
        if sorted(fighter.deck + fighter.hand + fighter.discards) != fighter.deck_list:
            raise ValueError(PILES)
    if not {bout.holder, bout.first} <= {HOME, AWAY, NOBODY} or bout.active not in (HOME, AWAY):
        raise ValueError(BOUT_FIELDS)
    return bout


def _load(target: Any, fields: list[str], data: Json) -> None:
    for name in fields:
        if type(data[name]) is not type(getattr(target, name)):
            raise TypeError(name)
        setattr(target, name, data[name])
