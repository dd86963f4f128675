import re

import cubist
import numpy as np
import pytest

from sentpick.learners._tuning import inner_folds
from sentpick.learners.cubist import GRID, Cubist
from tests.learners.regression_cases import piecewise

pytestmark = pytest.mark.filterwarnings("ignore:X does not have valid feature names")


def package_model(X, y, **settings):
    return cubist.Cubist(n_rules=100, extrapolation=1.0, **settings).fit(X, y)


def awkward(seed, n_rows=400):
    """With a constant column, a duplicate, and one whose values are written with exponents."""
    X, y, groups = piecewise(seed, n_rows)
    return np.column_stack([X, np.zeros(n_rows), X[:, 1], X[:, 2] ** 12]), y, groups


@pytest.mark.parametrize(("n_committees", "shift"), [(1, 0), (10, 0), (2, -0.4), (1, -3)])
def test_rules_predict_what_the_package_does(n_committees, shift):
    X, y, groups = awkward(0)
    model = Cubist(n_committees=n_committees).fit(X, y + shift, groups)
    assert len(model.member_) > n_committees
    unseen = awkward(1, 100)[0]
    rows = np.vstack([X, unseen, 10 * unseen - 5])
    expected = package_model(X, y + shift, n_committees=n_committees).predict(rows)
    np.testing.assert_allclose(model.predict(rows), expected, atol=2e-6)


@pytest.mark.parametrize(("n_committees", "n_neighbours"), [(1, 5), (3, 9)])
def test_neighbours_correct_as_in_the_package(n_committees, n_neighbours):
    X, y, groups = awkward(0, 200)
    model = Cubist(n_committees=n_committees, n_neighbours=n_neighbours).fit(X, y, groups)
    package = package_model(X, y, n_committees=n_committees, neighbors=n_neighbours)
    # Each estimates the reach from a random sample of its own.
    reach = float(re.search(r'maxd="(.*?)"', package.model_)[1])
    assert model.reach_ == pytest.approx(reach, abs=0.11)
    model.reach_ = reach
    unseen = awkward(1, 100)[0]
    rows = np.vstack([unseen, 2 * unseen - 0.5, 10 * unseen - 5])
    rows[:, np.ptp(X, axis=0) == 0] = 0  # As scaling leaves a column that was constant in training.
    np.testing.assert_allclose(model.predict(rows), package.predict(rows), atol=2e-6)


def test_tuning_equals_a_fit_for_every_setting():
    X, y, groups = piecewise(0, n_rows=240)
    errors = np.zeros(len(GRID))
    for fold in range(3):
        test = inner_folds(groups, 0) == fold
        plain = [
            Cubist(n_committees=n_committees, n_neighbours=n_neighbours)
            .fit(X[~test], y[~test], groups[~test])
            .predict(X[test])
            for n_committees, n_neighbours in GRID
        ]
        np.testing.assert_allclose(Cubist()._predict_grid(X[~test], y[~test], X[test]), plain)
        errors += np.sqrt(np.mean((plain - y[test]) ** 2, axis=1))
    tuned = Cubist(tune=True).fit(X, y, groups)
    assert (tuned.n_committees_, tuned.n_neighbours_) == GRID[errors.argmin()]


def test_a_column_that_is_only_tested_gets_credit_and_an_unused_one_none():
    X, _, groups = piecewise(0)
    y = 0.5 * (X[:, 3] > 0.45) + 0.3 * X[:, 1]
    X = np.column_stack([X, np.zeros(len(X))])
    shares = Cubist().fit(X, y, groups).contributions(X)
    np.testing.assert_allclose(shares[:, 1], 0.3 * (X[:, 1] - X[:, 1].mean()), atol=0.02)
    np.testing.assert_allclose(shares[:, 3], y - y.mean() - shares[:, 1], atol=0.02)
    assert not shares[:, -1].any()
