"""Rulings, each written as a scenario that `arbitro scenario` can also play."""

from pathlib import Path

import pytest

from arbitro.scenarios.format import parse_scenario
from arbitro.scenarios.run import Run

FILES = sorted((Path(__file__).parent / "scenarios").glob("*.toml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_ruling_plays_as_written(path):
    assert Run(parse_scenario(path.read_text(encoding="utf-8"))).finish().surprises == []
