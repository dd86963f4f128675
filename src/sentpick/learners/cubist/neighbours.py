"""Cubist's composite model: a prediction is corrected by the rules' errors on similar rows."""

from typing import NamedTuple

import numpy as np

from sentpick.core.arrays import Array

# Cubist's constants: distances are rounded to sixteenths, and ties are followed up to 20 rows.
_DISTANCE_STEPS = 16
_MAX_NEIGHBOURS = 20
_N_SAMPLED_PAIRS = 1000

_BLOCK_CELLS = 1 << 17


class Neighbours(NamedTuple):
    """For each query, the nearest training rows and their distances, infinite if out of reach."""

    rows: Array
    distances: Array


def typical_distance(instances: Array, random_state: int) -> float:
    """The mean distance between two random rows, beyond which no row counts as a neighbour."""
    rng = np.random.default_rng(random_state)
    first = rng.integers(len(instances), size=_N_SAMPLED_PAIRS)
    second = (first + rng.integers(1, max(len(instances), 2), size=len(first))) % len(instances)
    points = _coordinates(instances, instances)
    distances = np.minimum(np.abs(points[:, first] - points[:, second]), 1).sum(axis=0)
    return round(float(distances.mean()), 1)


def find_neighbours(instances: Array, X: Array, reach: float) -> Neighbours:
    """A distance sums the columns' differences, each in units of 5 deviations and at most 1."""
    points, queries = _coordinates(instances, instances), _coordinates(X, instances)
    n_instances = len(instances)
    n_kept = min(_MAX_NEIGHBOURS, n_instances)
    keys = np.empty((len(X), n_kept), dtype=np.int64)
    block_size = max(1, _BLOCK_CELLS // n_instances)
    ones = np.ones((block_size, n_instances), dtype=np.float32)
    for start in range(0, len(X), block_size):
        block = slice(start, start + block_size)
        totals = np.zeros((len(keys[block]), n_instances), dtype=np.float32)
        gaps = np.empty_like(totals)
        for query, point in zip(queries[:, block], points, strict=True):
            np.abs(np.subtract(query[:, None], point, out=gaps), out=gaps)
            totals += np.minimum(gaps, ones[: len(gaps)], out=gaps)
        # One key holds the distance and the row, so that the earlier row wins a tie.
        steps = np.rint(totals * _DISTANCE_STEPS).astype(np.int64)
        all_keys = steps * n_instances + np.arange(n_instances)
        keys[block] = np.partition(all_keys, n_kept - 1, axis=1)[:, :n_kept]
    steps, rows = np.divmod(np.sort(keys, axis=1), n_instances)
    distances = steps / _DISTANCE_STEPS
    return Neighbours(rows, np.where(distances <= reach, distances, np.inf))


def correct(
    predictions: Array, neighbours: Neighbours, n_neighbours: int, residuals: Array, limits: Array
) -> Array:
    """Average the prediction plus each neighbour's residual, weighted by 1 / (distance + 0.5).

    Rows tied for the last places share them. A row with fewer than half of the neighbours in
    reach keeps its prediction.
    """
    rows, distances = neighbours
    last = distances[:, :n_neighbours][:, -1:]
    nearer, tied = distances < last, distances == last
    places_left = n_neighbours - nearer.sum(axis=1, keepdims=True)
    tied_share = np.minimum(places_left / tied.sum(axis=1, keepdims=True), 1)
    weights = (nearer + tied * tied_share) / (distances + 0.5)
    estimates = np.clip(predictions[:, None] + residuals[rows], *limits)
    enough = 2 * np.isfinite(distances).sum(axis=1) >= n_neighbours
    totals = (weights * estimates).sum(axis=1)
    return np.divide(totals, weights.sum(axis=1), out=predictions.copy(), where=enough)


def _coordinates(X: Array, instances: Array) -> Array:
    """A row for each column that varies among the instances, scaled for measuring distances."""
    varies = np.ptp(instances, axis=0) > 0
    if not varies.any():
        return np.empty((0, len(X)), dtype=np.float32)
    deviations = instances[:, varies].std(axis=0, ddof=1, dtype=np.float64)
    return np.ascontiguousarray((X[:, varies] / (5 * deviations)).T, dtype=np.float32)
