"""Routing rows down a binary tree that is stored in flat arrays.

Node 0 is the root, `left` is -1 at a leaf, and a row goes left if `row[feature] <= threshold`.
"""

from collections.abc import Iterator

import numpy as np

from sentpick.core.arrays import Array


def predict(
    X: Array, feature: Array, threshold: Array, left: Array, right: Array, value: Array
) -> Array:
    """The value of the leaf that each row reaches."""
    reached = np.zeros(len(X), dtype=np.intp)
    for rows, _, children in _descend(X, feature, threshold, left, right):
        reached[rows] = children
    return value[reached]


def contributions(
    X: Array, feature: Array, threshold: Array, left: Array, right: Array, value: Array
) -> Array:
    """Credit each change of value on a row's path to the column tested there.

    A row's shares sum to its prediction minus the root's value.
    """
    shares = np.zeros(X.shape)
    for rows, parents, children in _descend(X, feature, threshold, left, right):
        shares[rows, feature[parents]] += value[children] - value[parents]
    return shares


def _descend(
    X: Array, feature: Array, threshold: Array, left: Array, right: Array
) -> Iterator[tuple[Array, Array, Array]]:
    """For each level: the rows that are not yet at a leaf, their nodes and where they go next."""
    rows = np.arange(len(X))
    nodes = np.zeros(len(X), dtype=np.intp)
    while (inner := left[nodes] != -1).any():
        rows, nodes = rows[inner], nodes[inner]
        goes_left = X[rows, feature[nodes]] <= threshold[nodes]
        children = np.where(goes_left, left[nodes], right[nodes])
        yield rows, nodes, children
        nodes = children
