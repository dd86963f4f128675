"""Running a genetic search on pygad, with operators that treat a whole generation at once."""

import logging
from collections.abc import Callable
from typing import Any

import numpy as np

from sentpick.core.arrays import Array


def evolve(
    population: Array,
    *,
    fitness: Callable[[Array], Array],
    select: Callable[[Array], Array],
    cross: Callable[[Array, int], Array],
    mutate: Callable[[Array], Array],
    n_parents: int,
    n_elite: int,
    n_generations: int,
    patience: int | None = None,
) -> tuple[Array, Array]:
    """The fittest individual found, and the best fitness of each generation from the first on.

    Individuals are rows. `select` maps fitnesses to the indexes of `n_parents` parents, `cross`
    makes a number of children from parents, and `mutate` returns the children changed. The search
    ends early after `patience` generations without a gain. pygad itself draws no random number.
    """
    import pygad

    def choose_parents(fitnesses: Array, _: int, search: Any) -> tuple[Array, Array]:
        chosen = select(fitnesses)
        return search.population[chosen], chosen

    search = pygad.GA(
        initial_population=population,
        num_generations=n_generations,
        num_parents_mating=n_parents,
        keep_elitism=n_elite,
        fitness_func=lambda _, individuals, __: fitness(individuals).tolist(),
        fitness_batch_size=len(population),
        parent_selection_type=choose_parents,
        crossover_type=lambda parents, shape, _: cross(parents, shape[0]),
        mutation_type=lambda children, _: mutate(children),
        stop_criteria=f"saturate_{patience}" if patience else None,
        suppress_warnings=True,
        logger=logging.getLogger(__name__),  # Or else pygad installs a handler of its own.
    )
    search.run()
    best, _, _ = search.best_solution(search.last_generation_fitness)
    return best, np.array(search.best_solutions_fitness)
