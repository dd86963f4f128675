"""What a learner over features provides."""

from collections.abc import Sequence
from typing import Protocol, Self, runtime_checkable

from sentpick.core.arrays import Array, Table


class Predictor(Protocol):
    """A dataclass whose fields are its settings, named `LEARNER` in the module of its method.

    As in scikit-learn, fitting returns the learner and what it learns goes in attributes that end
    in `_`. Those attributes are the whole model file, so they are numeric arrays or numbers, and
    `predict` needs nothing but them, the settings and numpy. Randomness enters by `random_state`.
    """

    def predict(self, X: Array) -> Array:
        """Score each row; the higher, the sooner the sentence is extracted."""

    def contributions(self, X: Array) -> Array:
        """Share each row's score among its columns, up to a constant that all rows have."""


@runtime_checkable
class Learner(Predictor, Protocol):
    """A predictor that learns from a target for each sentence."""

    def fit(self, X: Array, y: Array, groups: Array) -> Self:
        """Learn from a row a sentence. `groups` numbers each row's document, rising from 0."""


@runtime_checkable
class SummaryLearner(Predictor, Protocol):
    """A predictor that learns from the scores of whole summaries, and so needs no target."""

    def fit_summaries(self, X: Array, overlaps: Sequence[Table]) -> Self:
        """`overlaps` has each document's table `overlap`, with its `words` and its `budget`."""


@runtime_checkable
class Diagnosable(Protocol):
    """A learner that can tell when its model has degenerated."""

    def diagnostics(self) -> dict[str, bool]:
        """Whether the fitted model has each fault, by the name of its column in the scores."""
