"""The tables of stepwise selection."""

import numpy as np
import pandas as pd

from sentpick.features import muse, pos
from sentpick.workflow.report import names
from sentpick.workflow.report.results import CORPUS, PAIRED, Results
from sentpick.workflow.report.tables import (
    DIFFERENCE,
    ESTIMATE,
    ResultTable,
    each,
    intervals,
    listing,
    numbers,
    p_values,
)

COEFFICIENT = ["estimate", "ci_low", "ci_high"]
_STATISTICS = ["estimate", "std_error", "ci_low", "ci_high", "t", "p"]
_WORDS = muse.COLUMNS | pos.COLUMNS | {"": "(all features)"}


def path_table(results: Results) -> ResultTable:
    paper = results.papers.dlikman
    found: list[tuple] = []
    for corpus, selection in results.selections.items():
        found.append((corpus, 0, "", "start", selection["start_aic"]))
        steps = enumerate(selection["path"], 1)
        found += [(corpus, at, step["feature"], "dropped", step["aic"]) for at, step in steps]
        found += [(corpus, None, name, "aliased", None) for name in selection["aliased"]]
        found += [(corpus, None, c["feature"], "kept", None) for c in selection["coefficients"][1:]]
    columns = ["step", "feature", "status", "aic"]
    rows = _described(results, pd.DataFrame(found, columns=["corpus", *columns]))
    in_paper, is_feature = rows.feature.isin(paper.dropped), rows.feature != ""
    rows["dropped_in_paper"] = in_paper.map({True: "yes", False: "no"}).where(is_feature, "")
    shown = rows[in_paper | (rows.status != "kept")]
    labels = {
        "Feature": shown.words,
        "Here": shown.status,
        "In the paper": shown.dropped_in_paper.map({"yes": "dropped", "no": "kept", "": ""}),
    }
    aic = numbers(shown.aic, "aic").mask(shown.aic == -np.inf, "exact fit")
    return ResultTable(
        "Stepwise selection by AIC",
        "Backward selection on the whole corpus, step by step, and then those of the paper's "
        f"{len(paper.dropped)} dropped features that it kept. An aliased feature is constant or "
        "depends on earlier ones, and never enters the model.",
        rows.astype({"step": "Int64"})[[*CORPUS, *columns, "dropped_in_paper"]],
        listing(labels, {"AIC": aic}, shown.title),
    )


def coefficient_table(results: Results) -> ResultTable:
    rows = coefficients(results)
    figures = {"Coefficient": intervals(rows, "", COEFFICIENT), "p": p_values(rows.p)}
    return ResultTable(
        "The linear model after selection",
        "Features and target are scaled to [0, 1]. The intervals and p are those of least "
        "squares: they allow neither for the selection nor for sentences that share a document.",
        rows[[*CORPUS, "feature", *_STATISTICS]],
        listing({"Feature": rows.words}, figures, rows.title),
    )


def coefficients(results: Results) -> pd.DataFrame:
    """An exact fit leaves some statistics undefined, and those become NaN."""
    selections = results.selections.items()
    found = [row | {"corpus": corpus} for corpus, s in selections for row in s["coefficients"]]
    rows = pd.DataFrame(found, columns=["corpus", "feature", *_STATISTICS])
    return _described(results, rows.replace([np.inf, -np.inf], np.nan))


def selected_score_table(results: Results) -> ResultTable:
    selected = results.select("dlikman", "rouge1_f", "aic")
    plain = results.select("dlikman", "rouge1_f", method="lm", features=selected.features)
    tests = results.compare(selected, plain).rename(columns={"other": "all_features"})
    rows = results.estimates(selected).merge(tests[["cell", "all_features", *PAIRED]], how="left")
    figures = {
        "With selection": intervals(rows),
        "All features": numbers(rows.all_features),
        "Difference": intervals(rows, "", DIFFERENCE),
        "p": p_values(rows.p),
    }
    return ResultTable(
        "ROUGE-1 F with selection inside each fold",
        "The difference is from LM on all the features, with its 95% t interval and paired p.",
        rows[[*CORPUS, *ESTIMATE, "n", "all_features", *PAIRED]],
        listing({"Corpus": each(names.corpus_name, rows.corpus)}, figures),
    )


def _described(results: Results, rows: pd.DataFrame) -> pd.DataFrame:
    words = rows.feature.map(_WORDS).fillna(rows.feature)
    return rows.assign(words=words).merge(results.corpora, how="left", on="corpus")
