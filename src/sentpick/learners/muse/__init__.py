"""MUSE: a weighted sum of the features, searched for the summaries with the best ROUGE-1 recall."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.learners._genetic import evolve
from sentpick.learners._linear import LinearScorer
from sentpick.learners._settings import require_range
from sentpick.learners.muse.recall import MeanRecall

CROSSOVER_PROBABILITY = 0.8
MUTATION_PROBABILITY = 0.03
MUTATION_RANGE = 0.3
SMALLEST_SUM = 1e-6


@dataclass
class Muse(LinearScorer):
    """The weights sum to 1, and `history_` has each generation's best mean recall."""

    population_size: int = 500
    n_parents: int = 100
    n_generations: int = 50
    patience: int = 3
    random_state: int = 0

    def fit_summaries(self, X: Array, overlaps: Sequence[Table]) -> Self:
        """`overlaps` has a table for each document, as `MeanRecall` describes."""
        require_range(self, "population_size", 2)
        require_range(self, "n_parents", 2, self.population_size)
        require_range(self, "n_generations", 1)
        require_range(self, "patience", 1)
        rng = np.random.default_rng(self.random_state)
        self.coef_, self.history_ = evolve(
            scale_to_unit_sum(rng, rng.standard_normal((self.population_size, X.shape[1]))),
            fitness=MeanRecall(X, overlaps),
            select=lambda recalls: np.argsort(-recalls, kind="stable")[: self.n_parents],
            cross=partial(average_pairs, rng),
            mutate=partial(perturb_weights, rng),
            n_parents=self.n_parents,
            n_elite=1,
            n_generations=self.n_generations,
            patience=self.patience,
        )
        self.intercept_ = 0.0
        return self


def scale_to_unit_sum(rng: np.random.Generator, vectors: Array) -> Array:
    """Divide each row by its sum; a row whose sum is almost 0 is drawn afresh first."""
    vectors = vectors.copy()
    while (unusable := np.abs(vectors.sum(axis=1)) <= SMALLEST_SUM).any():
        vectors[unusable] = rng.standard_normal(vectors[unusable].shape)
    return vectors / vectors.sum(axis=1, keepdims=True)


def average_pairs(rng: np.random.Generator, parents: Array, n_children: int) -> Array:
    """Each child is the average of two different parents, or else a copy of one."""
    first = rng.integers(len(parents), size=n_children)
    second = (first + rng.integers(1, len(parents), size=n_children)) % len(parents)
    crosses = rng.random((n_children, 1)) < CROSSOVER_PROBABILITY
    return np.where(crosses, (parents[first] + parents[second]) / 2, parents[first])


def perturb_weights(rng: np.random.Generator, children: Array) -> Array:
    mutates = rng.random(children.shape) < MUTATION_PROBABILITY
    factors = 1 + mutates * rng.uniform(-MUTATION_RANGE, MUTATION_RANGE, children.shape)
    # The others stay bit for bit, so that pygad knows a copy of a parent and reuses its fitness.
    mutants = mutates.any(axis=1)
    children = children.copy()
    children[mutants] = scale_to_unit_sum(rng, (children * factors)[mutants])
    return children


LEARNER = Muse
