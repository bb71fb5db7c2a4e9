"""A game's table of words. Everything else about the language is derived from it.

Each method adds a word, worded by the message `GAME-word-NAME` in the game's `abilities.ftl`.
A word `needs` facts, such as "dice", that the trigger or modifier around it must `give`.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from arbitro.core.abilities import grammar
from arbitro.core.abilities.words import PIECE, Kind, Param, Word, several, who

F = TypeVar("F", bound=Callable[..., Any])
Facts = Iterable[str]


class Vocabulary:
    def __init__(self, game: str, package: str, rule: str, on_play: Facts = ()) -> None:
        """`package` holds the game's `locales/`. It is a name, as compiled `__file__`s mislead.

        `rule` is what our events and prompts cite. `on_play` is what playing a card gives.
        """
        self.game = game
        self.package = package
        self.rule = rule
        self.on_play = frozenset(on_play)
        self.words = {word.name: word for word in grammar.BUILTIN}
        self.usual_duration: Word | None = None

    def fitting(self, kind: Kind, sort: str = "") -> list[Word]:
        """The words that a parameter may hold."""
        return [word for word in self.words.values() if word.fits(kind, sort)]

    # Time

    def period(self, name: str) -> Word:
        """A stretch of play that limits count in. The rules call `Ledger.end` as each one ends."""
        return self._add(Word(name, Kind.PERIOD))

    def duration(
        self, name: str, period: Word, ends: int = 1, waits: int = 0, usual: bool = False
    ) -> Word:
        """It begins once the period has ended `waits` times, and is over after `ends` times.

        The `usual` one is for modifiers that name none, and whose trigger names none either.
        """
        word = self._add(Word(name, Kind.DURATION))
        word.period, word.ends, word.waits = period.name, ends, waits
        if usual:
            self.usual_duration = word
        return word

    # What the rules announce and ask about

    def trigger(
        self,
        name: str,
        *params: Param,
        fits: Callable[..., bool] | None = None,
        gives: Facts = (),
        subject: bool = True,
        lasts: Word | None = None,
        at_will: Word | None = None,
    ) -> Word:
        """A moment that the rules `fire`. It befalls a piece, `who`, unless it has no `subject`.

        `fits(about, *params)` says whether this occasion is the one meant. `lasts` is how long
        its modifiers last unless they say. With `at_will`, the rules put it among a prompt's
        `offers` instead, and that period bounds its uses.
        """
        if subject:
            word = Word(name, Kind.TRIGGER, [who(), *params], (), [*gives, grammar.HAS_THAT])
        else:
            word = Word(name, Kind.TRIGGER, params, (), gives)
        word.lasts, word.at_will = lasts, at_will.name if at_will else ""
        return self._filtered(word, fits)

    def modifier(
        self,
        name: str,
        *params: Param,
        worth: float,
        fits: Callable[..., bool] | None = None,
        gives: Facts = (),
        needs: Facts = (),
        adjusts: bool = False,
    ) -> Word:
        """Something that the rules ask the `total` of. With no `amount` it counts as 1.

        `fits(about, *params)` gets all but `who` and `amount`. `gives` is for the conditions of
        abilities that are always on. `needs` binds only a triggered one that names no duration.
        """
        subject = [] if any(param.name == "who" for param in params) else [who()]
        lasts = Param("for", Kind.DURATION, optional=True)
        word = Word(name, Kind.MODIFIER, [*subject, *params, lasts], needs, gives)
        word.worth, word.adjusts = worth, adjusts
        word.number = len(self.fitting(Kind.MODIFIER))
        return self._filtered(word, fits)

    # Decorators, for functions of `(use, *params)`. The first three read public facts only.

    def condition(self, name: str, *params: Param, needs: Facts = ()) -> Callable[[F], F]:
        """It holds if it does for any of its targets."""
        return self._decorator(Word(name, Kind.CONDITION, params, needs))

    def quantity(self, name: str, *params: Param, needs: Facts = ()) -> Callable[[F], F]:
        """A whole number, summed over its targets."""
        return self._decorator(Word(name, Kind.QUANTITY, params, needs))

    def selector(
        self,
        name: str,
        *params: Param,
        sort: str = PIECE,
        side: int = 0,
        needs: Facts = (),
        hidden: bool = False,
    ) -> Callable[[F], F]:
        """A list of pieces' numbers, or of cards' or places' names.

        `side` is 1 for one's own and -1 for the rival's, which bots go by until they can look.
        A `hidden` list, such as a hand, can only be chosen from. Its length must be public.
        """
        word = Word(name, Kind.SELECTOR, params, needs)
        word.sort, word.side, word.hidden = sort, side, hidden
        return self._decorator(word)

    def effect(
        self,
        name: str,
        *params: Param,
        worth: float,
        able: Callable[..., bool] | None = None,
        needs: Facts = (),
        adjusts: bool = False,
    ) -> Callable[[F], F]:
        """It changes the state, and is a generator if it prompts or rolls.

        `worth` is the good that each unit does its `who`, or else its user; a card drawn is
        about 1. `able(use, *params)` says from public facts whether it would do anything.
        Players may propose one that `adjusts` when they settle a text themselves.
        """
        word = Word(name, Kind.EFFECT, params, needs)
        word.worth, word.able, word.adjusts = worth, able, adjusts
        return self._decorator(word)

    def cost(
        self, name: str, *params: Param, worth: float, able: Callable[..., bool], needs: Facts = ()
    ) -> Callable[[F], F]:
        """As an effect, with a `worth` below 0. `able` says whether it can be paid in full."""
        word = Word(name, Kind.COST, params, needs)
        word.worth, word.able = worth, able
        return self._decorator(word)

    def test(
        self,
        name: str,
        *params: Param,
        outcomes: Iterable[str] = ("success", "failure"),
        needs: Facts = (),
    ) -> Callable[[F], F]:
        """A generator that rolls, and returns the list of outcomes whose effects follow."""
        branches = [several(outcome, Kind.EFFECT, 0, 4) for outcome in outcomes]
        word = Word(name, Kind.EFFECT, [*params, *branches], needs)
        word.outcomes = [branch.name for branch in branches]
        return self._decorator(word)

    def check(self) -> None:
        """Call this once all the words are in, so that an unfinished one fails at import."""
        if self.usual_duration is None:
            raise TypeError(f"{self.game} has no usual duration")
        for word in self.words.values():
            declared = word.kind in (Kind.TRIGGER, Kind.MODIFIER, Kind.DURATION, Kind.PERIOD)
            if word.function is None and not word.builtin and (word.passed or not declared):
                raise TypeError(f"the word {word.name} has no function")
            for param in word.params:
                if isinstance(param.default, dict) and param.default["word"] not in self.words:
                    raise TypeError(f"the default of {word.name}.{param.name} is no word")

    def _add(self, word: Word) -> Word:
        if word.name in self.words:
            raise TypeError(f"the word {word.name} is defined twice")
        self.words[word.name] = word
        return word

    def _filtered(self, word: Word, fits: Callable[..., bool] | None) -> Word:
        word.function = fits
        word.passed = [at for name, at in word.places.items() if name not in _UNFILTERED]
        if any(word.params[at].kind not in _PLAIN for at in word.passed):
            raise TypeError(f"{word.name} may only be narrowed by plain values")
        return self._add(word)

    def _decorator(self, word: Word) -> Callable[[F], F]:
        word.passed = [at for name, at in word.places.items() if name not in word.outcomes]
        self._add(word)

        def define(function: F) -> F:
            word.function = function
            return function

        return define


_UNFILTERED = ("who", "amount", "for")
_PLAIN = (Kind.NUMBER, Kind.SWITCH, Kind.TERM, Kind.ID)
