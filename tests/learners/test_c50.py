import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentpick.core.errors import InputError
from sentpick.learners._trees.pruning import expected_errors
from sentpick.learners.c50 import C50, Z
from tests.fixtures.trees.regenerate import load_scores
from tests.learners.classifier_cases import STORED_CELLS, stored_cell, training_sets


@pytest.mark.parametrize(("name", "rows", "rate"), STORED_CELLS)
def test_scores_are_those_of_r(name, rows, rate):
    X, y, X_test = stored_cell(name, rows, rate)
    expected = load_scores(name, "c50", rows, rate)
    # R predicts from a copy of the trees that it has rounded to six digits.
    np.testing.assert_allclose(C50().fit(X, y).predict(X_test), expected, 0, 2e-6)


def test_expected_errors():
    assert expected_errors(10, 2, Z) == pytest.approx(3.5477, abs=5e-5)


@given(training_sets(), st.integers(1, 12))
def test_scores_are_shares_of_one_tree_or_of_at_least_three(data, rounds):
    X, y = data
    model = C50(rounds).fit(X, y)
    scores = model.predict(np.vstack([X, ~X]))
    assert ((scores >= 0) & (scores <= 1)).all()
    assert len(model.bounds_) - 1 in {1, *range(3, rounds + 1)}


def test_a_flawless_tree_ends_boosting_and_scores_by_smoothed_confidence():
    y = np.repeat([0, 1], [6, 2])
    model = C50().fit(y[:, None] > 0, y)
    assert model.bounds_.tolist() == [0, 3]
    assert model.predict(np.array([[False], [True]])) == pytest.approx([0.25 / 7, 2.25 / 3])


def test_rounds_limits_the_trees():
    X, y, _ = stored_cell("synthetic", 800, 30)
    assert [len(C50(rounds).fit(X, y).bounds_) - 1 for rounds in (1, 2, 4)] == [1, 1, 4]


def test_no_rounds_is_refused():
    with pytest.raises(InputError, match="rounds must be at least 1"):
        C50(0).fit(np.eye(2, dtype=bool), np.array([0, 1]))
