"""A match in words, for the terminal."""

from collections.abc import Iterable

from arbitro.cli.console import language, show
from arbitro.core.basics import Json
from arbitro.core.language import say
from arbitro.core.rules import Setup


def tell(setup: Setup, events: Iterable[Json]) -> None:
    """Print events as some seat sees them, each with its rule."""
    names = setup.glossary(language())
    for event in events:
        show(f"{event['rule']:>4}  {say(language(), event['code'], event['params'], names)}")
