"""Finds the set of sentences with the highest expected overlap that fits a budget."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sentpick.arrays import Array, best_first

_MAX_GREEDY_STEPS = 100
_MAX_SWAPS = 8
_MAX_SENTENCES_TO_SWAP = 40


class Cells(NamedTuple):
    """One entry for each word or pair in each sentence, with the value of having it again.

    The entry's unit is worth `values[start + j]` when the summary already has it j times, and
    nothing once j reaches `size`. `repeat` counts the unit's earlier entries in the same sentence.
    """

    sentence: Array
    unit: Array
    repeat: Array
    start: Array
    size: Array
    values: Array


class Search:
    """A sentence is worth its units' values less its `penalty`.

    `leans_on` names, for a sentence that needs the one before it, that sentence (or -1); `loose`
    is what it loses when that one is left out.
    """

    def __init__(
        self, cells: Cells, costs: Array, penalty: Array, leans_on: Array, loose: Array
    ) -> None:
        self.costs, self.penalty, self.leans_on, self.loose = costs, penalty, leans_on, loose
        self.n = len(costs)
        order = np.argsort(cells.sentence, kind="stable")
        self.sentence = cells.sentence[order]
        self.unit, self.n_units = cells.unit[order], cells.unit.max(initial=0) + 1
        self.slot = (cells.start + cells.repeat)[order]
        self.room = (cells.size - cells.repeat)[order]
        self.values = np.append(cells.values, 0)
        self.bounds = np.searchsorted(self.sentence, np.arange(self.n + 1)).tolist()
        self.leaning = np.flatnonzero(leans_on >= 0)

    def counts(self, sentence: int) -> Array:
        units = self.unit[self.bounds[sentence] : self.bounds[sentence + 1]]
        return np.bincount(units, minlength=self.n_units)

    def _values(self, have: Array, entries: slice = slice(None)) -> Array:
        """What these entries add to a summary that has each one's unit so many times."""
        return self.values[np.where(have < self.room[entries], self.slot[entries] + have, -1)]

    def added_by(self, sentence: int) -> tuple[Array, Array]:
        """The units of a chosen sentence, and what each adds to the rest of the summary."""
        own = slice(self.bounds[sentence], self.bounds[sentence + 1])
        _, index, copies = np.unique(self.unit[own], return_inverse=True, return_counts=True)
        have = self.held[self.unit[own]] - copies[index]
        return self.unit[own], self._values(have, own)

    def gains(self, held: Array, taken: Array) -> Array:
        gains = (
            np.bincount(self.sentence, self._values(held[self.unit]), self.n)
            - self.penalty
            - self.loose
        )
        if len(self.leaning):
            support, refund = self.leans_on[self.leaning], self.loose[self.leaning]
            gains[self.leaning] += refund * taken[support]
            gains[support] += refund * taken[self.leaning]
        return gains

    def choose(self, limit: int, exact: bool, swaps: bool = True) -> tuple[list[int], Array]:
        """The chosen sentences, and the gain for its cost of each other one beside them.

        With `exact` the budget is used up, even by sentences that are worth nothing.
        """
        held, taken = np.zeros(self.n_units, int), np.zeros(self.n, bool)
        self.held = held
        chosen: list[int] = []
        gains = self._extend(chosen, held, taken, limit, exact)
        for _ in range(_MAX_SWAPS if swaps and len(chosen) <= _MAX_SENTENCES_TO_SWAP else 0):
            if not self._swap(chosen, held, taken, limit):
                break
            gains = self._extend(chosen, held, taken, limit, exact)
        return chosen, gains / np.maximum(self.costs, 1)

    def _extend(
        self, chosen: list[int], held: Array, taken: Array, limit: int, exact: bool
    ) -> Array:
        """Greedy on gain for cost. A long summary grows by a share of the budget at each step."""
        left = limit - int(self.costs[chosen].sum())
        while True:
            gains = self.gains(held, taken)
            is_open = ~taken & (self.costs <= left) & ((gains > 0) | exact | (not chosen))
            if not is_open.any():
                return gains
            density = np.where(is_open, gains / np.maximum(self.costs, 1), -np.inf)
            stride = limit / _MAX_GREEDY_STEPS
            best: Sequence[int] = [int(density.argmax())]
            if self.costs[best[0]] < stride:
                order = best_first(density)[: is_open.sum()]
                best = order[np.cumsum(self.costs[order]) <= min(stride, left)].tolist()
            for sentence in best:
                np.add.at(held, self.unit[self.bounds[sentence] : self.bounds[sentence + 1]], 1)
                taken[sentence] = True
                left -= int(self.costs[sentence])
            chosen += best

    def _swap(self, chosen: list[int], held: Array, taken: Array, limit: int) -> bool:
        """Offer each chosen sentence's place to the best one that fits it."""
        left, changed = limit - int(self.costs[chosen].sum()), False
        for place, old in enumerate(chosen):
            held -= self.counts(old)
            taken[old] = False
            fits = ~taken & (self.costs <= left + self.costs[old])
            gains = np.where(fits, self.gains(held, taken), -np.inf)
            new = int(gains.argmax())
            if gains[new] <= gains[old] + 1e-9:
                new = old
            held += self.counts(new)
            taken[new], chosen[place] = True, new
            left += int(self.costs[old] - self.costs[new])
            changed |= new != old
        return changed
