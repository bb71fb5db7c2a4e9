"""Whether this process has much work of its own, such as a server with hundreds of matches."""

import time

_WINDOW_SECONDS = 3.0
_HIGH_SHARE = 0.35


class Load:
    def __init__(self) -> None:
        self._began = time.monotonic(), time.process_time()
        self._high = False

    def is_high(self) -> bool:
        """Over the last few seconds, or since it was last asked if that is longer."""
        (then, used), now = self._began, time.monotonic()
        if now - then >= _WINDOW_SECONDS:
            self._high = time.process_time() - used > _HIGH_SHARE * (now - then)
            self._began = now, time.process_time()
        return self._high


OWN = Load()
