"""Choosing a setting by cross-validation among the training documents."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from sentpick.core.arrays import Array

Setting = TypeVar("Setting")

N_FOLDS = 3


def inner_folds(groups: Array, random_state: int) -> Array:
    """Each row's fold: the documents are shuffled and dealt out in turn."""
    documents, document_of_row = np.unique(groups, return_inverse=True)
    turns = np.random.default_rng(random_state).permutation(len(documents))
    return turns[document_of_row] % N_FOLDS


def best_setting(
    grid: Sequence[Setting],
    predict_grid: Callable[[Array, Array, Array], Sequence[Array]],
    X: Array,
    y: Array,
    groups: Array,
    random_state: int,
) -> Setting:
    """The setting with the lowest RMSE, averaged over the folds as in R's caret.

    `grid` starts with the simplest model, which wins a tie and is chosen when there is a single
    document. `predict_grid(X_train, y_train, X_test)` predicts under every setting at once, so
    that the settings can share one fit.
    """
    folds = inner_folds(groups, random_state)
    if folds.max() == 0:
        return grid[0]
    errors = np.zeros(len(grid))
    for fold in range(folds.max() + 1):
        test = folds == fold
        predictions = np.array(predict_grid(X[~test], y[~test], X[test]))
        errors += np.sqrt(np.mean((predictions - y[test]) ** 2, axis=1))
    return grid[int(np.argmin(errors.round(12)))]
