"""`arbitro odds GAME QUESTION`: a command for each of a game's calculators."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from enum import EnumType
from fractions import Fraction
from typing import Annotated, Any, Literal, get_args, get_origin

import typer
from pydantic.fields import FieldInfo

from arbitro.cli.console import JsonFlag, language, rich_console, show_json, table, words
from arbitro.cli.usage import UsageError
from arbitro.core.basics import Json
from arbitro.core.content import checked
from arbitro.core.errors import ContentError
from arbitro.core.game import Calculator
from arbitro.core.language import MissingMessageError
from arbitro.core.numbers import percent
from arbitro.games import GAME_IDS, find_game

Command = Callable[..., None]


class _Games(Mapping[str, Mapping[str, Command]]):
    """Loads only the game that is asked about."""

    def __getitem__(self, game_id: str) -> Mapping[str, Command]:
        if game_id not in GAME_IDS:
            raise KeyError(game_id)
        calculators = find_game(game_id).calculators()
        return {name: _command(game_id, calculator) for name, calculator in calculators.items()}

    def __iter__(self) -> Iterator[str]:
        return iter(GAME_IDS)

    def __len__(self) -> int:
        return len(GAME_IDS)


def _command(game_id: str, calculator: Calculator) -> Command:
    """A function whose parameters, as Typer reads them, are the question's fields."""
    fields = calculator.question.model_fields

    def command(as_json: bool, **values: Any) -> None:
        asked = {fields[name].alias or name: value for name, value in values.items()}
        try:
            question = checked(calculator.question, asked)
        except ContentError as error:
            params = {**error.params, "field": _flag(error.params["field"])}
            raise UsageError(error.code, **params) from error
        answer = calculator.answer(question)
        if as_json:
            show_json(answer)
        else:
            headings = [words(code) for code in ("cli-outcome", "cli-chance", "cli-exactly")]
            rich_console().print(table(headings, list(_rows(answer))))

    keyword = inspect.Parameter.KEYWORD_ONLY
    parameters = [_parameter(game_id, name, field) for name, field in fields.items()]
    parameters.append(inspect.Parameter("as_json", keyword, default=False, annotation=JsonFlag))
    vars(command)["__signature__"] = inspect.Signature(parameters)
    command.__annotations__ = {one.name: one.annotation for one in parameters}
    return command


def _flag(field: str) -> str:
    return "--" + field.replace("_", "-")


def _choices(kind: Any) -> list[object]:
    if get_origin(kind) is Literal:
        return list(get_args(kind))
    return list(kind) if isinstance(kind, EnumType) else []


def _parameter(game_id: str, name: str, field: FieldInfo) -> inspect.Parameter:
    kind: Any = field.annotation
    metavar = "|".join(map(str, _choices(kind))) or "N"
    code = f"cli-odds-{game_id}-{name.replace('_', '-')}"
    flag = _flag(name)
    if field.default is True:
        flag += f"/--no-{flag[2:]}"
    option = typer.Option(flag, metavar=metavar, help=code)
    return inspect.Parameter(
        name,
        inspect.Parameter.KEYWORD_ONLY,
        default=inspect.Parameter.empty if field.is_required() else field.default,
        annotation=Annotated[kind, option],
    )


def _rows(answer: Json) -> Iterator[list[str]]:
    for key, value in answer.items():
        spread = value if isinstance(value, dict) else {"": value}
        for amount, fraction in spread.items():
            try:
                label = words(f"cli-outcome-{key.replace('_', '-')}", amount=amount)
            except MissingMessageError:
                label = f"{key} {amount}"
            yield [label, percent(float(Fraction(fraction)), language(), 2), str(fraction)]


COMMANDS = _Games()
