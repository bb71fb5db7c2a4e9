"""Takkure's bots by name."""

from collections.abc import Callable

from arbitro.core.bot import Bot
from arbitro.games.takkure.bots.answers import CoachBot
from arbitro.games.takkure.bots.expert import ExpertBot
from arbitro.games.takkure.bots.hiding import HideWhenAhead
from arbitro.games.takkure.bots.judgement import Coach
from arbitro.games.takkure.bots.novice import Novice
from arbitro.games.takkure.bots.search import Budget
from arbitro.games.takkure.bots.tricks import Cager, KeepAwayWhenAhead, Sprinter


def ladder() -> dict[str, Callable[[], Bot]]:
    return {
        "novice": lambda: CoachBot(Novice(width=0)),
        "standard": lambda: CoachBot(Coach()),
        "expert-fast": lambda: ExpertBot(
            Budget(width=2, appraised=16, checked=4, played_on=[2], rounds=1, samples=3)
        ),
        "expert": lambda: ExpertBot(
            Budget(width=3, appraised=150, checked=24, played_on=[16, 6, 2], rounds=3, samples=32)
        ),
        "trick-sprint": lambda: CoachBot(Sprinter()),
        "trick-cage": lambda: CoachBot(Cager()),
        "trick-sit": lambda: CoachBot(KeepAwayWhenAhead()),
        "trick-corner": lambda: CoachBot(HideWhenAhead()),
    }
