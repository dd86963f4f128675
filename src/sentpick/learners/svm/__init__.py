"""Hirao's support vector machine, kept as weights on features and on pairs of features."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from sentpick.core.arrays import Array
from sentpick.core.errors import InputError
from sentpick.learners._binary import blocks, positives
from sentpick.learners.svm import smo


@dataclass
class SVM:
    """A soft-margin SVM with the kernel (x·y + 1)², for Boolean features.

    On bits the kernel expands exactly, so the support vectors are not kept. A row scores
    `intercept_ + x @ weights_ + x @ pair_weights_ @ x`: the paper's W0, W1 and W2.

    Parameters
    ----------
    C : the cost of a unit of slack.
    """

    C: float = 1e-4

    def fit(self, X: Array, y: Array, groups: Array | None = None) -> Self:
        if not 0 < self.C < np.inf:
            raise InputError(f"svm: C must be a positive number, not {self.C}")
        X, positive = np.asarray(X, dtype=bool), positives(y)
        if positive.any() and not positive.all():
            multipliers, bias = smo.solve(X, positive, self.C)
        else:
            multipliers, bias = np.zeros(len(X)), 1.0 if positive.any() else -1.0

        support = np.flatnonzero(multipliers)
        moments = np.zeros((X.shape[1], X.shape[1]))
        for block in blocks(len(support)):
            vectors = X[support[block]].astype(float)
            moments += (vectors.T * multipliers[support[block]]) @ vectors
        self.intercept_ = bias + float(multipliers.sum())
        self.weights_ = 3 * moments.diagonal()
        self.pair_weights_ = 2 * np.triu(moments, 1)
        return self

    def predict(self, X: Array) -> Array:
        scores = np.full(len(X), self.intercept_, dtype=float)
        for block in blocks(len(X)):
            scores[block] += self.contributions(X[block]).sum(axis=1)
        return scores

    def contributions(self, X: Array) -> Array:
        """A set bit's own weight, and half the weight of each pair that it completes."""
        bits = np.asarray(X, dtype=bool).astype(float)
        halves = (self.pair_weights_ + self.pair_weights_.T) / 2
        return bits * (self.weights_ + bits @ halves)


LEARNER = SVM
