"""Groups a stream into batches, which are faster to rank and small enough to hold."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

BATCH_DOCUMENTS = 64
BATCH_CHARACTERS = 300_000


def batches(
    items: Iterable[T], size: Callable[[T], float], most: int | None = None
) -> Iterator[list[T]]:
    """Each batch is given as soon as it is full. If the stream fails, what came before is given."""
    batch: list[T] = []
    total = 0.0
    try:
        for item in items:
            batch.append(item)
            total += size(item)
            if total >= BATCH_CHARACTERS or len(batch) >= (most or BATCH_DOCUMENTS):
                yield batch
                batch, total = [], 0
    except Exception:
        if batch:
            yield batch
        raise
    if batch:
        yield batch
