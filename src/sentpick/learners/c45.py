"""C4.5 with its default settings, for Boolean features. Weka's J48 is the reference."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from sentpick.core.arrays import Array
from sentpick.learners._binary import positives
from sentpick.learners._trees import paths
from sentpick.learners._trees.growing import MIN_CASES, Cases, GrowthRules, Node, flatten, grow
from sentpick.learners._trees.pruning import PruningRules, prune

#: The upper quartile of the normal distribution.
Z = 0.6744897501960817
#: Gain ratios closer than this count as equal.
_RATIO_RESOLUTION = 1e-6


@dataclass
class C45:
    """One pruned tree. A row's score is the share of positive training cases at its leaf."""

    def fit(self, X: Array, y: Array, groups: Array | None = None) -> Self:
        cases = Cases(X, positives(y))
        root = grow(cases, np.arange(len(X)), GrowthRules(_is_open, _choose, collapse_share=1.0))
        prune(root, cases, PruningRules(Z, _branch_to_raise))
        nodes, self.feature_, self.left_, self.right_ = flatten(root)
        self.value_ = np.array([node.positive / node.weight for node in nodes])
        return self

    def predict(self, X: Array) -> Array:
        return paths.predict(X, *self._tree())

    def contributions(self, X: Array) -> Array:
        """How much each test on a row's path changes the share of positive cases."""
        return paths.contributions(X, *self._tree())

    def diagnostics(self) -> dict[str, bool]:
        return {"single_leaf": len(self.feature_) == 1}

    def _tree(self) -> tuple[Array, ...]:
        return self.feature_, np.zeros(len(self.feature_)), self.left_, self.right_, self.value_


def _is_open(node: Node) -> bool:
    return node.errors > 0 and node.weight >= 2 * MIN_CASES


def _choose(gains: Array, entropies: Array, weight: float) -> int | None:
    """The best gain ratio among the tests of at least average gain; the first on a tie."""
    candidates = (gains >= gains.sum() / len(gains) - 1e-3).nonzero()[0]
    ratios = (gains / entropies)[candidates]
    best, best_ratio = None, 0.0
    for test, ratio in zip(candidates.tolist(), ratios.tolist(), strict=True):
        if ratio - best_ratio > _RATIO_RESOLUTION:
            best, best_ratio = test, ratio
    return best


def _branch_to_raise(node: Node) -> int | None:
    """The heavier child, or the second on a tie. Raising a leaf would be plain pruning."""
    side = int(node.children[1].weight >= node.children[0].weight)
    return side if node.children[side].children else None


LEARNER = C45
