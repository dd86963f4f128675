"""MUSE's fitness: the ROUGE-1 recall of the summaries of a whole population of weight vectors."""

from collections.abc import Sequence

import numpy as np

from sentpick.arrays import Array, Table

# Scores are compared to 9 decimals, so they are counted in these units and rounded to integers.
_SCORE_UNITS = 1e9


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
        total = np.zeros(len(population))
        for document in self._documents:
            total += document.recalls(weights)
        return total / self._n_documents


class _Document:
    def __init__(self, X: Array, overlap: Table) -> None:
        self.X = X
        self.words = overlap["words"].astype(np.intp)
        self.budget = min(int(overlap["budget"][0]), int(self.words.sum()))
        self.n_reference_tokens = int(overlap["reference_count"].sum())
        tokens, columns = np.unique(overlap["token"], return_inverse=True)
        self.limits = _reference_counts(overlap, tokens)
        self.first_prefix, self.prefix_rows, self.prefix_counts = _prefixes(
            self.words, overlap["sentence"], overlap["word"], columns, self.limits[0]
        )

    def recalls(self, weights: Array) -> Array:
        ranked = _rank(self.X @ weights, self.words, self.budget)
        words = self.words[ranked]
        taken = np.clip(self.budget - (np.cumsum(words, axis=0) - words), 0, words)
        depth = np.flatnonzero(taken.any(axis=1))[-1] + 1
        rows = self.prefix_rows[self.first_prefix[ranked[:depth]] + taken[:depth]]
        counts = self.prefix_counts.take(rows[0], axis=0)
        for row in rows[1:]:
            counts += self.prefix_counts.take(row, axis=0)
            np.minimum(counts, self.limits[0], out=counts)
        matches = np.minimum(counts, self.limits[:, None]).sum(axis=(0, 2))
        return matches / self.n_reference_tokens


def _rank(scores: Array, words: Array, budget: int) -> Array:
    depth = np.searchsorted(np.cumsum(np.sort(words)), budget) + 1
    return np.argsort(-np.rint(scores), axis=0, kind="stable")[:depth]


def _reference_counts(overlap: Table, tokens: Array) -> Array:
    """A column for each of `tokens`: its counts in the references, falling, padded with 0."""
    token, count = overlap["reference_token"], overlap["reference_count"].astype(np.intp)
    order = np.lexsort((-count, token))
    token, count = token[order], count[order]
    place = np.arange(len(token)) - np.searchsorted(token, token)
    counts = np.zeros((place.max() + 1, token[-1] + 1), np.min_scalar_type(2 * count.max()))
    counts[place, token] = count
    return counts.take(tokens, axis=1)


def _prefixes(
    words: Array, sentence: Array, word: Array, columns: Array, limit: Array
) -> tuple[Array, Array, Array]:
    first = np.cumsum(words + 1) - (words + 1)
    running = np.zeros((len(columns) + 1, len(limit)), np.int32)
    running[np.arange(1, len(running)), columns] = 1
    np.cumsum(running, axis=0, out=running)
    running[1:] -= running[np.searchsorted(sentence, sentence)]
    rows = np.searchsorted(first[sentence] + word, np.arange(first[-1] + words[-1] + 1))
    rows[rows == np.repeat(rows[first], words + 1)] = 0
    return first, rows, np.minimum(running, limit).astype(limit.dtype)
