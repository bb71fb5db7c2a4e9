"""The examples in the manual run as they are written."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import arbitro

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("**/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


@pytest.mark.parametrize("name", ["README.md", "docs/python-api.md", "docs/scenarios.md"])
def test_the_examples_run(name, tmp_path):
    page = ROOT / name
    examples = blocks(page, "python")
    for text in examples + blocks(page, "toml"):
        if file := re.match(r"# (\S+\.(py|toml))\n", text):
            (tmp_path / file[1]).write_text(text, "utf-8")
    commands = [["-c", "\n".join(examples)]] if examples else []
    for text in blocks(page, "console"):
        commands += [["-m", *shlex.split(line)] for line in re.findall(r"^\$ (.*)", text, re.M)]
    assert commands
    for command in commands:
        done = subprocess.run(
            [sys.executable, *command], cwd=tmp_path, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stderr
        assert "forfeit" not in done.stdout + done.stderr


def test_every_public_name_is_documented():
    text = (ROOT / "docs/python-api.md").read_text("utf-8")
    names = [*arbitro.__all__, *(name for name in dir(arbitro.Match) if not name.startswith("_"))]
    assert [name for name in names if not re.search(rf"[`.]{name}\b", text)] == []
    assert all(getattr(arbitro, name) is not None for name in arbitro.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
