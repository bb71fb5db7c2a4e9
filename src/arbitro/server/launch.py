"""Starting the server in this process."""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import uvicorn

from arbitro.core.errors import ArbitroError
from arbitro.server.addresses import PORT, own_address, room_addresses
from arbitro.server.app import create_app
from arbitro.server.database.connection import Database
from arbitro.server.database.statements import transact
from arbitro.server.limits import Limits
from arbitro.server.players import links
from arbitro.server.tuning import tune_process

_PORTS_TRIED = 20

log = logging.getLogger("arbitro.server")


@dataclass(frozen=True)
class Started:
    address: str
    """Of the page, on this machine."""
    room: list[str]
    """Of the page, for other devices. The likeliest is first."""
    owner_link: Callable[[], str]
    """Makes a link that opens the page, once, as the player of whoever runs the server."""


def _listen(host: str, port: int | None) -> socket.socket:
    for number in range(PORT, PORT + _PORTS_TRIED) if port is None else [port]:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            return socket.create_server((host, number), family=family, backlog=2048)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                detail = error.strerror or str(error)
                raise ArbitroError("server-cannot-listen", host=host, detail=detail) from error
    raise ArbitroError("server-port-taken", port=str(port or PORT))


def launch(
    host: str,
    port: int | None,
    url: str | None,
    hosts: Sequence[str],
    level: str,
    ready: Callable[[Started], None],
) -> None:
    """Serve until interrupted. `ready` is called once connections are taken."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    log.setLevel(level.upper())
    logging.getLogger("uvicorn.access").setLevel(logging.INFO)
    limits = Limits.from_environment()
    with _listen(host, port) as listener:
        # Inherited by each connection: a small message must not wait for the last one's receipt.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        database = Database.open(url, limits)
        log.info("matches are stored in %s", database.name)
        port = int(listener.getsockname()[1])
        address, room = own_address(host, port), room_addresses(host, port)
        config = uvicorn.Config(
            create_app(database, limits, [host, *hosts], room[0] if room else None),
            log_config=None,
            access_log=level == "debug",
            server_header=False,
            ws="websockets-sansio",
            # Between the two sizes a message is refused in words; past this, the socket closes.
            ws_max_size=4 * limits.message_bytes,
            # Compression would cost each idle socket more memory than its match takes.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=5,
        )
        tune_process()

        def owner_link() -> str:
            code = asyncio.run(transact(database, links.make, "owner"))
            return address + links.fragment(code)

        ready(Started(address, room, owner_link))
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
