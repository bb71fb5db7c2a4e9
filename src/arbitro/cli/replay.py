"""`arbitro replay`."""

from pathlib import Path
from typing import Annotated

import typer

from arbitro.cli.console import JsonFlag, language, show, show_json, words
from arbitro.core.basics import NOBODY, SEAT_NAMES
from arbitro.core.errors import ArbitroError, ContentError
from arbitro.core.language import Glossary, MissingMessageError, say
from arbitro.core.record import Record, verify, with_cause
from arbitro.games import find_game

MAX_MEGABYTES = 64


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="cli-arg-record")],
    log: Annotated[bool, typer.Option("--log", help="cli-flag-log")] = False,
    as_json: JsonFlag = False,
) -> None:
    record = read_record(file)
    game = find_game(record.game)
    verdict = verify(record, game)
    versions = {"rules_version": record.rules_version, "todays_rules_version": game.rules_version}
    if as_json:
        facts = {"game": record.game, "sides": record.sides, "finished": record.finished}
        show_json({"winner": verdict.winner, "verified": verdict.verified, **facts, **versions})
        return
    glossary = _glossary(record)
    if log:
        _show_log(record, glossary)
    names = [glossary["seat"][str(seat)] for seat in range(2)]
    show(words("cli-replay-match", home=names[0], away=names[1]))
    if verdict.winner is not None:
        name = names[SEAT_NAMES.index(verdict.winner)]
        show(words("cli-replay-won", name=name, place=verdict.winner))
    else:
        show(words("cli-replay-drawn" if record.finished else "cli-replay-unfinished"))
    show(words("cli-replay-verified" if verdict.verified else "cli-replay-differs"))
    if record.rules_version != game.rules_version:
        show(words("cli-replay-other-rules", played=record.rules_version, today=game.rules_version))


def read_record(file: Path) -> Record:
    limit = MAX_MEGABYTES << 20
    with file.open("rb") as stream:
        data = stream.read(limit + 1)
    if len(data) > limit:
        raise ArbitroError("cli-file-too-large", file=str(file), megabytes=MAX_MEGABYTES)
    try:
        return Record.read(data)
    except ArbitroError as error:
        problem = error.message(language())
        raise ArbitroError("cli-in-file", file=str(file), problem=problem) from error


def _glossary(record: Record) -> Glossary:
    try:
        return record.setup(find_game(record.game)).glossary(language())
    except ContentError:
        # Content that today's rules refuse still has a result to tell.
        return {"seat": {str(seat): side for seat, side in enumerate(record.sides)}}


def _show_log(record: Record, glossary: Glossary) -> None:
    for event in record.history()[1]:
        seen = with_cause(event.seen_by(NOBODY), record.forfeit)
        try:
            text = say(language(), seen["code"], seen["params"], glossary)
        except MissingMessageError:
            text = seen["code"]
        show(f"{seen['rule']:>4}  {text}")
    show()
