"""How well a network foretells matches that it has not seen, which `standard` plays."""

from pathlib import Path

import numpy as np

from arbitro.bots import make_bot
from arbitro.bots.learned import LearnedEvaluator
from arbitro.bots.network import Network
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver, Keep
from arbitro.core.evaluator import WIN, for_seat, result
from arbitro.core.rng import Rng, derive_seed
from arbitro.core.rules import Content
from arbitro.games import find_game
from arbitro.workshop.packs import read_pack
from tools.train.self_play import new_setup, recipe_of

BINS = 10
SCORED = 0.35
"""The share of the positions."""
NO_OPINION = -1


def calibration_error(scores: np.ndarray, outcomes: np.ndarray) -> float:
    """How far the results lie from the scores, on average, within each tenth of the scale."""
    bins = np.minimum((scores * BINS).astype(int), BINS - 1)
    return float(np.abs(np.bincount(bins, scores - outcomes)).sum() / len(scores))


def unseen(content: Content, matches: int) -> np.ndarray:
    """A row for each position: home's result, the yardstick's score, the side, and the inputs."""
    game = find_game(content.game.id)
    recipe, evaluator, table = recipe_of(game.id), game.evaluator(), []
    assert isinstance(evaluator, LearnedEvaluator)
    has_inputs = getattr(recipe, "has_inputs", evaluator.can_score)
    for number in range(matches):
        rng, rows = Rng(derive_seed("test", number)), []
        driver = Driver.start(new_setup(content, rng), SeededChance(rng), Keep.INPUTS)
        bot = make_bot(game, "standard", number)
        while (prompt := driver.prompt) is not None:
            state = driver.position.checkpoint.state
            wanted = not driver.position.inputs and rng.random() < SCORED
            if wanted and has_inputs(state):
                seat, guess = evaluator.side(state), recipe.yardstick(state)
                guess = NO_OPINION if guess is None else guess
                rows.append([guess, seat, *evaluator.inputs(state, seat)])
            driver.apply(bot.choose(driver.view(prompt.seat)))
        table += [np.array([result(driver.state), *row], np.int32) for row in rows]
    return np.array(table)


def show(game_id: str, network: Network, matches: int, examples: Path, folder: Path) -> None:
    contents = {"house": find_game(game_id).house, "examples": read_pack(examples).content}
    print(f"\n{matches:,} matches each{'positions':>26}{'Brier':>8}{'calibration':>13}")
    for name, content in contents.items():
        file = folder / f"{game_id}-{name}-{matches}.npy"
        if not file.exists():
            np.save(file, unseen(content, matches))
        table = np.load(file)
        outcomes, guesses = table[:, 0] / WIN, table[:, 1] / WIN
        learned = [for_seat(network.score(row[3:].tolist()), int(row[2])) for row in table]
        scores, both = np.array(learned) / WIN, table[:, 1] != NO_OPINION
        for label, found, wanted in (
            ("network, everywhere", scores, outcomes),
            ("network, beside it", scores[both], outcomes[both]),
            ("hand-made yardstick", guesses[both], outcomes[both]),
        ):
            brier, error = np.mean((found - wanted) ** 2), calibration_error(found, wanted)
            print(f"{name:10}{label:22}{len(found):10,}{brier:8.4f}{100 * error:9.1f} pts")
