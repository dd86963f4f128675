"""A document as a sparse sentence-by-term matrix, and the MUSE measures on any such matrix."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import chain

import numpy as np

from sentpick.core.arrays import Array, best_first, ratio, run_numbers


class Bag:
    """Terms are numbered by first occurrence. `row`, `column` and `count` list the matrix's cells.

    `sentence` and `term` list every occurrence, in the order of the text.
    """

    def __init__(self, sentences: Sequence[Sequence[Hashable]]) -> None:
        terms = list(chain.from_iterable(sentences))
        self.numbers = {term: number for number, term in enumerate(dict.fromkeys(terms))}
        self.n_sentences, self.n_terms = len(sentences), len(self.numbers)
        self.lengths = np.array(list(map(len, sentences)), int)
        self.sentence = run_numbers(self.lengths)
        self.term = np.fromiter(map(self.numbers.__getitem__, terms), int, len(terms))
        cells, self.count = np.unique(self.sentence * self.n_terms + self.term, return_counts=True)
        self.row, self.column = np.divmod(cells, max(self.n_terms, 1))
        self.distinct = np.bincount(self.row, minlength=self.n_sentences)
        self.frequency = np.bincount(self.term, minlength=self.n_terms)
        self.spread = np.bincount(self.column, minlength=self.n_terms)

    def total(self, cells: Array) -> Array:
        """Sum a value a cell over each sentence."""
        return np.bincount(self.row, cells, self.n_sentences)

    def mean(self, score: Array) -> Array:
        return ratio(self.total(self.count * score[self.column]), self.lengths)

    def keyword_sum(self, score: Array, percent: int) -> Array:
        return self.total((score * keywords(score, percent))[self.column])

    def keyword_coverage(self, score: Array, percent: int) -> Array:
        chosen = keywords(score, percent)
        return ratio(self.total(chosen[self.column]), chosen.sum())

    def tf_isf(self) -> Array:
        if self.n_sentences == 1:
            return np.zeros(1)
        weight = self.frequency * (1 - np.log(self.spread) / np.log(self.n_sentences))
        return self.total(weight[self.column])

    def similarity_to(self, title: Iterable[Hashable]) -> list[Array]:
        """Overlap, Jaccard and cosine similarity of each sentence to a title."""
        other = Bag([list(title)])
        counts = np.zeros(self.n_terms)
        for term, number in other.numbers.items():
            if term in self.numbers:
                counts[self.numbers[term]] = other.frequency[number]
        return self._similarity(counts[self.column], other.n_terms, (other.frequency**2).sum())

    def similarity_to_rest(self) -> list[Array]:
        """The same three, of each sentence to all the others together."""
        here = self.frequency[self.column]
        elsewhere = here - self.count
        square = (self.frequency**2).sum() - self.total(here**2 - elsewhere**2)
        return self._similarity(elsewhere, self.n_terms - self.total(elsewhere == 0), square)

    def _similarity(self, other: Array, size: Array | int, square: Array) -> list[Array]:
        shared = self.total(other > 0)
        return [
            ratio(shared, np.minimum(self.distinct, size)),
            ratio(shared, self.distinct + size - shared),
            ratio(self.total(self.count * other), np.sqrt(self.total(self.count**2) * square)),
        ]


def top_share(score: Array, percent: int) -> Array:
    """Mark the best-scoring share of the terms, rounded up."""
    chosen = np.zeros(len(score), bool)
    chosen[best_first(score)[: -(-percent * len(score) // 100)]] = True
    return chosen


def keywords(score: Array, percent: int) -> Array:
    rounded = np.round(score, 9)
    return top_share(score, percent) | (rounded == rounded.max(initial=0))
