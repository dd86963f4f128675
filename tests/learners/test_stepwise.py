import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.stepwise import select_by_refitting
from sentpick.learners.lm_aic.stepwise import backward_selection
from tests.learners.regression_cases import r_case


def test_path_is_that_of_r():
    X, y, outputs = r_case()
    selection = backward_selection(X, y)
    assert selection.aliased == [c for c, value in enumerate(outputs["lm"][1:]) if value is None]
    assert [step.removed for step in selection.path] == outputs["removed"]
    aics = [selection.start_aic, *(step.aic for step in selection.path)]
    assert aics == pytest.approx(outputs["aic"], abs=1e-8)


@settings(max_examples=20)
@given(st.integers(0, 2**32), st.integers(20, 80), st.integers(1, 8))
def test_path_equals_refitting_each_candidate(seed, n_rows, n_columns):
    rng = np.random.default_rng(seed)
    X = rng.random((n_rows, n_columns)) + 2 * rng.random((n_rows, 1))
    y = X @ rng.choice([0, 0, 0.2, 1], n_columns) + rng.normal(0, 0.3, n_rows)
    start_aic, path = select_by_refitting(X, y, list(range(n_columns)))
    selection = backward_selection(X, y)
    assert selection.start_aic == pytest.approx(start_aic)
    np.testing.assert_allclose(selection.path, path, atol=1e-8)
    assert selection.kept == sorted(set(range(n_columns)) - {step.removed for step in path})


def test_the_earliest_column_goes_first_on_a_tie():
    X = np.array([[a, b, c] for a in (0, 1) for b in (0, 1) for c in (0, 1)], dtype=float)
    parity = X.sum(axis=1) % 2
    assert [step.removed for step in backward_selection(X, parity).path] == [0, 1, 2]


@pytest.mark.parametrize("weights", [[0, 0, 0], [1, 0, 2]])
def test_an_exact_fit_removes_nothing(weights):
    X = np.random.default_rng(0).random((30, 3))
    selection = backward_selection(X, X @ weights)
    assert (selection.start_aic, selection.path, selection.kept) == (-math.inf, [], [0, 1, 2])
