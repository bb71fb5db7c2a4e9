"""QR codes, so that the page needs no library of its own for them."""

import segno
from fastapi import APIRouter
from pydantic import BaseModel, Field

from arbitro.server.matches.requests import Body

router = APIRouter(prefix="/api", tags=["players"])


class QrText(Body):
    text: str = Field(min_length=1, max_length=300, pattern=r"^[ -~]+$")


class QrCode(BaseModel):
    rows: list[str] = Field(description="1 is a dark module. Leave four light ones round them.")


@router.post("/qr")
def make_qr_code(asked: QrText) -> QrCode:
    """A POST, because the text is often a secret link, and URLs get logged."""
    # Any mask is valid, and choosing the best of the eight would take most of the time.
    code = segno.make_qr(asked.text, error="m", mask=2)
    return QrCode(rows=["".join(map(str, row)) for row in code.matrix])
