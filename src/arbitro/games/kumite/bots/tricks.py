"""The cheap tricks that the rules and the standard bot must withstand."""

from arbitro.core.flow import Prompt
from arbitro.games.kumite.bots.judgement import KumiteJudge
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.rules import actions, offers
from arbitro.games.kumite.rules.pushes import facing_rival
from arbitro.games.kumite.rules.state import Bout
from arbitro.games.kumite.rules.vocabulary import PromptKind


class Runner(KumiteJudge):
    """Fights until it leads on damage, and then runs and recovers until the bell."""

    def __init__(self) -> None:
        super().__init__(Style())
        self.fleeing = KumiteJudge(Style(caution=4.0, closeness=-8.0))

    def rank(self, bout: Bout, prompt: Prompt) -> Ranking:
        fighter = bout.fighter(prompt.seat)
        if prompt.kind != PromptKind.TURN or fighter.dealt <= bout.rival(fighter).dealt:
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
        if prompt.kind != PromptKind.TURN:
            return ranking
        if fighter.down:
            for index, action in enumerate(ranking.actions):
                if action.is_a(actions.Rise):
                    ranking.scores[index] -= 100.0
            return ranking
        drop = offers.DROPS[facing_rival(bout, fighter)]
        best = ranking.best()
        moves = best.is_a(actions.Step) or best.is_a(actions.Turn)
        last_chance = best is offers.END_TURN or (
            fighter.ap == bout.rules.posture_cost and not moves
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
            if action.is_a(actions.Discard):
                card = cards[action.read(actions.Discard)["card"]]
                ranking.scores[index] += -1.0 if card.hold else 0.7 if card.is_attack else 0.0
        return ranking
