"""From scores and a budget to sentences."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sentpick.core.arrays import Array, Table, best_first


@dataclass(frozen=True)
class Budget:
    """The sentences that may be chosen, what each sentence costs, and how much may be spent."""

    candidates: Array
    costs: Array
    limit: int
    unit: str

    @classmethod
    def of(cls, outline: Table, limit: int, unit: str) -> "Budget":
        """A budget in `words` or `sentences` for the document with this outline."""
        costs = outline["words"] if unit == "words" else np.ones_like(outline["words"])
        return cls(np.flatnonzero(outline["candidate"]), costs, limit, unit)

    def lead(self) -> Array:
        """Mark the opening candidates that it takes to reach the limit."""
        marks = np.zeros(len(self.costs), bool)
        marks[self.reach(self.candidates)] = True
        return marks

    def reach(self, order: Array) -> Array:
        """The first sentences in `order` that reach the limit; the last may overshoot."""
        return order[: np.searchsorted(np.cumsum(self.costs[order]), self.limit) + 1]

    def fill(self, order: Array) -> list[int]:
        """Take each sentence in `order` that still fits whole."""
        chosen, left = [], self.limit
        for index, cost in zip(order.tolist(), self.costs[order].tolist(), strict=True):
            if cost <= left:
                chosen.append(index)
                left -= cost
        return chosen

    def cut(self, order: Array, words: Mapping[int, Sequence[str]]) -> list[str]:
        """The papers' summary: the best sentences in document order, the last taken cut to fit."""
        taken = {index: words[index] for index in self.reach(order).tolist()}
        *whole, last = taken
        taken[last] = taken[last][: self.limit - sum(len(taken[index]) for index in whole)]
        return [word for index in sorted(taken) for word in taken[index]]


class Ranking(NamedTuple):
    """A score for every sentence, the candidates best first, and the whole sentences that fit.

    `reasons` puts into words what the same computation says of a chosen sentence. `note` says
    why nothing was chosen, where the budget is not the cause.
    """

    scores: Array
    order: Array
    chosen: list[int]
    reasons: Callable[[int], list[str]]
    note: str = ""

    @classmethod
    def by_score(
        cls, scores: Array, budget: Budget, reasons: Callable[[int], list[str]]
    ) -> "Ranking":
        order = budget.candidates[best_first(scores[budget.candidates])]
        return cls(np.round(scores, 9), order, budget.fill(order), reasons)

    @classmethod
    def by_order(cls, order: Array, budget: Budget) -> "Ranking":
        """The ranking of a method that orders the candidates without scores or reasons."""
        scores = np.zeros(len(budget.costs))
        scores[order] = np.arange(len(order), 0, -1)
        return cls(scores, order, budget.fill(order), lambda index: [])

    def with_random_ties(self, budget: Budget, rng: "np.random.Generator") -> "Ranking":
        """A ranking by score, with equal scores ordered by lot instead of by position."""
        shuffled = rng.permutation(budget.candidates)
        order = shuffled[best_first(self.scores[shuffled])]
        return self._replace(order=order, chosen=budget.fill(order))
