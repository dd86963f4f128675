"""Results go to standard output; messages and progress go to standard error."""

import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_bars: list[Any] = []


def prepare_output(errors: str = "replace") -> None:
    """A file or pipe gets UTF-8 whatever the locale; a terminal keeps its own encoding."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors=errors)


def write(text: str) -> None:
    if sys.stdout.isatty():
        _clear_progress()
        text = _inert(text)
    sys.stdout.write(text)
    sys.stdout.flush()


def report(message: str) -> None:
    _clear_progress()
    print("sentpick:", _inert(" ".join(message.splitlines())), file=sys.stderr)


def abandon_output() -> None:
    """Keep Python from failing again when it flushes a broken output at exit."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def progress(items: Iterable[T], description: str) -> Iterator[T]:
    """Show a count on a terminal, once the work has taken a second."""
    if not sys.stderr.isatty():
        yield from items
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # its thread would be running when workers are forked
    with tqdm(items, description, unit="", delay=1, leave=False) as bar:
        _bars.append(bar)
        try:
            yield from bar
        finally:
            _bars.pop()


def _clear_progress() -> None:
    for bar in _bars:
        bar.clear()


def _inert(text: str) -> str:
    """A document must not be able to move the cursor or retitle the window."""
    return _CONTROLS.sub("\ufffd", text)
