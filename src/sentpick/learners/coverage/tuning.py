"""Learns trade-offs of the objective from the outcome: the ROUGE of the summaries that they give."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sentpick.core.arrays import Array
from sentpick.learners.coverage.objective import Weights
from sentpick.learners.coverage.prediction import BatchPrediction
from sentpick.learners.coverage.selection import select
from sentpick.learners.coverage.targets import Targets

#: The others are for the reader's sake, and ROUGE would vote them away.
_ALTERNATIVES = {
    "lead": (0, 0.2),
    "salience": (0.7,),
    "length_tolerance": (0.4,),
    "break_even": (0.4, 0.7),
}
_MIN_DOCUMENTS = 30


def tune(weights: Weights, batches: Sequence[tuple[BatchPrediction, Targets]]) -> Weights:
    """Try each alternative in turn, and keep it if it gains more than a standard error."""

    def outcomes(tried: Weights) -> Array:
        return np.concatenate([t.outcome(select(p, p.budgets, tried).chosen) for p, t in batches])

    if sum(len(targets.examples) for _, targets in batches) < _MIN_DOCUMENTS:
        return weights
    best = outcomes(weights)
    for name, values in _ALTERNATIVES.items():
        for value in values:
            own = outcomes(tried := replace(weights, **{name: value}))
            if np.mean(own - best) > np.std(own - best) / len(own) ** 0.5 + 1e-9:
                weights, best = tried, own
    return weights
