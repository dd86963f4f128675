"""Finds, for each summary of a batch, the set of sentences that is worth most within its budget."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sentpick.core.arrays import Array, spans, starts_of
from sentpick.learners.coverage.chances import Chances
from sentpick.learners.coverage.groups import Groups
from sentpick.learners.coverage.weights import Weights

_MAX_GREEDY_STEPS = 100
_SHORT_SUMMARY_SENTENCES = 40
_NEAR_COPY_SHARE = 0.6


class CandidatePool(NamedTuple):
    """The sentences that compete, grouped by summary, with the terms that are their own.

    `antecedent` is the sentence that one refers back to, or -1, and `dangling` what it loses when
    that one is left out. With `is_count`, a summary's limit is a number of sentences to reach.
    """

    summaries: Groups
    costs: Array
    penalty: Array
    antecedent: Array
    dangling: Array
    limits: Array
    is_count: Array


class Search:
    """Greedy selection by gain for cost, with swaps. `turn` orders the chosen sentences, from 1.

    A sentence gains the values of the slots that its words and pairs would fill, less its penalty.
    One whose pairs are mostly in a short summary already is a near-copy, and is shunned; in a long
    summary that happens by chance.
    """

    def __init__(
        self, pool: CandidatePool, words: Chances, pairs: Chances | None, weights: Weights
    ) -> None:
        self.pool, self.weights, n = pool, weights, len(pool.costs)
        self.turn, self.left = np.zeros(n, int), pool.limits.copy()
        self._divisors = np.maximum(pool.costs, 1) ** (1 - weights.length_tolerance)
        self.n_chosen = np.zeros(pool.summaries.count, int)
        self._dependents = np.flatnonzero(pool.antecedent >= 0)
        self._near_copy = _NEAR_COPY_SHARE * np.bincount(
            pairs.sentence if pairs else [], minlength=n
        )
        self._index_occurrences([words, pairs] if pairs else [words])

    def _index_occurrences(self, kinds: Sequence[Chances]) -> None:
        """A unit that only one sentence has is always worth the same, so it is summed up here."""
        n, self._fixed = len(self.turn), np.zeros(len(self.turn))
        columns: list[tuple[Array, ...]] = []
        n_units = n_values = 0
        for kind in kinds:
            holders = np.bincount(kind.unit[kind.repeat == 0], minlength=kind.slots.count)
            shared = (holders > 1)[kind.unit]
            self._fixed += np.bincount(kind.sentence, kind.added() * ~shared, n)
            unit, sentence, repeat = kind.unit[shared], kind.sentence[shared], kind.repeat[shared]
            # Each unit's values are padded with zeros, so that no lookup needs a bounds check.
            padded = Groups(2 * np.bincount(unit, minlength=kind.slots.count))
            values, sizes = np.zeros(len(padded.of)), np.minimum(kind.slots.sizes, padded.sizes)
            values[spans(padded.starts, sizes)] = kind.values[spans(kind.slots.starts, sizes)]
            slot = n_values + padded.starts[unit] + repeat
            columns.append(
                (sentence, n_units + unit, slot, np.full(len(unit), kind is not kinds[0]), values)
            )
            n_units, n_values = n_units + kind.slots.count, n_values + len(values)
        sentence, unit, slot, is_pair, self._values = map(
            np.concatenate, zip(*columns, strict=True)
        )
        order = np.argsort(sentence, kind="stable")
        self._sentence, self._unit = sentence[order], unit[order]
        self._slot, self._is_pair = slot[order], is_pair[order]
        self._sizes = np.bincount(sentence, minlength=n)
        self._starts, self._held = starts_of(self._sizes), np.zeros(n_units, int)

    def gains(self, wanted: Array) -> Array:
        """What the sentences marked as wanted would add to their summaries; -inf for the rest."""
        pool, n, taken = self.pool, len(self.turn), self.turn > 0
        own = self._occurrences(np.flatnonzero(wanted))
        sentence, held = self._sentence.take(own), self._held.take(self._unit.take(own))
        gains = self._fixed + np.bincount(
            sentence, self._values.take(self._slot.take(own) + held), n
        )
        gains -= pool.penalty + pool.dangling
        repeated = np.bincount(sentence[self._is_pair.take(own) & (held > 0)], minlength=n)
        is_short = (self.n_chosen <= _SHORT_SUMMARY_SENTENCES)[pool.summaries.of]
        gains -= self.weights.near_copy * ((repeated > self._near_copy) & is_short)
        antecedents, refund = pool.antecedent[self._dependents], pool.dangling[self._dependents]
        gains[self._dependents] += refund * taken[antecedents]
        gains[antecedents] += refund * taken[self._dependents]
        gains[~wanted] = -np.inf
        return gains

    def chosen(self) -> Array:
        """Each summary's sentences, in the order in which they were taken."""
        taken = np.flatnonzero(self.turn)
        return taken[np.lexsort((self.turn[taken], self.pool.summaries.of[taken]))]

    def rest(self) -> Array:
        """Each summary's other sentences, by what they would add for their cost."""
        density = self.gains(self.turn == 0) / np.maximum(self.pool.costs, 1)
        return self.pool.summaries.best_first(density, np.flatnonzero(self.turn == 0))

    def improve(self, active: Array, swap_rounds: int) -> None:
        """Extend the summaries that are marked as active. Only format 1's models also swap."""
        self._extend(active)
        active = active & (self.n_chosen <= _SHORT_SUMMARY_SENTENCES)
        for _ in range(swap_rounds):
            active = self._swap(active)
            self._extend(active)

    def _extend(self, active: Array) -> None:
        """A long summary grows by a share of its budget at each step, which keeps time linear."""
        pool, of = self.pool, self.pool.summaries.of
        stride = pool.limits / _MAX_GREEDY_STEPS
        while (is_open := active[of] & (self.turn == 0) & (pool.costs <= self.left[of])).any():
            gains = self.gains(is_open)
            gains[(gains <= 0) & ((self.n_chosen > 0) & ~pool.is_count)[of]] = -np.inf
            density = gains / self._divisors
            best = pool.summaries.first_best(density)
            active, is_long = np.zeros((2, len(active)), bool)
            active[of[best]], is_long[of[best]] = True, pool.costs[best] < stride[of[best]]
            if is_long.any():
                order = pool.summaries.best_first(
                    density, np.flatnonzero(is_long[of] & (gains > -np.inf))
                )
                spent = Groups.numbered(of[order], len(active)).total_before(pool.costs[order])
                fits = spent + pool.costs[order] <= np.minimum(stride, self.left)[of[order]]
                best = np.concatenate([best[~is_long[of[best]]], order[fits]])
                best = best[np.argsort(of[best], kind="stable")]
            ranks = Groups.numbered(of[best], len(active)).ranks
            self.move(best, self.n_chosen[of[best]] + ranks + 1)

    def _swap(self, active: Array) -> Array:
        """Offer each chosen sentence's place to the best one that fits it; mark what changed."""
        pool, of, changed = self.pool, self.pool.summaries.of, np.zeros_like(active)
        for turn in range(1, self.n_chosen.max(where=active, initial=0) + 1):
            old, has_turn = np.flatnonzero((self.turn == turn) & active[of]), self.n_chosen >= turn
            self.move(old, 0)
            gains = self.gains(
                (active & has_turn)[of] & (self.turn == 0) & (pool.costs <= self.left[of])
            )
            new = pool.summaries.first_best(gains)
            is_better = gains[new] > gains[old] + 1e-9
            self.move(np.where(is_better, new, old), turn)
            changed[of[old[is_better]]] = True
        return changed

    def move(self, sentences: Array, turns: Array | int) -> None:
        """Put sentences into their summaries or, with turn 0, take them out."""
        change, summaries = 1 if np.any(turns) else -1, self.pool.summaries.of[sentences]
        if self.weights.redundancy:
            np.add.at(self._held, self._unit[self._occurrences(sentences)], change)
        np.add.at(self.n_chosen, summaries, change)
        np.add.at(self.left, summaries, -change * self.pool.costs[sentences])
        self.turn[sentences] = turns

    def _occurrences(self, sentences: Array) -> Array:
        return spans(self._starts[sentences], self._sizes[sentences])
