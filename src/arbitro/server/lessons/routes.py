"""Lessons keep nothing on the server: each request carries the learner's replies so far."""

from typing import Any

from fastapi import APIRouter

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.errors import IllegalActionError
from arbitro.core.game import Game
from arbitro.scenarios.lessons import Lesson, find_lesson, lessons_of
from arbitro.server.http.dependencies import TheGame
from arbitro.server.http.markdown import parse, prose
from arbitro.server.matches import snapshots
from arbitro.server.matches.requests import LessonProgress, LessonProposal
from arbitro.server.matches.responses import LessonInfo, LessonState

router = APIRouter(prefix="/api/games/{game}/lessons", tags=["lessons"])


def _resumed(game: Game[Any, Any], lesson_id: str, progress: LessonProgress) -> Lesson:
    replies = [None if reply is None else Action.from_json(reply) for reply in progress.replies]
    return Lesson(find_lesson(game.id, lesson_id), replies)


def _info(lesson_id: str, lesson: Lesson) -> LessonInfo:
    scenario = lesson.scenario
    return LessonInfo(
        id=lesson_id, title=scenario.title, summary=scenario.summary, stops=lesson.stops
    )


@router.get("")
def list_lessons(game: TheGame) -> list[LessonInfo]:
    return [_info(name, Lesson(scenario)) for name, scenario in lessons_of(game.id).items()]


@router.post("/{lesson_id}")
def play_lesson(game: TheGame, lesson_id: str, progress: LessonProgress) -> LessonState:
    """Where the replies lead. A wrong one is refused, as an illegal action is in a match."""
    lesson = _resumed(game, lesson_id, progress)
    step, wanted = lesson.step, lesson.wanted
    say = None if step is None else step.say
    return LessonState(
        lesson=_info(lesson_id, lesson),
        complete=step is None,
        say=say,
        prose={language: prose(parse(text)) for language, text in say or ()},
        wanted=None if wanted is None else wanted.to_json(),
        adjusted=lesson.adjusted,
        snapshot=snapshots.of_lesson(lesson_id, lesson, len(progress.replies), progress.cursor),
    )


@router.post("/{lesson_id}/preview")
def preview_in_lesson(game: TheGame, lesson_id: str, proposal: LessonProposal) -> Json:
    lesson = _resumed(game, lesson_id, proposal)
    view = lesson.driver.view(lesson.seat)
    if view.default is None:
        raise IllegalActionError("not-your-turn")
    return game.preview(view, Action.from_json(proposal.action))
