"""Whole matches as text, so that a change of rules shows as a diff.

A line that starts with `>` is an input, and the indented lines are what the rules made of it.
The content is a release's, so that retuning the house content changes nothing here.
"""

import json
import re
from pathlib import Path

from arbitro.bots import make_bot
from arbitro.core.basics import seat_name
from arbitro.core.chance import Chance, SeededChance
from arbitro.core.driver import Driver
from arbitro.core.errors import RefusedActionError
from arbitro.core.flow import Draw, Prompt, Roll, input_from_json, input_to_json
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.games import find_game
from tests.releases import stored

FOLDER = Path(__file__).parent
CONTENT_OF = "a9ffdec"
MATCHES = {
    "kumite-1": ("zuri", "bentor", "standard"),
    "kumite-2": ("vesna", "zuri", "novice"),
    "kumite-3": ("bentor", "vesna", "random"),
    "takkure-1": ("yamato", "teriomorphs", "standard"),
    "takkure-2": ("teriomorphs", "dorikin", "novice"),
}


def read(name):
    path = FOLDER / f"{name}.txt"
    return path.read_text("utf-8") if path.exists() else ""


def rules_version(text):
    return int(re.match(r"rules_version (\d+)", text)[1]) if text else 0


def _compact(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _start(name):
    game = find_game(name.partition("-")[0])
    record = json.loads(next(iter(stored.records(CONTENT_OF, game.id).values())))
    setup = Setup(game.load_stored(record["content"]), MATCHES[name][:2])
    return Driver.start(setup, Chance())


def replayed(name):
    driver = _start(name)
    for text in re.findall(r"^> \S+ \S+ (.*)", read(name), re.MULTILINE):
        driver.apply(input_from_json(json.loads(text)))
    return driver


def _fresh_input(driver, bot, chance):
    match request := driver.request:
        case Prompt():
            return bot.choose(driver.view(request.seat))
        case Roll():
            return chance.roll(request)
        case Draw():
            return chance.draw(request)


def played(name, earlier):
    """The match under today's rules: the earlier text's inputs while they fit, and then a bot's."""
    driver, seed = _start(name), int(name.rpartition("-")[2])
    bot, chance = make_bot(driver.setup.game, MATCHES[name][2], seed), SeededChance(Rng(seed))
    given = [json.loads(text) for text in re.findall(r"^> \S+ \S+ (.*)", earlier, re.MULTILINE)]
    lines, told = [f"rules_version {driver.setup.game.rules_version}"], 0
    while True:
        for event in driver.events[told:]:
            params = sorted({**event.params, **(event.secret or {})}.items())
            said = " ".join(f"{key}={_compact(value)}" for key, value in params)
            lines.append(f"    {event.rule} {event.code} {said}".rstrip())
        told = len(driver.events)
        if (request := driver.request) is None:
            return "\n".join([*lines, f"winner {seat_name(driver.state.winner)}", ""])
        answer = input_from_json(given.pop(0)) if given else _fresh_input(driver, bot, chance)
        try:
            driver.apply(answer)
        except RefusedActionError:
            if not given:
                raise
            given.clear()
            continue
        who = seat_name(request.seat) or "-"
        lines.append(f"> {who} {request.kind} {_compact(input_to_json(answer))}")
