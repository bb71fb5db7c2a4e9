"""The puzzles that ship."""

from arbitro.core.action import Action
from arbitro.core.evaluator import Evaluator
from arbitro.core.reviewer import steps
from arbitro.core.rules import Setup
from arbitro.games import find_reviewer
from arbitro.review import puzzles


def view_of(puzzle):
    setup = Setup(puzzles.house_content(puzzle.game, puzzle.content), puzzle.sides)
    return puzzles.view_at(setup, puzzle.state, puzzle.inputs)


def plan(actions):
    return list(map(Action.from_json, actions))


def test_thirty_puzzles_open_and_their_answers_are_legal(game):
    """If a change of rules breaks one, run `python -m tools.mine_puzzles GAME`."""
    shipped = puzzles.shipped(game)
    assert len({puzzle.id for puzzle in shipped}) == 30
    for puzzle in shipped:
        view = view_of(puzzle)
        assert view.prompt in find_reviewer(game).puzzle_prompts
        assert puzzle.best[0] != puzzle.worse[0]
        for actions in (puzzle.best, puzzle.worse):
            assert len(list(steps(view, plan(actions)))) == len(actions)


def test_a_puzzles_verdicts_do_not_depend_on_the_evaluator(game, monkeypatch):
    reviewer, puzzle = find_reviewer(game), puzzles.shipped(game)[0]
    monkeypatch.setattr(reviewer, "playouts", 3)
    monkeypatch.setattr(reviewer, "evaluator", Evaluator())
    view = view_of(puzzle)
    assert puzzles.grade(puzzle, view, plan(puzzle.best)).right
    for wrong in (plan(puzzle.worse), [view.default]):
        assert not puzzles.grade(puzzle, view, wrong).right
