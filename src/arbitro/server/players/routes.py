"""A player's own things. The cookie says who he is."""

from fastapi import APIRouter

from arbitro.server.players import current

router = APIRouter(prefix="/api", tags=["players"], lifespan=current.lifespan)
