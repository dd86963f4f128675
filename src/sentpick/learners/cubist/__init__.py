"""Cubist: Quinlan's rules with a linear model each, optionally in committees and with neighbours.

Fitting needs the `cubist` package (GPL-3.0). A fitted model does not.
"""

from dataclasses import dataclass
from itertools import product
from typing import Self

import numpy as np

from sentpick.core.arrays import Array
from sentpick.learners._settings import require_range
from sentpick.learners._tuning import best_setting
from sentpick.learners.cubist.neighbours import correct, find_neighbours, typical_distance
from sentpick.learners.cubist.rules import (
    Rules,
    explain,
    extrapolated,
    grow_rules,
    predict_members,
)

#: The grid of R's caret, as (committees, neighbours).
GRID = tuple(product((1, 10, 20), (0, 5, 9)))


@dataclass
class Cubist:
    """`tune` chooses the numbers of committees and neighbours from `GRID` instead, slowly.

    A model with neighbours holds the features of all its training rows.
    """

    tune: bool = False
    n_committees: int = 1
    n_neighbours: int = 0
    random_state: int = 0

    def fit(self, X: Array, y: Array, groups: Array) -> Self:
        require_range(self, "n_committees", 1, 100)
        require_range(self, "n_neighbours", 0, 9)
        self.n_committees_, self.n_neighbours_ = (
            best_setting(GRID, self._predict_grid, X, y, groups, self.random_state)
            if self.tune
            else (self.n_committees, self.n_neighbours)
        )
        rules = grow_rules(X, y, self.n_committees_)
        (
            self.member_,
            self.above_,
            self.up_to_,
            self.rule_intercept_,
            self.rule_coef_,
            self.rule_limits_,
            self.default_,
        ) = rules
        self.centre_ = X.mean(axis=0)
        if self.n_neighbours_:
            self.instances_ = X.astype(np.float32)
            self.residuals_ = y - predict_members(rules, X).mean(axis=0)
            self.reach_ = typical_distance(self.instances_, self.random_state)
            self.limits_ = _target_limits(y)
        return self

    def predict(self, X: Array) -> Array:
        predictions = predict_members(self._rules(), X).mean(axis=0)
        if not self.n_neighbours_:
            return predictions
        neighbours = find_neighbours(self.instances_, X, self.reach_)
        return correct(predictions, neighbours, self.n_neighbours_, self.residuals_, self.limits_)

    def contributions(self, X: Array) -> Array:
        shares = explain(self._rules(), X, self.centre_)
        # Clipping and neighbours belong to no column, so each takes a part in step with its share.
        unexplained = self.predict(X) - self.default_ - shares.sum(axis=1)
        sizes = np.abs(shares)
        sizes[~sizes.any(axis=1)] = 1
        return shares + sizes * (unexplained / sizes.sum(axis=1))[:, None]

    def _rules(self) -> Rules:
        return Rules(
            self.member_,
            self.above_,
            self.up_to_,
            self.rule_intercept_,
            self.rule_coef_,
            self.rule_limits_,
            self.default_,
        )

    def _predict_grid(self, X: Array, y: Array, X_test: Array) -> list[Array]:
        # A smaller committee is the start of a larger one, and neighbours depend on neither.
        rules = grow_rules(X, y, max(n_committees for n_committees, _ in GRID))
        fitted, predicted = predict_members(rules, X), predict_members(rules, X_test)
        instances = X.astype(np.float32)
        reach = typical_distance(instances, self.random_state)
        neighbours = find_neighbours(instances, X_test, reach)
        grid = []
        for n_committees, n_neighbours in GRID:
            scores = predicted[:n_committees].mean(axis=0)
            if n_neighbours:
                residuals = y - fitted[:n_committees].mean(axis=0)
                scores = correct(scores, neighbours, n_neighbours, residuals, _target_limits(y))
            grid.append(scores)
        return grid


def _target_limits(y: Array) -> Array:
    return np.array(extrapolated(y.min(), y.max()))


LEARNER = Cubist
