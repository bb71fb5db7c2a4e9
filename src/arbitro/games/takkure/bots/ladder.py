"""Takkure's bots by name."""

from collections.abc import Callable

from arbitro.core.bot import Bot
from arbitro.games.takkure.bots.answers import CoachBot
from arbitro.games.takkure.bots.hiding import HideWhenAhead
from arbitro.games.takkure.bots.judgement import Coach
from arbitro.games.takkure.bots.levels import Expert, Novice
from arbitro.games.takkure.bots.tricks import Cager, KeepAwayWhenAhead, Sprinter


def ladder() -> dict[str, Callable[[], Bot]]:
    return {
        "novice": lambda: CoachBot(Novice(width=0)),
        "standard": lambda: CoachBot(Coach()),
        "expert-fast": lambda: CoachBot(Expert(shortlist=12, depth=1, inner_width=0)),
        "expert": lambda: CoachBot(Expert(shortlist=24, depth=2, inner_width=1)),
        "trick-sprint": lambda: CoachBot(Sprinter()),
        "trick-cage": lambda: CoachBot(Cager()),
        "trick-sit": lambda: CoachBot(KeepAwayWhenAhead()),
        "trick-corner": lambda: CoachBot(HideWhenAhead()),
    }
