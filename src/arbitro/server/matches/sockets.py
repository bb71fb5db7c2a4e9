"""A match over a WebSocket: commands in, and a snapshot out whenever anything changes."""

import asyncio
import logging
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, TypeAdapter, ValidationError

from arbitro.core.basics import Json
from arbitro.core.errors import ArbitroError
from arbitro.server.http import strict_json
from arbitro.server.http.dependencies import TheHub
from arbitro.server.http.errors import HttpError, invalid, status_of
from arbitro.server.limits import Throttle
from arbitro.server.matches import snapshots
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.requests import ClientMessage, Hello, Ping
from arbitro.server.matches.responses import AckMessage, ErrorMessage, PongMessage, Refusal
from arbitro.server.matches.tokens import Access, hashed

log = logging.getLogger("arbitro.server")

router = APIRouter()

_MESSAGES: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
_HELLO_SECONDS = 20


class _Connection:
    """It sends the latest snapshot, not one for each change, so a slow client queues nothing."""

    def __init__(self, socket: WebSocket, hub: Hub) -> None:
        self._socket = socket
        self._hub = hub
        rate = hub.limits.messages_per_second
        self._throttle = Throttle(rate, 10 * rate)
        self._key: str | None = None
        self._seat: int | None = None
        self._cursor: str | None = None
        self._shown = 0

    async def _send(self, message: BaseModel | Json) -> None:
        text = strict_json.dumps(message)
        try:
            await self._socket.send_text(text)
        except RuntimeError as error:
            # What Starlette and uvicorn raise for a socket that has already closed.
            raise WebSocketDisconnect from error

    async def _refuse(self, error: ArbitroError, key: str | None = None) -> None:
        refusal = Refusal(**error.to_json())
        await self._send(
            ErrorMessage(type="error", key=key, status=status_of(error), error=refusal)
        )

    async def _receive(self) -> ClientMessage:
        self._key = None
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text = message.get("bytes") or (message.get("text") or "").encode()
        limit = self._hub.limits.message_bytes
        try:
            if len(text) > limit:
                raise HttpError(413, "request-too-large", kilobytes=limit >> 10)
            data = strict_json.parse(text)
            if isinstance(data, dict) and isinstance(data.get("key"), str):
                self._key = data["key"][:64]
        finally:
            self._throttle.spend()
        try:
            return _MESSAGES.validate_python(data)
        except ValidationError as error:
            raise invalid(error.errors()) from error

    async def serve(self, match_id: str) -> None:
        """Until the client leaves, or a refusal ends the connection with code 4000 + its status."""
        try:
            await self._watch(match_id)
        except WebSocketDisconnect:
            return
        except Exception as error:
            if not isinstance(error, ArbitroError):
                log.exception("match %r: a socket failed", match_id)
            refusal = error if isinstance(error, ArbitroError) else HttpError(500, "server-fault")
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._refuse(refusal)
                await self._socket.close(4000 + status_of(refusal))

    async def _watch(self, match_id: str) -> None:
        try:
            hello = await asyncio.wait_for(self._receive(), _HELLO_SECONDS)
        except TimeoutError as error:
            raise HttpError(408, "request-too-slow") from error
        if not isinstance(hello, Hello):
            raise HttpError(401, "token-needed")
        access = await self._hub.admit(match_id, hello.token)
        with self._hub.watchers.watching(access) as changed:
            self._look(access, hello, changed)
            # No later move can be missed now. This finds any made since the token was checked.
            await self._hub.refresh([match_id])
            tasks = [
                asyncio.create_task(self._push(access, changed)),
                asyncio.create_task(self._listen(access, changed)),
            ]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                    task.add_done_callback(lambda ended: ended.cancelled() or ended.exception())
            done.pop().result()

    def _look(self, access: Access, hello: Hello, changed: asyncio.Event) -> None:
        if hashed(hello.token) != access.hash:
            raise HttpError(403, "not-your-seat")
        self._seat, self._cursor, self._shown = access.viewing(hello.seat), hello.cursor, 0
        changed.set()

    async def _push(self, access: Access, changed: asyncio.Event) -> None:
        hub = self._hub
        while True:
            await changed.wait()
            async with hub.opened(access.match_id, access.revision) as match:
                changed.clear()
                access = await hub.confirm(access, match)
                hub.prompt_bot(match)
                if self._shown == match.row.revision:
                    continue
                asked = seat, cursor = access.viewing(self._seat), self._cursor
                snapshot = await snapshots.of_match(
                    hub.database, hub.limits, match, access, seat, cursor
                )
            # Unless a new hello has come meanwhile: the other player may be at the screen by now.
            if asked == (self._seat, self._cursor):
                self._cursor, self._shown = snapshot["cursor"], snapshot["revision"]
                await self._send({"type": "snapshot", "snapshot": snapshot, "time": time.time()})

    async def _listen(self, access: Access, changed: asyncio.Event) -> None:
        hub, client = self._hub, self._socket.client
        caller = client.host if client else ""
        while True:
            try:
                message = await self._receive()
                if isinstance(message, Hello):
                    self._look(access, message, changed)
                elif isinstance(message, Ping):
                    await hub.refresh([access.match_id])
                    await self._send(PongMessage(type="pong"))
                else:
                    await hub.command(access, self._seat, message, caller)
                    await self._send(AckMessage(type="ack", key=message.key))
            except ArbitroError as error:
                await self._refuse(error, self._key)
            except WebSocketDisconnect:
                raise
            except Exception:
                log.exception("match %s: a command failed", access.match_id)
                await self._refuse(HttpError(500, "server-fault"), self._key)
            # A client that never pauses must still leave the others their turn.
            await asyncio.sleep(0)


@router.websocket("/api/matches/{match_id}/socket")
async def match_socket(socket: WebSocket, hub: TheHub, match_id: str) -> None:
    await socket.accept()
    await _Connection(socket, hub).serve(match_id)
