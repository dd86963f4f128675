"""The best summary under the papers' protocol, which cuts the last sentence to fill the budget."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sentpick.core.arrays import Array
from sentpick.learners.coverage.budgets import BudgetBatch
from sentpick.learners.coverage.chances import Chances
from sentpick.learners.coverage.groups import Groups, run_openings
from sentpick.learners.coverage.objective import OwnTerms


class Cutter(NamedTuple):
    """The objective, for summaries that may end in part of a sentence."""

    sentences: Groups
    budgets: BudgetBatch
    values: Sequence[Chances]
    own: OwnTerms

    def best(self, chosen: Array, n_attempts: int) -> Array:
        """Each summary's whole sentences, and then the one to cut.

        The start of a good sentence may be worth more than the short ones that were chosen last
        because they fit, so each further attempt gives up one more of those.
        """
        of, attempts, worths = self.budgets.summaries.of, [], []
        for _ in range(n_attempts):
            taken = np.zeros(len(of), bool)
            taken[chosen] = True
            left = (self.budgets.limits - self.budgets.total(chosen, self.budgets.costs))[of]
            share = left / np.maximum(np.maximum(self.budgets.costs, left), 1)
            cut = self._to_cut(taken, left, share)
            kept = taken.astype(float)
            kept[cut] = share[cut]
            attempts.append(np.concatenate([chosen, cut]))
            worths.append(self._worth(kept))
            chosen = chosen[~run_openings(of[chosen][::-1])[::-1]]
        best = np.argmax(np.round(worths, 9), axis=0) * ~self.budgets.is_count
        return np.concatenate([own[best[of[own]] == at] for at, own in enumerate(attempts)])

    def _to_cut(self, taken: Array, left: Array, share: Array) -> Array:
        """The sentence that does not fit and whose start adds most, if there is one."""
        overflows = np.zeros(len(taken), bool)
        overflows[self.budgets.candidates] = True
        overflows &= ~taken & (self.budgets.costs >= left) & (left > 0)
        gains, ends = (
            self.own.marked - (self.own.flaws + self.own.dangling) * share,
            self._ends(share),
        )
        for kind in self.values:
            added = kind.added(taken) * (kind.last_word < ends[kind.sentence])
            gains += np.bincount(kind.sentence, added, len(taken))
        return self.budgets.summaries.first_best(np.where(overflows, gains, -np.inf))

    def _worth(self, kept: Array) -> Array:
        """Of each summary, given the share of each sentence that it has."""
        summaries, own, ends = self.budgets.summaries, self.own, self._ends(kept)
        dangling = own.dangling * (summaries.neighbour(kept, -1) < 1)
        worth = summaries.total((own.marked - dangling) * (kept > 0) - own.flaws * kept)
        for kind in self.values:
            slots, summary = kind.slots, np.zeros(kind.slots.count, int)
            summary[kind.unit] = summaries.of[kind.sentence]
            held = np.bincount(
                kind.unit[kind.last_word < ends[kind.sentence]], minlength=slots.count
            )
            filled = kind.values * (slots.ranks < held[slots.of])
            worth += np.bincount(summary[slots.of], filled, summaries.count)
        return worth

    def _ends(self, share: Array) -> Array:
        return self.sentences.starts + (share * self.sentences.sizes + 0.5).astype(int)
