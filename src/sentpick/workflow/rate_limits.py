"""Waiting for a server that limits requests, as GitHub does for anonymous ones."""

import logging
import threading
import time
from collections.abc import Callable
from email.utils import mktime_tz, parsedate_tz
from itertools import count
from typing import Any

TOO_MANY_REQUESTS = 429
MAX_WAITS = 10
LONGEST_WAIT_SECONDS = 3600  # GitHub counts requests by the hour.
FIRST_GUESS_SECONDS, LONGEST_GUESS_SECONDS = 5, 300


class RateLimitedTransfer:
    """One of pooch's downloaders, shared by threads that all pause when one is told to wait."""

    def __init__(self, transfer: Callable[..., object], title: str) -> None:
        self._transfer, self._title = transfer, title
        self._resume_at = 0.0
        self._lock, self._stopped = threading.Lock(), threading.Event()

    def __call__(self, url: str, target: str, store: object) -> None:
        for n_waits in count():
            while (left := self._resume_at - time.monotonic()) > 0:
                if self._stopped.wait(left):
                    raise InterruptedError("the download was stopped")
            try:
                self._transfer(url, target, store)
                return
            except OSError as error:
                response: Any = getattr(error, "response", None)
                seconds = seconds_to_wait(response, n_waits)
                if seconds is None:
                    raise
                if n_waits == MAX_WAITS or seconds > LONGEST_WAIT_SECONDS:
                    # Not an error of the kind that pooch would retry at once.
                    raise TimeoutError(
                        f"the server limits requests, and wants {seconds:,.0f} s more: {error}"
                    ) from error
                self._pause(seconds, response.status_code)

    def stop(self) -> None:
        """End every wait, so that Ctrl-C or another file's failure takes effect at once."""
        self._stopped.set()

    def _pause(self, seconds: float, status: int) -> None:
        with self._lock:
            now = time.monotonic()
            if now + seconds > self._resume_at + 1 or now >= self._resume_at:
                logging.getLogger("sentpick").warning(
                    f"{self._title}: the server limits requests (HTTP {status}), so waiting "
                    f"{seconds:,.0f} s; if you stop now, a rerun resumes the download"
                )
            self._resume_at = max(self._resume_at, now + seconds)


def seconds_to_wait(response: Any, n_waits: int) -> float | None:
    """How long a refusal asks us to wait, or None if it is no request to slow down.

    `Retry-After` is seconds or a date. Repeated waits grow, in case it is too hopeful.
    """
    if response is None:
        return None
    asked = response.headers.get("Retry-After", "").strip()
    if asked.replace(".", "", 1).isdecimal():
        return max(float(asked), n_waits + 1)
    if date := parsedate_tz(asked):
        # By the server's own clock, since ours may be wrong.
        sent = parsedate_tz(response.headers.get("Date", ""))
        return max(mktime_tz(date) - (mktime_tz(sent) if sent else time.time()), n_waits + 1)
    if response.status_code == TOO_MANY_REQUESTS:
        return min(FIRST_GUESS_SECONDS * 2**n_waits, LONGEST_GUESS_SECONDS)
    return None
