"""What all of Dlikman and Last's learners promise."""

import dataclasses
import importlib
import logging
import random
import subprocess
import sys

import numpy as np
import pytest

from sentpick.core.errors import InputError
from sentpick.learners.base import Learner
from tests.learners.regression_cases import overlap_table, piecewise, random_document

pytestmark = pytest.mark.filterwarnings("error")

VARIANTS = {
    "lm": ("lm", {}),
    "lm_aic": ("lm_aic", {}),
    "cart": ("cart", {}),
    "cubist": ("cubist", {}),
    "cubist tuned": ("cubist", {"tune": True}),
    "cubist composite": ("cubist", {"n_committees": 3, "n_neighbours": 5}),
    "ga": ("ga", {"n_generations": 5}),
    "muse": ("muse", {"population_size": 30, "n_parents": 6}),
}


def fit(variant, X, y, groups, **overrides):
    module, settings = VARIANTS[variant]
    learner = importlib.import_module(f"sentpick.learners.{module}").LEARNER(**settings | overrides)
    if isinstance(learner, Learner):
        return learner.fit(X, y, groups)
    rng = np.random.default_rng(0)
    overlaps = [overlap_table(*random_document(rng, size, 10)) for size in np.bincount(groups)]
    return learner.fit_summaries(X, overlaps)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_learnt_numbers_are_the_whole_model(variant):
    X, y, groups = piecewise(0, n_rows=200)
    fitted = fit(variant, X, y, groups)
    copy = type(fitted)(**dataclasses.asdict(fitted))
    for name, value in vars(fitted).items():
        if name.endswith("_"):
            assert np.isfinite(value).all()
            setattr(copy, name, np.array(value) if np.ndim(value) else value)
    np.testing.assert_array_equal(copy.predict(X), fitted.predict(X))
    assert copy.predict(X[:0]).shape == (0,)
    assert copy.contributions(X[:0]).shape == (0, X.shape[1])


@pytest.mark.parametrize("variant", VARIANTS)
def test_contributions_add_up_to_the_score_even_beyond_the_training_range(variant):
    X, y, groups = piecewise(1, n_rows=200)
    learner = fit(variant, X, y, groups)
    rows = np.vstack([X, 8 * X - 4])
    assert np.ptp(learner.predict(rows)) > 0.1
    assert np.ptp(learner.predict(rows) - learner.contributions(rows).sum(axis=1)) < 1e-9


@pytest.mark.parametrize("variant", VARIANTS)
def test_fitting_is_repeatable_and_leaves_no_trace(variant, capfd):
    X, y, groups = piecewise(2, n_rows=120)
    X.flags.writeable = y.flags.writeable = False

    def global_state():
        return random.getstate(), str(np.random.get_state())  # noqa: NPY002

    before = global_state()
    first, second = (fit(variant, X, y, groups).predict(X) for _ in range(2))
    np.testing.assert_array_equal(first, second)
    assert global_state() == before
    assert capfd.readouterr() == ("", "")
    assert not logging.getLogger("pygad.utils.validation").handlers


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("groups", [[0], [0, 1], [0, 0, 0], [0, 0, 0, 1, 1], [0] * 30 + [1] * 30])
@pytest.mark.parametrize("constant", ["", "X", "y", "Xy"])
def test_tiny_and_constant_training_sets_give_finite_scores(variant, groups, constant):
    X, y, _ = piecewise(3, n_rows=len(groups), n_columns=17)
    learner = fit(variant, X * ("X" not in constant), y * ("y" not in constant), np.array(groups))
    assert np.isfinite(learner.predict(X)).all()
    assert np.isfinite(learner.contributions(X)).all()
    if constant and variant not in ("ga", "muse"):
        assert np.ptp(learner.predict(X)) < 1e-9


def test_loading_the_learners_imports_no_fitting_library():
    modules = ", ".join(f"sentpick.learners.{module}" for module, _ in VARIANTS.values())
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sklearn", "scipy", "pandas", "pygad", "cubist", "_cubist"} & set(loaded)


@pytest.mark.parametrize(
    ("variant", "setting", "value"),
    [
        ("cart", "cp", -0.1),
        ("cubist", "n_committees", 0),
        ("cubist", "n_neighbours", 10),
        ("ga", "population_size", 2),
        ("muse", "n_parents", 31),
        ("muse", "patience", 0),
    ],
)
def test_a_setting_out_of_range_is_named(variant, setting, value):
    with pytest.raises(InputError, match=f"{setting} must be .*, not {value}"):
        fit(variant, *piecewise(0, n_rows=40), **{setting: value})
