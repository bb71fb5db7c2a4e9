"""How a bot answers any ability's prompt, with no code for any card."""

from collections.abc import Callable
from typing import Any

from arbitro.core.abilities.prompts import AbilityPrompt
from arbitro.core.action import Action
from arbitro.core.chance import SeededChance
from arbitro.core.position import Position
from arbitro.core.rng import Rng
from arbitro.core.view import View


def is_ability(kind: str) -> bool:
    """Whether a prompt or an action is the language's. If so, its kind is its message's id."""
    return kind.startswith("ability-")


def by_worth(view: View) -> Action:
    """The quick answer, from the worth of the words."""
    prompt = view.own_prompt()
    return prompt.best() if isinstance(prompt, AbilityPrompt) else prompt.default()


def by_trial(
    view: View, actions: list[Action], judge: Callable[[Any], float], rng: Rng, samples: int = 4
) -> Action:
    """The action after which `judge(state)` is highest, over some imagined positions.

    Every action meets the same guesses and the same seeds. A tie goes to the earlier action.
    """
    scores = [0.0] * len(actions)
    for _ in range(samples):
        imagined, seed = view.imagine(rng), rng.below(1 << 30)
        for index, action in enumerate(actions):
            position = imagined.copy()
            position.send(action)
            _play_out(position, imagined, SeededChance(Rng(seed)))
            scores[index] += judge(position.state)
    return actions[scores.index(max(scores))]


def _play_out(position: Position, start: Position, chance: SeededChance) -> None:
    """To the first decision of a later step, so that a bonus has met its roll."""
    prompt = position.run(chance)
    while prompt is not None and position.checkpoint is start.checkpoint:
        position.send(prompt.best() if isinstance(prompt, AbilityPrompt) else prompt.default())
        prompt = position.run(chance)
