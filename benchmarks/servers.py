"""The servers that a benchmark runs against."""

import tempfile
from contextlib import ExitStack, contextmanager

from tests.server.cluster import cluster
from tests.support.server import Server


def add_arguments(parser):
    parser.add_argument("--db", help="a database's URL; without it, a new SQLite file")
    parser.add_argument("--postgresql", action="store_true", help="a new PostgreSQL on loopback")
    parser.add_argument("--processes", type=int, default=1, help="more than 1 needs PostgreSQL")


@contextmanager
def servers(given, limits):
    """Fresh server processes that share one database."""
    with ExitStack() as stack:
        db = stack.enter_context(cluster()).url if given.postgresql else given.db
        assert given.processes == 1 or (db or "").startswith("postgres"), "use --postgresql"
        homes = [stack.enter_context(tempfile.TemporaryDirectory()) for _ in range(given.processes)]
        yield [stack.enter_context(Server(home, db, limits)) for home in homes]
