"""What every request passes first: Host, Origin, rate and size. It also sets the page's policy."""

import asyncio
import ipaddress
import logging
import re
from collections.abc import Sequence

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from arbitro.server.http import strict_json
from arbitro.server.http.errors import HttpError, refusal
from arbitro.server.limits import Limits, Throttle

log = logging.getLogger("arbitro.server")

_AUTHORITY = re.compile(r"(\[[0-9a-f:.]+\]|[a-z0-9._-]+)(:[0-9]{1,5})?")
_UPLOADS = ("/api/records", "/api/workshop/", "/api/packs", "/api/pictures")
_BODY_SECONDS = 120

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; "
    "img-src 'self' data: blob:; font-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True


def caller_of(scope: Scope) -> str:
    """The address that limits count by. On IPv6 one household has a whole /64 to choose from."""
    host: str = scope["client"][0] if scope.get("client") else ""
    if ":" not in host or not _is_address(host):
        return host
    address = ipaddress.IPv6Address(host.strip("[]"))
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _is_from_another_site(scope: Scope, headers: Headers, host: str) -> bool:
    """Another port of this host counts as one, since its requests would carry our cookie."""
    origin = headers.get("origin")
    if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
        return True
    # A link may lead to the page from anywhere, but only the page may call the API.
    foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    followed = scope.get("method") == "GET" and headers.get("sec-fetch-dest") == "document"
    return foreign and scope["path"].startswith("/api/") and not followed


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits, hosts: Sequence[str]) -> None:
        self._app = app
        self._limits = limits
        self._hosts = {host.lower() for host in hosts}
        rate = limits.requests_per_second
        self._throttle = Throttle(rate, 5 * rate)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
            return
        if scope["type"] == "websocket":
            try:
                self._admit(scope, Headers(scope=scope))
            except HttpError:
                await send({"type": "websocket.close", "code": 1008})
                return
        await self._app(scope, receive, send)

    def _admit(self, scope: Scope, headers: Headers) -> str:
        host = headers.get("host", "").lower()
        parts = _AUTHORITY.fullmatch(host)
        # Another site can point its own name at us, but it cannot own an address or localhost.
        if not parts or not (parts[1] in {"localhost", *self._hosts} or _is_address(parts[1])):
            raise HttpError(400, "host-not-allowed", name=parts[1] if parts else host[:100])
        if _is_from_another_site(scope, headers, host):
            raise HttpError(403, "origin-not-allowed")
        self._throttle.spend(caller_of(scope))
        return host

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        policy, started = _POLICY, False

        async def secured(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                sent = MutableHeaders(scope=message)
                for name, value in {**_HEADERS, "Content-Security-Policy": policy}.items():
                    sent.setdefault(name, value)
            await send(message)

        try:
            headers = Headers(scope=scope)
            host = self._admit(scope, headers)
            # Older Safari does not count sockets as 'self'. A policy cannot name an IPv6 address.
            policy += "" if host.startswith("[") else f" ws://{host} wss://{host}"
            waiting = [{"type": "http.request", "body": await self._body(scope, headers, receive)}]

            async def again() -> Message:
                return waiting.pop() if waiting else await receive()

            await self._app(scope, again, secured)
        except HttpError as error:
            await refusal(error)(scope, receive, secured)
        except ClientDisconnect:
            return
        except Exception:
            log.exception("%s %r failed", scope["method"], scope["path"])
            if not started:
                await refusal(HttpError(500, "server-fault"))(scope, receive, secured)

    async def _body(self, scope: Scope, headers: Headers, receive: Receive) -> bytes:
        upload = scope["path"].startswith(_UPLOADS)
        limit = self._limits.upload_bytes if upload else self._limits.body_bytes
        too_large = HttpError(413, "request-too-large", kilobytes=limit >> 10)
        if int(headers.get("content-length", 0)) > limit:
            raise too_large
        body, more = bytearray(), True
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                while more:
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        raise ClientDisconnect
                    body += message.get("body", b"")
                    more = message.get("more_body", False)
                    if len(body) > limit:
                        raise too_large
        except TimeoutError as error:
            raise HttpError(408, "request-too-slow") from error
        # An upload is read in a worker process, which names what is wrong with it.
        if body and not upload and "json" in headers.get("content-type", "json").lower():
            if len(body) > self._limits.message_bytes:
                await asyncio.to_thread(strict_json.parse, bytes(body))
            else:
                strict_json.parse(bytes(body))
        return bytes(body)
