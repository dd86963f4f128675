"""MUSE's fitness: the ROUGE-1 recall of the summaries of a whole population of weight vectors."""

from collections.abc import Sequence

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.learners.muse.prefix_matcher import PrefixMatcher

# Scores are compared to 9 decimals, so they are counted in these units and rounded to integers.
_SCORE_UNITS = 1e9
# Adding this to a float rounds it to an integer, which can be read from all but its high bits.
_ROUNDER, _HIGH_BITS = 1.5 * 2**52, 13


class MeanRecall:
    """Maps weight vectors, one a row, to the mean recall of the summaries that each one makes.

    A summary takes sentences by falling score, the earlier on a tie, until it has `budget` words,
    and cuts the last one to fit. The rows of X are the documents' sentences in order, and
    `overlaps` has a table for each document:

    - `words`: the number of words in each sentence; `budget`: one number.
    - `sentence`, `word`, `token`: for each token of the document that a reference has, in order,
      its sentence, the index there of the word that holds it, and its id.
    - `reference_token`, `reference_count`: for each reference and each token id in it, that id
      and how often it occurs there.
    """

    def __init__(self, X: Array, overlaps: Sequence[Table]) -> None:
        ends = np.cumsum([len(overlap["words"]) for overlap in overlaps])
        if ends[-1] != len(X):
            raise ValueError(f"the overlaps describe {ends[-1]} sentences, but X has {len(X)}")
        self._n_documents = len(overlaps)
        self._documents = [
            _Document(rows, overlap)
            for rows, overlap in zip(np.split(X, ends[:-1]), overlaps, strict=True)
            if len(overlap["token"]) and overlap["budget"][0] > 0
        ]

    def __call__(self, population: Array) -> Array:
        weights = np.ascontiguousarray(population.T) * _SCORE_UNITS
        largest_weight = np.abs(weights).max()
        total = np.zeros(len(population))
        for document in self._documents:
            total += document.recalls(weights, largest_weight)
        return total / self._n_documents


class _Document:
    """The summaries of one document. Arrays that vary by individual have a column for each."""

    def __init__(self, X: Array, overlap: Table) -> None:
        self._X = X
        self._longest_row = np.abs(X).sum(axis=1).max()
        self._words = overlap["words"].astype(np.intp)
        self._budget = min(int(overlap["budget"][0]), int(self._words.sum()))
        self._matcher = PrefixMatcher(overlap)

    def recalls(self, weights: Array, largest_weight: float) -> Array:
        scores = self._X @ weights
        contenders = self._contenders(scores)
        words = self._words[contenders]
        depth = int(np.sort(words).cumsum().searchsorted(self._budget)) + 1
        ranked = _rank(scores[contenders], depth, self._longest_row * largest_weight)
        taken = _words_taken(words.take(ranked), self._budget)
        return self._matcher.recalls(contenders.take(ranked[: len(taken)]), taken)

    def _contenders(self, scores: Array) -> Array:
        """The sentences that may be in some individual's summary: few, once the search converges.

        The first individual's summary fills the budget, so no individual takes a sentence that it
        scores below all the sentences of that summary.
        """
        order = (-scores[:, 0]).argsort()
        summary = order[: self._words[order].cumsum().searchsorted(self._budget) + 1]
        floors = scores[summary].min(axis=0) - 1  # Scores within a unit may round to a tie.
        return (scores >= floors).any(axis=1).nonzero()[0]


def _rank(scores: Array, depth: int, bound: float) -> Array:
    """The first `depth` rows of each column, by falling rounded score and the earlier on a tie.

    No score is further from 0 than `bound`. `scores` is overwritten.
    """
    shift = max(len(scores).bit_length(), _HIGH_BITS)
    if bound >= 2 ** (62 - shift):
        return np.rint(-scores).argsort(axis=0, kind="stable")[:depth]
    # Sorting integers that end in their row is several times faster than a stable argsort.
    keys = np.subtract(_ROUNDER, scores, out=scores).view(np.int64)
    keys <<= shift
    keys |= np.arange(len(scores))[:, None]
    keys.sort(axis=0)
    return keys[:depth] & ((1 << shift) - 1)


def _words_taken(lengths: Array, budget: int) -> Array:
    """How many words each ranked sentence gives, down to the last rank at which any gives one."""
    taken = np.empty_like(lengths)
    room = np.full(lengths.shape[1], budget)
    for rank, length in enumerate(lengths):
        room -= np.minimum(room, length, out=taken[rank])
        if not np.count_nonzero(room):
            break
    return taken[: rank + 1]
