"""Ridge regression of sentences' residual salience on their words and pairs."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from sentpick.core.arrays import Array

_RIDGE = 15.0
_N_ITERATIONS = 12


class CueDesign:
    """The sentences of each fold as a sparse matrix of counts, with a scale and targets a row."""

    def __init__(self, n_folds: int, n_columns: int) -> None:
        self.n_columns = n_columns
        self._pieces: list[list[tuple[Array, ...]]] = [[] for _ in range(n_folds)]

    def add(
        self, fold: int, entries: Sequence[tuple[Array, Array]], scale: Array, targets: Array
    ) -> None:
        """`entries` are arrays of rows and of columns."""
        rows, columns = map(np.concatenate, zip(*entries, strict=True))
        columns = columns[np.argsort(rows, kind="stable")].astype(np.int32)
        self._pieces[fold].append(
            (columns, np.bincount(rows, minlength=len(scale)), scale, targets)
        )

    @cached_property
    def folds(self) -> dict[int, tuple[Any, Array, Array]]:
        """The matrices share one array of ones, which would otherwise be most of their memory."""
        ones = np.ones(max(sum(len(piece[0]) for piece in own) for own in self._pieces))
        folds = {}
        for fold, pieces in enumerate(self._pieces):
            if pieces:
                columns, sizes, scale, targets = map(np.concatenate, zip(*pieces, strict=True))
                pieces.clear()
                bounds = np.append(0, sizes.cumsum()).astype(np.int32)
                counts = csr_array(
                    (ones[: len(columns)], columns, bounds), (len(sizes), self.n_columns)
                )
                folds[fold] = counts, scale[:, None], targets
        return folds

    @property
    def n_targets(self) -> int:
        """The last target is of marks, which not every corpus has."""
        return 1 + any(targets[:, 1].any() for _, _, targets in self.folds.values())


def fit_cues(design: CueDesign, target: int, start: Array, is_kept: Array) -> Array:
    """Weights in a column for each fold left out, and a last for none, by conjugate gradients.

    They shrink towards `start`, and are 0 where a column's lexicon has not kept the unit.
    """

    def summed(rows_of: Any) -> Array:
        total = np.zeros(is_kept.shape)
        for fold, (counts, scale, targets) in design.folds.items():
            rows = rows_of(counts, scale, targets[:, [target]]) * scale
            total += counts.T @ (rows * (np.arange(is_kept.shape[1]) != fold))
        return total * is_kept

    def dot(left: Array, right: Array) -> Array:
        return np.einsum("ij,ij->j", left, right) + 1e-30

    weights = start[:, None] * is_kept
    diagonal = summed(lambda counts, scale, y: scale) + _RIDGE
    residual = summed(lambda counts, scale, y: y - counts @ start[:, None] * scale)
    direction = residual / diagonal
    size, earlier = dot(residual, direction), []
    for _ in range(_N_ITERATIONS):
        image = summed(lambda counts, scale, y, at=direction: counts @ at * scale)
        image += _RIDGE * direction
        step = size / dot(direction, image)
        weights += step * direction
        earlier.append(residual / np.sqrt(diagonal * size))
        residual = (residual - step * image) / np.sqrt(diagonal)
        # Rounding would undo this orthogonality, and its errors would then grow a billionfold.
        for basis in earlier:
            residual -= dot(residual, basis) * basis
        residual *= np.sqrt(diagonal)
        previous, size = size, dot(residual, residual / diagonal)
        direction = residual / diagonal + size / previous * direction
    return weights
