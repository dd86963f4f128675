"""Dlikman and Last's Table 2, the grid behind it, and the paired tests."""

import pandas as pd

from sentpick.evaluation.significance import holm, wilcoxon_p
from sentpick.workflow.report import names
from sentpick.workflow.report.results import CORPUS, PAIRED, Results
from sentpick.workflow.report.tables import (
    DIFFERENCE,
    ESTIMATE,
    ResultTable,
    each,
    grid,
    intervals,
    listing,
    numbers,
    p_values,
    percentages,
)

_PLACE = [*CORPUS, "method", "features"]


def rouge_table(results: Results) -> ResultTable:
    paper = results.papers.dlikman
    rows = results.estimates(_with_best_features(results, ["rouge1_f", "rouge2_f"]))
    one_set = rows.features[rows.features != ""].nunique() == 1
    rows["model"] = each(names.method_name, rows.method) if one_set else rows.model
    words = numbers(results.mean_of(rows, "budget"), "words")
    in_paper = rows[rows.metric == "rouge1_f"].drop_duplicates("key")
    in_paper = in_paper.assign(
        corpus_name=names.in_paper(paper.corpus),
        words="100",
        value=in_paper.key.map(paper.rouge1_f),
    )
    shown = pd.concat(
        [rows.assign(words=words), in_paper.dropna(subset="value")], ignore_index=True
    )
    shown = shown.assign(
        title=shown.metric.map(names.METRICS), column=shown.model, text=numbers(shown.value)
    )
    features = (
        f", and the learners have {names.features_name(rows.features.max())}" if one_set else ""
    )
    return ResultTable(
        "Matching the summaries",
        f"Summaries are cut to their budget, whose mean length in words is shown{features}.",
        rows[[*_PLACE, "metric", *ESTIMATE, "n"]],
        grid(shown, {"Corpus": "corpus_name", "Words": "words"}),
    )


def paper_table(results: Results) -> ResultTable:
    paper, rows = results.papers.dlikman, _estimates(results)
    turn = rows.key.map({key: at for at, key in enumerate(paper.rouge1_f | paper.p)})
    rows = rows.assign(turn=turn, group=rows.groupby("corpus", sort=False).ngroup())
    rows = rows[turn.notna() | (rows.features == "")].sort_values(["group", "turn"], kind="stable")
    rows = rows.assign(
        p=rows.cell.map(_against_best(results, rows).set_index("cell").p),
        published=rows.key.map(paper.rouge1_f),
        published_p=rows.key.map(paper.p),
    )
    figures = {
        "ROUGE-1 F": intervals(rows),
        "p": p_values(rows.p),
        "Tied cut-offs": percentages(rows.tied_cutoff),
        names.in_paper(paper.corpus): numbers(rows.published),
        "Paper's p": numbers(rows.published_p),
    }
    return ResultTable(
        "Dlikman and Last, Table 2: ROUGE-1 F",
        "The paper's rows, then the methods that take no feature set. Intervals are 95% "
        f"bootstrap intervals, and p is that of a paired t-test against {_best_name(results)}. "
        "The paper gives Cubist's p but not its score.",
        rows[[*_PLACE, *ESTIMATE, "n", "p", "tied_cutoff", "published", "published_p"]],
        listing({"Model": rows.model}, figures, rows.title),
    )


def grid_table(results: Results) -> ResultTable:
    rows = _estimates(results)
    rows["rouge2_f"] = results.mean_of(rows, "rouge2_f")
    shown = rows[rows.features != ""]
    shown = shown.assign(
        method=each(names.method_name, shown.method),
        column=each(names.features_name, shown.features),
        text=numbers(shown.value) + " / " + numbers(shown.rouge2_f),
    )
    return ResultTable(
        "Dlikman and Last: every learner with every feature set",
        "Each entry is ROUGE-1 F / ROUGE-2 F. The best feature set by ROUGE-1 is bold.",
        rows[[*_PLACE, *ESTIMATE, "n", "rouge2_f", "tied_cutoff"]],
        grid(shown, {"Model": "method"}),
    )


def paired_table(results: Results) -> ResultTable:
    rows = _against_best(results, results.select("dlikman", "rouge1_f", ["main", "system"]))
    rows["p_holm"] = rows.groupby("corpus").p.transform(lambda p: holm(list(p)))
    paired = map(results.differences, rows.cell, rows.rival_cell, rows.metric)
    rows["p_wilcoxon"] = list(map(wilcoxon_p, paired))
    figures = {
        "ROUGE-1 F": numbers(rows.value),
        "Difference": intervals(rows, "", DIFFERENCE),
        "p": p_values(rows.p),
        "Holm": p_values(rows.p_holm),
        "Wilcoxon": p_values(rows.p_wilcoxon),
    }
    return ResultTable(
        f"Dlikman and Last: every model against {_best_name(results)}",
        "Differences in ROUGE-1 F, on the documents that both have, with 95% t intervals. A "
        "positive one favours the row. The last columns are p after Holm's correction over the "
        "rows of a corpus, and p by Wilcoxon's test.",
        rows[[*_PLACE, "value", *PAIRED, "p_holm", "p_wilcoxon", "n"]],
        listing({"Model": rows.model}, figures, rows.title),
    )


def whole_sentence_table(results: Results) -> ResultTable:
    headers = {
        "rouge1_f": "ROUGE-1, cut",
        "whole_rouge1_f": "ROUGE-1, whole",
        "rouge2_f": "ROUGE-2, cut",
        "whole_rouge2_f": "ROUGE-2, whole",
        "budget": "Words allowed",
        "whole_words": "Words used",
    }
    rows = results.select("dlikman", "rouge1_f")
    rows = rows.assign(**{metric: results.mean_of(rows, metric) for metric in headers})
    shown = rows.loc[_with_best_features(results, "rouge1_f").index]
    figures = {
        header: numbers(shown[metric], "" if "rouge" in metric else "words")
        for metric, header in headers.items()
    }
    return ResultTable(
        "Whole sentences beside the papers' cut summaries",
        "The papers cut the last sentence to fill the budget. A summary that a person would get "
        "has whole sentences within the budget, chosen as `sentpick summarize` chooses them.",
        rows[[*_PLACE, *headers, "n"]],
        listing({"Model": shown.model}, figures, shown.title),
    )


def _with_best_features(results: Results, metric: str | list[str]) -> pd.DataFrame:
    """Of the learners' rows, only those with the paper's best feature set, if that was run."""
    rows, features = results.select("dlikman", metric), results.papers.dlikman.best.split("/")[1]
    return rows[rows.features.isin(["", features])] if features in set(rows.features) else rows


def _estimates(results: Results) -> pd.DataFrame:
    rows = results.estimates(results.select("dlikman", "rouge1_f"))
    return rows.assign(tied_cutoff=results.mean_of(rows, "tied_cutoff"))


def _against_best(results: Results, rows: pd.DataFrame) -> pd.DataFrame:
    best = results.select("dlikman", "rouge1_f", key=results.papers.dlikman.best)
    return results.compare(rows, best)


def _best_name(results: Results) -> str:
    return names.method_name(*results.papers.dlikman.best.split("/"))
