"""QR codes, so that the page needs no library of its own for them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import segno
from fastapi import APIRouter, FastAPI, Request
from pydantic import BaseModel, Field

from arbitro.server.http.dependencies import Caller
from arbitro.server.limits import Throttle
from arbitro.server.matches.requests import Body


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.qr_codes = Throttle(2, 60)
    yield


router = APIRouter(prefix="/api", tags=["players"], lifespan=_lifespan)


class QrText(Body):
    text: str = Field(min_length=1, max_length=300, pattern=r"^[ -~]+$")


class QrCode(BaseModel):
    rows: list[str] = Field(description="1 is a dark module. Leave four light ones round them.")


@router.post("/qr")
async def make_qr_code(request: Request, caller: Caller, asked: QrText) -> QrCode:
    """A POST, because the text is often a secret link, and URLs get logged."""
    request.app.state.qr_codes.spend(caller)
    # Any mask is valid, and choosing the best of the eight would take most of the time.
    code = await asyncio.to_thread(segno.make_qr, asked.text, error="m", mask=2)
    return QrCode(rows=["".join(map(str, row)) for row in code.matrix])
