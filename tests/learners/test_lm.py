import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentpick.learners.lm import LinearModel
from sentpick.learners.lm_aic import StepwiseLinearModel
from tests.learners.regression_cases import r_case


@pytest.mark.parametrize(
    ("learner", "name"), [(LinearModel, "lm"), (StepwiseLinearModel, "lm_aic")]
)
def test_coefficients_and_dropped_columns_are_those_of_r(learner, name):
    X, y, outputs = r_case()
    model = learner().fit(X, y, np.zeros(len(y), dtype=int))
    expected = [value or 0 for value in outputs[name]]
    np.testing.assert_allclose([model.intercept_, *model.coef_], expected, rtol=1e-9)


@given(st.integers(0, 2**32), st.integers(1, 40), st.integers(1, 12))
def test_fitted_values_are_the_least_squares_ones_at_any_rank(seed, n_rows, n_columns):
    rng = np.random.default_rng(seed)
    X = rng.random((n_rows, 5)) @ rng.integers(2, size=(5, n_columns))
    y = rng.random(n_rows)
    design = np.column_stack([np.ones(n_rows), X])
    model = LinearModel().fit(X, y, np.zeros(n_rows, dtype=int))
    expected = design @ np.linalg.lstsq(design, y, rcond=1e-10)[0]
    np.testing.assert_allclose(model.predict(X), expected, atol=1e-8)
    assert np.count_nonzero(model.coef_) == np.linalg.matrix_rank(design) - 1
