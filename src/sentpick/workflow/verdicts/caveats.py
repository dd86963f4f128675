"""What stands beside a verdict: a control that does as well, or a method that has degenerated."""

import pandas as pd

from sentpick.evaluation.significance import ALPHA
from sentpick.methods import CONTROLS
from sentpick.workflow.papers import Claim
from sentpick.workflow.report import names
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.tables import each
from sentpick.workflow.verdicts.comparisons import METRIC_OF, compared_cells

#: By the metric that gives the share of the documents on which it happened.
_DEGENERATE = {
    "single_leaf": "one leaf in {}",
    "unconverged": "no convergence in {}",
    "tied_cutoff": "most cut-offs tied in {}",
}


def caveats(claim: Claim, results: Results) -> pd.DataFrame:
    """A row for each problem of each cell that the claim compares.

    A control matches a method that is not significantly ahead of it. That counts only on a task
    where it matches the claim's own method, since a beaten rival may well be weak.
    """
    cells = compared_cells(claim, results)
    controls = results.select(claim.study, METRIC_OF[claim.study], method=CONTROLS)
    pairs = results.compare(cells, controls)
    pairs = pairs[(pairs.difference <= 0) | (pairs.p >= ALPHA)]
    pairs = pairs.merge(pairs[pairs.key == claim.test.model][["rival_cell"]])
    found = [
        pairs.assign(
            problem=pairs.rival_model + " matches {}", is_minor=pairs.key != claim.test.model
        )
    ]
    for metric, problem in _DEGENERATE.items():
        found.append(
            cells[results.mean_of(cells, metric) > 0.5].assign(problem=problem, is_minor=False)
        )
    rows = pd.concat(found, ignore_index=True)
    shares_features = cells.features.nunique() == 1
    return rows.assign(
        model=each(names.method_name, rows.method) if shares_features else rows.model
    )


def on_corpus(rows: pd.DataFrame) -> str:
    return _in_words(rows, each(names.rate_name, rows.rate), "at")


def on_all_corpora(rows: pd.DataFrame) -> str:
    return _in_words(rows[~rows.is_minor], rows.corpus_name, "on")


def _in_words(rows: pd.DataFrame, places: pd.Series, preposition: str) -> str:
    by_model = rows.assign(place=places).groupby(["problem", "model"], sort=False).place
    by_places = by_model.agg(names.listed).reset_index().groupby(["problem", "place"], sort=False)
    return "; ".join(
        problem.format(names.listed(part.model)) + (f" {preposition} {place}" if place else "")
        for (problem, place), part in by_places
    )
