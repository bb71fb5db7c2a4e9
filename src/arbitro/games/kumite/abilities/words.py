"""Kumite's whole table of words. Each module below adds its own as it is imported."""

from arbitro.games.kumite.abilities import cards, fighters, reading, rolls
from arbitro.games.kumite.abilities.table import WORDS

__all__ = ["WORDS", "cards", "fighters", "reading", "rolls"]

WORDS.check()
