"""Plays the matches that a network learns from, on the house content and on variations of it."""

import copy
import gc
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType

import numpy as np

from arbitro.bots.learned import LearnedEvaluator
from arbitro.core.basics import HOME
from arbitro.core.chance import SeededChance
from arbitro.core.errors import ContentError
from arbitro.core.evaluator import WIN, result
from arbitro.core.flow import Prompt, Roll
from arbitro.core.position import Checkpoint, Position
from arbitro.core.rng import Rng, derive_seed
from arbitro.core.rules import Content, Setup
from arbitro.games import find_game

HOUSE_EVERY = 2
"""One pack in so many is the house content as it is."""


@dataclass
class Positions:
    """A row for each position, in the order of play."""

    inputs: np.ndarray
    from_home: np.ndarray
    """Whether the inputs are told from home's side."""
    outcome: np.ndarray
    """Home's score in that match, from 0 to 1."""
    to_go: np.ndarray
    """How many more rows the match has."""
    strayed: np.ndarray
    """Whether a random move came before the next row, which then says nothing of this one."""


def recipe_of(game_id: str) -> ModuleType:
    return import_module(f"tools.train.{game_id}")


def new_setup(content: Content, rng: Rng) -> Setup:
    sides = (rng.choice(content.sides), rng.choice(content.sides))
    return Setup(content, sides, find_game(content.game.id).options_for_bots(content.built, {}))


def varied(game_id: str, rng: Rng) -> Content:
    """A variation that is not valid content is thrown away."""
    game = find_game(game_id)
    while True:
        data = copy.deepcopy(game.house.data)
        recipe_of(game_id).vary(data, rng)
        try:
            return game.load(data)
        except ContentError as error:
            print(f"A varied pack was refused: {error!r}")


def play(setup: Setup, evaluator: LearnedEvaluator, rng: Rng) -> Positions:
    recipe, chance = recipe_of(setup.game.id), SeededChance(rng)
    position = Position(setup.game.step, Checkpoint(setup.opening(), 0, 0, {}))
    rows, sides, strayed = [], [], [False]
    while (request := position.request) is not None:
        state = position.checkpoint.state
        if not position.inputs and rng.random() < recipe.kept(state) and evaluator.can_score(state):
            sides.append(evaluator.side(state))
            rows.append(evaluator.inputs(state, sides[-1]))
            strayed.append(False)
        if not isinstance(request, Prompt):
            answer = chance.roll(request) if isinstance(request, Roll) else chance.draw(request)
        elif (answer := request.forced()) is None:
            if rng.random() < recipe.EXPLORATION.get(request.kind, 0.0):
                answer, strayed[-1] = rng.choice(request.options()), True
            else:
                answer = request.accept(evaluator.answer(position.state, request, rng))
        position.send(answer)
    return Positions(
        np.array(rows, np.int32).clip(-32767, 32767).astype(np.int16),
        np.array(sides) == HOME,
        np.full(len(rows), result(position.state) / WIN, np.float32),
        np.arange(len(rows), dtype=np.int32)[::-1],
        np.array(strayed[1:], bool),
    )


def joined(parts: list[Positions]) -> Positions:
    columns = [vars(part).values() for part in parts if len(part.inputs)]
    return Positions(*map(np.concatenate, zip(*columns, strict=True)))


def play_pack(game_id: str, folder: Path, number: int) -> Path:
    file = folder / f"{game_id}-{number}.npz"
    if not file.exists():
        game, rng = find_game(game_id), Rng(derive_seed("training", number))
        content = varied(game_id, rng) if number % HOUSE_EVERY else game.house
        evaluator = game.evaluator()
        assert isinstance(evaluator, LearnedEvaluator)
        count = recipe_of(game_id).MATCHES_A_PACK
        played = joined([play(new_setup(content, rng), evaluator, rng) for _ in range(count)])
        np.savez(folder / f"part-{number}.npz", **vars(played))
        (folder / f"part-{number}.npz").replace(file)
    return file


def workers(count: int) -> ProcessPoolExecutor:
    """A match makes many objects and few cycles, so the usual collections would find nothing."""
    return ProcessPoolExecutor(count, initializer=gc.set_threshold, initargs=(50_000,))


def gather(game_id: str, matches: int, folder: Path, jobs: int) -> Positions:
    numbers = range(max(1, matches // recipe_of(game_id).MATCHES_A_PACK))
    with workers(jobs) as pool:
        files = list(pool.map(partial(play_pack, game_id, folder), numbers))
    return joined([Positions(**np.load(file)) for file in files])
