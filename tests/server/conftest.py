import os
import random
import secrets

import pytest

from arbitro.games import GAME_IDS
from tests.server.players import serving


@pytest.fixture(scope="package")
def client(tmp_path_factory):
    path = tmp_path_factory.mktemp("server") / "matches.db"
    with serving(path, new_matches_per_hour=100_000) as client:
        yield client


@pytest.fixture(autouse=True)
def _no_player_from_an_earlier_test(request):
    if "client" in request.fixturenames:
        request.getfixturevalue("client").cookies.clear()


@pytest.fixture(params=GAME_IDS)
def game(request):
    return request.param


@pytest.fixture
def path(tmp_path):
    return tmp_path / "matches.db"


@pytest.fixture(autouse=True)
def _same_dice_every_run(monkeypatch):
    """For servers in this process. Tokens stay truly random."""
    rng = random.Random(os.environ.get("ARBITRO_TEST_SEED", "1"))
    monkeypatch.setattr(secrets, "choice", rng.choice)
    monkeypatch.setattr(secrets, "randbelow", rng.randrange)
    monkeypatch.setattr(secrets, "randbits", rng.getrandbits)
