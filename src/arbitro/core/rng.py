"""A small seeded generator that is cheap to copy, and the same everywhere, compiled or not."""

import hashlib
from typing import Final, TypeVar

from mypy_extensions import i64

T = TypeVar("T")

# L'Ecuyer's combined generator (1988). Its period is about 2e18, and no product leaves 64 bits.
_M1: Final = 2147483563
_M2: Final = 2147483399


def derive_seed(*parts: object) -> int:
    """An unrelated seed for each list of parts, such as (run's seed, match number, "dice")."""
    digest = hashlib.blake2b("/".join(map(str, parts)).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big") >> 3


class Rng:
    """For simulations and bots. A live match uses the system's secure source instead."""

    __slots__ = ("_first", "_second")

    def __init__(self, seed: int | None) -> None:
        mixed = 0 if seed is None else derive_seed(seed)
        self._first = mixed % (_M1 - 1) + 1
        self._second = mixed // _M1 % (_M2 - 1) + 1

    def copy(self) -> "Rng":
        twin = Rng(None)
        twin._first = self._first
        twin._second = self._second
        return twin

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, the limit, which is at most 2³²."""
        # Compiled, plain integers this large would be multiplied as Python objects.
        first: i64 = self._first
        second: i64 = self._second
        scale: i64 = limit
        self._first = first = first * 40014 % _M1
        self._second = second = second * 40692 % _M2
        return (first - second) % (_M1 - 1) * scale // (_M1 - 1)

    def random(self) -> float:
        return self.below(1 << 30) / (1 << 30)

    def choice(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def take(self, items: list[T]) -> T:
        """Remove one item at random, and return it."""
        return items.pop(self.below(len(items)))
