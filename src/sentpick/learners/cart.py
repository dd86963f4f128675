"""CART: scikit-learn's regression tree with the settings of R's rpart."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np

from sentpick.core.arrays import Array
from sentpick.learners._settings import require_range
from sentpick.learners._trees import paths
from sentpick.learners._tuning import best_setting

CP_GRID = (0.01, 0.003, 0.001, 0.0003)


class _Tree(NamedTuple):
    feature: Array
    threshold: Array
    left: Array
    right: Array
    value: Array


@dataclass
class Cart:
    """`cp` is the share of the variance of y that a split must explain; None tunes it."""

    cp: float | None = None
    random_state: int = 0

    def fit(self, X: Array, y: Array, groups: Array) -> Self:
        if self.cp is not None:
            require_range(self, "cp", 0, 1)
        columns = _distinct_columns(X)
        X = _single_precision(X[:, columns])
        if self.cp is None:
            self.cp_ = best_setting(CP_GRID, self._predict_grid, X, y, groups, self.random_state)
        else:
            self.cp_ = self.cp
        tree = _prune(self._grow(X, y), self.cp_)
        self.feature_ = columns[tree.feature]
        _, self.threshold_, self.left_, self.right_, self.value_ = tree
        return self

    def predict(self, X: Array) -> Array:
        return paths.predict(_single_precision(X), *self._tree())

    def contributions(self, X: Array) -> Array:
        return paths.contributions(_single_precision(X), *self._tree())

    def diagnostics(self) -> dict[str, bool]:
        return {"single_leaf": len(self.feature_) == 1}

    def _tree(self) -> _Tree:
        return _Tree(self.feature_, self.threshold_, self.left_, self.right_, self.value_)

    def _predict_grid(self, X: Array, y: Array, X_test: Array) -> list[Array]:
        grown = self._grow(X, y)
        return [paths.predict(X_test, *_prune(grown, cp)) for cp in CP_GRID]

    def _grow(self, X: Array, y: Array) -> Any:
        from sklearn.tree import DecisionTreeRegressor

        regressor = DecisionTreeRegressor(
            min_samples_split=20, min_samples_leaf=7, max_depth=30, random_state=self.random_state
        )
        return regressor.fit(np.asfortranarray(X), y).tree_


def _single_precision(X: Array) -> Array:
    """scikit-learn sets its thresholds between float32 values, so rows must be rounded alike."""
    return X.astype(np.float32)


def _distinct_columns(X: Array) -> Array:
    """The first of each set of equal columns: rpart splits on it, scikit-learn on a random one."""
    first: dict[bytes, int] = {}
    for column, values in enumerate(X.T):
        first.setdefault(values.tobytes(), column)
    return np.array(list(first.values()))


def _prune(grown: Any, cp: float) -> _Tree:
    """The smallest subtree that minimises its squared error plus `cp` · var(y) for each leaf."""
    left, right = grown.children_left.tolist(), grown.children_right.tolist()
    errors = np.maximum(grown.impurity, 0) * grown.n_node_samples
    costs = (errors + cp * errors[0]).tolist()
    splits = np.zeros(len(left), dtype=bool)
    # Children are numbered after their parent, so one backward pass settles every subtree.
    for node in np.flatnonzero(grown.children_left != -1)[::-1].tolist():
        if (cost := costs[left[node]] + costs[right[node]]) < costs[node]:
            costs[node], splits[node] = cost, True

    nodes = [0]
    for node in nodes:
        if splits[node]:
            nodes += left[node], right[node]
    splits = splits[nodes]
    new_left = 2 * np.cumsum(splits) - 1
    return _Tree(
        feature=np.where(splits, grown.feature[nodes], 0),
        threshold=np.where(splits, grown.threshold[nodes], 0.0),
        left=np.where(splits, new_left, -1),
        right=np.where(splits, new_left + 1, -1),
        value=grown.value[nodes, 0, 0],
    )


LEARNER = Cart
