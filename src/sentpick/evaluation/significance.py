"""Tests and intervals for the difference between methods."""

import math
import warnings
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import permutations
from typing import Any, NamedTuple

import numpy as np

from sentpick.core.arrays import Array
from sentpick.evaluation.intervals import LEVEL, percentile_interval, resampled_means

_DECIMALS = 12  # differences beyond these are rounding, and would break ties


class Effect(NamedTuple):
    """An estimate with its interval and two-sided p. One observation gives no interval."""

    value: float
    low: float | None
    high: float | None
    p: float | None


def differences(first: Mapping[str, float], second: Mapping[str, float]) -> dict[str, float]:
    """First minus second, on the documents that both have."""
    return {key: round(first[key] - second[key], _DECIMALS) for key in first if key in second}


def paired_t(paired: Iterable[float]) -> Effect:
    """Student's test and interval for the mean of paired differences."""
    return averaged_t([dict(enumerate(paired))])


def averaged_t(comparisons: Sequence[Mapping[Any, float]]) -> Effect:
    """The mean of several comparisons' means. A document in several counts as one observation."""
    means = [float(np.mean(list(paired.values()))) for paired in comparisons]
    keys = [key for paired in comparisons for key in paired]
    shares = [
        (value - mean) / len(paired) / len(comparisons)
        for paired, mean in zip(comparisons, means, strict=True)
        for value in paired.values()
    ]
    return _student(float(np.mean(means)), _cluster_variance(shares, keys), len(set(keys)))


def crossed_t(
    paired: Sequence[float], documents: Sequence[Hashable], repeats: Sequence[Hashable]
) -> Effect:
    """A mean of differences that depend on others of their document and others of their repeat.

    The variance is clustered both ways, and is never below either one-way variance.
    """
    mean = float(np.mean(paired))
    shares = [(value - mean) / len(paired) for value in paired]
    by_document, by_repeat, by_both = (
        _cluster_variance(shares, keys)
        for keys in (documents, repeats, list(zip(documents, repeats, strict=True)))
    )
    variance = max(by_document + by_repeat - by_both, by_document, by_repeat)
    return _student(mean, variance, min(len(set(documents)), len(set(repeats))))


def wilcoxon_p(paired: Iterable[float]) -> float:
    from scipy.stats import wilcoxon

    unequal = [value for value in paired if value]
    return float(wilcoxon(unequal).pvalue) if len(unequal) > 1 else 1.0


def holm(p_values: Sequence[float]) -> list[float]:
    from statsmodels.stats.multitest import multipletests

    return multipletests(p_values, method="holm")[1].tolist() if p_values else []


def tukey(groups: Mapping[str, Sequence[float]], alpha: float) -> dict[tuple[str, str], Effect]:
    """Tukey's HSD for every ordered pair, with simultaneous intervals at the level 1 - alpha."""
    from scipy.stats import tukey_hsd

    names, samples = list(groups), list(groups.values())
    pairs = {(names[i], names[j]): (i, j) for i, j in permutations(range(len(names)), 2)}
    size = min(map(len, samples))
    if size < 2 or not any(map(np.ptp, samples)):
        means = [float(np.mean(sample)) for sample in samples]
        return {pair: _student(means[i] - means[j], 0, size) for pair, (i, j) in pairs.items()}
    with warnings.catch_warnings(action="ignore"):  # the integral is rough only where p is near 1
        result = tukey_hsd(*samples)
        interval = result.confidence_interval(1 - alpha)
    parts = result.statistic, interval.low, interval.high, result.pvalue
    return {pair: Effect(*(float(part[at]) for part in parts)) for pair, at in pairs.items()}


def share_difference(first: Sequence[bool], second: Sequence[bool]) -> Effect:
    """The difference between two shares, with Newcombe's interval."""
    from statsmodels.stats.proportion import confint_proportions_2indep

    counts = sum(first), len(first), sum(second), len(second)
    low, high = confint_proportions_2indep(*counts, method="newcomb", alpha=1 - LEVEL)
    return Effect(float(np.mean(first) - np.mean(second)), float(low), float(high), None)


def rank_agreement(here: Array, others: Sequence[Array], resamples: int, seed: int) -> Effect:
    """Kendall's tau-b between the methods' means in one corpus and their average over `others`.

    Each array has a row a document and a column a method. Every corpus is resampled.
    """

    def means(scores: Array, stream: int) -> Array:
        return np.vstack([scores.mean(axis=0), resampled_means(scores, resamples, seed + stream)])

    there = np.mean([means(scores, n) for n, scores in enumerate(others, 1)], axis=0)
    left, right = np.triu_indices(here.shape[1], 1)
    first, second = (
        np.sign(np.round(m[:, left] - m[:, right], _DECIMALS)) for m in (means(here, 0), there)
    )
    untied = np.sqrt(np.count_nonzero(first, axis=1) * np.count_nonzero(second, axis=1))
    tau = (first * second).sum(axis=1) / np.maximum(untied, 1)
    if min(map(len, [here, *others])) < 2:
        return Effect(float(tau[0]), None, None, None)
    # Resampling adds noise, which can leave a very high agreement outside its own interval.
    value, (low, high) = float(tau[0]), percentile_interval(tau[1:])
    return Effect(value, min(low, value), max(high, value), None)


def _cluster_variance(shares: Sequence[float], clusters: Sequence[Hashable]) -> float:
    """The variance of an estimate, from each observation's share in its error."""
    totals: dict[Hashable, float] = defaultdict(float)
    for share, cluster in zip(shares, clusters, strict=True):
        totals[cluster] += share
    return sum(total**2 for total in totals.values()) * len(totals) / max(len(totals) - 1, 1)


def _student(mean: float, variance: float, n: int) -> Effect:
    from scipy.stats import t

    error = math.sqrt(variance)
    if n < 2:
        return Effect(mean, None, None, 1.0)
    if not round(error, _DECIMALS):  # t is undefined, so the sign test stands in
        return Effect(mean, mean, mean, 2.0 ** (1 - n) if round(mean, _DECIMALS) else 1.0)
    reach = error * float(t.ppf((1 + LEVEL) / 2, n - 1))
    return Effect(mean, mean - reach, mean + reach, float(2 * t.sf(abs(mean) / error, n - 1)))
