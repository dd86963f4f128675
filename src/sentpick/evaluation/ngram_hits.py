"""The n-grams that texts share, counted for many pairs of texts at once."""

import numpy as np

from sentpick.core.arrays import Array

_PAIRS_AT_ONCE = 256  # their keys then stay in the processor's cache, and within 64 bits


def ngram_hits(tokens: Array, lengths: Array, pairs: Array) -> Array:
    """The unigrams and the bigrams that each pair shares, each matched once, as two columns.

    `tokens` has the token numbers of all texts end to end, and `lengths` each text's count.
    A row of `pairs` has the numbers of two texts.
    """
    starts, n_types = np.cumsum(lengths) - lengths, int(tokens.max(initial=0)) + 1
    hits = np.zeros((len(pairs), 2), np.int64)
    for first in range(0, len(pairs), _PAIRS_AT_ONCE):
        texts = pairs[first : first + _PAIRS_AT_ONCE].ravel()
        sizes = lengths[texts]
        shifts = np.repeat(starts[texts] - np.cumsum(sizes) + sizes, sizes)
        own = tokens[shifts + np.arange(len(shifts))]
        place = np.repeat(np.arange(len(texts)), sizes)
        unigrams, side = (place >> 1) * n_types + own, place & 1
        bigrams = (unigrams[:-1] * n_types + own[1:]) * 2 + side[1:]
        n_pairs, rows = len(texts) // 2, hits[first : first + _PAIRS_AT_ONCE]
        rows[:, 0] = _matches(unigrams * 2 + side, n_types, n_pairs)
        rows[:, 1] = _matches(bigrams[place[:-1] == place[1:]], n_types**2, n_pairs)
    return hits


def _matches(keys: Array, n_grams: int, n_pairs: int) -> Array:
    """A key is `(pair * n_grams + gram) * 2 + side`, so an n-gram's two sides sort together."""
    keys, counts = np.unique(keys, return_counts=True)
    shared = np.flatnonzero(keys[:-1] ^ keys[1:] == 1)
    least = np.minimum(counts[shared], counts[shared + 1])
    return np.bincount(keys[shared] // (2 * n_grams), least, n_pairs)
