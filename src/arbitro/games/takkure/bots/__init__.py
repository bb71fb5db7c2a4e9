"""Takkure's own bots."""

from collections.abc import Callable

from arbitro.core.bot import Bot

BOTS: dict[str, Callable[[], Bot]] = {}
