"""Backward selection by AIC, beside refitting every candidate with statsmodels."""

from collections.abc import Iterator

import numpy as np

from benchmarks.harness import Comparison, time_call
from benchmarks.inputs import Inputs
from benchmarks.tables import ratios
from sentpick.core.arrays import Array
from sentpick.core.examples import Task
from sentpick.learners.lm_aic.stepwise import Step, backward_selection
from sentpick.models.rankers import make_ranker

FAMILIES = ("muse", "pos")


def select_by_refitting(X: Array, y: Array, columns: list[int]) -> tuple[float, list[Step]]:
    """The starting AIC and the path of backward selection from independent `columns`."""
    from statsmodels.regression.linear_model import OLS

    def aic(columns: list[int]) -> float:
        fitted = OLS(y, np.column_stack([np.ones(len(y)), X[:, columns]])).fit()
        # statsmodels keeps the likelihood's constant term, which R's `step` leaves out.
        return fitted.aic - len(y) * (np.log(2 * np.pi) + 1)

    kept, path = list(columns), []
    start = current = aic(kept)
    while kept:
        lowest, column = min((aic([c for c in kept if c != column]), column) for column in kept)
        if lowest >= current:
            break
        current = lowest
        kept.remove(column)
        path.append(Step(column, lowest))
    return start, path


def table(inputs: Inputs) -> Iterator[str]:
    (examples,) = inputs.examples("aclsum", [Task()], FAMILIES)
    return ratios([_comparison(*make_ranker("lm", FAMILIES, {}, 0).fit_features(examples))])


def _comparison(X: Array, y: Array) -> Comparison:
    import statsmodels.regression.linear_model  # noqa: F401  (Keeps the import out of the timing.)

    selection = backward_selection(X, y)
    columns = [column for column in range(X.shape[1]) if column not in selection.aliased]
    path: list[Step] = []
    theirs = time_call(lambda: path.extend(select_by_refitting(X, y, columns)[1]), repeats=1)
    if [step.removed for step in path] != [step.removed for step in selection.path]:
        raise AssertionError("the two selections remove different columns")
    return Comparison(
        work=f"AIC stepwise on {X.shape[1]} features, {len(X):,} sentences",
        peer="statsmodels, refitting each candidate",
        ours=time_call(lambda: backward_selection(X, y)),
        theirs=theirs,
    )
