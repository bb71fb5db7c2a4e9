"""How much the server takes. Each limit is well above real use, and a host may change it."""

import os
import threading
import time
from dataclasses import dataclass, fields

from arbitro.core.errors import ArbitroError
from arbitro.server.http.errors import HttpError

NAME_LENGTH = 40
CHAT_LENGTH = 500
NESTING = 32


@dataclass(frozen=True)
class Limits:
    """`ARBITRO_LIMIT_BODY_BYTES` sets `body_bytes`, and so on."""

    body_bytes: int = 1 << 20
    upload_bytes: int = 16 << 20
    message_bytes: int = 64 << 10
    requests_per_second: int = 200
    messages_per_second: int = 50
    new_matches_per_hour: int = 600
    open_matches: int = 10_000
    sockets_per_seat: int = 16
    spectators: int = 200
    chat_lines: int = 2_000
    bot_seconds: int = 10
    database_seconds: int = 5
    undo_requests: int = 5
    """That a player may make in one match without their being granted."""
    heavy_bytes_per_minute: int = 32 << 20
    """Of records and packs, from one address. A byte of a new match's pack counts as eight."""
    pack_seconds: int = 20
    """Of processor time, to check, import, export or print one pack."""
    packs_per_player: int = 200
    pack_bytes_per_player: int = 100 << 20
    """His packs with all their revisions, drafts and pictures."""
    pack_bytes_per_day: int = 500 << 20
    """That all the players at one address may add to their packs."""
    content_cache_bytes: int = 128 << 20
    """Of memory, for the content of the matches that use packs."""
    new_players_per_day: int = 500
    devices: int = 50
    sign_ins_per_hour: int = 60
    """That fail, from one address."""
    wrong_passwords_per_hour: int = 10
    """For one name, from anywhere."""
    matches_per_player: int = 10_000
    table_matches_per_player: int = 1_000
    taps_per_table_match: int = 2_000
    table_taps_per_second: int = 40
    lab_runs: int = 200
    new_lab_runs_per_hour: int = 120
    reviews_per_hour: int = 240
    exports_per_hour: int = 12
    challenges_per_player: int = 10
    blocks_per_player: int = 1_000
    events_per_player: int = 100
    """That he organises."""
    new_events_per_hour: int = 60
    event_changes_per_minute: int = 600
    """From one address, which a whole club may share."""
    bot_match_seconds: int = 3_600
    """Of processor time, for a match between two bots of an event."""

    @staticmethod
    def from_environment() -> "Limits":
        given = {}
        for field in fields(Limits):
            name = f"ARBITRO_LIMIT_{field.name.upper()}"
            if (text := os.environ.get(name)) is None:
                continue
            if not (text.isascii() and text.isdigit() and int(text) > 0):
                raise ArbitroError("server-bad-limit", name=name, value=text)
            given[field.name] = int(text)
        return Limits(**given)


class Throttle:
    """A token bucket for each caller: `burst` at once, refilled at `rate` a second."""

    _CALLERS = 50_000

    def __init__(self, rate: float, burst: float, code: str = "too-many-requests") -> None:
        self._rate = rate
        self._burst = burst
        self._code = code
        self._buckets: dict[str, tuple[float, float]] = {}
        self._lock = threading.Lock()

    def spend(self, caller: str = "", cost: float = 1) -> None:
        now, cost = time.monotonic(), min(cost, self._burst)
        with self._lock:
            left, then = self._buckets.pop(caller, (self._burst, now))
            left = min(self._burst, left + (now - then) * self._rate)
            if len(self._buckets) >= self._CALLERS:
                del self._buckets[next(iter(self._buckets))]
            self._buckets[caller] = (left - cost if left >= cost else left, now)
        if left < cost:
            raise HttpError(429, self._code, seconds=int((cost - left) / self._rate) + 1)
