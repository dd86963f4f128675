"""Boosted C5.0 with its default settings, for Boolean features. R's C50 is the reference.

Weights, gains and training votes have single precision, as they do in C5.0: one test chosen
differently changes every later tree.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Self

import numpy as np

from sentpick.core.arrays import Array
from sentpick.core.errors import InputError
from sentpick.learners._binary import positives
from sentpick.learners._trees import paths
from sentpick.learners._trees.global_pruning import prune_globally
from sentpick.learners._trees.growing import MIN_CASES, Cases, GrowthRules, Node, flatten, grow
from sentpick.learners._trees.pruning import PruningRules, add_rows, prune

#: The upper quartile of the normal distribution, as C5.0 interpolates it from a table.
Z = 0.6925
#: C5.0 treats this share of a quantity as all of it.
_NEARLY = 0.999
_LEAST_GAIN = 1e-4
_LEAST_WEIGHT = 1e-3


@dataclass
class C50:
    """Boosted trees. A row's score is the positive share of the trees' confidence-weighted votes.

    The trees lie end to end in the fitted arrays, tree t from `bounds_[t]` to `bounds_[t + 1]`.
    `votes_` has each node's negative and positive vote.

    Parameters
    ----------
    rounds : the most trees to grow. Boosting stops early when it no longer helps.
    """

    rounds: int = 10

    def fit(self, X: Array, y: Array, groups: Array | None = None) -> Self:
        if self.rounds < 1:
            raise InputError(f"c50: rounds must be at least 1, not {self.rounds}")
        roots = list(_boost(Cases(X, positives(y)), self.rounds))
        if len(roots) <= 2:
            del roots[1:]
        trees, *links = zip(*map(flatten, roots), strict=True)
        self.feature_, self.left_, self.right_ = map(np.concatenate, links)
        self.votes_ = np.concatenate([_votes(nodes, alone=len(trees) == 1) for nodes in trees])
        self.bounds_ = np.cumsum([0, *map(len, trees)])
        return self

    def predict(self, X: Array) -> Array:
        votes = self._tally(X)
        return votes[:, 1] / votes.sum(axis=1)

    def contributions(self, X: Array) -> Array:
        """How much each test on a row's paths moves its votes away from those of the roots."""
        at_roots = self.votes_[self.bounds_[:-1]].sum(axis=0)
        # These surpluses sum to 0 over the roots, and to (score - the roots' score) times the
        # row's total vote over its leaves.
        surplus = self.votes_[:, 1] - at_roots[1] / at_roots.sum() * self.votes_.sum(axis=1)
        shares = np.zeros(X.shape)
        for tree in self._trees(surplus):
            shares += paths.contributions(X, *tree)
        return shares / self._tally(X).sum(axis=1, keepdims=True)

    def diagnostics(self) -> dict[str, bool]:
        return {"single_leaf": bool((self.left_ == -1).all())}

    def _tally(self, X: Array) -> Array:
        return np.sum([paths.predict(X, *tree) for tree in self._trees(self.votes_)], axis=0)

    def _trees(self, value: Array) -> Iterator[tuple[Array, ...]]:
        arrays = self.feature_, np.zeros(len(value)), self.left_, self.right_, value
        for start, stop in pairwise(self.bounds_):
            yield tuple(array[start:stop] for array in arrays)


def _boost(cases: Cases, rounds: int) -> Iterator[Node]:
    """Grow trees in turn, moving weight to the cases that the last one got wrong."""
    n = len(cases.positive)
    weights = np.ones(n, dtype=np.float32)
    votes_right, votes_wrong = np.zeros((2, n), dtype=np.float32)
    never_wrong_weight = 1.0
    resting = np.zeros(n, dtype=bool)
    leaves_per_case = None

    for t in range(1, rounds + 1):
        root = _build_tree(cases, weights > 0, resting, leaves_per_case)
        if t == rounds:
            yield root
            return

        predicted, confidence = _classify_training_cases(root, n)
        wrong = predicted != cases.positive
        votes_wrong += confidence * wrong
        votes_right += confidence * ~wrong
        if t > rounds / 2:
            # The remaining trees cannot outvote these cases' errors.
            weights[votes_wrong > votes_right + (rounds - 1) - (t - 1)] = 0
        right, wrong = (weights > 0) & ~wrong, (weights > 0) & wrong
        n_live = np.count_nonzero(weights)
        right_weight, wrong_weight = (weights[rows].sum(dtype=float) for rows in (right, wrong))

        finished = wrong_weight < 0.1
        useless = not finished and (wrong_weight / n_live >= 0.49 or (t > 1 and not root.children))
        if t == 1 or not useless:
            yield root
        if finished or useless:
            return

        moved = (right_weight - wrong_weight) / 4
        scale = n_live / (right_weight + wrong_weight)
        decay = scale * ((right_weight - moved) / right_weight)
        weights[wrong] = scale * (weights[wrong].astype(float) + moved / wrong.sum())
        weights[right] = np.maximum(weights[right].astype(float) * decay, _LEAST_WEIGHT)
        cases.reweigh(weights)
        never_wrong_weight *= decay
        if n > 4001 and never_wrong_weight <= 0.2:
            resting = weights.astype(float) <= never_wrong_weight + _LEAST_WEIGHT
        if t == 1:
            leaves_per_case = 1.1 * sum(not node.children for node in root.subtree()) / n


def _build_tree(cases: Cases, live: Array, resting: Array, leaves_per_case: float | None) -> Node:
    """Resting cases count in pruning only. The first tree has no `leaves_per_case` to keep to."""
    n = len(live)
    growth = GrowthRules(
        partial(_is_open, leaves_per_case=leaves_per_case),
        partial(_choose, mdl_share=min(max((n // 2 - 500) / 500, 0.0), 1.0)),
        collapse_share=_NEARLY,
    )
    root = grow(cases, np.flatnonzero(live & ~resting), growth)
    add_rows(root, np.flatnonzero(live & resting), cases)
    regrowth = growth if leaves_per_case is None else None
    prune(root, cases, PruningRules(Z, _branch_to_raise, regrowth))
    prune_globally(root, n)
    return root


def _is_open(node: Node, leaves_per_case: float | None) -> bool:
    weight = node.weight
    return (
        weight - node.errors < _NEARLY * weight
        and weight >= 2 * MIN_CASES
        and (leaves_per_case is None or round(leaves_per_case * weight) >= 2)
    )


def _choose(gains: Array, entropies: Array, weight: float, mdl_share: float) -> int | None:
    """The best gain ratio among the tests that gain enough; on a near tie, the higher gain.

    Enough is the average gain on small data, and the cost of naming the test on large data.
    """
    gains = gains.astype(np.float32)
    useful = gains[gains >= _LEAST_GAIN]
    if not len(useful):
        return None
    average, naming_cost = useful.sum(dtype=float) / len(useful), math.log2(len(useful)) / weight
    enough = (1 - mdl_share) * average + 0.9 * mdl_share * naming_cost
    candidates = (gains >= max(_NEARLY * enough, _LEAST_GAIN)).nonzero()[0]
    gains = gains[candidates]
    ratios = gains / entropies[candidates].astype(np.float32)
    best, best_gain, best_ratio = None, 0.0, 0.0
    for test, gain, ratio in zip(candidates.tolist(), gains.tolist(), ratios.tolist(), strict=True):
        if ratio > _NEARLY * best_ratio and (ratio > best_ratio or gain > best_gain):
            best, best_gain, best_ratio = test, gain, ratio
    return best


def _branch_to_raise(node: Node) -> int | None:
    """The heavier child that has a test and a tenth of the weight, or the first on a tie."""
    sides = [
        side
        for side, child in enumerate(node.children)
        if child.children and child.weight >= 0.1 * node.weight
    ]
    return max(sides, key=lambda side: node.children[side].weight, default=None)


def _classify_training_cases(root: Node, n: int) -> tuple[Array, Array]:
    """For each case, its leaf's majority class and the share of that class."""
    predicted, confidence = np.zeros(n, dtype=bool), np.zeros(n, dtype=np.float32)
    for node in root.subtree():
        if not node.children:
            predicted[node.rows] = node.positive > node.negative
            confidence[node.rows] = 1 - node.errors / node.weight
    return predicted, confidence


def _votes(nodes: list[Node], alone: bool) -> Array:
    """A leaf votes its confidence in its majority class, or in both if the tree is alone.

    A test has the mean vote of the cases under it, which only `contributions` uses.
    """
    root = nodes[0]
    prior = np.array([root.negative, root.positive]) / root.weight
    votes: dict[Node, Array] = {}
    for node in reversed(nodes):
        if node.children:
            left, right = node.children
            votes[node] = (left.weight * votes[left] + right.weight * votes[right]) / node.weight
        else:
            votes[node] = np.add(prior, (node.negative, node.positive)) / (node.weight + 1)
            if not alone:
                decider = root if node.positive == node.negative else node
                votes[node][int(decider.positive <= decider.negative)] = 0
    return np.array([votes[node] for node in nodes])


LEARNER = C50
