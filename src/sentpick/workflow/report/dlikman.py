"""Dlikman and Last's Table 2, the grid behind it, and the paired tests."""

from sentpick.evaluation.significance import holm, wilcoxon_p
from sentpick.workflow.report import names
from sentpick.workflow.report.comparison import (
    EFFECT_COLUMNS,
    compare,
    effect_cells,
    effect_columns,
    paired,
    score_cell,
)
from sentpick.workflow.report.papers import Dlikman
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.table import Row, Table

_METRIC = "rouge1_f"
_PLACE = ["corpus", "corpus_role", "method", "features"]
_ESTIMATE = ["value", "ci_low", "ci_high", "n"]


def paper_table(results: Results, paper: Dlikman) -> Table:
    table = Table(
        "Dlikman and Last, Table 2: ROUGE-1 F",
        "The paper's rows, then the methods that take no feature set. Intervals are 95% "
        f"bootstrap intervals, and p is that of a paired t-test against "
        f"{names.method_name(*paper.best)}. The paper gives Cubist's p but not its score.",
        [*_PLACE, *_ESTIMATE, "p", "tied_cutoff", "published", "published_p"],
    )
    published = {(row.method, row.features): (row.value, row.p) for row in paper.rouge1_f}
    in_paper = names.in_paper(paper.corpus)
    header = ["Model", "Features", "ROUGE-1 F", "p", "Tied cut-offs", in_paper, "Paper's p"]
    for corpus in results.corpora:
        cells, panel = results.summarizers(corpus), table.panel(corpus.title, header, n_labels=2)
        best = cells.get(paper.best)
        for model in [*published, *(model for model in cells if not model[1])]:
            if cell := cells.get(model):
                value, published_p = published.get(model, (None, None))
                row = corpus.columns | results.estimate(cell.values(_METRIC))
                row |= {
                    "method": cell.method,
                    "features": cell.features,
                    "p": compare(cell, best, _METRIC).p if best and cell is not best else None,
                    "tied_cutoff": cell.mean("tied_cutoff"),
                    "published": value,
                    "published_p": published_p,
                }
                table.rows.append(row)
                panel.add(
                    names.method_name(cell.method),
                    names.features_name(cell.features),
                    score_cell(row, _METRIC),
                    names.p_value(row["p"]),
                    names.percent(row["tied_cutoff"]),
                    names.number(value, 3),
                    names.number(published_p, 3),
                )
    return table


def grid_table(results: Results) -> Table:
    table = Table(
        "Dlikman and Last: every learner with every feature set",
        "Each entry is ROUGE-1 F / ROUGE-2 F, then the share of documents whose cut-off is tied.",
        [*_PLACE, *_ESTIMATE, "rouge2_f", "tied_cutoff"],
    )
    for corpus in results.corpora:
        entries, values = {}, {}
        for model, cell in results.summarizers(corpus).items():
            row = corpus.columns | results.estimate(cell.values(_METRIC))
            row |= {"method": cell.method, "features": cell.features}
            row |= {metric: cell.mean(metric) for metric in ("rouge2_f", "tied_cutoff")}
            table.rows.append(row)
            values[model] = row["value"]
            entries[model] = f"{row['value']:.3f} / {row['rouge2_f']:.3f}, {row['tied_cutoff']:.0%}"
        sets = sorted(dict.fromkeys(features for _, features in entries), key=lambda f: not f)
        header = [names.features_name(features) or "No feature set" for features in sets]
        panel = table.panel(corpus.title, ["Model", *header])
        for method in dict.fromkeys(method for method, _ in entries):
            panel.add(
                names.method_name(method),
                *(entries.get((method, features), "") for features in sets),
                compare=[values.get((method, features)) for features in sets],
            )
    return table


def paired_table(results: Results, paper: Dlikman) -> Table:
    table = Table(
        f"Dlikman and Last: every model against {names.method_name(*paper.best)}",
        "Differences in ROUGE-1 F, document by document, with 95% t intervals. A positive one "
        "favours the row. Holm's correction is of the t-test, over all the rows of a corpus.",
        [*_PLACE, "value", *EFFECT_COLUMNS, "p_holm", "p_wilcoxon", "n"],
    )
    header = ["Model", "ROUGE-1 F", "Difference", "p", "p, Holm", "p, Wilcoxon"]
    for corpus in results.corpora:
        cells = results.summarizers(corpus)
        if not (best := cells.pop(paper.best, None)):
            continue
        rows: list[Row] = [
            corpus.columns
            | {"method": cell.method, "features": cell.features, "value": cell.mean(_METRIC)}
            | effect_columns(compare(cell, best, _METRIC))
            | {"p_wilcoxon": wilcoxon_p(paired(cell, best, _METRIC).values())}
            | {"n": len(paired(cell, best, _METRIC))}
            for cell in cells.values()
        ]
        panel = table.panel(corpus.title, header)
        for row, adjusted in zip(rows, holm([row["p"] for row in rows]), strict=True):
            table.rows.append(row | {"p_holm": adjusted})
            panel.add(
                names.method_name(row["method"], row["features"]),
                names.number(row["value"], 3),
                *effect_cells(row, _METRIC),
                names.p_value(adjusted),
                names.p_value(row["p_wilcoxon"]),
            )
    return table
