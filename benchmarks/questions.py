"""How often an online match asks a player something, over matches between standard bots.

    python -m benchmarks.questions [--matches 100] [--game takkure]

A prompt is one time that the match waits for a player, and he sends an answer. A plan is one
answer, however many steps it has; `steps` counts every one of them, those that were dropped too.
A change of turn is a prompt for the player who did not have the last one.

A bot plans whenever it may, and as far as it may. It chooses each step from the look-ahead that
the page would show, and the server's own code decides whether the step is played. A pass that the
page gives because no card fits is no prompt, but it is a change of turn, since the rival waits.
`overruled` counts the standing answers that differed from what the bot would have chosen.
"""

import argparse
from collections import Counter
from dataclasses import dataclass
from statistics import fmean, stdev

from arbitro.bots import make_bot
from arbitro.core.action import Action
from arbitro.core.bot import Bot
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver
from arbitro.core.flow import Prompt
from arbitro.core.instructions import Assistant, Instructions
from arbitro.core.plans import MOST_STEPS
from arbitro.core.questions import NO_CARD_FITS
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup, draw_sides
from arbitro.games import GAME_IDS, find_game

AIMS = {"takkure": "100 prompts, 175 changes of turn", "kumite": "35 prompts"}
# Left out: those that give up playing or discarding cards, which bots often want to do.
STANDING = (NO_CARD_FITS, "never-boost", "keep-winning-rolls", "always-catch", "always-receive")
COLUMNS = ("prompts", "changes", "steps", "dropped", "overruled")


@dataclass(frozen=True)
class Habits:
    name: str
    plans: bool
    standing: tuple[str, ...] = ()


HABITS = (
    Habits("no plans", plans=False),
    Habits("default settings", plans=True),
    Habits("standing answers", plans=True, standing=STANDING),
)


def planned(assistant: Assistant, bot: Bot, seat: int, far: bool) -> list[Action]:
    view = assistant.driver.view(seat)
    actions = [bot.choose(view)]
    while far and len(actions) <= MOST_STEPS and (then := assistant.planner.ahead(view, actions)):
        actions.append(bot.choose(then))
    return actions


def standing_answer(assistant: Assistant, prompt: Prompt, names: tuple[str, ...]) -> Action | None:
    """Not left to the assistant, so that the bot can be asked what it would have done."""
    answers = assistant.questions.standing_answers
    return next(filter(None, (answers[name](prompt) for name in names if name in answers)), None)


def count(game_id: str, habits: Habits, seed: int) -> Counter[str]:
    """Of one match, for both players together."""
    game, rng = find_game(game_id), Rng(seed)
    setup = Setup(game.house, draw_sides(game.house.sides, None, None, rng.choice), {})
    driver = Driver.start(setup, SeededChance(rng), discreet=True)
    assistant = Assistant(driver, game.questions(), (Instructions(), Instructions()))
    bots = [make_bot(game, "standard", 2 * seed + seat) for seat in range(2)]
    found: Counter[str] = Counter()
    last_seat = None
    while (prompt := driver.prompt) is not None:
        seat = prompt.seat
        if answer := standing_answer(assistant, prompt, habits.standing):
            found["overruled"] += answer != prompt.accept(bots[seat].choose(driver.view(seat)))
            assistant.play(answer)
            continue
        found["changes"] += last_seat not in (None, seat)
        last_seat = seat
        passes = NO_CARD_FITS in habits.standing and assistant.questions.only_cards(prompt)
        if passes and len(prompt.options()) == 1:
            assistant.play(prompt.default())
            continue
        first, *then = planned(assistant, bots[seat], seat, habits.plans)
        found.update(prompts=1, steps=1 + len(then))
        for own in assistant.seats:
            own.notes = []
        assistant.play(first, then)
        notes = [note.code for own in assistant.seats for note in own.notes]
        found["dropped"] += notes.count("plan-upset")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--game", choices=GAME_IDS)
    options = parser.parse_args()
    for game_id in [options.game] if options.game else GAME_IDS:
        print(f"{game_id}: aim {AIMS[game_id]}. Means, with their standard errors.")
        print("Changes of turn are for a match, and the rest for one player in a match.")
        print(f"{'':18}" + "".join(f"{name:>14}" for name in COLUMNS))
        for habits in HABITS:
            counts = [count(game_id, habits, seed) for seed in range(options.matches)]
            cells = []
            for name in COLUMNS:
                values = [each[name] / (1 if name == "changes" else 2) for each in counts]
                cells.append(f"{fmean(values):.1f} ± {stdev(values) / len(values) ** 0.5:.1f}")
            print(f"{habits.name:18}" + "".join(f"{cell:>14}" for cell in cells), flush=True)


if __name__ == "__main__":
    main()
