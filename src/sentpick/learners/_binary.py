"""What the classifiers share: two classes, and Boolean rows to do arithmetic on."""

import warnings
from collections.abc import Iterator

import numpy as np

from sentpick.core.arrays import Array
from sentpick.core.errors import InputError

_BLOCK_ROWS = 1024


def positives(y: Array) -> Array:
    """Which rows are in the extract. Warns if that leaves nothing to learn."""
    positive = np.asarray(y) > 0
    if not len(positive):
        raise InputError("there are no training sentences")
    if positive.all() or not positive.any():
        message = "the training sentences are all of one class, so every score will be the same"
        warnings.warn(message, stacklevel=3)
    return positive


def blocks(n_rows: int) -> Iterator[slice]:
    """Runs of rows that stay small when a product turns their bits into floats."""
    return (slice(start, start + _BLOCK_ROWS) for start in range(0, n_rows, _BLOCK_ROWS))
