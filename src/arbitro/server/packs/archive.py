"""A player's packs as files, for when he exports all that is his."""

import zlib

import sqlalchemy as sa

from arbitro.core.authoring.problems import folded
from arbitro.server.packs import store
from arbitro.server.packs.drafts import read_drafts
from arbitro.server.packs.tables import pack_revisions, packs, pictures
from arbitro.workshop.pictures import embed_pictures

_MOST_EMBEDDED_BYTES = 128 << 20
"""Packs can share pictures without end. Past this, they name the files in `pictures/` instead."""


def export(connection: sa.Connection, player_id: str) -> dict[str, bytes]:
    """By path: each pack with its pictures, its revisions and its drafts, and every picture."""
    his = connection.execute(sa.select(pictures).where(pictures.c.player_id == player_id))
    images = {row.hash: row.data for row in his}
    files = {f"pictures/{digest}.webp": data for digest, data in images.items()}
    room = _MOST_EMBEDDED_BYTES
    for pack in connection.execute(sa.select(packs).where(packs.c.player_id == player_id)).all():
        stem = "packs/" + "-".join([*folded(pack.name).split(), pack.key[:8]])
        text = store.read_text(connection, pack)
        files[f"{stem}.toml"] = (embed_pictures(text, images) if room > 0 else text).encode()
        room -= len(files[f"{stem}.toml"])
        revisions = sa.select(pack_revisions).where(pack_revisions.c.pack_key == pack.key)
        for row in connection.execute(revisions):
            files[f"{stem}/revision-{row.number}.toml"] = zlib.decompress(row.data)
        if (drafts := read_drafts(connection, pack)) != "[]":
            files[f"{stem}/drafts.json"] = drafts.encode()
    return files
