"""Tests and intervals for the difference between methods."""

import math
import warnings
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache
from itertools import permutations
from typing import Any, NamedTuple

import numpy as np

from sentpick.evaluation.intervals import LEVEL

ALPHA = round(1 - LEVEL, 9)
DECIMALS = 12  # differences beyond these are rounding, and would break ties


class Effect(NamedTuple):
    """An estimate with its interval and two-sided p. What cannot be estimated is NaN."""

    value: float
    low: float
    high: float
    p: float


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


def tukey(groups: Mapping[Any, Sequence[float]], alpha: float) -> dict[tuple[Any, Any], Effect]:
    """Tukey's HSD for every ordered pair, with simultaneous intervals at the level 1 - alpha.

    scipy's `tukey_hsd` gives the same, but redoes its slow integrals on every call.
    """
    samples = {name: np.asarray(sample, float) for name, sample in groups.items()}
    size, freedom = min(map(len, samples.values())), sum(len(s) - 1 for s in samples.values())
    within = sum(len(sample) * sample.var() for sample in samples.values()) / max(freedom, 1)
    effects = {}
    for (first, one), (second, other) in permutations(samples.items(), 2):
        value = float(one.mean() - other.mean())
        error = math.sqrt(within / 2 * (1 / len(one) + 1 / len(other)))
        if size < 2 or not round(error, DECIMALS):
            effects[first, second] = _student(value, 0, size)
            continue
        reach = error * _studentized_range("isf", alpha, len(samples), freedom)
        p = _studentized_range("sf", abs(value) / error, len(samples), freedom)
        effects[first, second] = Effect(value, value - reach, value + reach, p)
    return effects


@cache
def _studentized_range(function: str, x: float, n_groups: int, freedom: int) -> float:
    from scipy.stats import studentized_range

    with warnings.catch_warnings(action="ignore"):  # the integral is rough only where p is near 1
        return float(getattr(studentized_range, function)(x, n_groups, freedom))


def share_difference(first: Sequence[bool], second: Sequence[bool]) -> Effect:
    """The difference between two shares, with Newcombe's interval."""
    from statsmodels.stats.proportion import confint_proportions_2indep

    counts = sum(first), len(first), sum(second), len(second)
    low, high = confint_proportions_2indep(*counts, method="newcomb", alpha=ALPHA)
    return Effect(float(np.mean(first) - np.mean(second)), float(low), float(high), math.nan)


def share(found: Sequence[bool]) -> Effect:
    """The share of true values, with Wilson's interval."""
    from statsmodels.stats.proportion import proportion_confint

    low, high = proportion_confint(sum(found), len(found), ALPHA, method="wilson")
    return Effect(float(np.mean(found)), float(low), float(high), math.nan)


def random_effects(effects: Sequence[Effect], alpha: float = ALPHA) -> Effect:
    """The mean effect over corpora that may truly differ, from intervals at the level 1 - alpha.

    The variance between corpora is Paule and Mandel's. If it is positive and there are three or
    more, the interval is Hartung and Knapp's, since a normal one is too narrow. Otherwise theirs is
    uselessly wide. An effect whose interval has no width would take all the weight, and so is left
    out unless all are such.
    """
    from scipy.stats import norm, t
    from statsmodels.stats.meta_analysis import combine_effects

    usable = [effect for effect in effects if effect.high > effect.low]
    if len(usable) == 1 or len(effects) == 1:
        return (usable or effects)[0]
    if not usable:
        return paired_t(effect.value for effect in effects)
    values, lows, highs, _ = np.array(usable).T
    errors = (highs - lows) / (2 * norm.isf(alpha / 2))
    unit = errors.mean()  # the iteration's tolerance is absolute, and ROUGE's variances are tiny
    with np.errstate(divide="ignore", invalid="ignore"):  # I² of identical effects
        fit = combine_effects(values / unit, (errors / unit) ** 2, method_re="pm")
    use_t = bool(fit.tau2 > 0) and len(usable) > 2
    low, high = fit.conf_int(alpha, use_t)[1] * unit
    p = 2 * (t(fit.df_resid) if use_t else norm).sf(abs(fit.mean_effect_re) / fit.sd_eff_w_re)
    return Effect(float(fit.mean_effect_re * unit), float(low), float(high), float(p))


def _cluster_variance(shares: Sequence[float], clusters: Sequence[Hashable]) -> float:
    """The variance of an estimate, from each observation's share in its error."""
    totals: dict[Hashable, float] = defaultdict(float)
    for part, cluster in zip(shares, clusters, strict=True):
        totals[cluster] += part
    return sum(total**2 for total in totals.values()) * len(totals) / max(len(totals) - 1, 1)


def _student(mean: float, variance: float, n: int) -> Effect:
    from scipy.stats import t

    error = math.sqrt(variance)
    if n < 2:
        return Effect(mean, math.nan, math.nan, 1.0)
    if not round(error, DECIMALS):  # t is undefined, so the sign test stands in
        return Effect(mean, mean, mean, 2.0 ** (1 - n) if round(mean, DECIMALS) else 1.0)
    reach = error * float(t.ppf((1 + LEVEL) / 2, n - 1))
    return Effect(mean, mean - reach, mean + reach, float(2 * t.sf(abs(mean) / error, n - 1)))
