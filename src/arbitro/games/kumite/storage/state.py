"""A bout to and from JSON. A change to these fields needs an upgrade in `upgrades`."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from arbitro.core.abilities.state import Ledger
from arbitro.core.abilities.storing import ledger_to_json, restore_ledger
from arbitro.core.basics import AWAY, HOME, NOBODY, SEAT_NAMES, Json, seat_name
from arbitro.core.content import Model
from arbitro.games.kumite.content.schema import Square
from arbitro.games.kumite.rules.content import Library
from arbitro.games.kumite.rules.grid import on_mat, square_at, square_name
from arbitro.games.kumite.rules.moments import equip
from arbitro.games.kumite.rules.piles import MOST_DISCARDS, MOST_EXCHANGED
from arbitro.games.kumite.rules.playing import OPPORTUNITIES
from arbitro.games.kumite.rules.state import Bout, Fighter, Pick, Play
from arbitro.games.kumite.rules.vocabulary import Attribute, Colour, Direction, Ending, Mark, Phase

Seat = Literal["home", "away"]
Count = Annotated[StrictInt, Field(ge=0)]


class StoredPick(Model):
    ability: str
    from_deck: StrictBool
    card_type: str | None


class StoredFighter(Model):
    profile: str
    square: Square
    facing: Direction
    down: StrictBool
    stamina: Count
    dealt: Count
    ap: Count
    mp: Count
    marks: list[Mark]
    next_marks: list[Mark]
    disoriented_pools: list[Attribute] = Field(max_length=3)
    blind_until: Count
    mulligans: Count
    moved: Count = 0
    exits: Count = 0
    tokens: Count = 0
    to_draw: Count
    to_lose: Count = 0
    to_show: StrictBool = False
    to_pick: list[StoredPick] = []
    shown: list[str] = []
    decks: list[str]
    deck_list: list[str]
    deck: list[str]
    hand: list[str]
    discards: list[str]


class StoredPlay(Model):
    card: str
    colour: Colour
    blank: StrictBool = False


class StoredBout(Model):
    mat: str | None
    phase: Phase
    round: Count
    active: Seat
    first: Seat | None
    second_turn: StrictBool
    guarded: StrictBool
    acted: StrictBool
    actions: Count = 0
    recovered: StrictBool
    attacks: Count = Field(le=OPPORTUNITIES)
    hits: list[Annotated[StrictInt, Field(ge=1, le=OPPORTUNITIES)]]
    escapes: Count
    discarded: Count
    holder: Seat | None
    hold_until: Count
    ending: Ending | None
    over: StrictBool
    winner: Seat | None
    home: StoredFighter
    away: StoredFighter
    attack: StoredPlay | None
    defence: StoredPlay | None
    without_settled: StrictBool = False
    abilities: Json = {}


# The fields that are stored just as they are.
_OF_FIGHTER = (
    "facing", "down", "stamina", "dealt", "ap", "mp", "blind_until", "mulligans", "moved", "exits",
    "tokens", "to_draw", "to_lose", "to_show",
)  # fmt: skip
_OF_BOUT = (
    "phase", "round", "second_turn", "guarded", "acted", "actions", "recovered", "attacks",
    "escapes", "discarded", "hold_until", "ending", "over", "without_settled",
)  # fmt: skip
_SEATS = ("active", "first", "holder", "winner")
_LISTS = ("decks", "deck_list", "deck", "hand", "discards", "shown")
_SETS = ("marks", "next_marks", "disoriented_pools")


def to_json(bout: Bout) -> Json:
    return {
        **{name: getattr(bout, name) for name in _OF_BOUT},
        **{name: seat_name(getattr(bout, name)) for name in _SEATS},
        "mat": bout.mat.id if bout.mat else None,
        "hits": sorted(bout.hits),
        "home": _fighter_to_json(bout.home),
        "away": _fighter_to_json(bout.away),
        "attack": _play_to_json(bout.attack),
        "defence": _play_to_json(bout.defence),
        "abilities": ledger_to_json(bout),
    }


def _fighter_to_json(fighter: Fighter) -> Json:
    return {
        "profile": fighter.profile.id,
        "square": square_name(fighter.x, fighter.y),
        **{name: getattr(fighter, name) for name in _OF_FIGHTER},
        **{name: sorted(getattr(fighter, name)) for name in _SETS},
        **{name: list(getattr(fighter, name)) for name in _LISTS},
        "to_pick": [
            {name: getattr(pick, name) for name in StoredPick.model_fields}
            for pick in fighter.to_pick
        ],
    }


def _play_to_json(play: Play | None) -> Json | None:
    if play is None:
        return None
    return {"card": play.card.id, "colour": play.colour, "blank": play.blank}


def from_json(library: Library, data: Json) -> Bout:
    """Damaged data raises `LookupError` or `ValueError`, which the core words."""
    stored = StoredBout.model_validate(data)
    home, away = _fighter(library, HOME, stored.home), _fighter(library, AWAY, stored.away)
    bout = Bout(library, home, away, Ledger.empty(library.abilities))
    equip(bout)
    restore_ledger(bout, stored.abilities)
    for name in _OF_BOUT:
        setattr(bout, name, getattr(stored, name))
    for name in _SEATS:
        seat = getattr(stored, name)
        setattr(bout, name, NOBODY if seat is None else SEAT_NAMES.index(seat))
    bout.mat = None if stored.mat is None else library.mats[stored.mat]
    bout.hits = frozenset(stored.hits)
    bout.attack, bout.defence = _play(library, stored.attack), _play(library, stored.defence)
    if not (_is_possible(bout) and stored.home.square != stored.away.square):
        raise ValueError("not a possible bout")
    return bout


def _fighter(library: Library, seat: int, stored: StoredFighter) -> Fighter:
    profile = library.profiles[stored.profile]
    fighter = Fighter(
        seat, profile, stored.decks, stored.deck_list, stored.deck, stored.hand, stored.discards
    )
    fighter.x, fighter.y = square_at(stored.square)
    fighter.shown = stored.shown
    fighter.to_pick = [
        Pick(pick.ability, pick.from_deck, pick.card_type) for pick in stored.to_pick
    ]
    for name in _OF_FIGHTER:
        setattr(fighter, name, getattr(stored, name))
    for name in _SETS:
        setattr(fighter, name, frozenset(getattr(stored, name)))
    return fighter


def _play(library: Library, stored: StoredPlay | None) -> Play | None:
    if stored is None:
        return None
    play = Play(library.cards[stored.card], stored.colour)
    play.blank = stored.blank
    return play


def _is_possible(bout: Bout) -> bool:
    most_given_up = MOST_EXCHANGED if bout.phase is Phase.MULLIGAN else MOST_DISCARDS
    return (
        (bout.mat is not None or bout.phase is Phase.MAT)
        and bout.round <= bout.rules.rounds
        and bout.discarded < most_given_up
        and all(_is_possible_fighter(bout, fighter) for fighter in (bout.home, bout.away))
    )


def _is_possible_fighter(bout: Bout, fighter: Fighter) -> bool:
    return (
        on_mat(bout.rules.mat_size, fighter.x, fighter.y)
        and (0 if bout.over else 1) <= fighter.stamina <= fighter.profile.stamina
        and set(fighter.decks) <= set(fighter.profile.decks)
        and set(fighter.deck_list) <= bout.library.cards.keys()
        and sorted(fighter.deck + fighter.hand + fighter.discards) == fighter.deck_list
        and Counter(fighter.shown) <= Counter(fighter.hand)
    )
