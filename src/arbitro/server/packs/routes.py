"""A player's packs."""

from fastapi import APIRouter

from arbitro.server.packs import workers

router = APIRouter(prefix="/api", tags=["packs"], lifespan=workers.lifespan)
