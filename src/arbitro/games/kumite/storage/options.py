"""The options of a new match: an agreed mat, and the players' own deck lists."""

from typing import Annotated

from pydantic import Field, StrictInt

from arbitro.core.basics import SEAT_NAMES, Json
from arbitro.core.content import Id, Model, checked
from arbitro.core.errors import ContentError
from arbitro.games.kumite.content.decks import check_deck
from arbitro.games.kumite.rules.content import Library, Mat, deck_list
from arbitro.games.kumite.rules.opening import new_bout, take_deck
from arbitro.games.kumite.rules.state import Bout

Deck = Annotated[dict[Id, Annotated[StrictInt, Field(ge=0, le=99)]], Field(max_length=200)]


class Decks(Model):
    home: Deck | None = None
    away: Deck | None = None


class Options(Model):
    mat: Id | None = None
    decks: Decks = Decks()
    without_settled: bool = False
    """Leaves out the cards and traits that the players settle themselves."""


def start(library: Library, sides: tuple[str, str], data: Json) -> Bout:
    options = checked(Options, data)
    bout = new_bout(library, *(library.profiles[side] for side in sides))
    bout.without_settled = options.without_settled
    for fighter, copies in ((bout.home, options.decks.home), (bout.away, options.decks.away)):
        if copies is not None:
            check_deck(library, copies, f"decks.{SEAT_NAMES[fighter.seat]}")
            fighter.decks = []
        if copies is not None or bout.without_settled:
            take_deck(bout, fighter, fighter.deck_list if copies is None else deck_list(copies))
    if options.mat is not None:
        if not library.rules.agreed_mat:
            raise ContentError("kumite-mat-must-be-rolled", "K5")
        bout.mat = find_mat(library, options.mat)
    return bout


def find_mat(library: Library, mat_id: str) -> Mat:
    if mat_id not in library.mats:
        raise ContentError("kumite-unknown-mat", "K5", name=mat_id, choices=list(library.mats))
    return library.mats[mat_id]
