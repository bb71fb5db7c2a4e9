"""Plays one numbered match of a plan. Its seed and its number decide everything."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.bot import Bot
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver, Keep
from arbitro.core.record import Record
from arbitro.core.rng import Rng, derive_seed
from arbitro.core.rules import Setup, Tally
from arbitro.lab.plan import Plan
from arbitro.lab.playing.abilities import times_acted
from arbitro.lab.playing.bots import ForfeitError, is_users_bot, vetted_choice
from arbitro.lab.playing.watchdog import StallError, Watchdog

MAX_DECISIONS = 50_000
"""Far more than the longest match that valid content allows."""

_ENCODER = json.JSONEncoder(
    sort_keys=True, separators=(",", ":"), default=Action.to_json, check_circular=False
)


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
    driver = Driver.start(setup, chance, Keep.EVENTS if plan.records is None else Keep.FILM)
    vetted = [is_users_bot(name) for name in plan.bots]
    bots: list[Bot] = []
    forfeit = None
    seat = 0
    try:
        for seat, make in enumerate(factories):
            bots.append(make(derive_seed(plan.seed, number, "bot", seat)))
        for _ in range(MAX_DECISIONS):
            prompt = driver.prompt
            if prompt is None:
                break
            seat = prompt.seat
            view = driver.view(seat)
            bot = bots[seat]
            driver.apply(vetted_choice(bot, view, prompt) if vetted[seat] else bot.choose(view))
            watchdog.step()
    except ForfeitError as reason:
        driver.concede(seat)
        forfeit = {"match": number, "seat": seat, "bot": plan.bots[seat], **reason.to_json()}
    if not driver.state.over:
        raise StallError(f"the match is not over after {driver.decisions} decisions")
    return Outcome(
        setup.sides,
        driver.state.winner,
        driver.decisions,
        _digest(number, driver),
        setup.game.tally(driver.state, driver.events),
        forfeit,
        None if plan.records is None else Record.of(driver, plan.bots).dumps(),
        times_acted(driver.events),
    )


def _digest(number: int, driver: Driver) -> int:
    story = [number, driver.setup.sides, driver.inputs, driver.state.winner]
    text = _ENCODER.encode(story)
    return int.from_bytes(hashlib.sha256(text.encode()).digest(), "big")
