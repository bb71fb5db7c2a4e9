"""The experts' choices before play, made by trying each in imagined matches."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.bot import Bot
from arbitro.core.chance import SeededChance
from arbitro.core.evaluator import Evaluator, for_seat, result
from arbitro.core.position import Position
from arbitro.core.rng import Rng
from arbitro.core.view import View
from arbitro.games.takkure.bots.candidates import best_of
from arbitro.games.takkure.bots.first_actions import first_candidates
from arbitro.games.takkure.bots.situation import situation_of
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import PLAYS_CHOSEN, Phase, PromptKind

_MOST_TRIED: Final = 12
_DECISIONS_A_SAMPLE: Final = 30
"""About eight activations."""


def _until_play(evaluator: Evaluator, position: Position, seed: int) -> int:
    """Home's score as the next activation begins."""
    rng, chance, state = Rng(seed), SeededChance(Rng(seed + 1)), position.state
    assert isinstance(state, TakkureState)
    while (prompt := position.run(chance)) is not None:
        if state.phase is Phase.FIRST_ACTION:
            return evaluator.play_on(position, chance, rng)
        position.send(prompt.accept(evaluator.answer(state, prompt, rng)))
    return result(state)


def best_by_play_outs(bot: Bot, evaluator: Evaluator, view: View, samples: int) -> Action:
    """Each action on offer meets the same guessed cards and the same dice."""
    actions = view.actions[:_MOST_TRIED]
    totals = [0] * len(actions)
    for _ in range(samples if len(actions) > 1 else 0):
        world, seed = view.imagine(bot.rng), bot.rng.below(1 << 30)
        scores: list[int] = []
        for action in actions:
            if bot.time_is_up():
                return actions[totals.index(max(totals))]
            position = world.copy()
            position.send(action)
            scores.append(for_seat(_until_play(evaluator, position, seed), view.seat))
        totals = [total + scores[index] for index, total in enumerate(totals)]
    return actions[totals.index(max(totals))]


def best_plays(
    bot: Bot, evaluator: Evaluator, view: View, usual: Action, samples: int
) -> list[str]:
    """The set plays that would gain most in the first activations of some imagined halves."""
    gains: dict[str, float] = dict.fromkeys(usual.texts("plays"), 0.0)
    chance = SeededChance(bot.rng)
    for _ in range(samples):
        position = view.imagine(bot.rng)
        state = position.state
        assert isinstance(state, TakkureState)
        position.send(usual)
        for _ in range(_DECISIONS_A_SAMPLE):
            prompt = position.run(chance)
            if prompt is None or bot.time_is_up():
                break
            if prompt.kind == PromptKind.FIRST_ACTION and prompt.seat == view.seat:
                _add_gains(gains, state, bot.rng)
            position.send(prompt.accept(evaluator.answer(state, prompt, bot.rng)))
    return sorted(sorted(gains, key=lambda name: -gains[name])[:PLAYS_CHOSEN])


def _add_gains(gains: dict[str, float], state: TakkureState, rng: Rng) -> None:
    """What each of the team's plays would gain here over the best action that is no play."""
    trial, seat = state.copy(), state.attacker
    trial.teams[seat].plays, trial.teams[seat].used = trial.teams[seat].club.plays, []
    candidates = first_candidates(situation_of(trial, seat, rng), 0)
    plain = best_of([one for one in candidates if not one.play]).worth
    best: dict[str, float] = {}
    for candidate in candidates:
        if candidate.play and candidate.worth - plain > best.get(candidate.play, 0.0):
            best[candidate.play] = candidate.worth - plain
    for name, gain in best.items():
        gains[name] = gains.get(name, 0.0) + gain
