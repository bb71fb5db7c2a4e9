"""Kumite's bots by name."""

from collections.abc import Callable

from arbitro.bots.judge import PolicyBot
from arbitro.core.bot import Bot
from arbitro.games.kumite.bots.expert import Expert
from arbitro.games.kumite.bots.judgement import KumiteJudge
from arbitro.games.kumite.bots.novice import Novice
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.bots.tricks import Holder, LieDown, Runner
from arbitro.games.kumite.bots.weights import STYLE


def ladder() -> dict[str, Callable[[], Bot]]:
    return {
        "novice": lambda: PolicyBot(Novice()),
        "standard": lambda: PolicyBot(KumiteJudge(Style())),
        "expert-fast": lambda: Expert(KumiteJudge(Style(**STYLE)), 180),
        "expert": lambda: Expert(KumiteJudge(Style(**STYLE)), 2000),
        "trick-run": lambda: PolicyBot(Runner()),
        "trick-lie-down": lambda: PolicyBot(LieDown()),
        "trick-hold": lambda: PolicyBot(Holder()),
    }
