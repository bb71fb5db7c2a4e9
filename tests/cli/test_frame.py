"""Help, languages and mistakes, for every command."""

import os
import subprocess
import sys
from collections.abc import Mapping
from importlib import import_module

import pytest
import typer

from arbitro import __version__
from arbitro.cli import COMMANDS
from arbitro.core.language import LANGUAGES, say


def commands(node=COMMANDS, path=()):
    if isinstance(node, str):
        module, _, name = node.partition(":")
        node = getattr(import_module(f"arbitro.cli.{module}"), name)
    yield path, node
    if isinstance(node, Mapping):
        for word, child in node.items():
            yield from commands(child, (*path, word))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("word", COMMANDS)
def test_every_command_and_flag_has_help(arbitro, word, language):
    for path, node in commands(COMMANDS[word], (word,)):
        ran = arbitro(f"{' '.join(path)} --help --lang {language}")
        expected = [say(language, "-".join(["cli-help", *path]))]
        if not isinstance(node, Mapping):
            app = typer.Typer(add_completion=False)
            app.command()(node)
            expected += [say(language, one.help) for one in typer.main.get_command(app).params]
        assert ran.status == 0
        for text in expected:
            assert " ".join(text.split()) in " ".join(ran.out.split())


def test_the_language_comes_from_the_locale_unless_a_flag_says_otherwise(arbitro, monkeypatch):
    assert arbitro("--help").out.startswith("Usage:")
    monkeypatch.setenv("LC_ALL", "es_ES.UTF-8")
    assert arbitro("--help").out.startswith("Uso:")
    assert arbitro("--lang=en simulate -h").out.startswith("Usage: arbitro simulate GAME")
    assert arbitro("simulate -h").out.startswith("Uso: arbitro simulate JUEGO")


@pytest.mark.parametrize(
    ("line", "status", "english", "spanish"),
    [
        ("simulat", 2, 'Did you mean "simulate"?', "¿Querías decir «simulate»?"),
        ("odds takkure", 2, "test, opposed", "test, opposed"),
        ("simulate", 2, "GAME is missing", "Falta JUEGO"),
        ("simulate kumite --sede 1", 2, "Did you mean --seed?", "¿Querías decir --seed?"),
        ("simulate kumite --seed", 2, "--seed needs a value", "--seed necesita un valor"),
        ("simulate kumite --json=1", 2, "--json takes no value", "--json no lleva ningún valor"),
        ("simulate kumite -n many", 2, "-n must be a whole number", "-n debe ser un número entero"),
        ("simulate kumite --workers 0", 2, "from 1 to 256", "entre 1 y 256"),
        ("simulate kumite extra", 2, '"extra" is one argument too many', "Sobra el argumento"),
        ("simulate kumite --bots a,b,c", 2, '"a,b,c"', "«a,b,c»"),
        ("simulate kumite --rule rounds", 2, "KEY=VALUE", "CLAVE=VALOR"),
        ("compare kumite", 2, "nothing to compare", "nada que comparar"),
        ("odds takkure test", 2, "--target is missing", "Falta --target"),
        ("odds takkure test --target 5 --dice 0", 2, "--dice: it must", "--dice: debe ser"),
        ("odds kumite attack --dice 1 --defence 1 --resistance 1 --zone x", 2, "green", "green"),
        ("simulate chess", 1, 'no game called "chess"', "ningún juego llamado «chess»"),
        ("simulate kumite --away nobody", 1, '"nobody"', "«nobody»"),
        ("simulate kumite --bots clever", 1, 'no bot called "clever"', "bot llamado «clever»"),
        ("simulate kumite --rule roundz=3", 1, "rules.roundz", "rules.roundz"),
        ("simulate kumite --bots random --option mat=moon", 1, "moon", "moon"),
        ("simulate kumite --pack absent.toml", 1, "absent.toml", "absent.toml"),
        ("simulate kumite --bots random --report .", 1, "is a folder", "es una carpeta"),
        ("simulate kumite --bots random --csv file/x.csv", 1, "x.csv: there is a file", "archivo"),
        ("simulate kumite --bots random --records file", 1, "a folder is needed", "una carpeta"),
        ("replay absent.json", 1, "absent.json: there is no such", "absent.json: no existe"),
        ("replay file", 1, "file: This is not a match record", "file: "),
    ],
)
def test_a_mistake_is_named_in_either_language(arbitro, tmp_path, line, status, english, spanish):
    (tmp_path / "file").write_bytes(b"\xff not JSON")
    said = {language: arbitro(f"--lang {language} {line}") for language in LANGUAGES}
    assert [(ran.status, ran.out) for ran in said.values()] == [(status, "")] * 2
    assert english in said["en"].err
    assert spanish in said["es"].err
    assert said["en"].err != said["es"].err


def test_an_unknown_language_is_refused(arbitro):
    ran = arbitro("--lang fr --version")
    assert ran.status == 2
    assert "en, es" in ran.err


def test_with_no_command_it_serves(arbitro, monkeypatch):
    calls = []
    monkeypatch.setattr("arbitro.cli.serve.serve", lambda: calls.append("served"))
    assert arbitro("").status == 0
    assert calls == ["served"]


def test_the_version_says_whether_the_engine_is_compiled(arbitro, monkeypatch):
    monkeypatch.setattr("arbitro.core.position.__file__", "position.py")
    assert f"{__version__} (engine in plain Python" in arbitro("--version").out
    extension = "position.pyd" if sys.platform == "win32" else "position.so"
    monkeypatch.setattr("arbitro.core.position.__file__", extension)
    assert "(engine compiled" in arbitro("--version").out


def test_help_loads_nothing_heavy_and_survives_an_ascii_terminal():
    command = [sys.executable, "-X", "importtime", "-m", "arbitro", "--help", "--lang", "es"]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    ran = subprocess.run(command, capture_output=True, text=True, env=environment, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "?rdenes:" in ran.stdout
    assert "typer" in loaded
    assert not loaded & {"fastapi", "sqlalchemy", "matplotlib", "numpy", "arbitro.games"}
