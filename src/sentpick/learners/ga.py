"""Dlikman and Last's GA: a linear model found with the default operators of R's GA package."""

from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np

from sentpick.core.arrays import Array
from sentpick.learners._genetic import evolve
from sentpick.learners._linear import LinearScorer, factorise
from sentpick.learners._settings import require_range

BOUND = 1.0
N_ELITE = 2
CROSSOVER_PROBABILITY = 0.8
MUTATION_PROBABILITY = 0.1
#: A search has converged when the optimum's error is no more than this share below its own.
TOLERANCE = 0.01


@dataclass
class GeneticRegression(LinearScorer):
    """Fitness is minus the mean squared error; `history_` has each generation's best.

    The fitness has a single peak, which the operators take tens of thousands of generations to
    climb. `converge` climbs the rest by a local search, as `optim = TRUE` does in R's package.
    """

    population_size: int = 50
    n_generations: int = 100
    converge: bool = False
    random_state: int = 0

    def fit(self, X: Array, y: Array, groups: Array) -> Self:
        require_range(self, "population_size", N_ELITE + 1)
        require_range(self, "n_generations", 1)
        rng = np.random.default_rng(self.random_state)
        factor = factorise(X, y)

        def fitness(population: Array) -> Array:
            residuals = population @ factor[:, :-1].T - factor[:, -1]
            return -np.sum(residuals**2, axis=1) / len(X)

        size = self.population_size
        best, self.history_ = evolve(
            rng.uniform(-BOUND, BOUND, (size, X.shape[1] + 1)),
            fitness=fitness,
            select=lambda fitnesses: rng.choice(size, size, p=selection_probabilities(fitnesses)),
            cross=partial(blend_pairs, rng),
            mutate=partial(redraw_one_gene, rng),
            n_parents=size,
            n_elite=N_ELITE,
            n_generations=self.n_generations,
        )
        peak = _climb(factor, best)
        best = peak if self.converge else best
        error, least = -fitness(np.array([best, peak]))
        self.converged_ = bool(error - least <= TOLERANCE * error + 1e-12)
        self.intercept_, self.coef_ = float(best[0]), best[1:]
        return self

    def diagnostics(self) -> dict[str, bool]:
        return {"unconverged": not self.converged_}


def _climb(factor: Array, start: Array) -> Array:
    """The weights with the least squared error within the bounds, reached from `start`."""
    from scipy.optimize import lsq_linear

    columns, target = factor[:, :-1], factor[:, -1]
    bounds = -BOUND - start, BOUND - start
    return start + lsq_linear(columns, target - columns @ start, bounds, method="bvls").x


def selection_probabilities(fitnesses: Array) -> Array:
    """Linear scaling: the best gets twice the mean's chance, unless the worst reaches 0 first."""
    shifted = fitnesses - fitnesses.min()
    deviations = shifted - shifted.mean()
    chances = 1 + deviations / (np.abs(deviations).max() or 1)
    return chances / chances.sum()


def blend_pairs(rng: np.random.Generator, parents: Array, n_children: int) -> Array:
    """Pair the parents off; a pair that crosses mixes each gene in a proportion of its own."""
    n_pairs = (n_children + 1) // 2
    first, second = parents[:n_pairs], parents[n_pairs : 2 * n_pairs]
    crosses = rng.random((n_pairs, 1)) < CROSSOVER_PROBABILITY
    exchanged = crosses * rng.random(first.shape) * (second - first)
    return np.concatenate([first + exchanged, second - exchanged])[:n_children]


def redraw_one_gene(rng: np.random.Generator, children: Array) -> Array:
    mutants = np.flatnonzero(rng.random(len(children)) < MUTATION_PROBABILITY)
    genes = rng.integers(children.shape[1], size=len(mutants))
    children = children.copy()
    children[mutants, genes] = rng.uniform(-BOUND, BOUND, len(mutants))
    return children


LEARNER = GeneticRegression
