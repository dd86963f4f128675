"""What every learner provides."""

from typing import Protocol, Self

from sentpick.core.arrays import Array


class Learner(Protocol):
    """A dataclass whose fields are its settings, named `LEARNER` in the module of its method.

    As in scikit-learn, `fit` returns the learner and what it learns goes in attributes that end
    in `_`. Those attributes are the whole model file, so they are numeric arrays or numbers, and
    `predict` needs nothing but them, the settings and numpy. Randomness enters by `random_state`.
    """

    def fit(self, X: Array, y: Array, groups: Array) -> Self:
        """Learn from a row a sentence. `groups` numbers each row's document, rising from 0."""

    def predict(self, X: Array) -> Array:
        """Score each row; the higher, the sooner the sentence is extracted."""

    def contributions(self, X: Array) -> Array:
        """Share each row's score among its columns, up to a constant that all rows have."""
