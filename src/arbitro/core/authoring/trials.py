"""A position in which an owner can try out one of his entries."""

from dataclasses import dataclass, field

from arbitro.core.basics import Json


@dataclass(frozen=True)
class Trial:
    sides: tuple[str, str]
    position: Json
    """As in a scenario."""
    entries: Json = field(default_factory=dict)
    """By section, entries to use in place of the pack's, such as a player who is lent a skill."""
