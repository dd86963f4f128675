"""ROUGE-1 and ROUGE-2 of many summaries at once, as arrays."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count

import numpy as np

from sentpick.core.arrays import Array

_PAIRS_AT_ONCE = 256  # their keys then stay in the processor's cache, and within 64 bits


def score_all(
    summaries: Sequence[str],
    references: Sequence[Sequence[str]],
    spaced_tokens: Callable[[str], bytes],
    stem: Callable[[str], str] | None,
    pooled: bool,
) -> Array:
    """Score each summary against its references' `pooled` counts, or against the best one."""
    texts = defaultdict[str, int](count().__next__)
    rows = [
        (owner, texts[summary], texts[other])
        for owner, (summary, others) in enumerate(zip(summaries, references, strict=True))
        for other in others
    ]
    table = np.array(rows, np.int64).reshape(-1, 3)
    owners, pairs = table[:, 0], table[:, 1:]
    tokens, lengths = _numbered(list(map(spaced_tokens, texts)), stem)
    n_grams = np.maximum(lengths[pairs, None] - np.arange(2), 0)
    # For each pair and each n: the hits, and the n-grams of the summary and of the reference.
    counts = np.stack([_hits(tokens, lengths, pairs), *n_grams.swapaxes(0, 1)], axis=-1)
    totals = np.zeros((len(summaries), 2, 3), np.int64)
    if pooled:
        np.add.at(totals, owners, counts)
    else:
        for n, f in enumerate(_scores(counts)[..., 2].T):
            order = np.lexsort((-f, owners))
            scored, best = np.unique(owners[order], return_index=True)
            totals[scored, n] = counts[order[best], n]
    return _scores(totals)


def _numbered(texts: list[bytes], stem: Callable[[str], str] | None) -> tuple[Array, Array]:
    """The texts' stems end to end, as numbers, and how many each text has.

    Most tokens fit in an integer, and so are told apart without making a string of each.
    """
    data = b" ".join([b"", *texts, b" " * 8])
    in_token = np.frombuffer(data, np.uint8) != ord(" ")
    starts, ends = (np.flatnonzero(in_token[1:] != in_token[:-1]) + 1).reshape(-1, 2).T
    text_ends = np.cumsum([0, *(len(text) + 1 for text in texts)])
    is_long = ends - starts > 8
    eight_bytes = np.ndarray(len(data) - 7, ">u8", data, strides=1)
    unused_bits = (64 - 8 * (ends - starts)[~is_long]).astype(np.uint64)
    keys = eight_bytes[starts[~is_long]] >> unused_bits << unused_bits
    numbers = np.empty(len(starts), np.int64)
    short, numbers[~is_long] = np.unique(keys, return_inverse=True)
    long = defaultdict[bytes, int](count(len(short)).__next__)
    spans = zip(starts[is_long].tolist(), ends[is_long].tolist(), strict=True)
    numbers[is_long] = np.fromiter([long[data[start:end]] for start, end in spans], np.int64)
    if stem:
        forms = map(bytes.decode, [*short.astype(">u8").view("S8").tolist(), *long])
        stems = defaultdict[str, int](count().__next__)
        numbers = np.fromiter(map(stems.__getitem__, map(stem, forms)), np.int64)[numbers]
    return numbers, np.diff(np.searchsorted(starts, text_ends))


def _scores(counts: Array) -> Array:
    """Precision, recall and F, from the three counts along the last axis."""
    hits, in_summary, in_references = np.moveaxis(counts, -1, 0)
    sizes = np.stack([in_summary, in_references, (in_summary + in_references) / 2], axis=-1)
    return hits[..., None] / np.maximum(sizes, 1)


def _hits(tokens: Array, lengths: Array, pairs: Array) -> Array:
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
