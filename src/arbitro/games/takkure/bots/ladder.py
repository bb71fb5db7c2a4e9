"""Takkure's bots by name."""

from collections.abc import Callable

from arbitro.bots.judge import PolicyBot
from arbitro.core.bot import Bot
from arbitro.games.takkure.bots.hiding import HideWhenAhead
from arbitro.games.takkure.bots.judgement import Coach
from arbitro.games.takkure.bots.levels import Expert, Novice
from arbitro.games.takkure.bots.tricks import Cager, KeepAwayWhenAhead, Sprinter


def ladder() -> dict[str, Callable[[], Bot]]:
    return {
        "novice": lambda: PolicyBot(Novice(width=0)),
        "standard": lambda: PolicyBot(Coach()),
        "expert-fast": lambda: PolicyBot(Expert(shortlist=12, depth=1, inner_width=0)),
        "expert": lambda: PolicyBot(Expert(shortlist=24, depth=2, inner_width=1)),
        "trick-sprint": lambda: PolicyBot(Sprinter()),
        "trick-cage": lambda: PolicyBot(Cager()),
        "trick-sit": lambda: PolicyBot(KeepAwayWhenAhead()),
        "trick-corner": lambda: PolicyBot(HideWhenAhead()),
    }
