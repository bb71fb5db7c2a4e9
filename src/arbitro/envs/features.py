"""Writes an observation as a flat list of numbers."""

from array import array
from collections.abc import Iterable


class Choices:
    """Names that each have a place of their own in an observation."""

    def __init__(self, names: Iterable[str]) -> None:
        self.places = {name: place for place, name in enumerate(names)}


class Features:
    """An encoding makes the same calls in the same order, whatever the position.

    With no `values` to write into, it only collects the names, and so learns their number.
    """

    def __init__(self, values: "array[float] | None" = None, start: int = 0) -> None:
        self.names: list[str] = []
        self.size = start
        self._values = values
        self._owner = ""

    def about(self, owner: str) -> None:
        """Whose the next features are, as in `me.`."""
        self._owner = owner

    def number(self, name: str, value: float) -> None:
        if self._values is None:
            self.names.append(self._owner + name)
        elif value != 0.0:
            self._values[self.size] = value
        self.size += 1

    def flag(self, name: str, value: bool) -> None:
        self.number(name, 1.0 if value else 0.0)

    def one_of(self, name: str, value: str, choices: Choices) -> None:
        if self._values is None:
            self.names += [f"{self._owner}{name}={choice}" for choice in choices.places]
        elif (place := choices.places.get(value)) is not None:
            self._values[self.size + place] = 1.0
        self.size += len(choices.places)

    def counts(self, name: str, items: list[str], choices: Choices) -> None:
        if self._values is None:
            self.names += [f"{self._owner}{name}:{choice}" for choice in choices.places]
        else:
            for item in items:
                if (place := choices.places.get(item)) is not None:
                    self._values[self.size + place] += 1.0
        self.size += len(choices.places)
