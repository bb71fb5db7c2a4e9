import pytest

from arbitro.server.lab import turn
from tests.cli.conftest import arbitro
from tests.server.players import serving

__all__ = ["arbitro"]


@pytest.fixture
def serve(tmp_path, monkeypatch):
    monkeypatch.setenv("ARBITRO_HOME", str(tmp_path))
    # Or the tests that run beside these would starve them.
    monkeypatch.setattr(turn, "NICENESS", 1)
    return lambda: serving(tmp_path / "matches.db")
