"""Finds a game's puzzles in self-play: `python -m tools.mine_puzzles GAME`.

A position is kept if one choice leads every other that is really different, by a wide margin and
beyond the noise, and if a weaker bot misses it. The file holds the answers, so it stays good when
the evaluator is trained again. Use a compiled build: it takes some minutes.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from arbitro.bots import make_bot
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver
from arbitro.core.record import Record
from arbitro.core.reviewer import Plan
from arbitro.core.rng import Rng, derive_seed
from arbitro.core.rules import Setup, draw_sides
from arbitro.games import find_game
from arbitro.review import puzzles
from arbitro.review.comparing import Gap, Trials
from arbitro.review.explaining import Explanation
from arbitro.review.models import Puzzle
from arbitro.review.timeline import Timeline

GAMES = Path(__file__).parent.parent / "src" / "arbitro" / "games"
PUZZLES = 30
MOST_OF_A_KIND = 9
"""Of puzzles whose answers are the same kind of action."""
DECISIONS_APART = 20
"""Between two puzzles of one match."""
LEAST_OPTIONS = 3
LEAD_OVER_A_MISTAKE = 0.01
"""How much wider a puzzle's lead must be than the game's least mistake."""
LEAST_LEAD_IN_ERRORS = 4
UNDECIDED = (0.2, 0.9)
"""The chance of winning with the best choice. Outside it, the choice would hardly matter."""


def self_play(game_id: str, seed: int) -> Timeline:
    game, rng = find_game(game_id), Rng(derive_seed("puzzles", seed))
    setup = Setup(game.house, draw_sides(game.house.sides, None, None, rng.choice))
    driver, bot = Driver.start(setup, SeededChance(rng)), make_bot(game, "standard", seed)
    while driver.prompt is not None:
        driver.apply(bot.choose(driver.view(driver.prompt.seat)))
    return Timeline(Record.of(driver))


def _wide(gap: Gap, least: float) -> bool:
    return gap.lead >= max(least, LEAST_LEAD_IN_ERRORS * gap.error)


def clear_choice(
    trials: Trials, played: Plan, tempting: Plan, full: set[str]
) -> tuple[Plan, Plan, float] | None:
    """The best plan, the next best, and the lead. The cheap tests come first."""
    reviewer, alike = trials.reviewer, trials.reviewer.alike
    least = reviewer.least_mistake + LEAD_OVER_A_MISTAKE
    if played[0].kind in full or alike(played[0], tempting[0]):
        return None
    if any(trials.gap(played, tempting, playouts).lead < least for playouts in (2, 10)):
        return None
    usual = trials.plans()[0]
    if usual[0].kind in full or alike(usual[0], tempting[0]):
        return None
    plans = trials.plans([usual, tempting, *([action] for action in trials.view.actions)])
    own = [plan for plan in plans if plan[0] == usual[0]]
    others = [plan for plan in plans if not alike(plan[0], usual[0])]
    if not others:
        return None
    (best, chance), (second, close) = trials.best_of([own, others], 3 * reviewer.playouts)
    if chance - close < 0.8 * least or not UNDECIDED[0] < chance < UNDECIDED[1]:
        return None
    # Each rival plan stays in until it is surely behind, so that none was dropped by bad luck.
    for playouts in (16, 48, 144):
        ours, *theirs = trials.run([best, *others], playouts)
        gaps = [Gap.between(ours, each) for each in theirs]
        if any(gap.lead + gap.error < least for gap in gaps):
            return None
        others = [
            p for p, gap in zip(others, gaps, strict=True) if gap.lead < least + 2 * gap.error
        ]
        if not others:
            break
    if not all(
        _wide(trials.gap(best, plan, 3 * reviewer.playouts), least)
        for plan in others
        if plan != second
    ):
        return None
    explanation = Explanation.of(trials, best, second, 3 * reviewer.playouts)
    if not (
        _wide(explanation.gap, least)
        and _wide(explanation.later, least)
        and explanation.telling_figures()
    ):
        return None
    return best, second, explanation.gap.lead


def candidates(timeline: Timeline, seed: int, full: set[str]) -> Iterator[tuple[Puzzle, float]]:
    reviewer, novice = timeline.reviewer, make_bot(timeline.game, "novice", seed)
    last = -DECISIONS_APART
    for index, decision in enumerate(timeline.decisions):
        if index < last + DECISIONS_APART:
            continue
        view = timeline.view(decision)
        if view.prompt not in reviewer.puzzle_prompts or len(view.actions) < LEAST_OPTIONS:
            continue
        tempting = [view.own_prompt().accept(novice.choose(view))]
        trials = Trials(reviewer, view, derive_seed(seed, index))
        if found := clear_choice(trials, decision.plan[:1], tempting, full):
            last = index
            puzzle = puzzles.of_decision(timeline, decision, *found[:2])
            yield puzzle.model_copy(update={"only": True}), found[2]


def mine(game_id: str, wanted: int = PUZZLES) -> list[Puzzle]:
    """The widest lead comes first, as it is likely the easiest."""
    found: list[tuple[float, Puzzle]] = []
    for seed in count():
        kinds = Counter(puzzle.best[0]["kind"] for _, puzzle in found)
        full = {kind for kind, times in kinds.items() if times >= MOST_OF_A_KIND}
        for puzzle, lead in islice(
            candidates(self_play(game_id, seed), seed, full), wanted - len(found)
        ):
            found.append((lead, puzzle))
            print(f"{len(found)}: match {seed}, {puzzle.best[0]['kind']}, {lead:.3f}", flush=True)
        if len(found) == wanted:
            break
    return [puzzle for _, puzzle in sorted(found, key=lambda pair: -pair[0])]


if __name__ == "__main__":
    lines = [
        json.dumps(p.model_dump(), ensure_ascii=False, separators=(",", ":"))
        for p in mine(sys.argv[1])
    ]
    text = "[\n" + ",\n".join(lines) + "\n]\n"
    (GAMES / sys.argv[1] / "review" / "puzzles.json").write_text(
        text, encoding="utf-8", newline="\n"
    )
