"""Growing Cubist's rules with the `cubist` package, and applying them as plain arrays."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sentpick.core.arrays import Array

# The defaults of R's Cubist; the Python package has others.
MAX_RULES = 100
EXTRAPOLATION = 1.0

# Stands for no bound, since not every format for plain data can hold an infinity.
UNBOUNDED = float(np.finfo(np.float32).max)

_FIELD = re.compile(r'(\w+)="([^"]*)"')


class Rules(NamedTuple):
    """A row a rule. It covers the rows with `above < x <= up_to` in every column.

    Its value is a linear function held within `limits`. A committee member predicts the mean of
    its rules that cover a row, or `default` if none does, and the committee the members' mean.
    """

    member: Array
    above: Array
    up_to: Array
    intercept: Array
    coef: Array
    limits: Array
    default: float


def grow_rules(X: Array, y: Array, n_committees: int) -> Rules:
    # The package's compiled core (GPL-3.0). Its estimator class gives the same rules, but spends
    # seconds importing pandas and scikit-learn and formatting one cell at a time.
    from _cubist import _cubist

    if len(X) == 1:  # Cubist needs two rows.
        X, y = np.repeat(X, 2, axis=0), np.repeat(y, 2)
    names = ["y", *(f"x{column}" for column in range(X.shape[1]))]
    model, report = _cubist(
        namesv_=("y.\n" + "".join(f"{name}: continuous.\n" for name in names)).encode(),
        datav_=_as_csv(np.column_stack([y, X])),
        unbiased_=False,
        compositev_=b"no",
        neighbors_=0,
        committees_=n_committees,
        sample_=0.0,
        seed_=0,  # Used for sampling alone.
        rules_=MAX_RULES,
        extrapolation_=EXTRAPOLATION,
        cv_=0,
        modelv_=b"",
        outputv_=b"",
    )
    if not model or b"***" in report:
        raise RuntimeError(f"Cubist failed: {report.decode()}")
    return _parse(model.decode(), X.shape[1])


def predict_members(rules: Rules, X: Array) -> Array:
    """A row of predictions for each committee member."""
    predictions = np.full((rules.member[-1] + 1, len(X)), 0.0)
    covered = np.zeros(predictions.shape, dtype=bool)
    for rule, rows, weights in _votes(rules, X):
        values = X[rows] @ rules.coef[rule] + rules.intercept[rule]
        predictions[rules.member[rule], rows] += weights * np.clip(values, *rules.limits[rule])
        covered[rules.member[rule], rows] = True
    return np.where(covered, predictions, rules.default)


def explain(rules: Rules, X: Array, centre: Array) -> Array:
    """Each column's share of the committee's prediction minus the default, before clipping.

    A column earns its linear terms, measured from `centre`. What a rule predicts at the centre is
    owed to its conditions, so the columns that it tests share that equally.
    """
    tested = (rules.above > -UNBOUNDED) | (rules.up_to < UNBOUNDED)
    levels = rules.coef @ centre + rules.intercept - rules.default
    level_shares = tested * (levels / np.maximum(tested.sum(axis=1), 1))[:, None]
    shares = np.zeros(X.shape)
    for rule, rows, weights in _votes(rules, X):
        terms = (X[rows] - centre) * rules.coef[rule]
        shares[rows] += weights[:, None] * (terms + level_shares[rule])
    return shares / (rules.member[-1] + 1)


def _votes(rules: Rules, X: Array) -> Iterator[tuple[int, Array, Array]]:
    """Each rule, the rows it covers, and its weight in its member's prediction for each of them."""
    columns = np.ascontiguousarray(X.T, dtype=np.float32)  # Cubist compares in single precision.
    for member in range(rules.member[-1] + 1):
        own = np.flatnonzero(rules.member == member)
        covers = np.ones((len(own), len(X)), dtype=bool)
        for cover, above, up_to in zip(covers, rules.above[own], rules.up_to[own], strict=True):
            for column in np.flatnonzero((above > -UNBOUNDED) | (up_to < UNBOUNDED)):
                cover &= (columns[column] > above[column]) & (columns[column] <= up_to[column])
        n_covering = covers.sum(axis=0)
        for rule, cover in zip(own.tolist(), covers, strict=True):
            yield rule, np.flatnonzero(cover), 1 / n_covering[cover]


def _as_csv(table: Array) -> bytes:
    """Features repeat their values, so each distinct one is formatted once."""
    columns = []
    for values in table.T:
        distinct, which = np.unique(values, return_inverse=True)
        texts = np.array([b"%.15g" % value for value in distinct.tolist()], dtype=object)
        columns.append(texts[which].tolist())
    return b"\n".join(map(b",".join, zip(*columns, strict=True)))


def _parse(model: str, n_columns: int) -> Rules:
    """Read Cubist's model file, whose lines are lists of key="value" named by their first key."""
    lines = [fields for line in model.splitlines() if (fields := _FIELD.findall(line))]
    n_rules = sum(fields[0][0] == "conds" for fields in lines)
    rules = Rules(
        member=np.zeros(n_rules, dtype=np.intp),
        above=np.full((n_rules, n_columns), -UNBOUNDED),
        up_to=np.full((n_rules, n_columns), UNBOUNDED),
        intercept=np.zeros(n_rules),
        coef=np.zeros((n_rules, n_columns)),
        limits=np.zeros((n_rules, 2)),
        default=float(dict(lines[1])["globalmean"]),
    )
    member = rule = -1
    for fields in lines:
        named = dict(fields)
        match fields[0][0]:
            case "rules":
                member += 1
            case "conds":
                rule += 1
                rules.member[rule] = member
                rules.limits[rule] = extrapolated(float(named["loval"]), float(named["hival"]))
            case "type":
                bounds = rules.above if named["result"] == ">" else rules.up_to
                bounds[rule, int(named["att"][1:])] = np.float32(named["cut"])
            case "coeff":
                rules.intercept[rule] = float(fields[0][1])
                for (_, name), (_, value) in zip(fields[1::2], fields[2::2], strict=True):
                    rules.coef[rule, int(name[1:])] = float(value)
    return rules


def extrapolated(low: float, high: float) -> tuple[float, float]:
    """How far a prediction may leave the range of the targets seen; it never takes a new sign."""
    margin = EXTRAPOLATION * (high - low)
    return (
        max(low - margin, 0.0) if low >= 0 else low - margin,
        min(high + margin, 0.0) if high <= 0 else high + margin,
    )
