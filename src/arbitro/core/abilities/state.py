"""What abilities keep in a match's state, and what they ask of the game. All of it is public."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from arbitro.core.abilities.tree import Ability, Entry, Node
from arbitro.core.abilities.vocabulary import Vocabulary
from arbitro.core.abilities.words import Kind, Word
from arbitro.core.flow import Flow
from arbitro.core.state import State

NO_PIECE: Final = -1
MOST_PIECES: Final = 8


@mypyc_attr(free_list_len=1)
class Moment:
    """One occasion of a trigger: the piece that it befalls, and the game's own object for it."""

    def __init__(self, subject: int, about: Any = None) -> None:
        self.subject = subject
        self.about = about
        self.prevented = False


@mypyc_attr(allow_interpreted_subclasses=True)
class Host:
    """A game's answers to the runtime. Only `holds` may look at anything hidden."""

    def seat(self, state: Any, piece: int) -> int:
        raise NotImplementedError

    def name(self, state: Any, piece: int) -> str:
        """The piece in events, actions and stored states. The glossary's kind `piece` words it."""
        raise NotImplementedError

    def find(self, state: Any, sort: str, name: str) -> int | str | None:
        """The piece's number, or the card or place, of that name. None if there is none."""
        raise NotImplementedError

    def label(self, state: Any, name: str, language: str) -> str:
        """A piece, card or place in a proposal, for people."""
        return name

    def works(self, state: Any, piece: int, entry: Entry, about: Any) -> bool:
        """Whether something that he bears counts just now."""
        return True

    # For games with cards that are played in answer to a trigger.

    def may_hold(self, state: Any, seat: int, card: Entry) -> bool:
        """Whether, for all that the rival knows, the card is in the seat's hand."""
        raise NotImplementedError

    def holds(self, state: Any, seat: int, card: Entry) -> bool:
        raise NotImplementedError

    def players(self, state: Any, seat: int, card: Entry) -> list[int]:
        """The pieces that the game's own rules would let play it."""
        raise NotImplementedError

    def respond(self, state: Any, piece: int, card: Entry, moment: Moment) -> Flow[None]:
        """Show and discard the card, then `pay` for it and `play` it with this moment."""
        raise NotImplementedError


class Library:
    """All the entries of some content."""

    def __init__(self, vocabulary: Vocabulary, host: Host) -> None:
        self.vocabulary = vocabulary
        self.host = host
        self.rule: str = vocabulary.rule
        self.modifiers: int = len(vocabulary.fitting(Kind.MODIFIER))
        self.entries: dict[str, Entry] = {}
        self.abilities: dict[str, Ability] = {}

    def add(self, entry: Entry) -> None:
        self.entries[entry.key] = entry
        for ability in entry.abilities + entry.delayed:
            self.abilities[ability.key] = ability


@mypyc_attr(acyclic=True)
class Borne:
    """A trigger or a modifier of an ability that a piece always has."""

    def __init__(self, piece: int, ability: Ability, node: Node) -> None:
        self.piece = piece
        self.ability = ability
        self.node = node


_ON_NOBODY: Final[list[list[Borne]]] = [[]] * MOST_PIECES


class Span:
    """How many more ends of a period something lasts, and how many it waits before it begins."""

    def __init__(self, period: str, ends: int, waits: int) -> None:
        self.period = period
        self.ends = ends
        self.waits = waits

    def later(self) -> "Span":
        return Span(self.period, self.ends - 1, max(0, self.waits - 1))


def span_of(duration: Word) -> Span:
    return Span(duration.period, duration.ends, duration.waits)


class Grant:
    """An ability that a piece has for a while: a card's, or a delayed one."""

    def __init__(self, piece: int, ability: Ability, span: Span) -> None:
        self.piece = piece
        self.ability = ability
        self.span = span


class Mark:
    """A modifier that an ability of `giver` left on a piece, with its amount settled."""

    def __init__(
        self,
        piece: int,
        word: Word,
        passed: list[Any],
        amount: int,
        entry: Entry,
        giver: int,
        span: Span,
    ) -> None:
        self.piece = piece
        self.word = word
        self.passed = passed
        self.amount = amount
        self.entry = entry
        self.giver = giver
        self.span = span


@mypyc_attr(acyclic=True)
class Ledger:
    """Its lists and tables are replaced and never changed, so that copies can share them."""

    def __init__(
        self,
        library: Library,
        borne: dict[str, list[Borne]],
        bearing: list[list[list[Borne]]],
        answers: dict[str, list[tuple[int, Entry]]],
        grants: list[Grant],
        marks: list[Mark],
        uses: dict[tuple[str, int, str], int],
    ) -> None:
        self.library = library
        self.borne = borne
        """By the name of the trigger or modifier."""
        self.bearing = bearing
        """By a modifier's number and a piece, those that may bear on him. It is quicker to read."""
        self.answers = answers
        """The cards in each seat's deck that answer a trigger, by its name."""
        self.grants = grants
        self.marks = marks
        self.uses = uses
        """By ability, piece (or seat, if it is shared) and period."""
        # The rest is at rest between steps, so it is neither copied nor stored.
        self.depth = 0
        self.work = 0
        self.resolving: Resolving | None = None
        self.asking = False

    @staticmethod
    def empty(library: Library) -> "Ledger":
        return Ledger(library, {}, [_ON_NOBODY] * library.modifiers, {}, [], [], {})

    def copy(self) -> "Ledger":
        return Ledger(
            self.library, self.borne, self.bearing, self.answers, self.grants, self.marks, self.uses
        )

    def equip(self, borne: list[tuple[int, Entry]], decks: list[tuple[int, Entry]]) -> None:
        """Say what each piece bears, and what cards each seat's public deck list holds."""
        self.borne = {}
        self.answers = {}
        for piece, entry in borne:
            for ability in entry.lasting:
                trigger = ability.trigger
                for node in ability.effects if trigger is None else [trigger]:
                    name = node.word.name_apart if ability.apart else node.word.name
                    self.borne.setdefault(name, []).append(Borne(piece, ability, node))
        self.bearing = [_ON_NOBODY] * self.library.modifiers
        for each in self.borne.values():
            word = each[0].node.word
            if word.kind is Kind.MODIFIER:
                self.bearing[word.number] = [
                    [one for one in each if one.piece == piece or not one.node.mine]
                    for piece in range(MOST_PIECES)
                ]
        for seat, card in decks:
            if card.window is not None:
                answers = self.answers.setdefault(card.window.word.name, [])
                if (seat, card) not in answers:
                    answers.append((seat, card))

    def end(self, period: Word, piece: int = NO_PIECE) -> None:
        """A period is over, for everybody or for one piece."""
        name = period.name
        if self.grants:
            grants: list[Grant] = []
            for grant in self.grants:
                if grant.span.period != name or piece not in (NO_PIECE, grant.piece):
                    grants.append(grant)
                elif grant.span.ends > 1:
                    grants.append(Grant(grant.piece, grant.ability, grant.span.later()))
            self.grants = grants
        if self.marks:
            marks: list[Mark] = []
            for m in self.marks:
                if m.span.period != name or piece not in (NO_PIECE, m.piece):
                    marks.append(m)
                elif m.span.ends > 1:
                    span = m.span.later()
                    marks.append(Mark(m.piece, m.word, m.passed, m.amount, m.entry, m.giver, span))
            self.marks = marks
        if self.uses:
            self.uses = {
                key: count
                for key, count in self.uses.items()
                if key[2] != name or not (piece in (NO_PIECE, key[1]) or self._shared(key[0]))
            }

    def _shared(self, ability: str) -> bool:
        return self.library.abilities[ability].entry.shared

    def cancel(self, piece: int, entry: Entry) -> None:
        """Take away all that the piece has put in force with a card or another entry."""
        self.grants = [g for g in self.grants if g.piece != piece or g.ability.entry is not entry]
        self.marks = [m for m in self.marks if m.giver != piece or m.entry is not entry]


class Resolving:
    """An ability under way, and the one that it interrupted."""

    def __init__(self, ability: Ability, piece: int, outer: "Resolving | None") -> None:
        self.ability = ability
        self.piece = piece
        self.outer = outer


class AbilityState(State):
    """The base of a game's state. Its `copy` and `seen_by` pass on `ledger.copy()`."""

    __slots__ = ("ledger",)

    def __init__(self, ledger: Ledger) -> None:
        super().__init__()
        self.ledger = ledger
