"""A document's words and word pairs, counted and located."""

from functools import cached_property

import numpy as np

from sentpick.core.arrays import Array, Table, run_numbers, starts_of
from sentpick.core.selection import Budget
from sentpick.features.units import KEY_BITS, Kind

_KEY_MASK = (1 << KEY_BITS) - 1


class Units:
    """The distinct words, or word pairs, of a text.

    `unit` and `sentence` describe each occurrence. `order` lists the occurrences unit by unit,
    each unit's in the order of the text, and `starts` says where in it each unit begins.
    """

    def __init__(self, keys: Array, sentence: Array) -> None:
        # Sorting the keys with their places packed in is several times quicker than argsort.
        packed = np.sort(
            keys.astype(np.uint64) << np.uint64(32) | np.arange(len(keys), dtype=np.uint64)
        )
        self.order, ordered = (packed & _KEY_MASK).astype(int), (packed >> 32).astype(np.uint32)
        opens = np.ones(len(keys), bool)
        opens[1:] = ordered[1:] != ordered[:-1]
        self.starts = np.flatnonzero(opens)
        self.keys, self.size = ordered[self.starts], len(self.starts)
        self.unit = np.empty(len(keys), int)
        self.unit[self.order] = np.cumsum(opens) - 1
        self.sentence = sentence
        self.count = np.bincount(self.unit, minlength=self.size)
        self.first = self.order[self.starts]

    def total(self, values: Array) -> Array:
        """Sum a value an occurrence over each unit."""
        return np.bincount(self.unit, values, self.size)

    def mean(self, values: Array) -> Array:
        return self.total(values) / self.count

    def best(self, values: Array) -> Array:
        return np.maximum.reduceat(values[self.order], self.starts)

    @cached_property
    def repeat(self) -> Array:
        """For each occurrence, how often its unit came earlier in the same sentence."""
        sentence, places = self.sentence[self.order], np.arange(len(self.order))
        opens = places.copy()
        opens[1:][sentence[1:] == sentence[:-1]] = 0
        opens[self.starts] = self.starts
        repeat = np.empty_like(places)
        repeat[self.order] = places - np.maximum.accumulate(opens)
        return repeat


def keys_of(codes: Array) -> Array:
    return codes & _KEY_MASK


def pair_keys(keys: Array) -> Array:
    return (keys[:-1] * 0x2F0B4C47 + keys[1:]) & _KEY_MASK


def find(keys: Array, wanted: Array) -> Array:
    """Where each wanted key is among sorted `keys`, or -1."""
    if not len(keys):
        return np.full(len(wanted), -1)
    places = np.minimum(keys.searchsorted(wanted), len(keys) - 1)
    return np.where(keys[places] == wanted, places, -1)


class Text:
    def __init__(self, table: Table) -> None:
        self.table, self.lengths, self.marks = table, table["lengths"], table["marks"]
        self.n_sentences, self.n_words = len(self.lengths), len(table["codes"])
        self.sentence, self.starts = run_numbers(self.lengths), starts_of(self.lengths)
        self.keys, self.kinds = keys_of(table["codes"]), table["codes"] >> KEY_BITS
        self.words = Units(self.keys, self.sentence)
        self.is_content = (self.kinds[self.words.first] & Kind.STOP.value) == 0

    @cached_property
    def pair_places(self) -> Array:
        """The first word of each pair of neighbours within a sentence."""
        return np.flatnonzero(self.sentence[:-1] == self.sentence[1:])

    @cached_property
    def pairs(self) -> Units:
        return Units(pair_keys(self.keys)[self.pair_places], self.sentence[self.pair_places])

    @cached_property
    def forms(self) -> list[str]:
        """Each word occurrence as it is written."""
        return self.table["forms"].tobytes().decode().split(" ")

    def summary_length(self, budget: Budget) -> float:
        """About how many words the budget buys, whatever its unit."""
        costs = budget.costs[budget.candidates].sum()
        return max(
            1.0, min(budget.limit / max(costs, 1), 1) * self.lengths[budget.candidates].sum()
        )

    def total(self, values: Array) -> Array:
        """Sum a value a word occurrence over each sentence."""
        return np.bincount(self.sentence, values, self.n_sentences)
