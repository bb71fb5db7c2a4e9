"""Names and figures for one run, in one language."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from arbitro.core.basics import SEAT_NAMES, Json
from arbitro.core.errors import ArbitroError
from arbitro.core.game import settled_names
from arbitro.core.language import MissingMessageError, say
from arbitro.core.numbers import number, percent
from arbitro.core.rules import Setup
from arbitro.lab.analysis.findings import ENDING, Change
from arbitro.lab.analysis.stats import Estimate
from arbitro.lab.plan import Plan, Version

NOTHING = "–"


class Wording:
    def __init__(self, plan: Plan, language: str) -> None:
        self.plan = plan
        self.language = language
        self._sides: dict[str, str] = {}
        self._cards: dict[str, str] = {}
        for content in plan.contents():
            catalogue = content.game.catalogue(content.built, language)
            self._sides |= _names(catalogue["sides"])
            self._cards |= _names(catalogue["cards"])
        self._pool = plan.pool()
        self._glossary = self._setup(plan.first).glossary(language)

    def _setup(self, number: int) -> Setup:
        return Setup(self.plan.contents()[-1], self.plan.sides(number, self._pool))

    def __call__(self, code: str, /, **params: Any) -> str:
        return say(self.language, code, params)

    def term(self, name: str) -> str:
        """The game's own message `GAME-lab-NAME`, if it has one, or else `lab-NAME`."""
        return self._first_of(f"{self.plan.game}-lab-{name}", f"lab-{name}") or name

    @property
    def game(self) -> str:
        return self._first_of(f"{self.plan.game}-title") or self.plan.game

    def listed(self, names: Iterable[str]) -> str:
        from babel.lists import format_list

        return format_list(list(names), locale=self.language)

    def _first_of(self, *codes: str) -> str | None:
        for code in codes:
            with suppress(MissingMessageError):
                return self(code)
        return None

    def _game_word(self, kind: str, name: str) -> str:
        prefix = f"{self.plan.game}-{kind}-"
        return self._first_of(prefix + name.replace("_", "-"), prefix + name) or name

    def side(self, side: str) -> str:
        return self._sides.get(side, side)

    def card(self, card: str) -> str:
        return self._cards.get(card, card)

    def ability(self, key: str) -> str:
        return self._glossary.get("ability", {}).get(key, key)

    @property
    def settled(self) -> list[str]:
        """The names of the entries that are left out, because only people can play them."""
        found = [settled_names(content, self.language) for content in self.plan.contents()]
        return list({key: name for names in found for key, name in names.items()}.values())

    def count(self, name: str) -> str:
        return self._game_word("count", name)

    def fact(self, name: str) -> str:
        return self._game_word("fact", name)

    def fact_value(self, fact: str, value: str) -> str:
        if fact == ENDING:
            return self._game_word(ENDING, value)
        return self._glossary.get(fact, {}).get(value) or self._game_word(fact, value)

    def bot(self, seat: int) -> str:
        return self.plan.bots[seat]

    def version(self, version: Version) -> str:
        name = version.pack or self("lab-house-content")
        rules = ", ".join(f"{key}={_literal(value)}" for key, value in version.rules.items())
        return f"{name} ({rules})" if rules else name

    def measure(self, change: Change) -> str:
        if change.kind == "side":
            return self.side(change.name)
        if change.kind == "count":
            return self.count(change.name)
        return self.term("draws" if change.kind == "draws" else f"{change.kind}-score")

    def forfeit(self, forfeit: Json) -> str:
        params = dict(forfeit["params"])
        if "refusal" in params:
            refusal = params["refusal"]
            error = ArbitroError(refusal["code"], refusal["rule"], **refusal["params"])
            names = self._setup(forfeit["match"]).glossary(self.language)
            params["refusal"] = error.message(self.language, names)
        return self(
            "lab-forfeit",
            number=str(forfeit["match"]),
            name=forfeit["bot"],
            place=SEAT_NAMES[forfeit["seat"]],
            reason=self(forfeit["code"], **params),
        )

    def number(self, value: float, digits: int = 0, signed: bool = False) -> str:
        return number(value, self.language, digits, signed)

    def percent(self, estimate: Estimate, digits: int = 1) -> str:
        return percent(estimate.value, self.language, digits) if estimate.n else NOTHING

    def span(
        self, estimate: Estimate, scale: int = 100, digits: int = 1, signed: bool = False
    ) -> str:
        """The interval alone."""
        if estimate.n == 0 or (estimate.n == 1 and estimate.low == estimate.high):
            return NOTHING
        low, high = (
            self.number(scale * end, digits, signed) for end in (estimate.low, estimate.high)
        )
        return self("lab-from-to", low=low, high=high) if signed else f"{low}–{high}"


def _names(entries: Iterable[Json]) -> dict[str, str]:
    """Two entries of a pack may share a name, and must still be told apart."""
    names = {entry["id"]: entry["name"] for entry in entries}
    taken = Counter(names.values())
    return {key: f"{name} ({key})" if taken[name] > 1 else name for key, name in names.items()}


def _literal(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
