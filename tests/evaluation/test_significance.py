import numpy as np
import pytest
from scipy import stats

from sentpick.evaluation import significance
from sentpick.evaluation.intervals import bootstrap_interval, format_interval
from sentpick.evaluation.significance import Effect


@pytest.fixture
def random():
    return np.random.default_rng(7)


def test_bootstrap_agrees_with_scipy_on_skewed_values(random):
    values = random.exponential(size=60)
    expected = stats.bootstrap([values], np.mean, method="percentile", rng=random)
    found = bootstrap_interval(values, resamples=9999)
    assert found == pytest.approx(tuple(expected.confidence_interval), abs=0.015)


def test_bootstrap_depends_on_its_seed_and_on_no_earlier_call(random):
    values = random.random(30)
    first = bootstrap_interval(values)
    for size in range(1, 25):
        bootstrap_interval(random.random(size), resamples=10)
    assert bootstrap_interval(values) == first != bootstrap_interval(values, seed=1)


def test_paired_t_is_scipys(random):
    first, second = random.random((2, 25))
    expected = stats.ttest_rel(first, second)
    assert significance.paired_t(first - second) == pytest.approx(
        (np.mean(first - second), *expected.confidence_interval(), expected.pvalue)
    )


@pytest.mark.parametrize(
    ("paired", "expected"),
    [
        ([0.0] * 9, Effect(0, 0, 0, 1)),
        ([0.3], Effect(0.3, np.nan, np.nan, 1)),
        ([0.5] * 3, Effect(0.5, 0.5, 0.5, stats.binomtest(3, 3).pvalue)),
    ],
)
def test_values_without_spread_give_no_false_certainty(paired, expected):
    assert significance.paired_t(paired) == pytest.approx(expected, nan_ok=True)


def test_an_average_counts_a_shared_document_once(random):
    rates = random.normal(size=(3, 20))
    found = significance.averaged_t([dict(enumerate(rate)) for rate in rates])
    assert found.p == pytest.approx(stats.ttest_1samp(rates.mean(axis=0), 0).pvalue)


def test_an_average_weighs_corpora_equally():
    small, large = {"a": 1.0, "b": 3.0}, dict.fromkeys(range(50), 10.0)
    assert significance.averaged_t([small, large]).value == pytest.approx(6)


def test_crossed_t_has_the_two_way_errors_of_statsmodels(random):
    from statsmodels.regression.linear_model import OLS

    documents, repeats = random.integers(25, size=200), np.arange(200) % 10
    values = random.normal(size=25)[documents] + random.normal(size=10)[repeats]
    groups = np.column_stack([documents, repeats])
    fit = OLS(values, np.ones(200)).fit(cov_type="cluster", cov_kwds={"groups": groups}, use_t=True)
    assert significance.crossed_t(values, documents, repeats) == pytest.approx(
        (fit.params[0], *fit.conf_int()[0], fit.pvalues[0])
    )


def test_crossed_t_keeps_its_level_when_draws_reuse_documents(random):
    def rejects():
        documents = np.concatenate([random.choice(12, 4, replace=False) for _ in range(10)])
        repeats = np.arange(40) // 4
        values = random.normal(size=12)[documents] + random.normal(0, 0.5, 10)[repeats]
        crossed = significance.crossed_t(values, documents, repeats)
        return crossed.p < 0.05, significance.paired_t(values).p < 0.05

    crossed, naive = np.mean([rejects() for _ in range(300)], axis=0)
    assert crossed < 0.1 < 0.2 < naive


def test_wilcoxon_is_exact_on_a_small_sample_and_ignores_zeros():
    assert significance.wilcoxon_p([0, 0, 1, 2, 3, 4, 5]) == pytest.approx(2 / 2**5)
    assert significance.wilcoxon_p([0, 0, 0]) == 1


def test_holm():
    assert significance.holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


def test_tukey_agrees_with_statsmodels(random):
    from statsmodels.stats.multicomp import pairwise_tukeyhsd

    samples = random.normal(size=(3, 15)) + np.arange(3)[:, None]
    expected = pairwise_tukeyhsd(samples.ravel(), np.repeat(list("abc"), 15), alpha=0.01)
    found = significance.tukey(dict(zip("abc", samples, strict=True)), 0.01)
    for at, pair in enumerate([("b", "a"), ("c", "a"), ("c", "b")]):
        row = expected.meandiffs[at], *expected.confint[at], expected.pvalues[at]
        assert found[pair] == pytest.approx(row, abs=1e-6)


def test_tukey_on_identical_groups():
    assert significance.tukey({"a": [5.0] * 4, "b": [5.0] * 4}, 0.01)["a", "b"].p == 1


def test_share_difference_matches_newcombes_worked_example():
    found = significance.share_difference([True] * 56 + [False] * 14, [True] * 48 + [False] * 32)
    assert found[:3] == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_tukey_agrees_with_scipy_on_groups_of_unequal_size(random):
    samples = [random.normal(size=size) for size in (5, 9, 14)]
    expected = stats.tukey_hsd(*samples)
    found = significance.tukey(dict(enumerate(samples)), 0.05)[0, 2]
    assert found.p == pytest.approx(expected.pvalue[0, 2])
    assert found.low == pytest.approx(expected.confidence_interval().low[0, 2])


def test_share_has_wilsons_interval():
    expected = stats.binomtest(7, 9).proportion_ci(method="wilson")
    assert significance.share([True] * 7 + [False] * 2)[:3] == pytest.approx((7 / 9, *expected))


def with_error(value, error):
    return Effect(value, *stats.norm.interval(0.95, value, error), np.nan)


@pytest.mark.parametrize("scale", [1, 1e-3])
def test_equally_precise_corpora_that_differ_pool_to_a_t_test_of_their_effects(scale):
    values = np.array([1.0, 4.0, 2.5, -0.5]) * scale
    found = significance.random_effects([with_error(value, 0.2 * scale) for value in values])
    expected = stats.ttest_1samp(values, 0)
    interval = expected.confidence_interval()
    # statsmodels ends its iteration at 1e-5.
    assert found == pytest.approx((values.mean(), *interval, expected.pvalue), rel=1e-4)


def test_corpora_that_agree_are_weighed_by_their_precision():
    found = significance.random_effects([with_error(1, 1), with_error(1.5, 2)])
    assert found.value == pytest.approx((1 + 1.5 / 4) / (1 + 1 / 4))
    assert found.high - found.value == pytest.approx(stats.norm.isf(0.025) * 1.25**-0.5)


def test_an_effect_without_spread_does_not_take_all_the_weight():
    assert significance.random_effects([Effect(0, 0, 0, 1), with_error(2, 1)]).value == 2
    assert significance.random_effects([Effect(0, 0, 0, 1)] * 3) == (0, 0, 0, 1)


def test_an_interval_is_written_with_its_estimate():
    assert format_interval(0.5, -0.25, 1, 2, signed=True) == "+0.50 (-0.25 to +1.00)"
    assert format_interval(0.5, np.nan, np.nan, 1) == "0.5"
