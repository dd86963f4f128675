"""The best method on each task, and `coverage` against its rivals and without its parts."""

from collections.abc import Mapping

import pandas as pd

from sentpick.evaluation.significance import ALPHA, averaged_t
from sentpick.workflow.report import names
from sentpick.workflow.report.results import CORPUS, PAIRED, PLACE, TASK, Results, highest
from sentpick.workflow.report.tables import (
    DIFFERENCE,
    ResultTable,
    each,
    grid,
    intervals,
    listing,
    numbers,
    p_values,
)

LABELS_ONLY = "coverage_labels_only"
ROUGE = ["rouge1_f", "rouge2_f"]
WHOLE_ROUGE = ["whole_rouge1_f", "whole_rouge2_f"]
_KIND_NOTES = {"transfer": ", trained elsewhere", "merged": ", merging"}
_MARKED = ["whole_marked_share", "whole_marked_kept"]
_SUMMARY_METRICS = [*ROUGE, *WHOLE_ROUGE, "rouge1_content_f", "marked_share"]


def best_table(results: Results) -> ResultTable:
    extractors = results.select("hirao", "accuracy")
    if LABELS_ONLY in set(extractors.method):
        extractors = extractors[extractors.method != "coverage"]
    cells = _by_metric(pd.concat([results.select("dlikman", ROUGE), extractors]))
    best = highest(cells)
    closest = results.compare(best, cells).sort_values("p", kind="stable").groupby(TASK).tail(1)
    lead = cells[cells.method == "lead"].rename(columns={"value": "lead"})
    rival = ["rival_method", "rival_features", "rival_model"]
    rows = best.merge(closest[[*TASK, *rival, *PAIRED]], how="left", on=TASK)
    rows = rows.merge(lead[[*TASK, "lead"]], how="left", on=TASK)
    rows["significant"] = (rows.p < ALPHA).map({True: "yes", False: "no"}).where(rows.p.notna())
    words = numbers(results.mean_of(rows, "budget"), "words") + " words"
    length = rows.rate_name.where(rows.rate != "", words)
    labels = {
        "Corpus": rows.corpus_name,
        "Measure": each("{}, {}".format, rows.metric.map(names.METRICS), length),
        "Best": rows.model,
        "Significant": rows.significant.fillna(names.MISSING),
        "Closest rival": rows.rival_model.fillna(names.MISSING),
    }
    figures = {
        "Score": numbers(rows.value, rows.metric),
        "Lead": numbers(rows.lead, rows.metric),
        "Margin over the rival": intervals(rows, rows.metric, DIFFERENCE),
    }
    columns = ["metric", "method", "features", "value", "lead", *rival[:2], *PAIRED]
    return ResultTable(
        "The best method",
        "The method with the highest mean, for summaries of the mean length shown. It is "
        "significantly best if a paired t-test at 5% "
        "puts it ahead of every other method; the closest rival is the one with the highest p. "
        "In accuracy, all the methods learn from the labels alone.",
        rows[["study", *PLACE, *columns, "significant", "n"]],
        listing(labels, figures),
    )


def coverage_table(results: Results) -> ResultTable:
    studies = results.select("dlikman", _SUMMARY_METRICS), results.select("hirao", "accuracy")
    cells = pd.concat(studies)
    ours = cells[cells.method == "coverage"]
    best = highest(cells[~cells.method.isin(["coverage", LABELS_ONLY])])
    matches = {
        "like_for_like": (cells[cells.method == LABELS_ONLY], best),
        "best": (ours, best),
        "redundancy": (ours, cells[cells.method == "lm_redundancy"]),
        "lead": (ours, studies[0][studies[0].method == "lead"]),
    }
    pairs = pd.concat(results.compare(*m).assign(against=name) for name, m in matches.items())
    rows = _by_metric(pd.concat([pairs, _averages(results, pairs)], ignore_index=True), "against")
    rows = rows.assign(method=rows.rival_method, features=rows.rival_features, coverage=rows.value)
    over_lead = rows[rows.against == "lead"].set_index(["corpus", "metric"])[DIFFERENCE]
    shown = rows[rows.against.isin(["best", "like_for_like"])]
    labels = {
        "Corpus": (shown.corpus_name + ", " + shown.rate_name).str.removesuffix(", "),
        "Best other": shown.rival_model.fillna(names.MISSING),
    }
    over_lead = shown[["corpus", "metric"]].join(over_lead, on=["corpus", "metric"])
    figures = {
        "Its score": numbers(shown.other, shown.metric),
        "Coverage": numbers(shown.value, shown.metric),
        "Margin": intervals(shown, shown.metric, DIFFERENCE),
        "Over Lead": intervals(over_lead, shown.metric, DIFFERENCE),
    }
    learning = {"best": ", learning from summaries too", "like_for_like": ", like for like"}
    title = shown.metric.map(names.METRICS)
    title += shown.against.map(learning).where(shown.metric == "accuracy", "")
    columns = ["metric", "against", "method", "features", "coverage", "other", *PAIRED, "n"]
    return ResultTable(
        "The margins of the coverage method",
        "Differences document by document, with 95% t intervals; a negative one is a loss. The "
        "best other method is chosen on these same scores, which tends to understate the margin. "
        "An average weighs its rows equally, and leaves out corpora that are only test sets. "
        "Like for like, coverage learns from the labels alone, as its rivals do.",
        rows[["study", *PLACE, *columns]],
        listing(labels, figures, title),
    )


def ablation_table(results: Results) -> ResultTable:
    note = "A negative difference is what the method loses without that part."
    return _beside_coverage(results, "ablation", "The coverage method without each part", note)


def baseline_table(results: Results) -> ResultTable:
    note = "The oracle reads the references, so it shows what extraction can reach and is no rival."
    return _beside_coverage(results, "baseline", "Outside baselines and the oracle", note)


def system_table(results: Results) -> ResultTable:
    keys = ["lead", results.papers.dlikman.best, "coverage"]
    studies, kinds = ["dlikman", "queries", "merging"], ["main", "baseline", "transfer", "merged"]
    ours = results.select(studies, WHOLE_ROUGE, kinds).query("method != 'oracle'")
    elsewhere = each(lambda kind: _KIND_NOTES.get(kind, ""), ours.kind)
    ours = ours.assign(model=ours.model + elsewhere)
    ours = pd.concat([ours[ours.key.isin(keys)], highest(ours)]).drop_duplicates(["cell", "metric"])
    systems = results.select(studies, WHOLE_ROUGE, "system")
    rows = _by_metric(results.compare(systems, pd.concat([ours, systems])))
    labels = {"Corpus": rows.corpus_name, "System": rows.model, "Against": rows.rival_model}
    figures = {
        "Documents": rows.n,
        "System's": numbers(rows.value),
        "Other's": numbers(rows.other),
        "Difference": intervals(rows, "", DIFFERENCE),
        "p": p_values(rows.p),
    }
    columns = [
        "method",
        "metric",
        "rival_method",
        "rival_features",
        "rival_kind",
        "value",
        "other",
        *PAIRED,
    ]
    return ResultTable(
        "Other systems' summaries",
        "Each system is scored as written, with the same scorer and paired t-test, on the "
        "documents that it covers. A positive difference favours the system.",
        rows[[*CORPUS, *columns, "n"]],
        listing(labels, figures, rows.metric.map(names.METRICS)),
    )


def transfer_table(results: Results) -> ResultTable:
    others = results.select("dlikman", WHOLE_ROUGE, ["main", "baseline"])
    sumy = highest(others[others.method.str.startswith("sumy_")])
    return _contest(
        results,
        "The shipped models' recipe on corpora that it has never seen",
        "Each model is trained without the corpus that it is scored on. sumy's best method is "
        "chosen for each corpus and metric.",
        results.select("dlikman", WHOLE_ROUGE, "transfer"),
        {"Lead": others[others.method == "lead"], "sumy's best": sumy},
    )


def marked_table(results: Results) -> ResultTable:
    cells = results.select("dlikman", _MARKED[0], ["main", "baseline", "transfer"])
    others = cells[~cells.method.isin(["coverage", "lead", "oracle"])]
    return _contest(
        results,
        "How much of a summary people marked",
        "The share of a summary's whole sentences that the corpus's makers marked as important.",
        cells[cells.method == "coverage"],
        {"Lead": cells[cells.method == "lead"], "Best other": highest(others)},
    )


def query_table(results: Results) -> ResultTable:
    cells = results.select("queries", WHOLE_ROUGE + _MARKED, ["main", "transfer", "baseline"])
    # Where the reference is only the marked answer, precision would just reward a short summary.
    cells = cells[cells.has_summaries | (cells.metric == "whole_marked_kept")]
    return _contest(
        results,
        "Answering a query",
        "On the makers' test split, where there is one. For XQuAD the marked sentence is the one "
        "that holds the answer.",
        cells[cells.method == "coverage"],
        {"Lead": cells[cells.method == "lead"], "BM25": cells[cells.method == "bm25"]},
    )


def merging_table(results: Results) -> ResultTable:
    merged = results.select("merging", WHOLE_ROUGE, "merged")
    rivals = {
        "First sentences": merged[merged.method == "lead"],
        "Concatenation": results.select("merging", WHOLE_ROUGE, "transfer"),
    }
    note = "The baselines take each source's first sentences, or summarize the sources as one text."
    ours = merged[merged.method == "coverage"]
    return _contest(results, "Merging many sources", note, ours, rivals)


def _by_metric(rows: pd.DataFrame, *then: str) -> pd.DataFrame:
    """The rows in the order in which metrics are shown, and then in that of first appearance."""
    turn = rows.metric.map({metric: at for at, metric in enumerate(names.METRICS)})
    order = pd.DataFrame({"metric": turn, **{key: rows[key].factorize()[0] for key in then}})
    return rows.iloc[
        order.reset_index(drop=True).sort_values(list(order), kind="stable").index
    ].reset_index(drop=True)


def _averages(results: Results, pairs: pd.DataFrame) -> pd.DataFrame:
    keys, found = ["study", "metric", "against"], []
    for key, part in pairs[pairs.train_on == ""].groupby(keys, sort=False):
        paired = map(results.differences, part.cell, part.rival_cell, part.metric)
        averaged = [
            {(corpus, document): value for document, value in differences.items()}
            for corpus, differences in zip(part.corpus, paired, strict=True)
        ]
        if len(averaged) > 1:
            labels = names.listed(sorted(part.labels))
            found.append((*key, *averaged_t(averaged), len(set().union(*averaged)), labels))
    rows = pd.DataFrame(found, columns=[*keys, *PAIRED, "n", "labels"]).astype(
        pairs[[*keys, *PAIRED, "n"]].dtypes
    )
    return rows.assign(corpus="average", corpus_role="average", corpus_name="Average", rate_name="")


def _beside_coverage(results: Results, kind: str, title: str, note: str) -> ResultTable:
    cells = results.select("dlikman", _SUMMARY_METRICS, kind)
    ours = results.select("dlikman", _SUMMARY_METRICS, method="coverage", corpus=cells.corpus)
    tests = results.compare(cells, ours)[["cell", "metric", *PAIRED]]
    rows = pd.concat([ours, cells]).merge(tests, how="left", on=["cell", "metric"])
    rows = rows.iloc[rows.corpus.map(list(results.corpora.corpus).index).argsort(kind="stable")]
    shown = rows[rows.metric.isin(ROUGE)].assign(column=lambda r: r.metric.map(names.METRICS))
    differences = shown.dropna(subset="difference")
    shown = [
        shown.assign(text=numbers(shown.value)),
        differences.assign(
            column=differences.column + " difference", text=intervals(differences, "", DIFFERENCE)
        ),
    ]
    return ResultTable(
        title,
        f"{note} Differences are the row minus the whole coverage method, with 95% t intervals.",
        rows[[*CORPUS, "method", "without", "metric", "value", *PAIRED, "n"]],
        grid(pd.concat(shown).assign(value=None), {"Method": "model"}),
    )


def _contest(
    results: Results, title: str, note: str, ours: pd.DataFrame, rivals: Mapping[str, pd.DataFrame]
) -> ResultTable:
    """A line for each of our cells and a column a rival, with the margin over the better rival."""
    pairs = (results.compare(ours, cells).assign(column=name) for name, cells in rivals.items())
    rows = _by_metric(pd.concat(pairs, ignore_index=True).sort_values("cell", kind="stable"))
    rows = rows.assign(
        title=rows.metric.map(names.METRICS),
        trained=each(lambda kind: "here" if kind == "main" else "elsewhere", rows.kind),
        method=rows.rival_method,
        coverage=rows.value,
    )
    better = rows.loc[rows.groupby(["cell", "metric"], sort=False).other.idxmax()]
    shown = [
        rows.assign(text=numbers(rows.other), value=rows.other),
        better.assign(column="Coverage", text=numbers(better.value)),
        better.assign(column="Margin", text=intervals(better, "", DIFFERENCE), value=float("nan")),
    ]
    labels = {"Corpus": "corpus_name", "Language": "language"}
    if rows.trained.nunique() > 1:
        labels["Trained"] = "trained"
        note += " Coverage is trained here, on the corpus's other documents, or only elsewhere."
    columns = ["method", "coverage", "other", *PAIRED, "n", "metric", "language", "trained"]
    return ResultTable(
        title,
        f"{note} The margin is over the better baseline, with its 95% t interval.",
        rows[[*CORPUS, *columns]],
        grid(pd.concat(shown), labels),
    )
