"""The position that a scenario starts from."""

from typing import Annotated, Literal

from pydantic import Field

from arbitro.core.basics import SEAT_NAMES, Json
from arbitro.core.content import Id, Model, checked
from arbitro.core.errors import ContentError
from arbitro.games.kumite.content.building import check_square
from arbitro.games.kumite.content.schema import Square
from arbitro.games.kumite.rules.content import Library
from arbitro.games.kumite.rules.grid import square_at
from arbitro.games.kumite.rules.moments import equip
from arbitro.games.kumite.rules.piles import without
from arbitro.games.kumite.rules.pushes import facing_rival
from arbitro.games.kumite.rules.rounds import begin_round
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Attribute, Direction, Edge, Mark, Phase
from arbitro.games.kumite.storage.options import find_mat
from arbitro.games.kumite.storage.state import Seat

Pile = Annotated[list[Id], Field(max_length=60)]


class Placing(Model):
    square: Square | None = None
    facing: Direction | None = None
    down: bool = False
    stamina: int | None = Field(default=None, ge=1, le=40)
    dealt: int = Field(default=0, ge=0, le=999)
    ap: int = Field(default=3, ge=0, le=30)
    mp: int = Field(default=3, ge=0, le=30)
    moved: int = Field(default=0, ge=0, le=30)
    tokens: int = Field(default=0, ge=0, le=99)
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
        bout.mat = find_mat(library, position.mat)
    elif bout.mat is None:
        # The likeliest mat on which nothing special happens at the edge or to the dice.
        plain = [mat for mat in library.mats.values() if mat.edge is Edge.ROPES and not mat.sand]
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
        fighter.facing = placing.facing or facing_rival(bout, fighter)
    if position.holder is not None:
        bout.holder = SEAT_NAMES.index(position.holder)
        bout.hold_until = bout.round + bout.rules.hold_rounds
    equip(bout)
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
    fighter.moved, fighter.tokens = placing.moved, placing.tokens
    for name in placing.conditions:
        if name == "blinded":
            fighter.blind_until = bout.round + bout.rules.blind_rounds
        elif name is Mark.DISORIENTED and not placing.disoriented:
            raise ContentError(
                "content-invalid", field=f"{seat}.disoriented", problem="missing", limit=""
            )
        else:
            fighter.mark(name)
    if placing.disoriented:
        fighter.mark(Mark.DISORIENTED)
        fighter.disoriented_pools = frozenset(placing.disoriented)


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
    fighter.decks = []
    fighter.deck_list = sorted(fighter.deck + fighter.hand + fighter.discards)


def _set_phase(bout: Bout, position: Arrangement) -> None:
    if position.phase == "turn":
        bout.phase, bout.active = Phase.TURN, SEAT_NAMES.index(position.active)
        bout.second_turn = position.second_turn
        bout.first = 1 - bout.active if position.second_turn else bout.active
        bout.acted = position.acted or bool(position.attacks)
        bout.attacks = len(position.attacks)
        bout.hits = frozenset(n for n, result in enumerate(position.attacks, 1) if result == "hit")
        return
    bout.home.ap = bout.home.mp = bout.away.ap = bout.away.mp = 0
    if position.phase == "initiative":
        bout.phase = Phase.INITIATIVE
    else:
        bout.round -= 1
        begin_round(bout)
