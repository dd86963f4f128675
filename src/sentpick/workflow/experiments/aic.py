"""Stepwise selection on a whole corpus: its path, and the coefficients of what is left."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from sentpick.core.examples import Example
from sentpick.learners.lm import LinearModel
from sentpick.learners.lm_aic.stepwise import backward_selection
from sentpick.models.rankers import FeatureRanker


def stepwise_study(examples: Sequence[Example], features: Sequence[str]) -> dict[str, Any]:
    from statsmodels.regression.linear_model import OLS

    ranker = FeatureRanker(LinearModel(), features)
    X, y = ranker.fit_features(examples)
    names = ["(intercept)", *ranker.column_names]
    selection = backward_selection(X, y)
    kept = [0, *(column + 1 for column in selection.kept)]
    fit = OLS(y, np.column_stack([np.ones(len(y)), X])[:, kept]).fit()
    statistics = np.column_stack([fit.params, fit.bse, fit.conf_int(), fit.tvalues, fit.pvalues])
    keys = "estimate", "std_error", "ci_low", "ci_high", "t", "p"
    return {
        "n_sentences": len(y),
        "features": names[1:],
        "aliased": [names[column + 1] for column in selection.aliased],
        "start_aic": selection.start_aic,
        "path": [{"feature": names[step.removed + 1], "aic": step.aic} for step in selection.path],
        "coefficients": [
            {"feature": names[column], **dict(zip(keys, row, strict=True))}
            for column, row in zip(kept, statistics.tolist(), strict=True)
        ],
    }
