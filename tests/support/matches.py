"""Whole matches from a seed."""

from arbitro.bots import make_bot
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver, Keep
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup

MOST_DECISIONS = 20_000
SHORT = {"kumite": "rounds=2", "takkure": "time_levels=2"}
"""The house rule that shortens a match."""


def new_match(game, seed, keep=Keep.EVENTS, discreet=False):
    rng = Rng(seed)
    sides = (rng.choice(game.house.sides), rng.choice(game.house.sides))
    return Driver.start(Setup(game.house, sides), SeededChance(rng), keep, discreet)


def prompts(driver, seed, bot="random"):
    """Plays the match out, and yields each prompt before it is answered."""
    player = make_bot(driver.setup.game, bot, seed + 1000)
    for _ in range(MOST_DECISIONS):
        prompt = driver.prompt
        if prompt is None:
            return
        yield prompt
        driver.apply(player.choose(driver.view(prompt.seat)))
    raise AssertionError("the match stalled")


def played(game, seed, bot="random", keep=Keep.EVENTS):
    driver = new_match(game, seed, keep)
    for _ in prompts(driver, seed, bot):
        pass
    return driver


def stored(match):
    """The state of a driver or a view, as JSON."""
    return match.setup.game.store(match.state)


def home_first(game, wish):
    """A new match in which home decides first. A rolled mat could give away the first choice."""
    rolled = game != "kumite" or "pack" in wish or wish.get("real_dice")
    agreed = {} if rolled else {"options": {"mat": "ring"}}
    return {"game": game, **agreed, **wish}
