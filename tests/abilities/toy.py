"""A toy game with a word of every kind: two pieces a side take turns to strike the other side."""

from typing import Any

from arbitro.core.abilities import running
from arbitro.core.abilities.grammar import IS_CARD, PREVENTABLE
from arbitro.core.abilities.loading import load_entry
from arbitro.core.abilities.modifiers import total
from arbitro.core.abilities.prompts import use_action
from arbitro.core.abilities.reading import Use
from arbitro.core.abilities.state import AbilityState, Host, Ledger, Library, Moment
from arbitro.core.abilities.tree import Entry
from arbitro.core.abilities.vocabulary import Vocabulary
from arbitro.core.abilities.words import CARD, PIECE, amount, target, term, who
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import Choice, Flow, Roll

NAMES = ["ana", "bea", "cruz", "dani"]


class Toy(AbilityState):
    """Pieces 0 and 1 are home's. Each strikes the piece two places on."""

    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger)
        self.life = [10, 10, 10, 10]
        self.hands: list[list[str]] = [[], []]
        self.unseen: list[list[str]] = [[], []]
        self.turn = 0

    def copy(self) -> "Toy":
        twin = Toy(self.ledger.copy())
        twin.life, twin.turn, twin.over = list(self.life), self.turn, self.over
        twin.hands = [list(hand) for hand in self.hands]
        twin.unseen = [list(cards) for cards in self.unseen]
        return twin

    def seen_by(self, seat: int) -> "Toy":
        return self.copy()


class Strike:
    def __init__(self, style: str) -> None:
        self.style = style
        self.faces: list[int] = []


def of_style(strike: Strike, style: str | None) -> bool:
    return style is None or strike.style == style


WORDS = Vocabulary("toy", "tests.abilities", "X1", on_play=["roll-ahead"])
STYLE = term("style", ["punch", "kick"], optional=True)

TURN = WORDS.period("turn")
ROUND = WORDS.period("round")
THIS_TURN = WORDS.duration("this_turn", TURN, usual=True)
WORDS.duration("next_round", ROUND, ends=2, waits=1)

AT_WILL = WORDS.trigger("at_will", at_will=TURN)
STRIKES = WORDS.trigger("strikes", STYLE, fits=of_style, gives=["roll-ahead", PREVENTABLE])
ROLLED = WORDS.trigger("rolled", gives=["dice"])
WOULD_HURT = WORDS.trigger("would_hurt", gives=[PREVENTABLE])
CARD_PLAYED = WORDS.trigger("card_played", gives=[PREVENTABLE])
NEW_ROUND = WORDS.trigger("new_round", subject=False)

DICE = WORDS.modifier(
    "dice", STYLE, amount(-3, 3), fits=of_style, worth=0.5, needs=["roll-ahead"], adjusts=True
)


@WORDS.selector("rivals", side=-1)
def rivals(use: Use[Toy]) -> list[int]:
    return [2, 3] if use.seat == 0 else [0, 1]


@WORDS.selector("mate", side=1)
def mate(use: Use[Toy]) -> list[int]:
    return [use.piece ^ 1]


@WORDS.selector("hand", sort=CARD, hidden=True)
def hand(use: Use[Toy]) -> list[str]:
    return use.state.hands[use.seat]


@WORDS.quantity("life", who())
def life(use: Use[Toy], piece: int) -> int:
    return use.state.life[piece]


@WORDS.quantity("pool", who())
def pool(use: Use[Toy], piece: int) -> int:
    return 1 + total(use.state, DICE, piece, Strike("punch"))


@WORDS.quantity("sixes", needs=["dice"])
def sixes(use: Use[Toy]) -> int:
    strike: Strike = use.about
    return strike.faces.count(6)


@WORDS.condition("wounded", who())
def wounded(use: Use[Toy], piece: int) -> bool:
    return use.state.life[piece] < 10


def can_pay(use: Use[Toy], points: int) -> bool:
    return use.state.life[use.piece] > points


@WORDS.cost("pay", amount(1, 5), worth=-1.0, able=can_pay)
def pay(use: Use[Toy], points: int) -> None:
    use.state.life[use.piece] -= points


def can_heal(use: Use[Toy], piece: int, points: int) -> bool:
    return use.state.life[piece] < 10


@WORDS.effect("heal", who(), amount(1, 5), worth=1.0, able=can_heal, adjusts=True)
def heal(use: Use[Toy], piece: int, points: int) -> None:
    use.state.life[piece] = min(10, use.state.life[piece] + points)


@WORDS.effect("hurt", who("rivals"), amount(1, 5), worth=-1.0, adjusts=True)
def hurt(use: Use[Toy], piece: int, points: int) -> Flow[None]:
    return wound(use.state, piece, points)


@WORDS.effect("discard", target("card", CARD), worth=-1.0)
def discard(use: Use[Toy], card: str) -> None:
    show(use.state, use.seat, card)


@WORDS.test("nerve", who())
def nerve(use: Use[Toy], piece: int) -> Flow[list[str]]:
    faces: list[int] = yield Roll(piece // 2, "nerve", "X1", 1, 6)
    return ["success" if faces[0] > 3 else "failure"]


WORDS.check()


class ToyHost(Host):
    def seat(self, state: Any, piece: int) -> int:
        return piece // 2

    def name(self, state: Any, piece: int) -> str:
        return NAMES[piece]

    def find(self, state: Any, sort: str, name: str) -> int | str | None:
        return NAMES.index(name) if sort == PIECE and name in NAMES else None

    def label(self, state: Any, name: str, language: str) -> str:
        return name.title()

    def may_hold(self, state: Any, seat: int, card: Entry) -> bool:
        return bool(state.hands[seat]) and card.id in state.unseen[seat]

    def holds(self, state: Any, seat: int, card: Entry) -> bool:
        return card.id in state.hands[seat]

    def players(self, state: Any, seat: int, card: Entry) -> list[int]:
        return [2 * seat]

    def respond(self, state: Any, piece: int, card: Entry, moment: Moment) -> Flow[None]:
        return play_card(state, piece, card, moment)


def start(skills: dict[str, Any], cards: Json, shared: bool = False) -> Toy:
    """`skills` are by the names of their bearers, joined by `-`. Both seats hold all the cards."""
    library = Library(WORDS, ToyHost())
    borne: list[tuple[int, Entry]] = []
    for names, abilities in skills.items():
        entry = load_entry(library, "skills", names, abilities, shared=shared)
        borne += [(NAMES.index(name), entry) for name in names.split("-")]
    deck = [load_entry(library, "cards", card, cards[card], [IS_CARD]) for card in cards]
    state = Toy(Ledger.empty(library))
    state.ledger.equip(borne, [(seat, card) for seat in (0, 1) for card in deck])
    state.hands, state.unseen = [list(cards), list(cards)], [list(cards), list(cards)]
    return state


def show(state: Toy, seat: int, card: str) -> None:
    state.hands[seat].remove(card)
    state.unseen[seat].remove(card)


def play_card(state: Toy, piece: int, card: Entry, moment: Moment | None) -> Flow[None]:
    show(state, piece // 2, card.id)
    yield from running.pay(state, piece, card, moment)
    cancelled = yield from running.fire(state, CARD_PLAYED, piece)
    if not cancelled and not state.over:
        yield from running.play(state, piece, card, THIS_TURN, moment)


def wound(state: Toy, piece: int, points: int) -> Flow[None]:
    prevented = yield from running.fire(state, WOULD_HURT, piece)
    if not prevented and not state.over:
        state.life[piece] -= points
        if state.life[piece] <= 0:
            state.finish(1 - piece // 2)


def strike(state: Toy, piece: int, style: str) -> Flow[None]:
    """One die, and a wound for each 4 or more."""
    blow = Strike(style)
    if running.listens(state, STRIKES):
        prevented = yield from running.fire(state, STRIKES, piece, blow)
        if prevented or state.over:
            return
    dice = min(6, max(1, 1 + total(state, DICE, piece, blow)))
    blow.faces = yield Roll(piece // 2, "strike", "X1", dice, 6, ((1, 2, 3), (4, 5), (6,)))
    yield from running.fire(state, ROLLED, piece, blow)
    hits = len([face for face in blow.faces if face > 3])
    if hits and not state.over:
        yield from wound(state, piece ^ 2, hits)


def step(state: Toy) -> Flow[None]:
    piece = state.turn % 4
    seat, entries = piece // 2, state.ledger.library.entries
    uses = running.offers(state, AT_WILL, piece)
    cards = [c for c in state.hands[seat] if running.may_play(state, piece, entries[f"cards.{c}"])]
    options = [Action("punch"), Action("kick"), *[Action("card", card=card) for card in cards]]
    action: Action = yield Choice(seat, "turn", "X1", options + [use_action(use) for use in uses])
    use = running.offered(uses, action)
    if use is not None:
        yield from running.take(use)
    elif action.kind == "card":
        yield from play_card(state, piece, entries[f"cards.{action['card']}"], None)
    else:
        yield from strike(state, piece, action.kind)
        yield from end_turn(state)


def end_turn(state: Toy) -> Flow[None]:
    state.ledger.end(TURN)
    state.turn += 1
    if state.turn == 12 and not state.over:
        state.finish(0)
    if state.turn % 4 == 0 and not state.over:
        state.ledger.end(ROUND)
        yield from running.fire(state, NEW_ROUND)
