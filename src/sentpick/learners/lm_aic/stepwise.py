"""Backward selection of a linear model's columns by AIC, as R's `step` does without a scope."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sentpick.core.arrays import Array
from sentpick.learners._linear import factorise, independent_columns, regress

# Sums of squares this close, relatively, differ by rounding alone.
_ROUNDING = 1e-12


class Step(NamedTuple):
    removed: int
    aic: float


@dataclass(frozen=True)
class Selection:
    """Every column of X is in exactly one of `aliased`, `path` and `kept`.

    `aliased` columns depend on earlier ones and never enter the model. `start_aic` is the AIC of
    all the others, and minus infinity if they fit y exactly.
    """

    aliased: list[int]
    start_aic: float
    path: list[Step]
    kept: list[int]


def backward_selection(X: Array, y: Array) -> Selection:
    """Remove the column whose loss lowers AIC most, the earliest on a tie, until none lowers it."""
    return select_from_factor(factorise(X, y), len(X))


def select_from_factor(factor: Array, n_rows: int) -> Selection:
    """`backward_selection` for a caller that has factorised the data already."""
    kept = independent_columns(factor)
    aliased = [column for column in range(factor.shape[1] - 2) if column not in kept]
    coefficients, variances, rss = regress(factor, kept)
    if math.sqrt(rss) <= _ROUNDING * np.linalg.norm(factor[:, -1]):
        return Selection(aliased, -math.inf, [], kept)

    start_aic = aic = _aic(rss, n_rows, len(kept))
    path = []
    while kept:
        # Removing a column adds its squared coefficient, over that coefficient's variance.
        rss_without = rss + coefficients[1:] ** 2 / variances[1:]
        cheapest = int(np.argmax(rss_without <= rss_without.min() * (1 + _ROUNDING)))
        next_aic = _aic(rss_without[cheapest], n_rows, len(kept) - 1)
        if next_aic >= aic:
            break
        aic = next_aic
        path.append(Step(kept.pop(cheapest), aic))
        coefficients, variances, rss = regress(factor, kept)
    return Selection(aliased, start_aic, path, kept)


def _aic(rss: float, n_rows: int, n_columns: int) -> float:
    return n_rows * math.log(rss / n_rows) + 2 * (n_columns + 1)
