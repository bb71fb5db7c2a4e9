import json
from dataclasses import dataclass

import pytest

from arbitro.cli import main


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def arbitro(capsys, monkeypatch, tmp_path):
    """Runs a command in an empty folder, with an empty data folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ARBITRO_HOME", str(tmp_path / "home"))

    def run(line, *more):
        status = main([*line.split(), *map(str, more)])
        return Ran(status, *capsys.readouterr())

    return run
