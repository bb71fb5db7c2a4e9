"""Entries' pictures.

A pack's `pictures` table names each by its hash. In a pack's file, a `data:` address that holds
the picture itself stands in the hash's place, so that the one file is the whole pack.
"""

import base64
import hashlib
import io
import re
import warnings
from collections.abc import Mapping
from typing import TYPE_CHECKING

from arbitro.core.authoring.problems import refusal
from arbitro.core.errors import ContentError
from arbitro.workshop.files import KILOBYTE

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PICTURES = 200
LONGEST_SIDE = 640
"""In pixels: a card's width at 300 dots to the inch."""
LARGEST_PICTURE = 56 * KILOBYTE
MOST_MEGAPIXELS = 70
MEDIA_TYPE = "image/webp"
HASH = "[0-9a-f]{64}"

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")
_METADATA = ("exif", "xmp", "icc_profile")
_NAMED = re.compile(rf"""["']({HASH})["']""")
_EMBEDDED = re.compile(r"""["']data:image/[\w+.-]{1,20};base64,([A-Za-z0-9+/=]*+)["']""")


def picture_hash(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()


def prepare_picture(data: bytes) -> bytes:
    """Any usual image as a small, upright WebP, without metadata such as where it was taken."""
    from PIL import Image

    too_large = ContentError("packs-picture-too-large", megapixels=MOST_MEGAPIXELS)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise too_large
            return data if _is_prepared(image, data) else _encoded(_reduced(image))
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise ContentError("packs-not-a-picture") from error


def _is_prepared(image: "Image", data: bytes) -> bool:
    """Encoding one of ours again would blur it a little with each export and import."""
    fits = len(data) <= LARGEST_PICTURE and max(image.size) <= LONGEST_SIDE
    if image.format != "WEBP" or not fits or getattr(image, "is_animated", False):
        return False
    image.load()
    ends_there = int.from_bytes(data[4:8], "little") + 8 == len(data)
    return ends_there and not any(image.info.get(key) for key in _METADATA)


def _reduced(image: "Image") -> "Image":
    from PIL import ImageOps

    # A JPEG is then decoded at a fraction of its size.
    image.draft(None, (2 * LONGEST_SIDE, 2 * LONGEST_SIDE))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        # Sixteen bits of grey, which `convert` would clip to white.
        image = image.point(lambda value: value / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    image.info.clear()
    return image


def _encoded(image: "Image") -> bytes:
    while True:
        for quality in (82, 60):
            stream = io.BytesIO()
            image.save(stream, "WEBP", quality=quality)
            if stream.tell() <= LARGEST_PICTURE:
                return stream.getvalue()
        image.thumbnail((max(image.size) * 3 // 4,) * 2)


def data_address(picture: bytes) -> str:
    return f"data:{MEDIA_TYPE};base64,{base64.b64encode(picture).decode()}"


def hashes_in(text: str) -> list[str]:
    """The pictures that some TOML or JSON names."""
    return list(dict.fromkeys(_NAMED.findall(text)))[:MOST_PICTURES]


def embed_pictures(text: str, pictures: Mapping[str, bytes]) -> str:
    def embedded(named: re.Match[str]) -> str:
        return f'"{data_address(pictures[named[1]])}"' if named[1] in pictures else named[0]

    return _NAMED.sub(embedded, text)


def extract_pictures(text: str, file: str) -> tuple[str, dict[str, bytes]]:
    """The text with a hash in place of each embedded picture, and those pictures by hash."""
    pictures: dict[str, bytes] = {}

    def named(embedded: re.Match[str]) -> str:
        try:
            picture = prepare_picture(base64.b64decode(embedded[1]))
        except (ContentError, ValueError) as error:
            fault = (
                error if isinstance(error, ContentError) else ContentError("packs-not-a-picture")
            )
            line = text.count("\n", 0, embedded.start()) + 1
            raise refusal(fault.code, file, line, **fault.params) from error
        pictures[picture_hash(picture)] = picture
        return f'"{picture_hash(picture)}"'

    if sum(1 for _ in _EMBEDDED.finditer(text)) > MOST_PICTURES:
        raise refusal("packs-too-many-pictures", file, limit=MOST_PICTURES)
    return _EMBEDDED.sub(named, text), pictures
