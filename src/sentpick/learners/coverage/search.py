"""Finds the set of sentences with the highest expected overlap that fits a budget."""

from typing import NamedTuple

import numpy as np

from sentpick.core.arrays import Array, best_first, run_numbers, spans, starts_of

_MAX_GREEDY_STEPS = 100
_MAX_SWAP_ROUNDS = 4
_SHORT_SUMMARY_SENTENCES = 40
_ECHO_SHARE, _ECHO_COST = 0.6, 10.0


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
    is_pair: Array
    values: Array


class Search:
    """A sentence is worth its units' values less its `penalty`.

    `leans_on` names, for a sentence that needs the one before it, that sentence (or -1); `loose`
    is what it loses when that one is left out. Unless the search `remembers` what the summary
    holds, each sentence is judged alone. A sentence whose pairs are mostly in a short summary
    already is an echo, and is shunned; in a long one that happens by chance.
    """

    remembers = True

    def __init__(
        self, cells: Cells, costs: Array, penalty: Array, leans_on: Array, loose: Array
    ) -> None:
        self.costs, self.penalty, self.leans_on, self.loose = costs, penalty, leans_on, loose
        self.leaning = np.flatnonzero(leans_on >= 0)
        order = np.argsort(cells.sentence, kind="stable")
        self.sentence, self.unit = cells.sentence[order], cells.unit[order]
        self.bounds = self.sentence.searchsorted(np.arange(len(costs) + 1)).tolist()
        self.pair_sentence, self.pair_unit = (
            cells.sentence[cells.is_pair],
            cells.unit[cells.is_pair],
        )
        self.echo_size = _ECHO_SHARE * np.bincount(self.pair_sentence, minlength=len(costs))

        # Each unit's values are padded with zeros, so that no lookup needs a bounds check.
        copies = np.bincount(cells.unit)
        start, size = np.zeros((2, len(copies)), int)
        start[cells.unit], size[cells.unit] = cells.start, cells.size
        widths = 2 * copies
        owner, j = run_numbers(widths), spans(np.zeros_like(widths), widths)
        self.values = np.append(cells.values, 0)[np.where(j < size[owner], start[owner] + j, -1)]
        self.slot = starts_of(widths)[self.unit] + cells.repeat[order]
        self.held, self.taken = np.zeros(len(copies), int), np.zeros(len(costs), bool)

    def improve(self, chosen: list[int], limit: int, exact: bool, swaps: bool) -> Array:
        """Extend and revise `chosen`; return each other sentence's gain for its cost beside them.

        With `exact` the budget is used up, even by sentences that are worth nothing.
        """
        gains = self._extend(chosen, limit, exact)
        if swaps and len(chosen) <= _SHORT_SUMMARY_SENTENCES:
            for _ in range(_MAX_SWAP_ROUNDS):
                if not self._swap(chosen, limit):
                    break
                gains = self._extend(chosen, limit, exact)
        return gains / np.maximum(self.costs, 1)

    def added_by(self, sentence: int) -> tuple[Array, Array]:
        """The units of a chosen sentence, and what each adds to the rest of the summary."""
        own = self._entries(sentence)
        self._toggle(sentence)
        values = self.values[self.slot[own] + self.held[self.unit[own]]]
        self._toggle(sentence)
        return self.unit[own], values

    def gains(self) -> Array:
        """What each sentence would add to the summary as it stands."""
        values = self.values.take(self.slot + self.held.take(self.unit))
        gains: Array = np.bincount(self.sentence, values, len(self.costs)) - self.penalty
        gains -= self.loose
        if np.count_nonzero(self.taken) <= _SHORT_SUMMARY_SENTENCES:
            said = self.pair_sentence[self.held.take(self.pair_unit) > 0]
            gains[np.bincount(said, minlength=len(gains)) > self.echo_size] -= _ECHO_COST
        if len(self.leaning):
            support, refund = self.leans_on[self.leaning], self.loose[self.leaning]
            gains[self.leaning] += refund * self.taken[support]
            gains[support] += refund * self.taken[self.leaning]
        return gains

    def _entries(self, sentence: int) -> slice:
        return slice(self.bounds[sentence], self.bounds[sentence + 1])

    def _toggle(self, sentence: int) -> None:
        """Put a sentence into the summary, or take it out."""
        if self.remembers:
            change = -1 if self.taken[sentence] else 1
            np.add.at(self.held, self.unit[self._entries(sentence)], change)
        self.taken[sentence] ^= True

    def _extend(self, chosen: list[int], limit: int, exact: bool) -> Array:
        """Greedy on gain for cost. A long summary grows by a share of the budget at each step."""
        left, stride = limit - int(self.costs[chosen].sum()), limit / _MAX_GREEDY_STEPS
        divisors = np.maximum(self.costs, 1)
        while True:
            gains = self.gains()
            is_open = ~self.taken & (self.costs <= left)
            if chosen and not exact:
                is_open &= gains > 0
            if not is_open.any():
                return gains
            density = np.where(is_open, gains / divisors, -np.inf)
            best = [int(density.argmax())]
            if self.costs[best[0]] < stride:
                order = best_first(density)[: is_open.sum()]
                best = order[np.cumsum(self.costs[order]) <= min(stride, left)].tolist() or best
            for sentence in best:
                self._toggle(sentence)
                left -= int(self.costs[sentence])
            chosen += best

    def _swap(self, chosen: list[int], limit: int) -> bool:
        """Offer each chosen sentence's place to the best one that fits it."""
        left, changed = limit - int(self.costs[chosen].sum()), False
        for place, old in enumerate(chosen):
            self._toggle(old)
            gains = self.gains()
            gains[self.taken | (self.costs > left + self.costs[old])] = -np.inf
            new = int(gains.argmax())
            if gains[new] <= gains[old] + 1e-9:
                new = old
            self._toggle(new)
            chosen[place] = new
            left += int(self.costs[old] - self.costs[new])
            changed |= new != old
        return changed
