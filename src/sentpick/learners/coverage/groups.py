"""Array operations within groups, such as the sentences of each document in a batch."""

from itertools import pairwise

import numpy as np

from sentpick.core.arrays import Array, run_numbers, starts_of


class Groups:
    """Consecutive runs of elements, given the size of each. `of` is each element's group."""

    def __init__(self, sizes: Array) -> None:
        self.sizes, self.count = sizes, len(sizes)
        self.of, self.starts = run_numbers(sizes), starts_of(sizes)

    @classmethod
    def numbered(cls, groups: Array, count: int) -> "Groups":
        """From each element's group, in rising order."""
        return cls(np.bincount(groups, minlength=count))

    @property
    def ranks(self) -> Array:
        """Each element's place in its group, from 0."""
        return np.arange(len(self.of)) - self.starts[self.of]

    def total(self, values: Array) -> Array:
        return np.bincount(self.of, values, self.count)

    def mean(self, values: Array) -> Array:
        return self.total(values) / np.maximum(self.sizes, 1)

    def best(self, values: Array, least: float = 0.0) -> Array:
        result, filled = np.full(self.count, least), self.sizes > 0
        result[filled] = np.maximum(np.maximum.reduceat(values, self.starts[filled]), least)
        return result

    def first_best(self, values: Array) -> Array:
        """The first element with its group's highest value, in each group where that is finite."""
        best = np.flatnonzero((values == self.best(values, -np.inf)[self.of]) & (values > -np.inf))
        return best[run_openings(self.of[best])]

    def standardised(self, values: Array) -> Array:
        centred = values - self.mean(values)[self.of]
        return centred / (np.sqrt(self.mean(centred * centred)) + 1e-3)[self.of]

    def total_before(self, counts: Array) -> Array:
        """For each element, the sum of the whole numbers before it in its group."""
        before = starts_of(counts)
        return before - before[self.starts[self.of]]

    def neighbour(self, values: Array, step: int) -> Array:
        """Each element's value `step` places on, or 0 where that is outside its group."""
        result = np.zeros_like(values)
        here, there = slice(None, -abs(step)), slice(abs(step), None)
        if step < 0:
            here, there = there, here
        result[here] = values[there] * (self.of[here] == self.of[there])
        return result

    def best_first(self, scores: Array, among: Array) -> Array:
        """Some elements, group by group and by falling score. Equal scores keep their order."""
        return among[np.lexsort((-np.round(scores[among], 9), self.of[among]))]

    def split(self, elements: Array) -> list[Array]:
        """Elements listed group by group, as each group's own places."""
        groups = self.of[elements]
        bounds = groups.searchsorted(np.arange(self.count + 1)).tolist()
        places = elements - self.starts[groups]
        return [places[start:end] for start, end in pairwise(bounds)]


def run_openings(values: Array) -> Array:
    """Mark the elements that differ from the one before."""
    opens = np.ones(len(values), bool)
    opens[1:] = values[1:] != values[:-1]
    return opens


def find(keys: Array, wanted: Array) -> Array:
    """Where each wanted key is among sorted `keys`, or -1."""
    if not len(keys):
        return np.full(len(wanted), -1)
    places = np.minimum(keys.searchsorted(wanted), len(keys) - 1)
    return np.where(keys[places] == wanted, places, -1)
