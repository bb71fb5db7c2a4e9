"""The novice, and the cheap tricks that the rules and the standard bot must withstand."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.games.kumite.bots.judgement import KumiteJudge, as_bout
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.rules import offers
from arbitro.games.kumite.rules.pushes import facing_rival
from arbitro.games.kumite.rules.state import Bout

_UNKNOWN_TO_A_NOVICE: Final = ["guard", "momentum", "struggle", "drop"]


class Novice(KumiteJudge):
    """Rushes in, ignores the edge, spends every AP, hoards dead cards and forgets to defend."""

    def __init__(self) -> None:
        super().__init__(Style(caution=0.0, closeness=3.0, defence=0.0, edge=0.0, ring_out=0.0))

    def policy(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        kind = prompt.kind
        if kind == "mat" or kind == "give-way":
            return rng.choice(prompt.options())
        if kind == "mulligan" or (kind == "defend" and rng.below(2) == 0):
            return prompt.default()
        if kind == "discard" and rng.below(5) > 0:
            return prompt.default()
        ranking, blurred = self.rank(as_bout(state), prompt), Ranking()
        for index, action in enumerate(ranking.actions):
            if action.kind not in _UNKNOWN_TO_A_NOVICE:
                # Any card that can be played looks much like any other.
                whim = 1.5 * rng.random() if "card" in action.args and kind != "discard" else 0.0
                blurred.offer(action, ranking.scores[index] + whim)
        return blurred.best()


class Runner(KumiteJudge):
    """Fights until it leads on damage, and then runs and recovers until the bell."""

    def __init__(self) -> None:
        super().__init__(Style())
        self.fleeing = KumiteJudge(Style(caution=4.0, closeness=-8.0))

    def rank(self, bout: Bout, prompt: Prompt) -> Ranking:
        fighter = bout.fighter(prompt.seat)
        if prompt.kind != "turn" or fighter.dealt <= bout.rival(fighter).dealt:
            return super().rank(bout, prompt)
        ranking = self.fleeing.rank(bout, prompt)
        trapped = fighter.down or bout.is_held(fighter)
        for index, action in enumerate(ranking.actions):
            if action is offers.RECOVER and not trapped:
                ranking.scores[index] += 3.0
            elif action is offers.GUARD:
                ranking.scores[index] -= 3.0
        return ranking


class LieDown(KumiteJudge):
    """Closes in, drops, never gets up, and does the best that can be done from the floor."""

    def __init__(self) -> None:
        super().__init__(Style())

    def rank(self, bout: Bout, prompt: Prompt) -> Ranking:
        ranking, fighter = super().rank(bout, prompt), bout.fighter(prompt.seat)
        if prompt.kind != "turn":
            return ranking
        if fighter.down:
            for index, action in enumerate(ranking.actions):
                if action.kind == "rise":
                    ranking.scores[index] -= 100.0
            return ranking
        drop = offers.DROPS[facing_rival(bout, fighter)]
        last_chance = ranking.best() is offers.END_TURN or (
            fighter.ap == bout.rules.posture_cost and ranking.best().kind not in ("step", "turn")
        )
        if last_chance and drop in prompt.options():
            ranking.offer(drop, 100.0)
        return ranking


class Holder(KumiteJudge):
    """Digs for holds, takes one whenever it can, and hates to risk it on any other attack."""

    def __init__(self) -> None:
        super().__init__(Style(closeness=2.0, holding=6.0))

    def rank(self, bout: Bout, prompt: Prompt) -> Ranking:
        ranking, cards = super().rank(bout, prompt), bout.library.cards
        for index, action in enumerate(ranking.actions):
            if action.kind == "discard":
                card = cards[action.text("card")]
                ranking.scores[index] += -1.0 if card.hold else 0.7 if card.is_attack else 0.0
        return ranking
