"""The tables of stepwise selection."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from sentpick.workflow.report import names
from sentpick.workflow.report.comparison import (
    EFFECT_COLUMNS,
    compare,
    effect_cells,
    effect_columns,
    score_cell,
)
from sentpick.workflow.report.papers import Dlikman
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.table import Row, Table

_CORPUS = ["corpus", "corpus_role"]


def aic_tables(results: Results, selections: Mapping[str, Any], paper: Dlikman) -> dict[str, Table]:
    return {
        "aic": _path_table(results, selections, paper),
        "aic_coefficients": _coefficient_table(results, selections),
        "aic_scores": _score_table(results),
    }


def _path_table(results: Results, selections: Mapping[str, Any], paper: Dlikman) -> Table:
    table = Table(
        "Stepwise selection by AIC",
        "Backward selection on the whole corpus, step by step, and then those of the paper's "
        f"features that it kept. On {names.corpus_name(paper.corpus)} the paper dropped "
        f"{', '.join(paper.dropped)}. An aliased feature is constant or depends on earlier ones, "
        "and never enters the model.",
        [*_CORPUS, "step", "feature", "status", "aic", "dropped_in_paper"],
    )
    header = ["Step", "Feature", "Here", "In the paper", "AIC"]
    for corpus in results.corpora:
        panel = table.panel(corpus.title, header, n_labels=4)
        for row in _steps(selections[corpus.name]) if corpus.name in selections else ():
            in_paper = row["feature"] in paper.dropped
            answer = ("yes" if in_paper else "no") if row["feature"] else ""
            table.rows.append(corpus.columns | row | {"dropped_in_paper": answer})
            if row["status"] != "kept" or in_paper:
                aic = row.get("aic")
                panel.add(
                    str(row.get("step", "")),
                    row["feature"] or "(all features)",
                    row["status"],
                    {"yes": "dropped", "no": "kept", "": ""}[answer],
                    "exact fit" if aic == -math.inf else names.number(aic, 1),
                )
    return table


def _steps(selection: Mapping[str, Any]) -> Iterator[Row]:
    yield {"step": 0, "feature": "", "status": "start", "aic": selection["start_aic"]}
    for number, step in enumerate(selection["path"], 1):
        yield {"step": number, "status": "dropped", **step}
    yield from ({"feature": feature, "status": "aliased"} for feature in selection["aliased"])
    yield from ({"feature": c["feature"], "status": "kept"} for c in selection["coefficients"][1:])


def _coefficient_table(results: Results, selections: Mapping[str, Any]) -> Table:
    table = Table(
        "The linear model after selection",
        "Features and target are scaled to [0, 1]. The intervals and p are those of least "
        "squares: they allow neither for the selection nor for sentences that share a document.",
        [*_CORPUS, "feature", "estimate", "std_error", "ci_low", "ci_high", "t", "p"],
    )
    for corpus in results.corpora:
        panel = table.panel(corpus.title, ["Feature", "Coefficient", "t", "p"])
        for row in coefficients(selections[corpus.name]) if corpus.name in selections else ():
            table.rows.append(corpus.columns | row)
            panel.add(
                row["feature"],
                names.estimate(row["estimate"], row["ci_low"], row["ci_high"], 3, signed=True),
                names.number(row["t"], 1),
                names.p_value(row["p"]),
            )
    return table


def coefficients(selection: Mapping[str, Any]) -> list[Row]:
    """An exact fit leaves some statistics undefined, and those become None."""
    return [
        {key: v if key == "feature" or math.isfinite(v) else None for key, v in row.items()}
        for row in selection["coefficients"]
    ]


def _score_table(results: Results) -> Table:
    table = Table(
        "ROUGE-1 F with selection inside each fold",
        "The difference is from LM on all the features, with its 95% t interval and paired p.",
        [*_CORPUS, "value", "ci_low", "ci_high", "n", "all_features", *EFFECT_COLUMNS],
    )
    panel = table.panel("", ["Corpus", "With selection", "All features", "Difference", "p"])
    for corpus in results.corpora:
        for cell in results.select(corpus, "dlikman", "aic"):
            row = corpus.columns | results.estimate(cell.values("rouge1_f"))
            if plain := results.summarizers(corpus).get(("lm", cell.features)):
                row["all_features"] = plain.mean("rouge1_f")
                row |= effect_columns(compare(cell, plain, "rouge1_f"))
            table.rows.append(row)
            panel.add(
                corpus.title,
                score_cell(row, "rouge1_f"),
                names.number(row.get("all_features"), 3),
                *effect_cells(row, "rouge1_f"),
            )
    return table
