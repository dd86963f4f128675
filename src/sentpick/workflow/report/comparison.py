"""One cell against another, document by document."""

from collections.abc import Mapping

from sentpick.evaluation.significance import Effect, differences, paired_t
from sentpick.workflow.report import names
from sentpick.workflow.report.results import Scored
from sentpick.workflow.report.table import Row

EFFECT_COLUMNS = ["difference", "difference_low", "difference_high", "p"]


def paired(first: Scored, second: Scored, metric: str) -> dict[str, float]:
    return differences(first.scores[metric], second.scores[metric])


def compare(first: Scored, second: Scored, metric: str) -> Effect:
    return paired_t(paired(first, second, metric).values())


def effect_columns(effect: Effect) -> Row:
    return dict(zip(EFFECT_COLUMNS, effect, strict=True))


def effect_cells(row: Mapping[str, float], metric: str) -> tuple[str, str]:
    """A row's difference with its interval, and its p, for a reader."""
    if "difference" not in row:
        return names.MISSING, names.MISSING
    value, low, high, p = (row[column] for column in EFFECT_COLUMNS)
    return names.estimate(value, low, high, names.decimals(metric), signed=True), names.p_value(p)


def score_cell(row: Mapping[str, float], metric: str) -> str:
    return names.estimate(row["value"], row["ci_low"], row["ci_high"], names.decimals(metric))
