"""How a script receives its job from a rule, and reports a failure."""

import gc
import json
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from sentpick.core.errors import InputError


class Job(NamedTuple):
    """A rule's named inputs and outputs, each a path or a list of paths, and its settings."""

    input: dict[str, Any]
    output: dict[str, Any]
    settings: dict[str, Any]


@contextmanager
def current_job() -> Iterator[Job]:
    """Read the job from standard input. Bad input and disk faults end it with one line."""
    fields, log = json.load(sys.stdin), sys.argv[1]
    logging.basicConfig(format="sentpick: %(message)s")
    # Jobs are short, and collecting garbage during imports and at exit is a good part of one.
    gc.set_threshold(100_000)
    try:
        yield Job(**fields)
    except (InputError, OSError) as error:
        message = f"sentpick: {error} (log: {log})"
        try:
            print(message, file=sys.stderr, flush=True)
        except OSError:  # the log is on the disk that is full
            print(message, flush=True)
        raise SystemExit(2) from error
    gc.freeze()
