"""Plays one numbered match of a plan. Its seed and its number decide everything."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from arbitro.bots.random_bot import RandomBot
from arbitro.core.basics import AWAY, HOME, Json
from arbitro.core.bot import Bot
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver, Keep
from arbitro.core.playout import Playout
from arbitro.core.record import Record
from arbitro.core.rng import Rng, derive_seed
from arbitro.core.rules import Setup, Tally
from arbitro.lab.plan import Plan
from arbitro.lab.playing.abilities import times_acted
from arbitro.lab.playing.bots import ForfeitError, is_users_bot, vetted_choice
from arbitro.lab.playing.digest import digest
from arbitro.lab.playing.watchdog import StallError, Watchdog

MAX_DECISIONS = 50_000
"""Far more than the longest match that valid content allows."""

_RANDOM_DECISIONS_A_STEP = 100


@dataclass(frozen=True)
class Outcome:
    sides: tuple[str, str]
    winner: int
    decisions: int
    digest: int
    tally: Tally
    forfeit: Json | None
    record: str | None
    abilities: Mapping[str, int] = field(default_factory=dict)
    """How often each entry acted, by its key."""


def play(
    plan: Plan,
    number: int,
    setup: Setup,
    factories: Sequence[Callable[[int], Bot]],
    watchdog: Watchdog,
) -> Outcome:
    """Only a user's bot can forfeit. Any other failure is a fault of ours, and is raised."""
    chance = SeededChance(Rng(derive_seed(plan.seed, number, "dice")))
    seeds = [derive_seed(plan.seed, number, "bot", seat) for seat in (HOME, AWAY)]
    vetted = [is_users_bot(name) for name in plan.bots]
    bots: list[Bot] = []
    if plan.records is None and not any(vetted):
        bots = [make(seed) for make, seed in zip(factories, seeds, strict=True)]
        match = Playout(setup, chance, True)
        if _played_without_views(match, bots, watchdog):
            return _outcome(number, match, None, None)
        driver = match.driver()
    else:
        driver = Driver.start(setup, chance, Keep.EVENTS if plan.records is None else Keep.FILM)
    forfeit = None
    seat = 0
    try:
        for seat in range(len(bots), 2):
            bots.append(factories[seat](seeds[seat]))
        while (prompt := driver.prompt) is not None and driver.decisions < MAX_DECISIONS:
            seat = prompt.seat
            view, bot = driver.view(seat), bots[seat]
            driver.apply(vetted_choice(bot, view, prompt) if vetted[seat] else bot.choose(view))
            watchdog.step()
    except ForfeitError as reason:
        driver.concede(seat)
        forfeit = {"match": number, "seat": seat, "bot": plan.bots[seat], **reason.to_json()}
    record = None if plan.records is None else Record.of(driver, plan.bots).dumps()
    return _outcome(number, driver, forfeit, record)


def _played_without_views(match: Playout, bots: list[Bot], watchdog: Watchdog) -> bool:
    """False if a bot comes to need one."""
    step = _RANDOM_DECISIONS_A_STEP if all(isinstance(bot, RandomBot) for bot in bots) else 1
    while match.prompt is not None and match.decisions < MAX_DECISIONS:
        if not match.play(bots, min(step, MAX_DECISIONS - match.decisions)):
            return False
        watchdog.step()
    return True


def _outcome(
    number: int, match: Driver | Playout, forfeit: Json | None, record: str | None
) -> Outcome:
    if not match.state.over:
        raise StallError(f"the match is not over after {match.decisions} decisions")
    setup, winner = match.setup, match.state.winner
    return Outcome(
        setup.sides,
        winner,
        match.decisions,
        digest(number, setup.sides, match.inputs, winner),
        setup.game.tally(match.state, match.events),
        forfeit,
        record,
        times_acted(match.events),
    )
