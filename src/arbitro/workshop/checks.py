"""Checking content so that every fault is listed, with its field and a likely cure."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from arbitro.core.authoring.problems import MOST_PROBLEMS, Problem, ProblemsError, nearest, quoted
from arbitro.core.authoring.schema import schema_at
from arbitro.core.basics import Json
from arbitro.core.errors import ContentError
from arbitro.core.rules import Content, GameRules
from arbitro.games import find_workshop

_LISTED_CHOICES = 16
_MOST_RETRIES = 12


def unknown(code: str, field: str, value: object, choices: Iterable[str]) -> Problem:
    """A value that is none of the choices."""
    known = list(choices)
    listed = known if len(known) <= _LISTED_CHOICES else [*known[:_LISTED_CHOICES], "…"]
    params = {"value": quoted(value), "choices": listed}
    return Problem(code, params, field=quoted(field), suggestion=nearest(str(value), known))


def load_content(game: GameRules[Any, Any], data: Json) -> Content:
    problems = list(islice(_broken_links(game, data), MOST_PROBLEMS + 1))
    try:
        content = game.load(data)
    except ContentError as error:
        if "problems" in error.params:
            faults = error.params["problems"][: MOST_PROBLEMS + 1]
            problems = [_schema_problem(game, data, fault) for fault in faults] + problems
        elif not problems:
            problems = list(_game_problems(game, data, error))
        raise ProblemsError(problems) from error
    if problems:
        raise ProblemsError(problems)
    return content


def _broken_links(game: GameRules[Any, Any], data: Json) -> Iterator[Problem]:
    for link in find_workshop(game.id).links:
        for entry_id, name in link.uses(data):
            if name not in data[link.target]:
                field = f"{link.section}.{entry_id}.{link.field}"
                if isinstance(data[link.section][entry_id][link.field], dict):
                    field += f".{name}"
                if name in game.house.data[link.target]:
                    yield Problem("workshop-left-out", {"value": name}, field=field)
                else:
                    yield unknown("workshop-unknown-name", field, name, data[link.target])


def _game_problems(game: GameRules[Any, Any], data: Json, error: ContentError) -> Iterator[Problem]:
    """A game stops at its first refusal, so a house entry stands in while we look for more."""
    for _ in range(_MOST_RETRIES):
        field: str = error.params.get("field", "")
        yield Problem(error.code, {**error.params, "field": ""}, field=field, rule=error.rule)
        section, entry_id, *_ = [*field.split("."), ""]
        if section not in find_workshop(game.id).checked_alone:
            return
        stand_in = next(iter(game.house.data[section].values()))
        data = {**data, section: {**data[section], entry_id: stand_in}}
        try:
            game.load(data)
        except ContentError as later:
            error = later
        else:
            return


def _value_at(data: Any, path: list[str]) -> object:
    try:
        for key in path:
            data = data[int(key)] if isinstance(data, list) else data[key]
    except (LookupError, TypeError, ValueError):
        return ""
    return data


def _schema_problem(game: GameRules[Any, Any], data: Json, fault: Json) -> Problem:
    field: str = fault["field"]
    path = field.split(".")
    if path[-1] == "[key]":
        return Problem("workshop-bad-id", {"value": quoted(path[-2])}, field=quoted(field[:-6]))
    if fault["problem"] == "unknown":
        keys = schema_at(game.schema, path[:-1]).get("properties", {})
        return unknown("workshop-unknown-key", field, path[-1], keys)
    node = schema_at(game.schema, path)
    if fault["problem"] == "choice":
        return unknown("workshop-not-a-choice", field, _value_at(data, path), node.get("enum", []))
    pattern_message = find_workshop(game.id).pattern_messages.get(path[-1])
    if fault["problem"] == "pattern" and pattern_message:
        params = {"value": quoted(_value_at(data, path))}
        return Problem(pattern_message, params, field=quoted(field))
    limit = fault["limit"]
    if fault["problem"] == "many":
        limit = str(node.get("maxItems") or node.get("maxProperties"))
    params = {"problem": fault["problem"], "limit": limit.removesuffix(".0")}
    return Problem("workshop-invalid", params, field=quoted(field))
