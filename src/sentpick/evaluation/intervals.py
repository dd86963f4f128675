"""Percentile bootstrap intervals for a mean."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

LEVEL = 0.95
DRAWS_AT_ONCE = 1_000_000  # bounds the memory that a large corpus takes


def resampled_means(values: ArrayLike, resamples: int = 2000, seed: int = 0) -> NDArray[np.float64]:
    """The mean of each resample of the rows of `values`.

    The draws depend on the seed and the number of rows alone, so arrays of one length are
    resampled in step.
    """
    rows = np.asarray(values, dtype=np.float64)
    if not len(rows):
        raise ValueError("there are no values to resample")
    generator = np.random.default_rng(seed)
    batch = max(1, DRAWS_AT_ONCE // len(rows))
    sizes = [min(batch, resamples - done) for done in range(0, resamples, batch)]
    draws = (generator.integers(len(rows), size=(size, len(rows))) for size in sizes)
    return np.concatenate([rows[drawn].mean(axis=1) for drawn in draws])


def percentile_interval(estimates: ArrayLike) -> tuple[float, float]:
    """The central 95% of a statistic's resampled values."""
    tail = (1 - LEVEL) / 2
    low, high = np.quantile(np.asarray(estimates, dtype=np.float64), [tail, 1 - tail])
    return float(low), float(high)


def bootstrap_interval(
    values: ArrayLike, resamples: int = 2000, seed: int = 0
) -> tuple[float, float]:
    """The 95% interval of the mean of `values`."""
    return percentile_interval(resampled_means(values, resamples, seed))
