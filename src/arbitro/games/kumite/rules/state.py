"""The state of a bout. Its lists and sets are replaced, never changed, so copies share them."""

from collections.abc import Callable
from typing import Final, ParamSpec

from mypy_extensions import mypyc_attr

from arbitro.core.abilities.events import AbilityUsed
from arbitro.core.abilities.state import AbilityState, Ledger
from arbitro.core.basics import AWAY, HIDDEN, HOME, NOBODY
from arbitro.core.events import Event
from arbitro.games.kumite.rules.content import Card, Library, Mat, Profile
from arbitro.games.kumite.rules.telling import goes_without_saying
from arbitro.games.kumite.rules.vocabulary import Attribute, Colour, Direction, Ending, Mark, Phase

P = ParamSpec("P")

NO_CARDS: Final[list[str]] = []
NO_ANSWERS: Final[list[tuple[int, str]]] = []
NO_MARKS: Final[frozenset[Mark]] = frozenset()
NO_POOLS: Final[frozenset[Attribute]] = frozenset()
NO_HITS: Final[frozenset[int]] = frozenset()
_ABILITY_USED: Final[object] = AbilityUsed


class Pick:
    """A card that an ability is to take: from a fighter's deck for him, or else from his hand."""

    __slots__ = ("ability", "card_type", "from_deck")

    def __init__(self, ability: str, from_deck: bool, card_type: str | None) -> None:
        self.ability = ability
        self.from_deck = from_deck
        self.card_type = card_type


NO_PICKS: Final[list[Pick]] = []


@mypyc_attr(acyclic=True)
class Fighter:
    __slots__ = (
        "ap", "blind_until", "dealt", "deck", "deck_list", "decks", "discards", "disoriented_pools",
        "down", "exits", "facing", "hand", "marks", "moved", "mp", "mulligans", "next_marks",
        "profile", "seat", "shown", "stamina", "to_draw", "to_lose", "to_pick", "to_show", "tokens",
        "x", "y",
    )  # fmt: skip

    def __init__(
        self,
        seat: int,
        profile: Profile,
        decks: list[str],
        deck_list: list[str],
        deck: list[str],
        hand: list[str],
        discards: list[str],
    ) -> None:
        self.seat = seat
        self.profile = profile
        # The ready decks that he has brought, and then the one chosen. None, with his own list.
        self.decks = decks
        self.deck_list = deck_list
        self.deck = deck  # Sorted, so that its order says nothing.
        self.hand = hand
        self.discards = discards
        self.x = 0
        self.y = 0
        self.facing = Direction.NORTH
        self.down = False
        self.stamina = profile.stamina
        self.dealt = 0
        self.ap = 0
        self.mp = 0
        self.marks = NO_MARKS
        self.next_marks = NO_MARKS  # Those that he will have in the next round.
        self.disoriented_pools = NO_POOLS
        self.blind_until = 0  # The last round of his blindness, or 0.
        self.mulligans = 0
        self.moved = 0  # Squares in this turn, pushes aside.
        self.exits = 0  # Times that he has been pushed off the mat.
        self.tokens = 0
        self.shown = NO_CARDS  # The cards of his hand that everybody knows.
        # Whatever touches hidden cards waits for a step of its own.
        self.to_draw = 0
        self.to_lose = 0
        self.to_show = False
        self.to_pick = NO_PICKS

    def mark(self, mark: Mark) -> None:
        self.marks = self.marks | {mark}

    def unmark(self, mark: Mark) -> None:
        if mark in self.marks:
            self.marks = self.marks - {mark}

    def mark_for_next_round(self, mark: Mark) -> None:
        self.next_marks = self.next_marks | {mark}

    def copy(self) -> "Fighter":
        twin = Fighter(
            self.seat, self.profile, self.decks, self.deck_list, self.deck, self.hand, self.discards
        )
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
        twin.disoriented_pools = self.disoriented_pools
        twin.blind_until = self.blind_until
        twin.mulligans = self.mulligans
        twin.moved = self.moved
        twin.exits = self.exits
        twin.tokens = self.tokens
        twin.shown = self.shown
        twin.to_draw = self.to_draw
        twin.to_lose = self.to_lose
        twin.to_pick = self.to_pick
        twin.to_show = self.to_show
        return twin


@mypyc_attr(acyclic=True, free_list_len=1)
class Play:
    """A card on the table, with its zone's colour. It is `blank` once its effects are cancelled."""

    __slots__ = ("blank", "card", "colour")

    def __init__(self, card: Card, colour: Colour) -> None:
        self.card = card
        self.colour = colour
        self.blank = False

    def copy(self) -> "Play":
        twin = Play(self.card, self.colour)
        twin.blank = self.blank
        return twin


class Bout(AbilityState):
    """`active` is the seat whose turn it is, or that is choosing before the turns begin."""

    __slots__ = (
        "acted", "actions", "active", "answering", "attack", "attacks", "away", "defence",
        "discarded", "ending", "escapes", "first", "guarded", "hits", "hold_until", "holder",
        "home", "library", "mat", "phase", "recovered", "round", "rules", "second_turn",
        "without_settled",
    )  # fmt: skip

    def __init__(self, library: Library, home: Fighter, away: Fighter, ledger: Ledger) -> None:
        super().__init__(ledger)
        self.library = library
        self.rules = library.rules
        self.home = home
        self.away = away
        self.mat: Mat | None = None
        self.without_settled = False  # Whether what only people can play is left out.
        self.phase = Phase.MAT
        self.round = 0
        self.active = HOME
        self.first = NOBODY  # Who won this round's initiative.
        self.second_turn = False
        self.guarded = False  # Whether somebody has gone on guard in this round.
        self.acted = False  # Whether anything has been done in this turn.
        self.actions = 0  # Moves and actions in this turn.
        self.recovered = False
        self.attacks = 0  # Opportunities used up in this turn.
        self.hits = NO_HITS  # The numbers of those whose attack succeeded.
        self.escapes = 0
        self.discarded = 0  # Cards given up so far, in this discard or exchange.
        self.holder = NOBODY
        self.hold_until = 0
        self.ending: Ending | None = None
        # Only in the middle of a step: the active fighter's card, and the answer to it.
        self.attack: Play | None = None
        self.defence: Play | None = None
        self.answering = NO_ANSWERS  # The seats and cards that are answering a trigger.

    def emit(
        self, event: Callable[P, object], rule: str, /, *_: P.args, **params: P.kwargs
    ) -> None:
        log = self.log
        if log is not None:
            told = Event.of(event, rule, params)
            used = told.read(AbilityUsed) if event is _ABILITY_USED else None
            if used is None or not goes_without_saying(self.library, log.events, used):
                log.add(told, self)

    @property
    def opportunity(self) -> int:
        """The number of the attack that is under way, or that would come next (K24)."""
        return self.attacks + 1

    @property
    def last_attack_hit(self) -> bool:
        return self.attacks in self.hits

    @property
    def every_attack_hit(self) -> bool:
        return len(self.hits) == self.attacks

    def fighter(self, seat: int) -> Fighter:
        return self.home if seat == HOME else self.away

    def rival(self, fighter: Fighter) -> Fighter:
        return self.away if fighter.seat == HOME else self.home

    def is_held(self, fighter: Fighter) -> bool:
        return self.holder == 1 - fighter.seat

    def has_turn(self, seat: int) -> bool:
        return self.phase is Phase.TURN and self.active == seat

    def play_of(self, seat: int) -> Play | None:
        return self.attack if seat == self.active else self.defence

    def in_play(self) -> list[tuple[int, str]]:
        """The cards that are being resolved, each with its seat."""
        found = list(self.answering)
        for seat in range(2):
            play = self.play_of(seat)
            if play is not None:
                found.append((seat, play.card.id))
        return found

    def copy(self) -> "Bout":
        twin = Bout(self.library, self.home.copy(), self.away.copy(), self.ledger.copy())
        twin.over = self.over
        twin.winner = self.winner
        twin.mat = self.mat
        twin.without_settled = self.without_settled
        twin.phase = self.phase
        twin.round = self.round
        twin.active = self.active
        twin.first = self.first
        twin.second_turn = self.second_turn
        twin.guarded = self.guarded
        twin.acted = self.acted
        twin.actions = self.actions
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
            _hide_cards(seen.home)
        if seat != AWAY:
            _hide_cards(seen.away)
        return seen


def _hide_cards(fighter: Fighter) -> None:
    fighter.hand = [HIDDEN] * len(fighter.hand)
    fighter.deck = [HIDDEN] * len(fighter.deck)
