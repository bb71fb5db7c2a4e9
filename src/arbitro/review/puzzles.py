"""Decisions posed again: a player's own mistakes, and the puzzles that each game ships."""

import hashlib
import json
from dataclasses import replace
from functools import cache

from pydantic import TypeAdapter

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.errors import ArbitroError
from arbitro.core.flow import input_to_json
from arbitro.core.language import say
from arbitro.core.reviewer import Plan
from arbitro.core.rules import Content, Setup
from arbitro.core.stored_view import restored_position
from arbitro.core.view import View
from arbitro.games import find_game, find_reviewer
from arbitro.review.comparing import Gap, Trials
from arbitro.review.explaining import Explanation
from arbitro.review.judging import is_clear
from arbitro.review.models import Comparison, Puzzle, in_each_language
from arbitro.review.timeline import Decision, Timeline
from arbitro.workshop.houses import houses

PUZZLES = TypeAdapter(list[Puzzle])


class PuzzleGrade(Comparison):
    """After a right answer, `better` is that answer and `played` is a tempting, worse one."""

    right: bool


@cache
def shipped(game_id: str) -> list[Puzzle]:
    path = find_game(game_id).folder / "review" / "puzzles.json"
    return PUZZLES.validate_json(path.read_bytes()) if path.exists() else []


def house_content(game_id: str, edition: int) -> Content:
    for house in houses(find_game(game_id)):
        if house.edition == edition:
            return house.content
    raise ArbitroError("puzzle-gone")


def of_decision(timeline: Timeline, decision: Decision, best: Plan, worse: Plan) -> Puzzle:
    """Unless its content is the house's, `content` is empty, for the caller to fill in."""
    setup, point = timeline.setup, decision.before
    state = timeline.game.store(point.checkpoint.state)
    inputs = [input_to_json(answer) for answer in point.since]
    editions = [h.edition for h in houses(timeline.game) if h.content.data == setup.content.data]

    def title(language: str) -> str:
        when = timeline.reviewer.when(point.checkpoint.state, language)
        params = {"seat": decision.seat, "rival_seat": 1 - decision.seat, "when": when}
        return say(language, "puzzle-title", params, setup.glossary(language))

    return Puzzle.model_validate(
        {
            "id": hashlib.sha256(json.dumps([state, inputs]).encode()).hexdigest()[:12],
            "game": timeline.game.id,
            "title": in_each_language(title),
            "content": editions[0] if editions else "",
            "sides": setup.sides,
            "state": state,
            "inputs": inputs,
            "best": [action.to_json() for action in best],
            "worse": [action.to_json() for action in worse],
        }
    )


def view_at(setup: Setup, state: Json, inputs: list[Json | list[int] | str]) -> View:
    """That of the seat which must decide, after a stored checkpoint and the inputs since."""
    position = restored_position(setup.content, state, inputs)
    if position.prompt is None:
        raise ArbitroError("puzzle-damaged")
    return View(setup, position, position.prompt.seat)


def grade(puzzle: Puzzle, view: View, answer: Plan) -> PuzzleGrade:
    """The puzzle's own answers keep their verdicts, whatever today's evaluator makes of them.

    Any other, such as a run to a point of the player's own, is right if it is about as good.
    """
    reviewer, prompt = find_reviewer(puzzle.game), view.own_prompt()
    first = prompt.accept(answer[0])
    answer = [first, *answer[1:]]
    best, worse = (
        [prompt.accept(Action.from_json(plan[0])), *map(Action.from_json, plan[1:])]
        for plan in (puzzle.best, puzzle.worse)
    )
    trials, count = Trials(reviewer, view, 0), reviewer.playouts

    def outcome(right: bool, better: Plan, played: Plan) -> PuzzleGrade:
        explanation = Explanation.of(trials, better, played, count)
        if not right:
            # It was judged with its best sequel, which he did not play.
            explanation = replace(explanation, worse=answer)
        return PuzzleGrade(right=right, **dict(explanation.comparison()))

    close = reviewer.alike(first, best[0]) and not reviewer.alike(best[0], worse[0])
    if (first == best[0] or close) and answer[1:] == best[1 : len(answer)]:
        return outcome(True, best, worse)
    own = [plan for plan in trials.plans([answer]) if plan[: len(answer)] == answer]
    [(plan, _)] = trials.best_of([own], count)
    if first == worse[0] or (puzzle.only and first != best[0] and first in view.actions):
        return outcome(False, best, plan)
    ours, theirs, worst = trials.run([best, plan, worse], count)
    behind, tempting = Gap.between(ours, theirs), Gap.between(ours, worst)
    if is_clear(behind, reviewer.least_mistake) or behind.lead > tempting.lead / 2:
        return outcome(False, best, plan)
    return outcome(True, plan, worse)
