"""A view as JSON, to send to a bot in another process or on another machine."""

import json
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import Draw, Prompt, Roll, input_to_json
from arbitro.core.position import Checkpoint, Position
from arbitro.core.rng import Rng
from arbitro.core.rules import Content, GameRules, Setup
from arbitro.core.view import View


class StoredView(BaseModel):
    """A position that fits the view. Its hidden cards are guesses, made from the view alone."""

    game: str
    rules_version: int
    content: str
    sides: tuple[str, str]
    options: Json
    state: Json
    inputs: list[Any]
    seat: int

    @staticmethod
    def of(view: View, content: str) -> "StoredView":
        """`content` is `Content.to_json()` as text."""
        setup, position = view.setup, view.imagine(Rng(0))
        return StoredView(
            game=setup.game.id,
            rules_version=setup.game.rules_version,
            content=content,
            sides=setup.sides,
            options=setup.options,
            state=setup.game.store(position.checkpoint.state),
            inputs=[input_to_json(answer) for answer in position.inputs],
            seat=view.seat,
        )

    def restored(self, game: GameRules[Any, Any]) -> View:
        content = content_from_text(game, self.content)
        position = restored_position(content, self.state, self.inputs)
        return View(Setup(content, self.sides, self.options), position, self.seat)


def restored_position(content: Content, state: Json, inputs: list[Any]) -> Position:
    """After a stored checkpoint and the inputs since."""
    game = content.game
    position = Position(game.step, Checkpoint(game.restore(content.built, state), 0, 0, {}))
    for given in inputs:
        # Accepting also gives back what JSON has lost: a direction is no mere text to the rules.
        request = position.request
        if isinstance(request, Prompt):
            position.send(request.accept(Action.from_json(given)))
        elif isinstance(request, Roll | Draw):
            position.send(request.accept(given))
    return position


# Few, since a large pack takes tens of megabytes.
@lru_cache(maxsize=4)
def content_from_text(game: GameRules[Any, Any], text: str) -> Content:
    return game.load_stored(json.loads(text))
