"""Array types and operations that every stage shares."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
#: What one feature family knows about one document: named arrays, joined along their first axis
#: when a corpus is stored.
Table: TypeAlias = dict[str, Array]


def ratio(numerator: Any, denominator: Any) -> Array:
    """Divide, giving 0 where the denominator is 0."""
    return np.where(denominator != 0, numerator, 0) / np.where(denominator != 0, denominator, 1)


def best_first(scores: Array) -> Array:
    """Indexes by falling score. Scores equal to 9 decimals keep their order."""
    return np.argsort(-np.round(scores, 9), kind="stable")


def starts_of(lengths: Array) -> Array:
    """Where each of a series of runs begins."""
    return np.cumsum(lengths) - lengths


def run_numbers(lengths: Any) -> Array:
    """For each element of a series of runs, the number of its run."""
    return np.repeat(np.arange(len(lengths)), lengths)


def spans(starts: Array, lengths: Array) -> Array:
    """The ranges from each start for its length, end to end."""
    return np.repeat(starts - starts_of(lengths), lengths) + np.arange(lengths.sum())


def group_max(groups: Array, values: Array, size: int) -> Array:
    """The greatest of each group's values, and at least 0."""
    result = np.zeros(size, values.dtype)
    np.maximum.at(result, groups, values)
    return result
