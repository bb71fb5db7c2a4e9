"""The bots of a run: those that ship, and users' own, named as `module:Class`."""

import hashlib
import json
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from arbitro.bots import make_bot
from arbitro.core.action import Action
from arbitro.core.bot import Bot
from arbitro.core.errors import ArbitroError, RefusedActionError
from arbitro.core.flow import Prompt
from arbitro.core.game import Game
from arbitro.core.rng import Rng
from arbitro.core.view import View

_OUR_CODE = str(Path(__file__).parents[2])


class ForfeitError(ArbitroError):
    """A user's bot has lost its match by crashing or by breaking a rule."""


def is_users_bot(name: str) -> bool:
    return ":" in name


def factory(game: Game[Any, Any], name: str, folder: str | None) -> Callable[[int], Bot]:
    """Makes the bot from a seed. A name that is no bot is refused here, not in each match."""
    if folder is None or not is_users_bot(name):
        make_bot(game, name, 0)
        return lambda seed: make_bot(game, name, seed)
    kind = imported_bot(name, folder)

    def make(seed: int) -> Bot:
        try:
            bot: Bot = kind()
            bot.rng = Rng(seed)
        except (Exception, SystemExit) as error:
            raise ForfeitError("lab-bot-crashed", problem=_described(error)) from error
        return bot

    return make


def imported_bot(name: str, folder: str) -> Any:
    module_name, _, class_name = name.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(part.isidentifier() for part in [*module_name.split("."), class_name]):
        raise ArbitroError("lab-bot-bad-name", name=name)
    if folder not in sys.path:
        sys.path.insert(0, folder)
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        absent = error.name if isinstance(error, ModuleNotFoundError) else None
        if absent and f"{module_name}.".startswith(f"{absent}."):
            raise ArbitroError("lab-bot-no-module", module=module_name, folder=folder) from error
        problem = _described(error)
        raise ArbitroError("lab-bot-bad-module", module=module_name, problem=problem) from error
    kind = getattr(module, class_name, None)
    if not isinstance(kind, type) or not callable(getattr(kind, "choose", None)):
        raise ArbitroError("lab-bot-no-class", module=module_name, name=class_name)
    return kind


def source_hash(name: str, folder: str | None) -> str:
    """A hash of a user's bot's module, so that an edited bot does not go on with an old run."""
    if folder is None or not is_users_bot(name):
        return ""
    file = getattr(sys.modules.get(imported_bot(name, folder).__module__), "__file__", None)
    return hashlib.sha256(Path(file).read_bytes()).hexdigest() if file else ""


def vetted_choice(bot: Bot, view: View, prompt: Prompt) -> Action:
    """A user's bot's action, known to be legal: whatever fails after this is our own fault."""
    try:
        choice: object = bot.choose(view)
    except (Exception, SystemExit) as error:
        raise ForfeitError("lab-bot-crashed", problem=_described(error)) from error
    if not isinstance(choice, Action):
        raise ForfeitError("lab-bot-no-action", value=repr(choice)[:200])
    try:
        # The rules are proof against any JSON, but not against any Python object.
        action = Action.from_json(json.loads(json.dumps(choice.to_json(), allow_nan=False)))
    except (TypeError, ValueError, RecursionError, RefusedActionError) as error:
        raise ForfeitError("lab-bot-not-json", value=repr(choice)[:200]) from error
    try:
        return prompt.accept(action)
    except RefusedActionError as refusal:
        value = repr(action)[:200]
        raise ForfeitError("lab-bot-illegal", value=value, refusal=refusal.to_json()) from refusal


def _described(error: BaseException) -> str:
    """The exception, and the last line of the author's own that it passed."""
    text = traceback.format_exception_only(error)[-1].strip()[:300]
    if isinstance(error, SyntaxError) and error.filename:
        return f"{text} ({Path(error.filename).name}:{error.lineno})"
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith((_OUR_CODE, "<"))]
    return f"{text} ({Path(own[-1].filename).name}:{own[-1].lineno})" if own else text
