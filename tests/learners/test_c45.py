import numpy as np
import pytest
from hypothesis import given

from sentpick.learners._trees import paths
from sentpick.learners._trees.pruning import expected_errors
from sentpick.learners.c45 import C45, Z
from tests.fixtures.trees.regenerate import load_scores
from tests.learners.classifier_cases import STORED_CELLS, stored_cell, training_sets


@pytest.mark.parametrize(("name", "rows", "rate"), STORED_CELLS)
def test_scores_are_those_of_j48(name, rows, rate):
    X, y, X_test = stored_cell(name, rows, rate)
    expected = load_scores(name, "j48", rows, rate)
    np.testing.assert_allclose(C45().fit(X, y).predict(X_test), expected, 0, 1e-12)


@pytest.mark.parametrize(("cases", "errors", "expected"), [(6, 0, 1.2378), (10, 2, 3.5186)])
def test_expected_errors(cases, errors, expected):
    assert expected_errors(cases, errors, Z) == pytest.approx(expected, abs=5e-5)


def test_expected_errors_are_linear_below_one_error():
    none, some, one = (expected_errors(10, errors, Z) for errors in (0, 0.25, 1))
    assert some == pytest.approx(0.75 * none + 0.25 * one)


@given(training_sets())
def test_a_leaf_scores_the_positive_share_of_its_two_or_more_cases(data):
    X, y = data
    model = C45().fit(X, y)
    nodes = np.arange(len(model.value_))
    reached = paths.predict(X, model.feature_, 0 * nodes, model.left_, model.right_, nodes)
    for leaf in nodes[model.left_ == -1]:
        assert np.count_nonzero(reached == leaf) >= 2
        assert model.value_[leaf] == pytest.approx(y[reached == leaf].mean())


@given(training_sets())
def test_the_order_of_the_rows_is_immaterial(data):
    X, y = data
    forward, backward = C45().fit(X, y), C45().fit(X[::-1], y[::-1])
    np.testing.assert_array_equal(forward.predict(X), backward.predict(X))


def test_the_first_of_two_equal_columns_is_tested():
    y = np.repeat([0, 1], 5)
    model = C45().fit(np.column_stack([np.zeros(10), y, y]).astype(bool), y)
    assert model.feature_.tolist() == [1, -1, -1]
