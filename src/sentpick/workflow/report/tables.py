"""A table in two forms: rows of numbers for programs, and panels of text for readers."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from sentpick.evaluation.intervals import format_interval
from sentpick.workflow.files.tsv import read_tsv, write_tsv
from sentpick.workflow.report.names import MISSING

ESTIMATE = ["value", "ci_low", "ci_high"]
DIFFERENCE = ["difference", "difference_low", "difference_high"]
EFFECT = ["effect", "ci_low", "ci_high"]
_NUMERIC = {
    *ESTIMATE,
    *DIFFERENCE,
    *EFFECT,
    "p",
    "n",
    "paper_effect",
    "alpha",
    "coverage",
    "other",
    "agreement",
}
_PLACES = {"accuracy": 1, "aic": 1, "points": 1, "words": 0, "share": 2}  # and 3 for anything else


class Panel(NamedTuple):
    """A grid of text. The first `n_labels` columns are words, and the rest figures."""

    title: str
    header: list[str]
    rows: list[list[str]]
    n_labels: int = 1
    bold: Sequence[list[int]] = ()  # of [row, column]


class ResultTable(NamedTuple):
    """One of a run's tables. `rows` goes to its TSV file, and `panels` to its other forms."""

    title: str
    note: str
    rows: pd.DataFrame
    panels: list[Panel]


def listing(
    labels: Mapping[str, Any], figures: Mapping[str, Any], by: pd.Series | str = ""
) -> list[Panel]:
    """A panel for each title in `by`, from columns by header. Empty figures are left out."""
    frame, panels = pd.DataFrame({**labels, **figures}), []
    for title, part in frame.groupby(pd.Series(by, frame.index), sort=False):
        shown = part[[*labels, *(name for name in figures if (part[name] != MISSING).any())]]
        panels.append(Panel(title, list(shown), shown.astype(str).to_numpy().tolist(), len(labels)))
    return panels


def grid(rows: pd.DataFrame, labels: Mapping[str, str], order: Sequence[str] = ()) -> list[Panel]:
    """A panel for each `title`, with `text` under each `column` and a line's highest `value` bold.

    `labels` gives, by header, the columns of `rows` that tell one line from another. The
    columns are in the `order` given, and otherwise in that of their first appearance.
    """
    keys, panels = list(labels.values()), []
    for title, part in rows.groupby("title", sort=False):
        part = part.assign(line=part.groupby(keys, sort=False).ngroup())
        wide = part.groupby(["line", "column"])[["text", "value"]].first().unstack()
        header = [name for name in dict.fromkeys([*order, *part.column]) if name in wide["text"]]
        text, values = wide["text"][header].fillna(MISSING), wide["value"][header].astype(float)
        best = values.eq(values.max(axis=1).where(values.nunique(axis=1) > 1), axis=0)
        cells = np.hstack([part.drop_duplicates("line")[keys], text]).tolist()
        bold = (np.argwhere(best) + np.array([0, len(keys)])).tolist()
        panels.append(Panel(title, [*labels, *header], cells, len(keys), bold))
    return panels


def each(function: Callable[..., str], first: pd.Series, *others: Any) -> pd.Series:
    """The text for each row of these columns."""
    return pd.Series(list(map(function, first, *others)), first.index, dtype=str)


def numbers(values: pd.Series, units: pd.Series | str = "") -> pd.Series:
    return intervals(pd.DataFrame({"value": values, "ci_low": np.nan, "ci_high": np.nan}), units)


def intervals(
    rows: pd.DataFrame, units: pd.Series | str = "", columns: Sequence[str] = ESTIMATE
) -> pd.Series:
    """Estimates to the precision of their units or metrics. Differences have a sign."""

    def text(value: float, low: float, high: float, unit: str) -> str:
        if pd.isna(value):
            return MISSING
        signed = columns != ESTIMATE
        return format_interval(value, low, high, _PLACES.get(unit, 3), signed).replace("-", "−")

    return each(text, *(rows[column] for column in columns), pd.Series(units, rows.index))


def p_values(values: pd.Series) -> pd.Series:
    return numbers(values).mask(values < 0.001, "<0.001")


def percentages(shares: pd.Series) -> pd.Series:
    return each(lambda share: MISSING if pd.isna(share) else f"{share:.0%}", shares)


def write_rows(path: str | Path, rows: pd.DataFrame) -> None:
    records = rows.to_dict("records")
    write_tsv(path, list(rows), ({key: _rounded(row[key]) for key in row} for row in records))


def read_rows(path: str | Path) -> pd.DataFrame:
    """A table that `write_rows` wrote. A corpus or a rate called `10` stays text."""
    with Path(path).open(encoding="utf-8") as stream:
        columns = stream.readline().split()
    rows = pd.DataFrame(read_tsv(path), columns=columns, dtype=str)
    return rows.assign(**{name: pd.to_numeric(rows[name]) for name in _NUMERIC & set(columns)})


def _rounded(value: Any) -> Any:
    """Six decimals, or four digits of a number as small as a p-value may be."""
    if not isinstance(value, float) or np.isnan(value):
        return None if pd.isna(value) else value
    return (round(value, 6) if abs(value) >= 1e-3 else float(f"{value:.4g}")) + 0.0
