"""Hirao's learners beside their references: fitting and predicting, on the same cells."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from benchmarks import tree_peers
from benchmarks.harness import Comparison, Timing, time_call
from benchmarks.inputs import Inputs
from benchmarks.tables import ratios
from benchmarks.tree_peers import Cell
from sentpick.core.arrays import Array
from sentpick.core.examples import Task
from sentpick.learners.base import Learner
from sentpick.learners.c45 import C45
from sentpick.learners.c50 import C50
from sentpick.learners.svm import SVM
from sentpick.models.rankers import make_ranker

#: C50 stores its trees with six digits.
SAME_SCORE = 1e-5
RATES = ("10", "30", "50")
N_FOLDS = 5


def table(inputs: Inputs) -> Iterator[str]:
    return ratios(_comparisons(inputs))


def _comparisons(inputs: Inputs) -> Iterator[Comparison]:
    yield _compare("SVM", SVM(), "scikit-learn's SVC", _svc, _cells(inputs, "kyoto", N_FOLDS), 1)
    cells = _cells(inputs, "aclsum", 1)
    for work, learner, name, peer in (
        ("C4.5", C45(), "Weka's J48", tree_peers.j48),
        ("Boosted C5.0", C50(), "R's C50", tree_peers.c50),
    ):
        try:
            # The second pass finds Java's compiler warm.
            yield _compare(work, learner, name, peer, cells, repeats=2)
        except tree_peers.MissingPeerError as error:
            print(f"Skipping {work}: {error}", file=sys.stderr)


def _cells(inputs: Inputs, corpus: str, n_folds: int) -> list[Cell]:
    """Hirao's features at each rate, for the first folds of five."""
    cells = []
    for examples in inputs.examples(corpus, [Task(r, derived=True) for r in RATES], ["hirao"]):
        for fold in range(n_folds):
            ranker = make_ranker("svm", ["hirao"], {}, 0)
            X, y = ranker.fit_features([e for n, e in enumerate(examples) if n % N_FOLDS != fold])
            rows = [ranker.matrix(e.tables, e.budget) for e in examples[fold::N_FOLDS]]
            cells.append((X, y, np.vstack(rows)))
    return cells


def _compare(
    work: str,
    learner: Learner,
    peer_name: str,
    peer: Callable[[Cell, int], tuple[Array, Timing]],
    cells: Sequence[Cell],
    repeats: int,
) -> Comparison:
    ours = theirs = 0.0
    for number, cell in enumerate(cells, 1):
        expected, timing = peer(cell, repeats)
        theirs += timing.seconds
        scores, timing = _timed(partial(_fit_and_predict, learner, cell), repeats)
        ours += timing.seconds
        if (gap := np.abs(scores - expected).max()) > SAME_SCORE:
            print(f"{work}, cell {number}: {gap:.1e} away from {peer_name}", file=sys.stderr)
    work = f"{work}, fit and predict, {len(cells)} cells of about {len(cells[0][0]):,} sentences"
    return Comparison(work, peer_name, Timing(ours), Timing(theirs))


def _fit_and_predict(learner: Learner, cell: Cell) -> Array:
    X_train, y_train, X_test = cell
    return learner.fit(X_train, y_train, np.zeros(len(X_train), dtype=int)).predict(X_test)


def _svc(cell: Cell, repeats: int) -> tuple[Array, Timing]:
    from sklearn.svm import SVC

    X_train, y_train, X_test = (array.astype(float) for array in cell)
    svc = SVC(kernel="poly", degree=2, gamma=1, coef0=1, C=SVM.C)
    return _timed(lambda: svc.fit(X_train, y_train).decision_function(X_test), repeats)


def _timed(score: Callable[[], Array], repeats: int) -> tuple[Array, Timing]:
    results = []
    timing = time_call(lambda: results.append(score()), repeats)
    return results[-1], timing
