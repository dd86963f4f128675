import platform
import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.svm import SVC

from sentpick.core.errors import InputError
from sentpick.learners.svm import SVM, smo
from tests.learners.classifier_cases import stored_cell, training_sets

costs = st.sampled_from([1e-4, 1e-2, 1.0])
same_rounding = pytest.mark.skipif(
    platform.machine().lower() not in {"x86_64", "amd64"},
    reason="where LIBSVM is built with fused multiply-adds, it settles ties differently",
)


def svc(X, y, C=1e-4, **settings):
    return SVC(kernel="poly", degree=2, gamma=1, coef0=1, C=C, **settings).fit(X, y)


def kernel(X, Y):
    return (X.astype(float) @ Y.T + 1) ** 2


@given(training_sets(), costs)
def test_the_expansion_equals_the_kernel_form(data, C):
    X, y = data
    multipliers, bias = smo.solve(X, y > 0, C)
    model = SVM(C).fit(X, y)
    rows = np.vstack([X, ~X])
    expected = kernel(rows, X) @ multipliers + bias
    pairs = np.einsum("nh,hk,nk->n", rows, model.pair_weights_, rows)
    np.testing.assert_allclose(model.intercept_ + rows @ model.weights_ + pairs, expected, 0, 1e-9)
    np.testing.assert_allclose(model.predict(rows), expected, 0, 1e-9)
    assert not np.tril(model.pair_weights_).any()


@given(training_sets(), costs)
def test_the_multipliers_meet_the_optimality_conditions(data, C):
    X, y = data
    multipliers, bias = smo.solve(X, y > 0, C)
    sign = 2 * y - 1
    sizes, margins = sign * multipliers, sign * (kernel(X, X) @ multipliers + bias)
    assert abs(multipliers.sum()) < 1e-12
    assert ((sizes >= 0) & (sizes <= C)).all()
    assert (margins[sizes < C] > 1 - smo.TOLERANCE).all()
    assert (margins[sizes > 0] < 1 + smo.TOLERANCE).all()


@same_rounding
@pytest.mark.parametrize(
    ("name", "rows", "rate", "C"),
    [
        ("aclsum", 800, 10, 1e-4),
        ("aclsum", 2500, 30, 1e-4),
        ("synthetic", 3600, 50, 1e-4),
        # Enough steps for rows to be shrunk and restored several times.
        ("synthetic", 800, 30, 0.03),
    ],
)
def test_scores_and_ranking_are_those_of_svc(name, rows, rate, C):
    X, y, X_test = stored_cell(name, rows, rate)
    ours, theirs = SVM(C).fit(X, y).predict(X_test), svc(X, y, C).decision_function(X_test)
    np.testing.assert_allclose(ours, theirs, 0, 1e-9)
    assert (np.diff(theirs[np.argsort(ours)]) > -1e-12).all()


def test_rows_with_more_bits_than_a_byte_counts():
    X = np.random.default_rng(0).random((60, 400)) < 0.8
    model = SVM().fit(X, X[:, 0])
    np.testing.assert_allclose(model.predict(X), svc(X, X[:, 0]).decision_function(X), 0, 5e-3)


def test_each_member_of_a_pair_gets_half_its_weight():
    model = SVM()
    model.weights_ = np.array([1.0, 2.0, 4.0])
    model.pair_weights_ = np.array([[0, 10, 100], [0, 0, 1000], [0, 0, 0]])
    assert model.contributions(np.array([[True, True, False]])).tolist() == [[6, 7, 0]]


def test_memory_is_far_below_a_gram_matrix():
    X, y, _ = stored_cell("synthetic", 4500, 10)
    tracemalloc.start()
    SVM().fit(X, y)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < len(X) ** 2 / 4


@pytest.mark.parametrize("C", [0, -1, np.nan, np.inf])
def test_a_bad_cost_is_refused(C):
    with pytest.raises(InputError, match="C must be a positive number"):
        SVM(C).fit(np.eye(2, dtype=bool), np.array([0, 1]))
