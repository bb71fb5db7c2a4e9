"""Both languages are complete."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as fluent

import arbitro
from arbitro.core import language
from arbitro.core.events import EVENT_CODES, SECRET_PARAMS
from arbitro.core.language import (
    LANGUAGES,
    MissingMessageError,
    catalogue,
    catalogue_files,
    say,
    system_language,
)
from arbitro.games import GAME_IDS, find_game


class Variables(visitor.Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802 (the visitor's own naming)
        self.names.add(node.id.name)


class References(visitor.Visitor):
    def __init__(self, entry):
        self.names = set()
        self.visit(entry)

    def visit(self, node):
        if isinstance(node, fluent.MessageReference | fluent.TermReference):
            self.names.add(node.id.name)
        super().visit(node)


@cache
def entries(lang):
    return FluentParser(with_spans=False).parse(catalogue(lang)).body


def messages(lang):
    return {e.id.name: e for e in entries(lang) if isinstance(e, fluent.Message)}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_catalogue_parses_and_defines_nothing_twice(lang):
    body = entries(lang)
    assert [entry.content for entry in body if isinstance(entry, fluent.Junk)] == []
    ids = Counter(entry.id.name for entry in body if isinstance(entry, fluent.Message))
    assert [name for name, times in ids.items() if times > 1] == []


def test_both_languages_have_the_same_messages_and_parameters():
    english, spanish = messages("en"), messages("es")
    assert english.keys() ^ spanish.keys() == set()
    differing = [
        name for name in english if Variables(english[name]).names != Variables(spanish[name]).names
    ]
    assert differing == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_message_refers_only_to_its_own_file(lang):
    """`say` parses one file at a time. The page reads them all, so its own files are free."""
    for path in catalogue_files(lang):
        if not path.stem.endswith("page"):
            body = FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8"))
            defined = {entry.id.name for entry in body.body if hasattr(entry, "id")}
            assert References(body).names <= defined, path


def test_a_long_text_is_said_whole():
    fault = "Traceback { $line }\n" * 900
    assert say("es", "not-toml", {"line": 0, "text": fault}).endswith(fault)
    cards = [f"card-{number}" for number in range(900)]
    assert ", ".join(cards) in say("en", "unknown-bot", {"name": "x", "choices": cards})


def codes_in_the_source():
    """The message id in each call that raises, tells or says something."""
    for path in Path(arbitro.__file__).parent.glob("**/*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if not isinstance(node, ast.Call):
                continue
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
            if name.endswith("Error") or name in ("say", "words"):
                texts = [arg.value for arg in node.args if isinstance(arg, ast.Constant)]
                for text in texts:
                    if isinstance(text, str) and re.fullmatch(r"[a-z]+(-[a-z0-9]+)+", text):
                        yield text
                        break


def test_every_code_in_the_source_has_a_message():
    for game_id in GAME_IDS:
        find_game(game_id)
    codes = {*codes_in_the_source(), *EVENT_CODES.values()}
    codes |= {f"{code}-own" for declared, code in EVENT_CODES.items() if SECRET_PARAMS[declared]}
    assert len(codes) > 100
    assert codes - messages("en").keys() == set()


def test_parameters_are_named_through_the_glossary():
    names = {"seat": {"1": "Rocío"}, "choices": {"a": "A"}}
    assert say("es", "conceded", {"seat": 1}, names) == "Rocío se rinde."
    assert say("en", "unknown-bot", {"name": "x", "choices": ["a", "b"]}, names).endswith("A, b.")


def test_a_missing_message_or_parameter_is_a_fault():
    with pytest.raises(MissingMessageError):
        say("en", "no-such-message")
    with pytest.raises(MissingMessageError):
        say("en", "conceded")


@pytest.mark.parametrize(
    ("tag", "expected"), [("es_ES.UTF-8", "es"), ("es_MX", "es"), ("fr_FR", "en"), ("C", "en")]
)
def test_the_language_follows_the_locale(monkeypatch, tag, expected):
    monkeypatch.setenv("LC_ALL", tag)
    assert system_language() == expected


def test_windows_names_its_locales_in_full(monkeypatch):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(language.locale, "getlocale", lambda: ("Spanish_Spain", "1252"))
    assert system_language() == "es"
