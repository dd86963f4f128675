"""Learns trade-offs of the objective from the ROUGE of the summaries that they give."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from sentpick.learners.coverage.prediction import BatchPrediction
from sentpick.learners.coverage.selection import select
from sentpick.learners.coverage.targets import Targets
from sentpick.learners.coverage.weights import Weights

#: The others are for the reader's sake, and ROUGE would vote them away.
_ALTERNATIVES = {
    "lead": (0, 0.2),
    "salience": (0.7, 1.5),
    "length_tolerance": (0.4,),
    "break_even": (0.4, 0.7),
}
_MIN_DOCUMENTS = 30


def tune(weights: Weights, batches: Iterable[tuple[BatchPrediction, Targets]]) -> Weights:
    """Give each weight its best alternative, if that alone gains more than a standard error."""
    changes = [{name: value} for name, values in _ALTERNATIVES.items() for value in values]
    trials = [weights, *(replace(weights, **change) for change in changes)]
    outcomes = [
        [targets.outcome(select(prediction, prediction.budgets, own).chosen) for own in trials]
        for prediction, targets in batches
    ]
    if sum(len(batch[0]) for batch in outcomes) < _MIN_DOCUMENTS:
        return weights
    usual, *others = np.hstack(outcomes)
    gains = np.array(others) - usual
    means, errors = gains.mean(axis=1), gains.std(axis=1) / len(usual) ** 0.5
    for at in np.argsort(means, kind="stable"):
        if means[at] > errors[at] + 1e-9:
            weights = replace(weights, **changes[at])
    return weights
