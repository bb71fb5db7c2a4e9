"""The state of a bout."""

from typing import Final

from arbitro.core.basics import AWAY, HIDDEN, HOME, NOBODY, Json
from arbitro.core.state import State
from arbitro.games.kumite.rules.content import Card, Library, Mat, Profile
from arbitro.games.kumite.rules.grid import NORTH
from arbitro.games.kumite.rules.vocabulary import CHOOSING_MAT

# The stored fields. Users keep these, so a name may be added but never changed.
FIGHTER_FIELDS: Final = [
    "x", "y", "facing", "down", "stamina", "dealt", "ap", "mp", "marks", "next_marks", "muddled",
    "blind_until", "mulligans", "owed",
]  # fmt: skip
PILES: Final = ["deck_list", "deck", "hand", "discards"]
BOUT_FIELDS: Final = [
    "phase", "round", "active", "first", "second_turn", "guarded", "acted", "recovered", "attacks",
    "hits", "escapes", "discarded", "holder", "hold_until", "ending", "over", "winner",
]  # fmt: skip


class Fighter:
    """Piles are replaced and never changed in place, so that copies can share them."""

    __slots__ = (
        "ap", "blind_until", "dealt", "deck", "deck_list", "discards", "down", "facing", "hand",
        "marks", "mp", "muddled", "mulligans", "next_marks", "owed", "profile", "seat", "stamina",
        "x", "y",
    )  # fmt: skip

    def __init__(
        self,
        seat: int,
        profile: Profile,
        deck_list: list[str],
        deck: list[str],
        hand: list[str],
        discards: list[str],
    ) -> None:
        self.seat = seat
        self.profile = profile
        self.deck_list = deck_list
        self.deck = deck  # Sorted, so that its order says nothing.
        self.hand = hand
        self.discards = discards
        self.x = 0
        self.y = 0
        self.facing = NORTH
        self.down = False
        self.stamina = profile.stamina
        self.dealt = 0
        self.ap = 0
        self.mp = 0
        self.marks = 0
        self.next_marks = 0  # Those that he will have in the next round.
        self.muddled = 0  # While disoriented, a bit for each pool that has lost a die.
        self.blind_until = 0  # The last round of his blindness, or 0.
        self.mulligans = 0
        self.owed = 0  # Cards that he is about to draw.

    def copy(self) -> "Fighter":
        twin = Fighter(self.seat, self.profile, self.deck_list, self.deck, self.hand, self.discards)
        twin.x = self.x
        twin.y = self.y
        twin.facing = self.facing
        twin.down = self.down
        twin.stamina = self.stamina
        twin.dealt = self.dealt
        twin.ap = self.ap
        twin.mp = self.mp
        twin.marks = self.marks
        twin.next_marks = self.next_marks
        twin.muddled = self.muddled
        twin.blind_until = self.blind_until
        twin.mulligans = self.mulligans
        twin.owed = self.owed
        return twin

    def to_json(self) -> Json:
        data: Json = {name: getattr(self, name) for name in FIGHTER_FIELDS}
        for name in PILES:
            data[name] = list(getattr(self, name))
        data["profile"] = self.profile.id
        return data


class Play:
    """A card on the table, with its zone's colour and what its effects do to the coming rolls."""

    __slots__ = ("card", "colour", "dice", "impact", "pierce", "rival_dice")

    def __init__(self, card: Card, colour: int) -> None:
        self.card = card
        self.colour = colour
        self.dice = 0
        self.rival_dice = 0
        self.impact = card.impact
        self.pierce = 0

    def copy(self) -> "Play":
        twin = Play(self.card, self.colour)
        twin.dice = self.dice
        twin.rival_dice = self.rival_dice
        twin.impact = self.impact
        twin.pierce = self.pierce
        return twin

    def to_json(self) -> Json:
        changes = [self.dice, self.rival_dice, self.impact, self.pierce]
        return {"card": self.card.id, "colour": self.colour, "changes": changes}


class Bout(State):
    """`active` is the seat whose turn it is, or that is choosing before the turns begin."""

    __slots__ = (
        "acted", "active", "attack", "attacks", "away", "defence", "discarded", "ending",
        "escapes", "first", "guarded", "hits", "hold_until", "holder", "home", "library", "mat",
        "phase", "recovered", "round", "rules", "second_turn",
    )  # fmt: skip

    def __init__(self, library: Library, home: Fighter, away: Fighter) -> None:
        super().__init__()
        self.library = library
        self.rules = library.rules
        self.home = home
        self.away = away
        self.mat: Mat | None = None
        self.phase = CHOOSING_MAT
        self.round = 0
        self.active = HOME
        self.first = NOBODY  # Who won this round's initiative.
        self.second_turn = False
        self.guarded = False  # Whether somebody has gone on guard in this round.
        self.acted = False  # Whether anything has been done in this turn.
        self.recovered = False
        self.attacks = 0  # Opportunities used up in this turn.
        self.hits = 0  # A bit for each of them that succeeded, the first lowest.
        self.escapes = 0
        self.discarded = 0
        self.holder = NOBODY
        self.hold_until = 0
        self.ending = ""
        # Only in the middle of a step: the active fighter's card, and the answer to it.
        self.attack: Play | None = None
        self.defence: Play | None = None

    def fighter(self, seat: int) -> Fighter:
        return self.home if seat == HOME else self.away

    def rival(self, fighter: Fighter) -> Fighter:
        return self.away if fighter.seat == HOME else self.home

    def is_held(self, fighter: Fighter) -> bool:
        return self.holder == 1 - fighter.seat

    def copy(self) -> "Bout":
        twin = Bout(self.library, self.home.copy(), self.away.copy())
        twin.over = self.over
        twin.winner = self.winner
        twin.mat = self.mat
        twin.phase = self.phase
        twin.round = self.round
        twin.active = self.active
        twin.first = self.first
        twin.second_turn = self.second_turn
        twin.guarded = self.guarded
        twin.acted = self.acted
        twin.recovered = self.recovered
        twin.attacks = self.attacks
        twin.hits = self.hits
        twin.escapes = self.escapes
        twin.discarded = self.discarded
        twin.holder = self.holder
        twin.hold_until = self.hold_until
        twin.ending = self.ending
        if self.attack is not None:
            twin.attack = self.attack.copy()
        if self.defence is not None:
            twin.defence = self.defence.copy()
        return twin

    def seen_by(self, seat: int) -> "Bout":
        """Hands are secret, and so is what is left in a deck, which would give one away (K7)."""
        seen = self.copy()
        if seat != HOME:
            _veil(seen.home)
        if seat != AWAY:
            _veil(seen.away)
        return seen

    def to_json(self) -> Json:
        data: Json = {name: getattr(self, name) for name in BOUT_FIELDS}
        data["mat"] = None if self.mat is None else self.mat.id
        data["fighters"] = [self.home.to_json(), self.away.to_json()]
        data["attack"] = None if self.attack is None else self.attack.to_json()
        data["defence"] = None if self.defence is None else self.defence.to_json()
        return data


def _veil(fighter: Fighter) -> None:
    fighter.hand = [HIDDEN] * len(fighter.hand)
    fighter.deck = [HIDDEN] * len(fighter.deck)
