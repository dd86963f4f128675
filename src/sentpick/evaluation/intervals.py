"""Percentile bootstrap intervals for a mean, and how any interval is written."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

LEVEL = 0.95


def bootstrap_interval(
    values: ArrayLike, resamples: int = 2000, seed: int = 0
) -> tuple[float, float]:
    """The 95% interval of the mean of `values`."""
    return percentile_interval(resampled_means(values, resamples, seed))


def resampled_means(values: ArrayLike, resamples: int = 2000, seed: int = 0) -> NDArray[np.float64]:
    """The mean of each resample of the rows of `values`.

    The draws depend on the seed and the number of rows alone.
    """
    rows = np.asarray(values, dtype=np.float64)
    if not len(rows):
        raise ValueError("there are no values to resample")
    # Unlike a matrix product, einsum sums in an order that no thread count changes.
    return np.einsum("rn,n...->r...", _times_drawn(len(rows), resamples, seed), rows) / len(rows)


def percentile_interval(estimates: ArrayLike) -> tuple[float, float]:
    """The central 95% of a statistic's resampled values."""
    tail = (1 - LEVEL) / 2
    low, high = np.quantile(np.asarray(estimates, dtype=np.float64), [tail, 1 - tail])
    return float(low), float(high)


def format_interval(
    value: float, low: float, high: float, places: int, signed: bool = False
) -> str:
    """An estimate and its interval, as `0.45 (0.41 to 0.48)`. NaN bounds are left out."""
    style = f"{'+' if signed else ''}.{places}f"
    bounds = "" if math.isnan(low) else f" ({low:{style}} to {high:{style}})"
    return f"{value:{style}}{bounds}"


@lru_cache(maxsize=16)
def _times_drawn(n_rows: int, resamples: int, seed: int) -> NDArray[np.uint8]:
    generator = np.random.default_rng(seed)
    counts = np.empty((resamples, n_rows), np.uint8)
    for row in counts:
        row[:] = np.bincount(generator.integers(n_rows, size=n_rows), minlength=n_rows)
    return counts
