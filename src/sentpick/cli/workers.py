"""An ordered `map` over several processes, which holds only a few items at a time.

Each worker has a pipe of its own and one item at a time, so any can be ended at any moment. A pool
with a shared queue can hang for ever when a worker is ended in the middle of a result.
"""

import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import wait
from typing import Any, TypeVar

from sentpick.core.errors import InputError

T = TypeVar("T")
R = TypeVar("R")

_RESULTS_AHEAD_A_WORKER = 4


def map_in_order(
    function: Callable[[T], R], items: Iterable[T], jobs: int, pauses_after: Callable[[T], bool]
) -> Iterator[R]:
    """If the input `pauses_after` an item, all results are given before the next is waited for."""
    jobs = min(jobs, os.cpu_count() or 1)
    workers: list[Process] = []
    idle: list[Any] = []
    busy: dict[Any, int] = {}
    results: dict[int, R] = {}
    n_given = 0

    def collect() -> Iterator[R]:
        nonlocal n_given
        ready: list[Any] = wait(list(busy))
        for pipe in ready:
            results[busy.pop(pipe)] = pipe.recv()
            idle.append(pipe)
        while n_given in results:
            yield results.pop(n_given)
            n_given += 1

    try:
        for number, item in enumerate(items):
            if not idle:
                ours, theirs = Pipe()
                workers.append(Process(target=_serve, args=(function, theirs), daemon=True))
                workers[-1].start()
                theirs.close()
                idle.append(ours)
            idle[-1].send(item)
            busy[idle.pop()] = number
            most_busy = 0 if pauses_after(item) else jobs - 1
            while len(busy) > most_busy or len(results) > _RESULTS_AHEAD_A_WORKER * jobs:
                yield from collect()
        while busy:
            yield from collect()
    except (EOFError, ConnectionError) as error:
        raise InputError("a worker was killed, perhaps for memory; use fewer --jobs") from error
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def _serve(function: Callable[[T], R], pipe: Any) -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        while True:
            pipe.send(function(pipe.recv()))
    except (EOFError, ConnectionError):
        pass


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
