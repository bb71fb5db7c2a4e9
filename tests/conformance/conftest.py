"""One suite that every game passes. A game's own part is `tests/GAME/invariants.py`."""

from importlib import import_module

import pytest

from arbitro.games import GAME_IDS, find_game


@pytest.fixture(params=GAME_IDS)
def game(request):
    return find_game(request.param)


@pytest.fixture
def invariants(game):
    return import_module(f"tests.{game.id}.invariants")


@pytest.fixture(params=["random", "standard"])
def bot(request):
    """Random play finds odd corners; sensible play gets deep into the match."""
    return request.param
