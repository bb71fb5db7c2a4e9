import pytest

from arbitro.games import GAME_IDS, find_reviewer


@pytest.fixture(params=GAME_IDS)
def game(request):
    return request.param


@pytest.fixture(autouse=True)
def _few_playouts(monkeypatch):
    """Plain Python is slow, and the mistakes in these tests are gross."""
    for game in GAME_IDS:
        monkeypatch.setattr(find_reviewer(game), "playouts", 24)
