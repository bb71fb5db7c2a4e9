"""The page's own files. It routes by the URL's hash, so `/` is the only document."""

import gzip
import hashlib
import mimetypes
import os
from functools import lru_cache
from pathlib import Path

from fastapi import Response
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from arbitro.core.language import LANGUAGES, say

# Windows takes these from its registry, where they are often wrong.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def folder() -> Path:
    return Path(os.environ.get("ARBITRO_STATIC") or Path(__file__).parents[1] / "static").resolve()


@lru_cache(maxsize=128)
def _read(path: Path, modified: int) -> tuple[bytes, bytes, str]:
    plain = path.read_bytes()
    return plain, gzip.compress(plain), f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'


def _respond(name: str, asked: Headers) -> Response | None:
    root = folder()
    try:
        # Checked before the disk is touched: on Windows a name could be another machine's share.
        path = Path(os.path.normpath(root / (name or "index.html")))
        if not path.is_relative_to(root):
            return None
        plain, packed, tag = _read(path, path.stat().st_mtime_ns)
    except (OSError, ValueError):
        if name:
            return None
        words = "\n".join(say(language, "page-not-built") for language in LANGUAGES)
        return Response(words, 503, media_type="text/plain")
    # The bundler puts a hash of the content in each asset's name.
    kept = "public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
    headers = {"Cache-Control": kept, "ETag": tag, "Vary": "Accept-Encoding"}
    if asked.get("if-none-match") == tag:
        return Response(None, 304, headers)
    kind = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
    if "gzip" in asked.get("accept-encoding", "") and len(packed) < len(plain):
        return Response(packed, 200, {**headers, "Content-Encoding": "gzip"}, kind)
    return Response(plain, 200, headers, kind)


class Site:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = None
        if scope.get("method") in ("GET", "HEAD") and not scope["path"].startswith("/api/"):
            response = await run_in_threadpool(_respond, scope["path"][1:], Headers(scope=scope))
        await (response or self._app)(scope, receive, send)
