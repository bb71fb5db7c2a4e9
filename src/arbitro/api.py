"""The public Python API: a thin, lasting face on the engine."""

import secrets
import sys
from collections.abc import Mapping
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Any, cast

from arbitro.bots import make_bot
from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HOME, NOBODY, Json
from arbitro.core.bot import Bot
from arbitro.core.chance import Chance, SeededChance
from arbitro.core.content import checked
from arbitro.core.driver import Driver, Keep
from arbitro.core.errors import ArbitroError, IllegalActionError, MalformedActionError
from arbitro.core.evaluator import WIN, for_seat
from arbitro.core.language import LANGUAGES, say
from arbitro.core.playout import Playout
from arbitro.core.record import Record, reopen
from arbitro.core.rng import Rng, derive_seed
from arbitro.core.rules import Content, Setup, draw_sides
from arbitro.core.stored_view import StoredView
from arbitro.core.view import View
from arbitro.games import find_game
from arbitro.workshop.files import replace_file
from arbitro.workshop.packs import read_pack

__all__ = [
    "AWAY",
    "HOME",
    "Action",
    "ArbitroError",
    "Bot",
    "IllegalActionError",
    "MalformedActionError",
    "Match",
    "View",
    "evaluate",
    "house_bot",
    "odds",
    "preview",
    "view_from_snapshot",
]

File = str | PathLike[str]


def _rng(seed: int | None) -> Rng:
    return Rng(secrets.randbits(62) if seed is None else seed)


def _content(game: str, pack: File | None) -> Content:
    found = find_game(game)
    if pack is None:
        return found.house
    content = read_pack(Path(pack)).content
    if content.game is not found:
        raise ArbitroError("api-pack-of-other-game", pack_game=content.game.id, wanted=game)
    return content


def _seat(seat: int) -> int:
    if seat not in (HOME, AWAY):
        raise ArbitroError("api-unknown-seat", value=repr(seat))
    return seat


class Match:
    """A match of "takkure" or "kumite". A side that is not named is drawn from the seed."""

    def __init__(
        self,
        game: str,
        home: str | None = None,
        away: str | None = None,
        *,
        seed: int | None = None,
        pack: File | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        content, rng = _content(game, pack), _rng(seed)
        setup = Setup(
            content, draw_sides(content.sides, home, away, rng.choice), dict(options or {})
        )
        self._match: Playout | Driver = Playout(setup, SeededChance(rng))

    @property
    def _driver(self) -> Driver:
        """Views, copies and the log slow every step, so they are kept only once one is wanted."""
        if isinstance(self._match, Playout):
            self._match = self._match.driver()
        return self._match

    @classmethod
    def _around(cls, driver: Driver) -> "Match":
        match = cls.__new__(cls)
        match._match = driver
        return match

    @classmethod
    def load(cls, file: File, *, seed: int | None = None, rewind: bool = False) -> "Match":
        """Open a record. If today's rules contradict it, `rewind` drops its last moves."""
        record = Record.read(Path(file).read_bytes())
        return cls._around(reopen(record, find_game(record.game), SeededChance(_rng(seed)), rewind))

    @classmethod
    def imagine(cls, view: View, *, seed: int | None = None) -> "Match":
        """A match to search in: all that the view knows, with the hidden cards guessed."""
        rng = _rng(seed)
        position = view.imagine(rng)
        chance = SeededChance(rng)
        return cls._around(
            Driver(view.setup, position.checkpoint, position, chance, Keep.INPUTS, False)
        )

    @property
    def game(self) -> str:
        return self._match.setup.game.id

    @property
    def sides(self) -> tuple[str, str]:
        return self._match.setup.sides

    @property
    def over(self) -> bool:
        return self._match.state.over

    @property
    def winner(self) -> int | None:
        """`HOME` or `AWAY`; None for a draw, and until the match is over."""
        winner = self._match.state.winner
        return None if winner == NOBODY else winner

    @property
    def to_act(self) -> int | None:
        """The seat that must decide; None once the match is over."""
        prompt = self._match.prompt
        return None if prompt is None else prompt.seat

    @property
    def actions(self) -> list[Action]:
        """Legal actions for `to_act`. Where coordinates are free, these are sensible candidates."""
        prompt = self._match.prompt
        return [] if prompt is None else list(prompt.options())

    def view(self, seat: int | None = None) -> View:
        """What a seat may know. With no seat, what a spectator may."""
        return self._driver.view(NOBODY if seat is None else _seat(seat))

    def apply(self, action: Action) -> None:
        """Act for `to_act`, and play on to the next decision. A refusal changes nothing."""
        if not isinstance(action, Action):
            raise MalformedActionError("api-not-an-action", value=repr(action)[:80])
        self._match.apply(action)

    def concede(self, seat: int) -> None:
        self._driver.concede(_seat(seat))

    def copy(self, *, seed: int | None = None) -> "Match":
        """An independent match. It will roll the same dice, unless given a seed of its own."""
        driver = self._driver.copy()
        if seed is not None:
            driver.chance = SeededChance(Rng(seed))
        return self._around(driver)

    def play(
        self, home: Bot | str | None = None, away: Bot | str | None = None, *, seed: int = 0
    ) -> "Match":
        """Let bots play until the end, or until a seat with no bot must decide."""
        match = self._match
        bots = [
            make_bot(find_game(self.game), bot, derive_seed(seed, seat, len(match.inputs)))
            if isinstance(bot, str)
            else bot
            for seat, bot in enumerate((home, away))
        ]
        if isinstance(match, Playout) and isinstance(home, str) and isinstance(away, str):
            match.play(cast(list[Bot], bots), sys.maxsize)
        while (seat := self.to_act) is not None and (bot := bots[seat]) is not None:
            self.apply(bot.choose(self._driver.view(seat)))
        return self

    def log(self, seat: int | None = None, language: str = "en") -> list[str]:
        """What has happened, in words, as a seat or a spectator saw it."""
        if language not in LANGUAGES:
            raise ArbitroError("api-unknown-language", name=language, choices=list(LANGUAGES))
        names = self._driver.setup.glossary(language)
        viewer = NOBODY if seat is None else _seat(seat)
        seen = (event.seen_by(viewer) for event in self._driver.events)
        return [say(language, event["code"], event["params"], names) for event in seen]

    def save(self, file: File) -> None:
        """Write a record. It holds both hands, so it is not for a rival's eyes."""
        driver = self._driver
        if driver.keep == Keep.INPUTS:
            raise ArbitroError("api-imagined-match")
        if driver.keep != Keep.FILM:
            # Filming every board is slow, so it waits until somebody wants the record.
            driver = Driver.resume(
                driver.setup, driver.origin, driver.inputs, None, Chance(), Keep.FILM
            )
        replace_file(Path(file), Record.of(driver).dumps().encode())

    def __repr__(self) -> str:
        return f"<Match of {self.game}: {' v '.join(self.sides)}>\n{self}"

    def __str__(self) -> str:
        return str(self.view())

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()


def house_bot(game: str, name: str, *, seed: int = 0) -> Bot:
    """One of the bots that ship, such as `standard`, to play with or to build on."""
    return make_bot(find_game(game), name, seed)


def evaluate(view: View, *, samples: int = 32, seed: int = 0) -> float:
    """The seat's expected score, from 0 to 1, by what it knows. For a spectator, home's."""
    evaluator = find_game(view.setup.game.id).evaluator()
    score = evaluator.of_view(view, Rng(seed), max(samples, 1))
    return for_seat(score, HOME if view.seat == NOBODY else view.seat) / WIN


def view_from_snapshot(snapshot: Json) -> View:
    """The view in an answer to `GET /api/matches/{id}?with_view=true`."""
    if not snapshot.get("view"):
        raise ArbitroError("api-snapshot-without-view")
    stored = checked(StoredView, snapshot["view"])
    game = find_game(stored.game)
    if stored.rules_version != game.rules_version:
        raise ArbitroError("api-snapshot-other-rules")
    return stored.restored(game)


def preview(view: View, action: Action) -> Json:
    """What an action would do, with its exact odds, from what the view knows."""
    return find_game(view.setup.game.id).preview(view, action)


def odds(game: str, roll: str, /, **question: object) -> Json:
    """As `arbitro odds`, with `Fraction`s: `odds("takkure", "test", target=7)["success"]`."""
    calculators = find_game(game).calculators()
    if roll not in calculators:
        raise ArbitroError("api-unknown-roll", name=roll, choices=list(calculators))
    calculator = calculators[roll]
    return _exact(calculator.answer(checked(calculator.question, question)))


def _exact(answer: Json) -> Json:
    return {
        name: _exact(value) if isinstance(value, dict) else Fraction(value)
        for name, value in answer.items()
    }
