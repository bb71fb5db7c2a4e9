"""The cookie that holds a device's secret.

Browsers send a host's cookies to all of its ports. So the cookie is named after the database, and
servers with different databases leave each other's alone.
"""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from arbitro.server.matches.tokens import new_token

_SECRET = re.compile(r"[A-Za-z0-9_-]{32}")
# The longest that browsers allow. Each visit renews it.
_SECONDS = 400 * 86_400


def read_secret(connection: HTTPConnection) -> str | None:
    secret = connection.cookies.get(connection.app.state.cookie_name, "")
    return secret if _SECRET.fullmatch(secret) else None


def send_secret(connection: HTTPConnection, secret: str) -> None:
    """The answer to this request will set the cookie, even if it is a refusal."""
    connection.state.secret_to_send = secret


def _header(connection: HTTPConnection, secret: str) -> str:
    # Behind a proxy that does not say how it was reached, the page's origin tells.
    origin = connection.headers.get("origin", "")
    secure = connection.scope["scheme"] == "https" or origin.startswith("https:")
    name, carrier = connection.app.state.cookie_name, Response()
    # Not "strict": whoever followed a link from another site would be taken for a newcomer.
    carrier.set_cookie(name, secret, _SECONDS, secure=secure, httponly=True, samesite="lax")
    return carrier.headers["set-cookie"]


class CookieWriter:
    """Sets the cookie that a route asked for, and gives a newcomer one with the page itself."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        connection.state.secret_to_send = None
        if (scope["method"], scope["path"]) == ("GET", "/") and not read_secret(connection):
            send_secret(connection, new_token())

        async def with_cookie(message: Message) -> None:
            secret = connection.state.secret_to_send
            if secret and message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.append("Set-Cookie", _header(connection, secret))
                # Or a proxy's cache could make all visitors one player.
                headers["Cache-Control"] = "no-store"
            await send(message)

        await self._app(scope, receive, with_cookie)
