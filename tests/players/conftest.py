"""A site, on each database. On PostgreSQL it has two processes, and requests alternate."""

from contextlib import ExitStack
from itertools import cycle

import httpx
import pytest
import sqlalchemy as sa

from arbitro.server.database.address import parse_address
from arbitro.server.lab import turn
from tests.cli.conftest import arbitro
from tests.players.support import Browser
from tests.server.cluster import cluster
from tests.server.players import another_browser, serving
from tests.support.server import Server

__all__ = ["arbitro"]


class Site:
    def __init__(self, url, new_client):
        self.url, self.new_client = url, new_client
        self.engine = sa.create_engine(parse_address(url))

    def browser(self):
        return Browser(self.new_client())

    def execute(self, statement):
        with self.engine.begin() as connection:
            result = connection.execute(statement)
            return result.all() if result.returns_rows else None


@pytest.fixture(autouse=True)
def _simulations_get_their_share(monkeypatch):
    monkeypatch.setattr(turn, "NICENESS", 1)


def _sqlite(stack, folder):
    client = stack.enter_context(serving(folder / "arbitro.sqlite3"))
    return Site(f"sqlite:///{folder / 'arbitro.sqlite3'}", lambda: another_browser(client))


def _postgresql(stack, folder):
    url = stack.enter_context(cluster()).url
    servers = [stack.enter_context(Server(folder / name, url)) for name in "ab"]

    def new_client():
        ports = cycle(server.port for server in servers)

        def to_the_next_process(request):
            request.url = request.url.copy_with(port=next(ports))

        hooks = {"request": [to_the_next_process]}
        options = {"event_hooks": hooks, "trust_env": False, "verify": False, "timeout": 60}
        return stack.enter_context(httpx.Client(base_url=servers[1].url, **options))

    stack.callback(_check_logs, servers)
    return Site(url, new_client)


def _check_logs(servers):
    for server in servers:
        assert "ERROR" not in server.log, server.log


@pytest.fixture(scope="package", params=[_sqlite, _postgresql], ids=["sqlite", "postgresql"])
def site(request, tmp_path_factory):
    with ExitStack() as stack:
        made = request.param(stack, tmp_path_factory.mktemp("site"))
        yield made
        made.engine.dispose()
