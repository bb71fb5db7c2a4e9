"""Server processes tell each other of their moves through PostgreSQL's LISTEN and NOTIFY."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

log = logging.getLogger("arbitro.server")

CHANNEL = "arbitro"
_PROBE_SECONDS = 10
_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("payload", type_=sa.Text)))


def announce(connection: sa.Connection, match_id: str, revision: int) -> None:
    """It is delivered if and when the transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"payload": f"{match_id} {revision}"})


class Listener(threading.Thread):
    """Calls back on the event loop. `reconnected` says that notices may have been missed."""

    def __init__(
        self,
        engine: sa.Engine,
        patience: int,
        changed: Callable[[str, int], None],
        reconnected: Callable[[], None],
    ) -> None:
        super().__init__(name="listen", daemon=True)
        # Not as a URL: the driver reads one differently, and quotes it in its errors.
        _, self._options = engine.dialect.create_connect_args(engine.url)
        self._patience = patience
        self._loop = asyncio.get_running_loop()
        self._changed = changed
        self._reconnected = reconnected
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()
        self.join(2)

    def run(self) -> None:
        import psycopg

        from arbitro.server.database.postgresql import Connector

        connector = Connector(self._patience)
        while not self._stopping.is_set():
            try:
                with connector.connect(**self._options) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    self._loop.call_soon_threadsafe(self._reconnected)
                    self._listen(connection)
            except psycopg.Error as error:
                log.warning("not hearing other processes, will try again: %s", error)
                self._stopping.wait(1)

    def _listen(self, connection: Any) -> None:
        probed = time.monotonic()
        while not self._stopping.is_set():
            for notice in connection.notifies(timeout=0.25):
                self._hear(notice.payload)
            # A dead connection is as quiet as an idle one.
            if time.monotonic() - probed > _PROBE_SECONDS:
                connection.execute("SELECT 1")
                probed = time.monotonic()

    def _hear(self, payload: str) -> None:
        match_id, _, revision = payload.partition(" ")
        if revision.isdecimal():
            self._loop.call_soon_threadsafe(self._changed, match_id, int(revision))
