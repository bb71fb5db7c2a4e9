"""Asking for alerts, and stopping them."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/alerts", tags=["alerts"])
