"""Abilities at a table whose positions and hands the companion cannot see.

In its own copy of the content, each word that reads them is replaced by one that consults the
players: a switch for what an ability does all the time, and a question for what it does at a
moment. An effect that moves things is told to them instead. All else runs as it does in play.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from arbitro.core.abilities import grammar
from arbitro.core.abilities.reading import Use
from arbitro.core.abilities.state import AbilityState, Library
from arbitro.core.abilities.tree import Ability, Node
from arbitro.core.abilities.wording import Wording
from arbitro.core.abilities.words import Kind, Word
from arbitro.core.companion.run import Question, Run
from arbitro.core.companion.screen import TableBlock, Words, capital, counter, switch

TOLD = "companion-by-hand"
MOST_MEASURED = 24
_JOINTS = (grammar.AND, grammar.OR, grammar.NOT)


@dataclass
class Sight:
    """Who is consulted. With no `run`, a screen is being drawn and nothing can be asked."""

    switches: dict[str, int]
    run: Run[Any] | None = None
    consulted: list[tuple[str, int]] = field(default_factory=list)


_SIGHT: ContextVar[Sight] = ContextVar("sight")


@contextmanager
def consulting(sight: Sight) -> Iterator[Sight]:
    token = _SIGHT.set(sight)
    try:
        yield sight
    finally:
        _SIGHT.reset(token)


def current_sight() -> Sight:
    return _SIGHT.get()


def switch_name(state: AbilityState, key: str, piece: int) -> str:
    return f"{key}@{state.ledger.library.host.name(state, piece)}"


@dataclass(frozen=True)
class Unseen:
    """The names of a game's words that read or change positions or hidden cards.

    A selector with a `within` is unseen only when that is given. The `single` selectors find one
    piece at most, and the `others` never find their user.
    """

    words: frozenset[str]
    pieces: Callable[[Any], list[int]]
    single: tuple[str, ...] = ("chosen",)
    others: tuple[str, ...] = ()
    fleeting: tuple[str, ...] = ()
    """The sections whose entries are in force only during one tap, too briefly for a switch."""

    def misses(self, node: Node) -> bool:
        word = node.word
        near = "within" in word.places and node.arg("within") is not None
        return near or word.name in self.words or word is grammar.SETTLED


class Blindfold:
    """It changes `library` for good. `printed` is the same content, left as it was."""

    def __init__(
        self,
        library: Library,
        printed: Library,
        unseen: Unseen,
        names: Callable[[str, str, str], str],
    ) -> None:
        self._library = library
        self._unseen = unseen
        self._names = names
        self._abilities = printed.abilities
        self._texts: dict[tuple[str, str], str] = {}
        self._printed = {
            node.key: (entry.key, node)
            for entry in printed.entries.values()
            for ability in entry.abilities
            for node in ability.node.walk()
        }
        self.switches: dict[str, list[str]] = {}
        """The keys of the nodes that became switches, by their ability's key."""
        for entry in library.entries.values():
            lasts = entry.key.partition(".")[0] not in unseen.fleeting
            for ability in entry.abilities:
                self._cover(ability.node, ability.key if lasts and ability.trigger is None else "")

    def _cover(self, node: Node, standing: str, picks_subject: bool = False) -> None:
        word, kind = node.word, node.word.kind
        hidden = any(self._unseen.misses(part) for part in node.walk())
        if not hidden:
            return
        function: Callable[..., Any]
        if kind in (Kind.EFFECT, Kind.COST) and self._unseen.misses(node):
            function = self._told
        elif kind is Kind.CONDITION and word not in _JOINTS:
            function = self._holds
        elif kind is Kind.QUANTITY:
            function = self._measure
        elif kind is Kind.SELECTOR:
            function = self._includes if picks_subject or standing else self._select
        else:
            for child in node.children:
                self._cover(child, standing, kind is Kind.TRIGGER)
            return
        if standing:
            self.switches.setdefault(standing, []).append(node.key)
        node.word = Word("at_the_table", kind)
        node.word.function = lambda use: function(use, node.key, bool(standing))
        node.args, node.passed, node.children = [], [], []
        node.who, node.counted, node.amount, node.mine = None, None, 1, False

    # Words

    def _wording(self, language: str) -> Wording:
        return Wording(self._library.vocabulary, language, lambda *of: self._names(language, *of))

    def text(self, say: Words, *abilities: Ability) -> str:
        """As they are printed."""
        for key in [ability.key for ability in abilities]:
            if (key, say.language) not in self._texts:
                text = self._wording(say.language).ability(self._abilities[key])
                self._texts[key, say.language] = text
        return " ".join(self._texts[ability.key, say.language] for ability in abilities)

    def label(
        self, say: Words, state: AbilityState, key: str, piece: int, code: str = "companion-unseen"
    ) -> str:
        entry, node = self._printed[key]
        phrase = self._wording(say.language).phrase(node)
        name = state.ledger.library.host.name(state, piece)
        kind = node.word.kind
        return say(code, ability=entry, piece=name, phrase=phrase, kind=kind)

    def told(self, say: Words, key: str, piece: str) -> str:
        entry, node = self._printed[key]
        text = self._wording(say.language).effects([node])
        return say(TOLD, ability=entry, piece=piece, text=text)

    def of_piece(self, state: AbilityState, piece: int) -> list[tuple[str, int]]:
        """The switches of all that he bears or has in force."""
        ledger = state.ledger
        borne = [each for listed in ledger.borne.values() for each in listed]
        abilities = [each.ability.key for each in borne if each.piece == piece]
        abilities += [each.ability.key for each in ledger.grants if each.piece == piece]
        return [(key, piece) for ability in abilities for key in self.switches.get(ability, [])]

    def blocks(
        self, say: Words, state: AbilityState, switches: list[tuple[str, int]]
    ) -> list[TableBlock]:
        block: TableBlock = {"buttons": [], "counters": [], "across": 1}
        for key, piece in dict.fromkeys(switches):
            name = switch_name(state, key, piece)
            label = self.label(say, state, key, piece, "companion-unseen-switch")
            value = current_sight().switches.get(name, 0)
            if self._printed[key][1].word.kind is Kind.QUANTITY:
                block["counters"].append(counter(capital(label), value, f"measure {name}"))
            else:
                block["buttons"].append(switch(capital(label), value > 0, f"switch {name}"))
        return [block] if switches else []

    # The words that stand in

    def _switch(self, use: Use[Any], key: str) -> int:
        sight = current_sight()
        sight.consulted.append((key, use.piece))
        return sight.switches.get(switch_name(use.state, key, use.piece), 0)

    def _asked(self, use: Use[Any], key: str, options: dict[str, str], about: str = "") -> str:
        run = current_sight().run
        assert run is not None
        name = f"{key} {use.piece} {about}"
        if name not in run.known:
            text = self.label(run.say, use.state, key, use.piece)
            run.known[name] = run.ask(Question(text, options, notes=[about] if about else []))
        return str(run.known[name])

    def _holds(self, use: Use[Any], key: str, standing: bool, about: str = "") -> bool:
        if standing:
            return self._switch(use, key) > 0
        run = current_sight().run
        if run is None:
            return True
        options = {answer: run.say("companion-answer", answer=answer) for answer in ("yes", "no")}
        return self._asked(use, key, options, about) == "yes"

    def _measure(self, use: Use[Any], key: str, standing: bool) -> int:
        if standing:
            return self._switch(use, key)
        if current_sight().run is None:
            return 1
        return int(self._asked(use, key, {str(n): str(n) for n in range(MOST_MEASURED + 1)}))

    def _candidates(self, use: Use[Any], key: str) -> list[int]:
        node, host = self._printed[key][1], self._library.host
        side = next((part.word.side for part in node.walk() if part.word.side), 0)
        return [
            piece
            for piece in self._unseen.pieces(use.state)
            if not side or (host.seat(use.state, piece) == use.seat) == (side > 0)
            if piece != use.piece or node.word.name not in self._unseen.others
        ]

    def _includes(self, use: Use[Any], key: str, standing: bool) -> list[int]:
        """For a trigger or a modifier, which asks only whether its subject is among them."""
        subject, run = use.moment.subject, current_sight().run
        if subject not in self._candidates(use, key):
            return []
        name = self._library.host.name(use.state, subject)
        about = "" if run is None else run.say("companion-is-among", piece=name)
        return [subject] if self._holds(use, key, standing, about) else []

    def _select(self, use: Use[Any], key: str, standing: bool) -> list[int]:
        left, run = self._candidates(use, key), current_sight().run
        if run is None:
            return left
        name = f"{key} {use.piece}"
        if name not in run.known:
            options = {self._library.host.name(use.state, piece): piece for piece in left}
            text = self.label(run.say, use.state, key, use.piece)
            several = self._printed[key][1].word.name not in self._unseen.single
            run.known[name] = self._pick(run, text, options, several)
        return list(run.known[name])

    def _pick(self, run: Run[Any], text: str, left: dict[str, int], several: bool) -> list[int]:
        picked: list[int] = []
        while left and (several or not picked):
            options = {name: run.say.names["piece"][name] for name in left}
            options["nobody"] = run.say("companion-nobody", more=bool(picked))
            answer = run.ask(Question(text, options))
            if answer == "nobody":
                break
            picked.append(left.pop(answer))
        return picked

    def _told(self, use: Use[Any], key: str, standing: bool) -> None:
        run = current_sight().run
        if run is not None:
            run.tell(TOLD, node=key, piece=self._library.host.name(use.state, use.piece))
