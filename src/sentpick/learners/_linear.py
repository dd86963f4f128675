"""Linear scores, and least squares on a triangular factor that stands in for the rows."""

import numpy as np

from sentpick.core.arrays import Array

#: As in R's `lm`: a column depends on others if they leave less than this share of its norm.
DEPENDENCE_TOLERANCE = 1e-7


class LinearScorer:
    """What the learners that end with one weight a column have in common."""

    coef_: Array
    intercept_: float

    def predict(self, X: Array) -> Array:
        return X @ self.coef_ + self.intercept_

    def contributions(self, X: Array) -> Array:
        return X * self.coef_


def factorise(X: Array, y: Array) -> Array:
    """The R of the QR decomposition of [1, X, y].

    Its columns have the inner products of the originals, so any regression among them has the
    same coefficients and residual sum of squares, at a cost that no longer grows with the rows.
    """
    return _triangle(np.column_stack([np.ones(len(X)), X, y]))


def independent_columns(factor: Array) -> list[int]:
    """The columns of X that do not depend linearly on the intercept and earlier columns."""
    basis = factor[:, :1] / np.linalg.norm(factor[:, 0])
    independent = []
    for column, values in enumerate(factor.T[1:-1]):
        rest = values
        for _ in range(2):  # The second projection removes the rounding error of the first.
            rest = rest - basis @ (rest @ basis)
        if (norm := np.linalg.norm(rest)) > DEPENDENCE_TOLERANCE * np.linalg.norm(values):
            basis = np.column_stack([basis, rest / norm])
            independent.append(column)
    return independent


def regress(factor: Array, columns: list[int]) -> tuple[Array, Array, float]:
    """Regress y on an intercept and some independent columns of X.

    Returns the coefficients (the intercept first), their variances in units of the error
    variance, and the residual sum of squares.
    """
    size = len(columns) + 1
    triangle = _triangle(factor[:, [0, *(column + 1 for column in columns), -1]])
    inverse = np.linalg.inv(triangle[:size, :size])
    rss = float(np.sum(triangle[size:, -1] ** 2))
    return inverse @ triangle[:size, -1], np.sum(inverse**2, axis=1), rss


def _triangle(matrix: Array) -> Array:
    return np.asarray(np.linalg.qr(matrix, mode="r"))
