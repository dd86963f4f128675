import numpy as np
import pytest
from sklearn.tree import DecisionTreeRegressor

from sentpick.learners._tuning import inner_folds
from sentpick.learners.cart import CP_GRID, Cart
from tests.learners.regression_cases import piecewise, r_case


def plain_tree(X, y, cp):
    settings = {"min_samples_split": 20, "min_samples_leaf": 7, "max_depth": 30}
    return DecisionTreeRegressor(**settings, ccp_alpha=cp * y.var(), random_state=0).fit(X, y)


@pytest.mark.parametrize("cp", CP_GRID)
def test_fitted_values_are_those_of_rpart(cp):
    X, y, outputs = r_case()
    model = Cart(cp=cp).fit(X, y, np.zeros(len(y), dtype=int))
    np.testing.assert_allclose(model.predict(X), outputs[f"rpart_{cp}"], atol=1e-10)


@pytest.mark.parametrize("noise", [0.01, 0.1, 0.3])
def test_growing_once_and_pruning_equals_a_fit_for_every_cp(noise):
    X, y, groups = piecewise(0, n_rows=900, noise=noise)
    folds = inner_folds(groups, 0)

    def rmse(cp, test):
        return np.sqrt(
            np.mean((plain_tree(X[~test], y[~test], cp).predict(X[test]) - y[test]) ** 2)
        )

    best = min(CP_GRID, key=lambda cp: sum(rmse(cp, folds == fold) for fold in range(3)))
    assert Cart().fit(X, y, groups).cp_ == best
    unseen = piecewise(1)[0]
    for cp in CP_GRID:
        ours, plain = Cart(cp=cp).fit(X, y, groups), plain_tree(X, y, cp)
        assert len(ours.value_) == plain.tree_.node_count
        np.testing.assert_array_equal(ours.predict(unseen), plain.predict(unseen))


def test_rows_at_a_threshold_go_where_scikit_learn_sends_them():
    X, y, groups = piecewise(0)
    model = Cart(cp=0.001).fit(X, y, groups)
    rows = np.vstack([np.tile(model.threshold_[:, None] + gap, 6) for gap in (-1e-10, 0, 1e-10)])
    np.testing.assert_array_equal(model.predict(rows), plain_tree(X, y, 0.001).predict(rows))


def test_the_first_of_two_equal_columns_gets_the_credit():
    X, y, groups = piecewise(0)
    X = np.hstack([X, X])
    shares = Cart().fit(X, y, groups).contributions(X)
    assert shares[:, :6].any()
    assert not shares[:, 6:].any()


def test_the_simplest_tree_wins_a_tie():
    X, _, groups = piecewise(0)
    assert Cart().fit(X, X[:, 3] > 0.45, groups).cp_ == max(CP_GRID)


def test_inner_folds_deal_out_whole_documents():
    groups = np.repeat(np.arange(10), 4)
    folds = inner_folds(groups, 0).reshape(10, 4)
    assert (folds == folds[:, :1]).all()
    assert np.bincount(folds[:, 0]).tolist() == [4, 3, 3]
    assert (inner_folds(groups, 1) != folds.ravel()).any()
