"""What the SVM, C4.5 and C5.0 have in common."""

import inspect
import sys

import numpy as np
import pytest
from hypothesis import given

from sentpick.core.errors import InputError
from sentpick.learners.c45 import C45
from sentpick.learners.c50 import C50
from sentpick.learners.svm import SVM
from tests.learners.classifier_cases import staircase, stored_cell, training_sets

each_classifier = pytest.mark.parametrize("classifier", [SVM, C45, C50])


@each_classifier
@given(training_sets())
def test_contributions_sum_to_the_score_less_one_constant(classifier, data):
    X, y = data
    model = classifier().fit(X, y)
    rows = np.vstack([X, ~X])
    shares = model.contributions(rows)
    assert shares.shape == rows.shape
    assert np.ptp(model.predict(rows) - shares.sum(axis=1)) < 1e-12


@each_classifier
def test_the_deciding_column_gets_the_most_credit(classifier):
    X, _, _ = stored_cell("synthetic", 300, 10)
    shares = classifier().fit(X, X[:, 4]).contributions(X[X[:, 4]])
    assert (shares.argmax(axis=1) == 4).all()


@each_classifier
@pytest.mark.parametrize(("label", "rows"), [(0, 9), (1, 9), (1, 1)])
def test_a_single_class_warns_and_scores_every_row_alike(classifier, label, rows):
    X = np.eye(9, dtype=bool)
    with pytest.warns(UserWarning, match="one class"):
        model = classifier().fit(X[:rows], np.full(rows, label))
    assert np.ptp(model.predict(X)) == 0
    assert not model.contributions(X).any()


@each_classifier
def test_an_empty_training_set_is_refused(classifier):
    with pytest.raises(InputError, match="no training sentences"):
        classifier().fit(np.zeros((0, 3), dtype=bool), np.zeros(0))


@each_classifier
def test_the_learnt_arrays_are_the_whole_model(classifier):
    X, y, X_test = stored_cell("synthetic", 300, 10)
    model, copy = classifier().fit(X, y), classifier()
    for name, value in vars(model).items():
        if name.endswith("_"):
            setattr(copy, name, np.array(np.asarray(value).tolist()))
    np.testing.assert_array_equal(copy.predict(X_test), model.predict(X_test))
    assert copy.predict(X_test[:0]).shape == (0,)


@pytest.mark.parametrize("classifier", [C45, C50])
def test_a_tree_may_be_deeper_than_the_recursion_limit(classifier):
    X, y = staircase(160)
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + 100)
    try:
        model = classifier().fit(X, y)
        shares = model.contributions(X[-1:])
    finally:
        sys.setrecursionlimit(limit)
    assert np.count_nonzero(shares) > 120
