"""The one place where the bytes of a user's file become text."""

import re

from arbitro.core.errors import ArbitroError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_DOS_END_OF_FILE = "\x1a"
# Control characters, or UTF-8's byte-order mark in front of something that is not UTF-8.
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f]|^ï»¿")


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with `\\n` for every kind of line end."""
    import chardet

    found = chardet.detect(
        data.removesuffix(_DOS_END_OF_FILE.encode()),
        include_encodings=_ENCODINGS,
        max_bytes=len(data) + 1,
    )
    if found["encoding"] is None:
        raise ArbitroError("not-text")
    try:
        text = data.decode(found["encoding"]).lstrip("\ufeff").rstrip(_DOS_END_OF_FILE)
    except UnicodeDecodeError as error:
        raise ArbitroError("not-text") from error
    if _NOT_TEXT.search(text):
        raise ArbitroError("not-text")
    return re.sub("(?<!\r)\r+\n", "\n", text).replace("\r", "\n")
