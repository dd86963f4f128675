"""Dlikman and Last's LM: least squares with an intercept."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from sentpick.core.arrays import Array
from sentpick.learners._linear import LinearScorer, factorise, independent_columns, regress


@dataclass
class LinearModel(LinearScorer):
    """As in R's `lm`, a column that depends on earlier ones is dropped; its weight is 0."""

    def fit(self, X: Array, y: Array, groups: Array) -> Self:
        factor = factorise(X, y)
        columns = self._choose_columns(factor, len(X))
        coefficients, _, _ = regress(factor, columns)
        self.intercept_ = float(coefficients[0])
        self.coef_ = np.zeros(X.shape[1])
        self.coef_[columns] = coefficients[1:]
        return self

    def _choose_columns(self, factor: Array, n_rows: int) -> list[int]:
        return independent_columns(factor)


LEARNER = LinearModel
