"""Each test runs on SQLite, and on two server processes that share a PostgreSQL."""

from contextlib import ExitStack

import httpx
import pytest

from tests.packs.support import MOST_BYTES, MOST_PACKS, Owner
from tests.server.cluster import cluster
from tests.support.server import Server

LIMITS = {
    "ARBITRO_LIMIT_PACKS_PER_PLAYER": str(MOST_PACKS),
    "ARBITRO_LIMIT_PACK_BYTES_PER_PLAYER": str(MOST_BYTES),
    "ARBITRO_LIMIT_NEW_PLAYERS_PER_DAY": "10000",
}


@pytest.fixture(scope="package", params=["sqlite", "postgresql"])
def servers(request, tmp_path_factory):
    with ExitStack() as stack:
        urls = [None] if request.param == "sqlite" else [stack.enter_context(cluster()).url] * 2
        running = [
            stack.enter_context(Server(tmp_path_factory.mktemp("packs"), url, LIMITS))
            for url in urls
        ]
        yield running
    for server in running:
        assert "Traceback" not in server.log


@pytest.fixture
def newcomer(servers):
    """Makes a player, with a client of each process."""
    with ExitStack() as stack:

        def make():
            options = {"trust_env": False, "verify": False, "timeout": 120}
            first = stack.enter_context(httpx.Client(base_url=servers[0].url, **options))
            other = httpx.Client(base_url=servers[-1].url, cookies=first.cookies.jar, **options)
            return Owner(first, stack.enter_context(other))

        yield make


@pytest.fixture
def owner(newcomer):
    return newcomer()
