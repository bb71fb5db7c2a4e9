"""Users' files: how large they may be, how their text is encoded, and how to replace one safely."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from arbitro.workshop.problems import refusal

KILOBYTE = 1024
LARGEST_DECK = 64 * KILOBYTE
LARGEST_PACK = 512 * KILOBYTE
LARGEST_SHEET = 2048 * KILOBYTE

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile("[\x00-\x08\x0e-\x1f]")


def check_size(size: int, limit: int, file: str) -> None:
    if size > limit:
        raise refusal("workshop-too-large", file, kilobytes=limit // KILOBYTE)


def read_bytes(path: Path, limit: int) -> bytes:
    """Never reads much past the limit, whatever the path leads to."""
    with path.open("rb") as stream:
        data = stream.read(limit + 1)
    check_size(len(data), limit, str(path))
    return data


def decode(data: bytes, file: str) -> str:
    """Text from UTF-8, UTF-16 or Windows-1252, with `\\n` for every kind of line end."""
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        text = text.replace("\ufeff", "").rstrip("\x1a")
        if not _BINARY.search(text):
            return unicodedata.normalize("NFC", re.sub("\r+\n|\r", "\n", text))
    raise refusal("workshop-not-text", file)


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # UTF-16 with no mark: Latin letters leave every other byte empty.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 4:
        return ["utf-16-le" if odd > even else "utf-16-be"]
    return ["utf-8"] if data.startswith(codecs.BOM_UTF8) else ["utf-8", "cp1252"]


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
