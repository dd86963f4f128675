import numpy as np
import pytest

from sentpick.learners.ga import (
    GeneticRegression,
    blend_pairs,
    redraw_one_gene,
    selection_probabilities,
)
from sentpick.learners.lm import LinearModel
from tests.learners.regression_cases import piecewise


def test_the_search_nears_least_squares_and_never_loses_its_best():
    X, y, groups = piecewise(0, n_columns=4)
    model = GeneticRegression().fit(X, y, groups)
    error = np.mean((model.predict(X) - y) ** 2)
    assert len(model.history_) == 101
    assert (np.diff(model.history_) >= 0).all()
    assert model.history_[-1] == pytest.approx(-error)
    assert error < 1.2 * np.mean((LinearModel().fit(X, y, groups).predict(X) - y) ** 2)


def test_weights_stay_within_the_bounds_and_follow_the_seed():
    X, _, groups = piecewise(0)
    first, second = (
        GeneticRegression(n_generations=20, random_state=seed).fit(X, 50 * X[:, 0], groups).coef_
        for seed in (0, 1)
    )
    assert np.abs([first, second]).max() <= 1
    assert (first != second).all()


@pytest.mark.parametrize(
    ("fitnesses", "expected"),
    [
        ([-9, -9, -9, -1], [1 / 6, 1 / 6, 1 / 6, 1 / 2]),
        ([-9, -2, -2, -1], [0, 7 / 22, 7 / 22, 8 / 22]),
        ([-0.1, -0.1, -0.1], [1 / 3, 1 / 3, 1 / 3]),
    ],
)
def test_the_best_gets_twice_the_mean_chance_unless_the_worst_reaches_zero(fitnesses, expected):
    np.testing.assert_allclose(selection_probabilities(np.array(fitnesses)), expected)


def test_four_pairs_in_five_cross_gene_by_gene():
    parents = np.repeat([[0.0, 0.0], [1.0, 1.0]], 4000, axis=0)
    first, second = np.split(blend_pairs(np.random.default_rng(0), parents, 8000), 2)
    np.testing.assert_allclose(first + second, 1)
    crossed = first[first.any(axis=1)]
    assert len(crossed) / 4000 == pytest.approx(0.8, abs=0.02)
    assert (crossed[:, 0] != crossed[:, 1]).all()


def test_one_individual_in_ten_has_one_gene_redrawn():
    changes = (redraw_one_gene(np.random.default_rng(0), np.zeros((5000, 9))) != 0).sum(axis=1)
    assert changes.max() == 1
    assert changes.mean() == pytest.approx(0.1, abs=0.015)


def test_a_short_search_says_that_it_has_not_converged_and_converge_finishes_it():
    X, y, groups = piecewise(0, n_columns=12)
    y = y / 20  # so that least squares stays within the bounds
    short, finished = (
        GeneticRegression(n_generations=5, converge=converge).fit(X, y, groups)
        for converge in (False, True)
    )
    assert short.diagnostics() == {"unconverged": True}
    assert finished.diagnostics() == {"unconverged": False}
    expected = LinearModel().fit(X, y, groups).predict(X)
    np.testing.assert_allclose(finished.predict(X), expected, atol=1e-9)
    bounded = GeneticRegression(n_generations=5, converge=True).fit(X, 50 * X[:, 0], groups)
    assert np.abs(bounded.coef_).max() == pytest.approx(1)
