"""What runs in the worker processes. Each keeps the last few matches and contents that it read."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from arbitro.bots import make_bot
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.errors import ArbitroError, RecordError
from arbitro.core.flow import input_to_json
from arbitro.core.record import Record
from arbitro.core.rules import Content, Setup
from arbitro.core.view import View
from arbitro.games import find_game
from arbitro.review import puzzles
from arbitro.review.hints import Advice, advise
from arbitro.review.timeline import Timeline
from arbitro.server.matches import contents
from arbitro.server.review.models import Posing, PuzzleAnswer, PuzzlePosition, PuzzleProposal

T = TypeVar("T")


@lru_cache(maxsize=4)
def _timeline(file: bytes) -> Timeline:
    record = Record.read(file)
    record.content.pop("pictures", None)
    return Timeline(record)


def on_record(work: Callable[[Timeline], T], file: bytes) -> T:
    return work(_timeline(file))


def content_text(limit: int, timeline: Timeline) -> str:
    text = contents.compact(timeline.setup.content.to_json())
    if len(text) > limit:
        raise RecordError("record-content-too-large", kilobytes=limit >> 10)
    return text


def point_to_play_on(events: int, timeline: Timeline) -> Json:
    """What a new match needs in order to begin at the first decision after so many events."""
    if not timeline.decisions:
        raise RecordError("review-nothing-to-play")
    decision, record = timeline.decision_after(events), timeline.record
    return {
        **record.model_dump(include={"game", "sides", "options", "position"}),
        "seat": decision.seat,
        "inputs": [input_to_json(answer) for answer in timeline.inputs[: decision.before.inputs]],
    }


@lru_cache(maxsize=4)
def _content(game_id: str, content: int | str) -> Content:
    """An edition of the house content, or else the text of any other."""
    if isinstance(content, int):
        return puzzles.house_content(game_id, content)
    return find_game(game_id).load_stored(contents.parsed(content)[0])


@dataclass(frozen=True)
class HintTask:
    """It holds the whole position, and advises from the seat's view alone."""

    game: str
    content: str
    sides: tuple[str, str]
    state: Json
    inputs: list[Any]

    def _view(self) -> View:
        setup = Setup(_content(self.game, self.content), self.sides)
        return puzzles.view_at(setup, self.state, self.inputs)

    def explained(self) -> Advice:
        return advise(self._view())

    def quick(self) -> Advice:
        game = find_game(self.game)
        bot = make_bot(game, "standard" if "standard" in game.bots() else "random", 0)
        return Advice(bot.choose(self._view()).to_json(), {}, {})


@contextmanager
def _posed(given: Posing) -> Iterator[View]:
    """A puzzle comes from a browser, so its state may be one that no rule could lead to."""
    puzzle = given.puzzle
    try:
        content = _content(puzzle.game, given.content or puzzle.content)
        yield puzzles.view_at(Setup(content, puzzle.sides), puzzle.state, puzzle.inputs)
    except ArbitroError:
        raise
    except Exception as error:
        raise ArbitroError("puzzle-damaged") from error


def pose(given: Posing) -> PuzzlePosition:
    with _posed(given) as view:
        setup, prompt = view.setup, view.own_prompt()
        return PuzzlePosition.model_validate(
            {
                "seat": view.seat,
                "players": [
                    {"name": "", "side": side, "bot": None, "seated": True} for side in setup.sides
                ],
                "details": contents.Edition(setup.content).details(setup.sides, None),
                "board": view.board,
                "hand": view.hand,
                "prompt": {
                    "seat": view.seat,
                    "kind": prompt.kind,
                    "rule": prompt.rule,
                    "params": view.params,
                },
                "controls": find_game(setup.game.id).controls(view),
            }
        )


def preview(given: PuzzleProposal) -> Json:
    with _posed(given) as view:
        return find_game(given.puzzle.game).preview(view, Action.from_json(given.action))


def grade(given: PuzzleAnswer) -> puzzles.PuzzleGrade:
    with _posed(given) as view:
        return puzzles.grade(given.puzzle, view, list(map(Action.from_json, given.actions)))
