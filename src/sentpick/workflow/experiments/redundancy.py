"""Redundancy control for a model that scores each sentence alone."""

from collections.abc import Sequence

import numpy as np

from sentpick.core.arrays import Array, best_first
from sentpick.core.selection import Budget


def novel_order(scores: Array, terms: Sequence[Sequence[str]], budget: Budget) -> Array:
    """The candidates, each in turn the best by its score times the share of its terms that is new.

    A regressor's score estimates a sentence's precision, so the product estimates that of the
    words which it would add. There is nothing to tune. A negative score is left as it is.
    """
    left, taken = budget.candidates, list[int]()
    distinct, covered = [set(sentence) for sentence in terms], set[str]()
    while len(left):
        novelty = [1 - len(distinct[at] & covered) / (len(distinct[at]) or 1) for at in left]
        ranked = left[best_first(np.minimum(scores[left], scores[left] * novelty))]
        if budget.costs[taken].sum() >= budget.limit:
            return np.array([*taken, *ranked])
        taken.append(ranked[0])
        covered |= distinct[ranked[0]]
        left = left[left != ranked[0]]
    return np.array(taken)
