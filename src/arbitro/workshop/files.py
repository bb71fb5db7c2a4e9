"""Users' files: how large they may be, and how to read one or replace one safely."""

import os
import unicodedata
from pathlib import Path

from arbitro.core.authoring.problems import refusal
from arbitro.core.errors import ArbitroError
from arbitro.core.text import decode

KILOBYTE = 1024
LARGEST_DECK = 64 * KILOBYTE
LARGEST_PACK = 512 * KILOBYTE
LARGEST_PACK_FILE = 16 * KILOBYTE * KILOBYTE
"""With its pictures."""
LARGEST_SHEET = 2048 * KILOBYTE


def check_size(size: int, limit: int, file: str) -> None:
    if size > limit:
        raise refusal("workshop-too-large", file, kilobytes=limit // KILOBYTE)


def read_bytes(path: Path, limit: int) -> bytes:
    """Never reads much past the limit, whatever the path leads to."""
    with path.open("rb") as stream:
        data = stream.read(limit + 1)
    check_size(len(data), limit, str(path))
    return data


def text_of(data: bytes, file: str) -> str:
    """With each accented letter as one character, so that equal names compare as equal."""
    try:
        return unicodedata.normalize("NFC", decode(data).replace("\ufeff", ""))
    except ArbitroError as error:
        raise refusal(error.code, file) from error


def replace_file(path: Path, data: bytes) -> None:
    """Write all of it or none: a full disk must not cost a user the pack that he had."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise OSError(error.errno, error.strerror, str(path)) from error
