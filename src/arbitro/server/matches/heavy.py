"""Requests whose cost grows with a user's file. Each is paid for by size, and done in a worker."""

from functools import partial

import sqlalchemy as sa

from arbitro.core.errors import ContentError
from arbitro.server.http.errors import HttpError
from arbitro.server.matches import contents, records
from arbitro.server.matches.contents import Edition
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.tables import contents as stored_contents
from arbitro.server.packs.playing import check_pack
from arbitro.server.packs.workers import ClientWorkers

# What a byte costs, where one of a record costs 1. A match's pack is also built in this process.
_PLAYED_PACK = 8
_SHOWN_CONTENT = 2


async def content_of_match(
    hub: Hub, workers: ClientWorkers, game_id: str, text: str | None
) -> tuple[Edition, str | None]:
    """The content of a new match, and the name of its pack if it has one."""
    house = contents.house(game_id)
    if text is None:
        return house, None
    hub.heavy_bytes.spend(workers.address, _PLAYED_PACK * len(text))
    pack = await check_pack(workers, game_id, text)
    stored = contents.with_pictures(pack.content, pack.pictures)
    edition = await hub.editions.get(game_id, contents.digest_of(stored), stored)
    assert edition is not None
    return edition, pack.name


def _details(game_id: str, stored: str, sides: tuple[str, str] | None, pack: str) -> bytes:
    edition = contents.from_text(game_id, stored)
    if edition is None:
        raise ContentError("match-broken")
    return edition.details(sides, pack).model_dump_json().encode()


async def details_of_pack(hub: Hub, workers: ClientWorkers, game_id: str, text: str) -> bytes:
    hub.heavy_bytes.spend(workers.address, _SHOWN_CONTENT * len(text))
    pack = await check_pack(workers, game_id, text)
    stored = contents.with_pictures(pack.content, pack.pictures)
    return await workers.run(partial(_details, game_id, stored, None, pack.name))


def find_content(connection: sa.Connection, digest: str) -> str | None:
    query = sa.select(stored_contents.c.data).where(stored_contents.c.hash == digest)
    return connection.execute(query).scalar()


async def details_of_content(
    hub: Hub, workers: ClientWorkers, game_id: str, digest: str, sides: tuple[str, str] | None
) -> bytes:
    stored = await hub.database.read(find_content, digest)
    if stored is None:
        raise HttpError(404, "no-such-match")
    hub.heavy_bytes.spend(workers.address, _SHOWN_CONTENT * len(stored))
    return await workers.run(partial(_details, game_id, stored, sides, ""))


async def replay(hub: Hub, workers: ClientWorkers, file: bytes, seat: int) -> bytes:
    hub.heavy_bytes.spend(workers.address, len(file))
    # A record's content is the house's and a pack's, which has to fit in a request.
    return await workers.run(partial(records.replay, file, seat, 2 * hub.limits.body_bytes))
