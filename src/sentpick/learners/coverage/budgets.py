"""The budgets of a batch of summaries, as arrays over all their sentences."""

from collections.abc import Sequence

import numpy as np

from sentpick.core.arrays import Array
from sentpick.core.selection import Budget
from sentpick.learners.coverage.groups import Groups


class BudgetBatch:
    """`summaries` groups the sentences by the summary that they compete for.

    Each document has its own, unless they are `merged` into one. `limits` and `is_count`, which is
    true of a number of sentences, have an entry a summary.
    """

    def __init__(self, budgets: Sequence[Budget], merged: bool = False) -> None:
        documents = Groups(np.array([len(budget.costs) for budget in budgets]))
        self.costs = np.concatenate([budget.costs for budget in budgets]).astype(int)
        self.candidates = np.concatenate([budget.candidates for budget in budgets]).astype(int)
        self.candidates += np.repeat(documents.starts, [len(b.candidates) for b in budgets])
        self.summaries = Groups(documents.sizes.sum(keepdims=True)) if merged else documents
        own = budgets[: self.summaries.count]
        self.limits = np.array([budget.limit for budget in own])
        self.is_count = np.array([budget.unit == "sentences" for budget in own])

    def reach(self, order: Array) -> Array:
        """Each summary's first sentences in `order` that reach its limit."""
        ordered = self.grouped(order)
        return order[ordered.total_before(self.costs[order]) < self.limits[ordered.of]]

    def grouped(self, sentences: Array) -> Groups:
        return Groups.numbered(self.summaries.of[sentences], self.summaries.count)

    def total(self, sentences: Array, values: Array) -> Array:
        """Sum some sentences' values over each summary."""
        return np.bincount(self.summaries.of[sentences], values[sentences], self.summaries.count)

    def lengths(self, words: Array) -> Array:
        """About how many words each budget buys, whatever its unit."""
        share = self.limits / np.maximum(self.total(self.candidates, self.costs), 1)
        return np.maximum(1.0, np.minimum(share, 1) * self.total(self.candidates, words))
