"""The coverage method against the papers' methods, its own ablations and outside baselines."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from sentpick.evaluation.significance import averaged_t
from sentpick.workflow.report import names
from sentpick.workflow.report.comparison import (
    EFFECT_COLUMNS,
    compare,
    effect_cells,
    effect_columns,
    paired,
)
from sentpick.workflow.report.results import Corpus, Results, Scored
from sentpick.workflow.report.table import Row, Table

_OURS = ("coverage", "")
_METRICS = ["rouge1_f", "rouge2_f", "rouge1_content_f", "marked_share"]


class _Match(NamedTuple):
    corpus: Corpus
    ours: Scored
    rival: Scored


def margin_table(results: Results) -> Table:
    table = Table(
        "The margins of the coverage method",
        "Differences document by document, with 95% t intervals and paired p. The best other "
        "method is chosen on these same scores, for each row, which tends to understate the "
        "margin. An average weighs its rows equally, and leaves out corpora that are only test "
        "sets. The marked share is that of a summary's sentences that a label set marks.",
        [
            *("study", "corpus", "corpus_role", "rate", "labels", "metric", "against"),
            *("method", "features", "coverage", "other", *EFFECT_COLUMNS, "n"),
        ],
    )
    for metric in [*_METRICS, "accuracy"]:
        best = list(_margins(results, metric, "best"))
        lead = dict(_margins(results, metric, "lead")) if metric != "accuracy" else {}
        table.rows += [*(row for _, row in best), *lead.values()]
        header = ["Corpus", "Best other", "Its score", "Coverage", "Margin", "p"]
        panel = table.panel(names.METRICS[metric], header + ["Over Lead", "p"] * bool(lead), 2)
        for title, row in best:
            scores = (row.get(side) for side in ("other", "coverage"))
            panel.add(
                title,
                names.method_name(row.get("method", ""), row.get("features", "")),
                *(names.number(score, names.decimals(metric)) for score in scores),
                *effect_cells(row, metric),
                *(effect_cells(lead.get(title, {}), metric) if lead else ()),
            )
    return table


def ablation_table(results: Results) -> Table:
    return _side_table(
        results,
        "ablation",
        "The coverage method without each of its parts",
        "A negative difference is what the method loses without that part.",
    )


def baseline_table(results: Results) -> Table:
    return _side_table(
        results,
        "baseline",
        "Outside baselines and the oracle",
        "The oracle reads the references, so it shows what extraction can reach and is no rival.",
    )


def transfer_table(results: Results) -> Table:
    table = Table(
        "The shipped models' recipe on a corpus that it has never seen",
        "ROUGE-1 F of a model that is trained on the other corpora, and its margins with 95% t "
        "intervals. No other corpus is in Japanese, so Kyoto's model has learned from English.",
        ["corpus", "corpus_role", "method", "coverage", "other", *EFFECT_COLUMNS, "n"],
    )
    panel = table.panel("", ["Corpus", "Against", "Its score", "Coverage", "Margin", "p"], 2)
    metric = "rouge1_f"
    for corpus in results.corpora:
        peers = [c for c in results.select(corpus, "dlikman", "baseline") if c.method != "oracle"]
        peers.sort(key=lambda cell: -cell.mean(metric))
        rivals = results.select(corpus, "dlikman", method="lead") + peers[:1]
        for ours, rival in product(results.select(corpus, "dlikman", "transfer"), rivals):
            scores = {"other": rival.mean(metric), "coverage": ours.mean(metric)}
            row = corpus.columns | scores | effect_columns(compare(ours, rival, metric))
            table.rows.append(row | {"method": rival.method, "n": len(ours.values(metric))})
            values = (names.number(score, 3) for score in scores.values())
            panel.add(
                names.corpus_name(corpus.name), rival.title, *values, *effect_cells(row, metric)
            )
    return table


def _matches(results: Results, metric: str, against: str) -> Iterator[_Match]:
    study = "hirao" if metric == "accuracy" else "dlikman"
    for corpus in results.corpora:
        for ours in results.select(corpus, study, method="coverage"):
            rivals = [
                cell
                for cell in results.select(corpus, study, rate=ours.rate)
                if cell is not ours and cell.values(metric) and against in ("best", cell.method)
            ]
            if rivals:
                yield _Match(corpus, ours, max(rivals, key=lambda cell: cell.mean(metric)))


def _margins(results: Results, metric: str, against: str) -> Iterator[tuple[str, Row]]:
    """A titled row for each corpus and rate, and then their average."""
    averaged, labels = [], set()
    for corpus, ours, rival in _matches(results, metric, against):
        by_document = paired(ours, rival, metric)
        shared: Row = {"study": ours.study, "metric": metric, "against": against}
        row = shared | (corpus.rate_columns(ours.rate) if ours.rate else corpus.columns)
        row |= effect_columns(compare(ours, rival, metric))
        row |= {"method": rival.method, "features": rival.features, "n": len(by_document)}
        row |= {"coverage": ours.mean(metric), "other": rival.mean(metric)}
        yield corpus.title + (f", {corpus.rate_title(ours.rate)}" if ours.rate else ""), row
        if not corpus.train_on:
            averaged.append({(corpus.name, key): value for key, value in by_document.items()})
            labels.add(row.get("labels", ""))
    if len(averaged) > 1:
        row = shared | effect_columns(averaged_t(averaged)) | {"n": len(set().union(*averaged))}
        row |= {"corpus": "average", "corpus_role": "average"}
        yield "Average", row | {"labels": " and ".join(sorted(labels))}


def _side_table(results: Results, kind: str, title: str, note: str) -> Table:
    table = Table(
        title,
        f"{note} Differences are the row minus the whole coverage method, with 95% t intervals.",
        ["corpus", "corpus_role", "method", "without", "metric", "value", *EFFECT_COLUMNS, "n"],
    )
    for corpus in results.corpora:
        if not (cells := results.select(corpus, "dlikman", kind)):
            continue
        ours = results.summarizers(corpus).get(_OURS)
        metrics = [metric for metric in _METRICS if cells[0].values(metric)]
        margin = ["ROUGE-1 difference", "p"] if ours else []
        panel = table.panel(corpus.title, ["Method", *(names.METRICS[m] for m in metrics), *margin])
        for cell in [ours, *cells] if ours else cells:
            rows: dict[str, Row] = {}
            for metric in metrics:
                row = corpus.columns | {"method": cell.method, "without": cell.without}
                rows[metric] = row | {"metric": metric, "value": cell.mean(metric)}
                rows[metric]["n"] = len(cell.values(metric))
                if ours and cell is not ours:
                    rows[metric] |= effect_columns(compare(cell, ours, metric))
            table.rows += rows.values()
            values = (names.number(row["value"], 3) for row in rows.values())
            effect = effect_cells(rows["rouge1_f"], "rouge1_f") if ours else ()
            panel.add(cell.title, *values, *effect)
    return table
