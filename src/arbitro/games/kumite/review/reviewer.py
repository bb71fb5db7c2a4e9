"""Kumite's plans are compared at the end of the round, when both fighters have had their turn."""

from arbitro.bots.search import follow
from arbitro.core.basics import Json
from arbitro.core.language import say
from arbitro.core.reviewer import Figure, Plan, Reviewer
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.core.view import View
from arbitro.games.kumite.bots.judgement import KumiteJudge, as_bout
from arbitro.games.kumite.bots.style import KEEN
from arbitro.games.kumite.review import diagrams, wording
from arbitro.games.kumite.rules.grid import margin
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Mark, PromptKind

_PREPARING = ("step", "turn", "momentum", "rise", "drop")
_LONGEST_PLAN = 8
_JUDGE = KumiteJudge(KEEN)


def _on_the_edge(bout: Bout, fighter: Fighter) -> bool:
    return margin(bout.rules.mat_size, fighter.x, fighter.y) <= 0


class KumiteReviewer(Reviewer):
    figures = (
        Figure("wins", 0.5, is_chance=True),
        Figure("loses", -0.5, is_chance=True),
        Figure("dealt", 0.05),
        Figure("taken", -0.05),
        Figure("healed", 0.04),
        Figure("down", -0.05, is_chance=True),
        Figure("rival-down", 0.05, is_chance=True),
        Figure("held", -0.06, is_chance=True),
        Figure("holding", 0.06, is_chance=True),
        Figure("edge", -0.025, is_chance=True),
        Figure("rival-edge", 0.025, is_chance=True),
        Figure("on-fire", 0.08, is_chance=True),
        Figure("rival-on-fire", -0.08, is_chance=True),
    )
    outcomes = frozenset(
        f"kumite-{name}"
        for name in (
            *("hit", "missed", "succeeded", "damaged", "knocked-down", "freed", "still-held"),
            *("ring-out", "lost-by-ring-out", "knocked-out", "won-on-damage"),
            *("mat-settled", "initiative", "points", "drew"),
        )
    )
    puzzle_prompts = frozenset([PromptKind.TURN, PromptKind.DEFEND])
    playouts = 80
    usual_decisions = 80

    def plans(self, view: View, rng: Rng) -> list[Plan]:
        # Only a prompt in an imagined match holds the ability that it may ask about.
        position = view.imagine(rng)
        assert position.prompt is not None
        return _JUDGE.shortlist(position.state, position.prompt, rng)

    def far_enough(self, start: State, now: State) -> bool:
        return _JUDGE.far_enough(start, now)

    def can_measure(self, start: State, now: State) -> bool:
        return as_bout(now).round > max(1, as_bout(start).round)

    def measure(self, start: State, end: State, seat: int) -> list[float]:
        before, after = as_bout(start), as_bout(end)
        own, rival, going = after.fighter(seat), after.fighter(1 - seat), not after.over
        taken = rival.dealt - before.fighter(1 - seat).dealt
        return [
            after.winner == seat,
            after.winner == 1 - seat,
            own.dealt - before.fighter(seat).dealt,
            taken,
            max(0, own.stamina + taken - before.fighter(seat).stamina) if going else 0,
            own.down,
            rival.down,
            after.is_held(own),
            after.is_held(rival),
            _on_the_edge(after, own),
            _on_the_edge(after, rival),
            Mark.ON_FIRE in own.marks,
            Mark.ON_FIRE in rival.marks,
        ]

    def with_sequel(self, view: View, plan: Plan) -> Plan:
        position, rng, plan = view.imagine(Rng(0)), Rng(0), list(plan)
        if view.prompt != PromptKind.TURN or follow(position, plan, view.seat) < len(plan):
            return plan
        while len(plan) < _LONGEST_PLAN and plan[-1].kind in _PREPARING:
            prompt = position.prompt
            if prompt is None or (prompt.seat, prompt.kind) != (view.seat, view.prompt):
                break
            plan.append(prompt.accept(self.evaluator.answer(position.state, prompt, rng)))
            position.send(plan[-1])
        return plan

    def describe(self, view: View, plan: Plan, language: str) -> str:
        return wording.describe(self.game, view, plan, language)

    def draw(self, view: View, plans: list[Plan], language: str) -> list[str]:
        return [diagrams.draw(view, plan) for plan in plans]

    def when(self, state: State, language: str) -> str:
        return say(language, "kumite-review-when", {"round": as_bout(state).round})

    def hand(self, state: State, seat: int) -> Json:
        return {"card": list(as_bout(state).fighter(seat).hand)}


REVIEWER = KumiteReviewer
