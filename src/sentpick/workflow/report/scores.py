"""scores.tsv: the mean and the interval of every metric, cell and genre."""

from collections.abc import Iterator

from sentpick.workflow.report.results import ALL_GENRES, Results
from sentpick.workflow.report.table import Row

SCORE_COLUMNS = [
    *("study", "corpus", "method", "features", "rate", "genre", "metric"),
    *("value", "ci_low", "ci_high", "n", "labels", "signature"),
]


def score_rows(results: Results, version: str) -> Iterator[Row]:
    rates = {corpus.name: corpus.rates for corpus in results.corpora}
    for cell in results.cells:
        place = {key: getattr(cell, key) for key in SCORE_COLUMNS[:5]}
        place["labels"] = rates[cell.corpus].get(cell.rate)
        for genre in [ALL_GENRES, *cell.named_genres]:
            for metric in cell.scores:
                if values := cell.values(metric, genre):
                    rouge = f"{cell.signature}|" if metric.startswith("rouge") else ""
                    row = {"genre": genre, "metric": metric, **results.estimate(values)}
                    yield place | row | {"signature": f"{rouge}sentpick:{version}"}
