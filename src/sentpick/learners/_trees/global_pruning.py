"""C5.0's second pruning pass: give up the least useful subtrees, within one standard error.

Costs are kept in single precision, as C5.0 keeps them, because its rounding settles the ties.
"""

import math

import numpy as np

from sentpick.core.arrays import Array
from sentpick.learners._trees.growing import Node


def prune_globally(root: Node, n_cases: int) -> None:
    nodes = root.subtree()
    negative, positive = np.array([(node.negative, node.positive) for node in nodes]).T
    weight = (negative.astype(np.float32) + positive).astype(np.float32)
    as_leaf = weight - np.maximum(negative, positive).astype(np.float32)
    errors, leaves = as_leaf.copy(), np.ones(len(nodes), dtype=int)
    # The subtree of node i is nodes[first[i] : i + 1].
    first = np.arange(len(nodes))
    for i, node in enumerate(nodes):
        if node.children:
            left, right = first[i - 1] - 1, i - 1
            first[i] = first[left]
            errors[i] = errors[left] + errors[right]
            leaves[i] = leaves[left] + leaves[right]

    total = float(errors[-1])
    budget = math.sqrt(max(0.0, total * (1 - total / n_cases)))
    while budget > 0:
        costs = (as_leaf - errors).astype(float)
        affordable = np.flatnonzero((leaves > 1) & (costs <= budget))
        if not len(affordable):
            return
        tied = affordable[_cheapest(costs[affordable] / (leaves[affordable] - 1))]
        outermost = [i for i in tied if not ((first[tied] <= i) & (i < tied)).any()]
        if costs[outermost].sum() > budget:
            return
        for i in outermost:
            nodes[i].make_leaf()
            path_to_root = i + np.flatnonzero(first[i:] <= i)
            errors[path_to_root] += np.float32(costs[i])
            leaves[path_to_root] -= leaves[i] - 1
            leaves[first[i] : i] = 1
            budget -= costs[i]


def _cheapest(prices: Array) -> Array:
    """The indexes of the lowest price: all of them only if single precision holds it exactly."""
    rounded = prices.astype(np.float32)
    lowest = float(rounded.min())
    if (prices < lowest).any():
        return np.flatnonzero(prices < lowest)[-1:]
    if (prices == lowest).any():
        return np.flatnonzero(prices == lowest)
    return np.flatnonzero(rounded == lowest)[:1]
