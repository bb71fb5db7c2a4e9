"""`arbitro play`: a match against a bot, in the terminal."""

import json
import math
import secrets
import time
from pathlib import Path
from typing import Annotated

import typer

from arbitro.cli.console import GameArgument, PackOption, content_of, language, show, words
from arbitro.cli.narration import tell
from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HOME
from arbitro.core.bot import PATIENCE
from arbitro.core.chance import Chance, SecureChance, SeededChance
from arbitro.core.driver import Driver, Keep
from arbitro.core.errors import MalformedActionError, RefusedActionError
from arbitro.core.game import settled_names
from arbitro.core.language import say
from arbitro.core.record import Record
from arbitro.core.rng import Rng, derive_seed
from arbitro.core.rules import Setup, draw_sides
from arbitro.core.view import View
from arbitro.games import find_game
from arbitro.lab.playing.bots import factory, vetted_choice
from arbitro.review.hints import advise
from arbitro.workshop.files import replace_file


def play(
    game: GameArgument,
    home: Annotated[str | None, typer.Option(metavar="ID", help="play-flag-home")] = None,
    away: Annotated[str | None, typer.Option(metavar="ID", help="play-flag-away")] = None,
    bot: Annotated[str, typer.Option("--bot", metavar="BOT", help="play-flag-bot")] = "standard",
    seed: Annotated[int | None, typer.Option(metavar="N", help="play-flag-seed")] = None,
    pack: PackOption = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="play-flag-record")] = None,
) -> None:
    content, _ = content_of(game, pack)
    rng = Rng(secrets.randbits(62) if seed is None else seed)
    options = find_game(game).options_for_bots(content.built, {})
    setup = Setup(content, draw_sides(content.sides, home, away, rng.choice), options)
    rival = factory(find_game(game), bot, str(Path.cwd()))(derive_seed(rng.random(), "bot"))
    chance: Chance = SecureChance() if seed is None else SeededChance(rng)
    driver = Driver.start(setup, chance, Keep.FILM)
    seats = {"seat": HOME, "rival_seat": AWAY}
    show(say(language(), "play-welcome", seats, setup.glossary(language())))
    if settled := settled_names(content, language()):
        show(words("play-settled", names=list(settled.values())))
    told = 0
    while True:
        if record is not None:
            replace_file(record, Record.of(driver, ("", bot)).dumps().encode())
        tell(setup, (event.seen_by(HOME) for event in driver.events[told:]))
        told = len(driver.events)
        if driver.prompt is None:
            show(f"\n{driver.view(HOME).text(language())}")
            return
        if driver.prompt.seat == AWAY:
            # A seeded match must repeat, however slow the machine is.
            rival.deadline = time.monotonic() + PATIENCE if seed is None else math.inf
            driver.apply(vetted_choice(rival, driver.view(AWAY), driver.prompt))
        elif _turn(driver):
            told = min(told, len(driver.events))
        else:
            return


def _turn(driver: Driver) -> bool:
    """Ask until the player does something. False if he leaves."""
    view, game = driver.view(HOME), find_game(driver.setup.game.id)
    names = driver.setup.glossary(language())
    show(f"\n{view.text(language())}\n")
    show(
        say(
            language(), game.message_id("prompt", view.prompt), {"seat": HOME, **view.params}, names
        )
    )
    for number, action in enumerate(view.actions, 1):
        show(f"{number:>4}. {game.describe(view, action, language())}")
    while True:
        try:
            typed = input("> ").strip()
        except EOFError:
            return False
        if _means(typed, "quit"):
            return False
        try:
            if _obey(driver, view, typed):
                return True
        except RefusedActionError as refusal:
            show(refusal.message(language(), names))


def _means(typed: str, command: str) -> bool:
    return typed.lower() in (command, words(f"play-word-{command}"))


def _obey(driver: Driver, view: View, typed: str) -> bool:
    """Whether what was typed moved the match."""
    numbered = {str(number): action for number, action in enumerate(view.actions, 1)}
    if typed in numbered:
        driver.apply(numbered[typed])
    elif typed.startswith("{"):
        try:
            driver.apply(Action.from_json(json.loads(typed)))
        except (json.JSONDecodeError, RecursionError) as error:
            raise MalformedActionError("play-not-json") from error
    elif _means(typed, "undo"):
        driver.undo(HOME)
    elif _means(typed, "concede"):
        driver.concede(HOME)
    elif _means(typed, "hint"):
        hint = advise(view)
        show(f"{hint.text[language()]}\n{hint.reason[language()]}")
        show(json.dumps(hint.action))
        return False
    else:
        show(words("play-help", last=len(numbered)))
        return False
    return True
