"""MUSE's graph and matrix measures, none of which builds a sentence-by-sentence matrix."""

import numpy as np

from sentpick.core.arrays import Array, ratio, spans, starts_of
from sentpick.features._bag import Bag

DAMPING = 0.85
_LONG_SENTENCE = 200  # distinct terms; past this, listing a sentence's pairs costs too much
_BATCH_PAIRS = 1 << 18


def word_graph(bag: Bag) -> tuple[Array, Array]:
    """The sources and targets of the distinct edges between neighbouring terms."""
    first, second = bag.term[:-1], bag.term[1:]
    linked = (bag.sentence[:-1] == bag.sentence[1:]) & (first != second)
    return np.divmod(np.unique((first * bag.n_terms + second)[linked]), max(bag.n_terms, 1))


def degree(source: Array, target: Array, size: int) -> Array:
    both_ways = np.unique(np.concatenate([source * size + target, target * size + source]))
    return np.bincount(both_ways // max(size, 1), minlength=size)


def pagerank(source: Array, target: Array, size: int) -> Array:
    share = DAMPING / np.bincount(source, minlength=size)[source]
    rank: Array = np.ones(size)
    # The error shrinks by DAMPING a step; the bound only stops rounding from cycling for ever.
    for _ in range(1000):
        previous, rank = rank, 1 - DAMPING + np.bincount(target, rank[source] * share, size)
        if np.abs(rank - previous).max(initial=0) < 1e-12:
            break
    return rank


def backward_textrank(bag: Bag) -> Array:
    """TextRank over links from each sentence to the earlier ones, weighted by overlap.

    Overlap is a sum over shared terms, divided by the smaller sentence's size. So running totals
    by term and by size give each sentence's links without visiting the other sentences.
    """
    sizes, size_of = np.unique(np.maximum(bag.distinct, 1), return_inverse=True)
    weights = 1 / np.minimum.outer(sizes, sizes)
    recurs = bag.spread > 1
    kept = recurs[bag.column]
    cuts = np.searchsorted(bag.row[kept], np.arange(1, bag.n_sentences))
    sentences = list(
        zip(np.split((np.cumsum(recurs) - 1)[bag.column[kept]], cuts), size_of, strict=True)
    )

    totals = np.zeros((recurs.sum(), len(sizes)))
    outgoing = np.zeros(bag.n_sentences)
    for index, (terms, size) in enumerate(sentences):
        outgoing[index] = (totals[terms] @ weights[size]).sum()
        totals[terms, size] += 1

    totals[:] = 0
    rank, share = np.zeros(bag.n_sentences), ratio(1, outgoing)
    for index, (terms, size) in reversed(list(enumerate(sentences))):
        rank[index] = 1 - DAMPING + DAMPING * (totals[terms] @ weights[size]).sum()
        totals[terms, size] += rank[index] * share[index]
    return rank


def gram_norms(bag: Bag) -> Array:
    """The length of each sentence's column of AᵀA, from the co-occurrences in AAᵀ."""
    is_long = bag.distinct > _LONG_SENTENCE
    starts = starts_of(bag.distinct)
    short = np.flatnonzero(~is_long[bag.row])
    # All the pairs that begin with one term are in one batch, so each batch counts its own.
    n_pairs = np.bincount(bag.column[short], bag.distinct[bag.row[short]], bag.n_terms)
    batch = (starts_of(n_pairs) // _BATCH_PAIRS)[bag.column[short]]
    squares = np.zeros(bag.n_sentences)
    for number in np.unique(batch):
        cells = short[batch == number]
        partners = bag.distinct[bag.row[cells]]
        first, second = np.repeat(cells, partners), spans(starts[bag.row[cells]], partners)
        pairs = bag.column[first] * bag.n_terms + bag.column[second]
        _, pair = np.unique(pairs, return_inverse=True)
        product = bag.count[first] * bag.count[second]
        weights = product * np.bincount(pair, product)[pair]
        squares += np.bincount(bag.row[first], weights, bag.n_sentences)
    for index in np.flatnonzero(is_long):
        own = slice(starts[index], starts[index] + bag.distinct[index])
        counts = np.bincount(bag.column[own], bag.count[own], bag.n_terms)
        column = bag.total(bag.count * counts[bag.column]) ** 2
        squares[~is_long] += column[~is_long]
        squares[index] = column.sum()
    return np.sqrt(squares)
