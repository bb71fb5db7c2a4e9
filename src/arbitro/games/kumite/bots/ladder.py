"""Kumite's bots by name."""

from collections.abc import Callable

from arbitro.core.bot import Bot
from arbitro.games.kumite.bots.evaluator import KumiteEvaluator
from arbitro.games.kumite.bots.expert import Expert
from arbitro.games.kumite.bots.judgement import KumiteJudge, Player
from arbitro.games.kumite.bots.novice import Novice
from arbitro.games.kumite.bots.style import KEEN, Style
from arbitro.games.kumite.bots.tricks import Holder, LieDown, Runner


def ladder() -> dict[str, Callable[[], Bot]]:
    return {
        "novice": lambda: Player(Novice()),
        "standard": lambda: Player(KumiteJudge(Style())),
        "expert-fast": lambda: Expert(KumiteJudge(KEEN), KumiteEvaluator(), 200),
        "expert": lambda: Expert(KumiteJudge(KEEN, 32), KumiteEvaluator(), 12_000),
        "trick-run": lambda: Player(Runner()),
        "trick-lie-down": lambda: Player(LieDown()),
        "trick-hold": lambda: Player(Holder()),
    }
