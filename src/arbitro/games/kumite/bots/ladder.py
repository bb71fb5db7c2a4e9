"""Kumite's bots by name."""

from collections.abc import Callable

from arbitro.core.bot import Bot
from arbitro.games.kumite.bots.expert import Expert
from arbitro.games.kumite.bots.judgement import KumiteJudge, Player
from arbitro.games.kumite.bots.novice import Novice
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.bots.tricks import Holder, LieDown, Runner
from arbitro.games.kumite.bots.weights import STYLE


def ladder() -> dict[str, Callable[[], Bot]]:
    return {
        "novice": lambda: Player(Novice()),
        "standard": lambda: Player(KumiteJudge(Style())),
        "expert-fast": lambda: Expert(KumiteJudge(Style(**STYLE)), 180),
        "expert": lambda: Expert(KumiteJudge(Style(**STYLE)), 2000),
        "trick-run": lambda: Player(Runner()),
        "trick-lie-down": lambda: Player(LieDown()),
        "trick-hold": lambda: Player(Holder()),
    }
