"""An ordered `map` over several processes, which holds only a few items at a time."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice
from multiprocessing import active_children, parent_process
from typing import TypeVar

from sentpick.core.errors import InputError

T = TypeVar("T")
R = TypeVar("R")

# Handing over a chunk should cost little beside summarizing it.
_CHUNK_SIZE = 100_000
_LEAST_ITEM_SIZE = 2_000
_CHUNKS_A_WORKER = 4


def map_in_order(
    function: Callable[[T], R], items: Iterable[T], size: Callable[[T], int], jobs: int
) -> Iterator[R]:
    chunks = _chunks(items, size)
    first = list(islice(chunks, min(jobs, os.cpu_count() or 1) + 1))
    if first and size(first[0][0]) < _CHUNK_SIZE:
        # Forked workers inherit whatever the first item has loaded.
        yield function(first[0].pop(0))
    if len(first) < 2:
        yield from map(function, chain(*first))
        return
    jobs = min(jobs, os.cpu_count() or 1, len(first))
    pending: deque[Future[list[R]]] = deque()
    others = set(active_children())
    with ProcessPoolExecutor(jobs, initializer=_start_worker) as pool:
        try:
            for chunk in chain(first, chunks):
                pending.append(pool.submit(_apply, function, chunk))
                while pending and (len(pending) > _CHUNKS_A_WORKER * jobs or pending[0].done()):
                    yield from pending.popleft().result()
            while pending:
                yield from pending.popleft().result()
        except BrokenProcessPool as error:
            raise InputError("a worker was killed, perhaps for memory; use fewer --jobs") from error
        except BaseException:
            for worker in set(active_children()) - others:
                worker.terminate()
            raise


def _chunks(items: Iterable[T], size: Callable[[T], int]) -> Iterator[list[T]]:
    chunk, total = [], 0
    for item in items:
        chunk.append(item)
        total += max(size(item), _LEAST_ITEM_SIZE)
        if total >= _CHUNK_SIZE:
            yield chunk
            chunk, total = [], 0
    if chunk:
        yield chunk


def _apply(function: Callable[[T], R], chunk: list[T]) -> list[R]:
    return list(map(function, chunk))


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
