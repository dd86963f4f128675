from types import SimpleNamespace

import pandas as pd
import pytest

from sentpick.core.errors import InputError
from sentpick.workflow.papers import ClaimTest, Papers
from sentpick.workflow.verdicts.judging import SMALLER, claim_table, forest_table, judge
from tests.workflow.report.made_up import (
    CLAIMS_FILE,
    FEATURES,
    PAPERS,
    cell,
    corpus,
    draws,
    extractors,
    run,
    selection,
    weights,
)

AT_30 = {"corpus": "news", "rate": "30"}


def verdicts(results, name="news"):
    rows = claim_table(results).rows
    return {row.claim: row for row in rows[rows.corpus == name].itertuples()}


def learners(name="news", *, noise=0.002, **means):
    return [cell(m, mean, "muse_pos", corpus=name, noise=noise) for m, mean in means.items()]


@pytest.mark.parametrize(
    ("c50", "verdict"), [(45, "holds"), (49.9, "not significant"), (55, "reversed")]
)
def test_being_best_is_decided_by_the_closest_rival(c50, verdict):
    found = verdicts(run(*extractors(svm=50, c45=40, c50=c50, lead=30)))
    assert {name: row.alpha for name, row in found.items()} == {
        "svm_best": 0.05,
        "svm_significant_30": 0.01,
    }
    for row in found.values():
        assert (row.verdict, row.labels) == (verdict, "derived")
        assert (row.effect, row.paper_effect) == pytest.approx((50 - c50, 51.6 - 45.7))


@pytest.mark.parametrize(
    ("tests", "verdict"),
    [
        ([(5, 1e-9), (5, 1e-9), (1, 0.04)], "holds"),
        ([(1, 0.5), (1, 0.5), (-1, 0.04)], "not significant"),
    ],
)
def test_a_reversal_is_corrected_for_the_comparisons_but_a_win_is_not(tests, verdict):
    rows = pd.DataFrame(tests, columns=["effect", "p"]).assign(
        ci_low=0, ci_high=9, paper_effect=1, comparison="", note="", role="must win"
    )
    assert judge(ClaimTest(kind="best_rouge"), rows)["verdict"] == verdict


@pytest.mark.parametrize(
    ("lead", "noise", "answer"),
    [
        (0.02, 0.002, "holds"),
        (0.005, 0.002, "holds, but smaller than the paper's effect"),
        (0, 0.002, "smaller than the paper's effect"),
        (0, 0.2, "too small a sample to say"),
        (-0.02, 0.002, "reversed"),
    ],
)
def test_a_small_effect_is_told_from_a_small_sample(lead, noise, answer):
    results = run(*learners(lm=0.4 + lead, cart=0.4, noise=noise))
    assert verdicts(results)["lm_beats_cart"].answer == answer


@pytest.mark.parametrize(
    ("cubist", "noise", "verdict"),
    [(0.401, 0.005, "holds"), (0.4, 0.1, "not significant"), (0.42, 0.005, "reversed")],
)
def test_a_tie_needs_evidence(cubist, noise, verdict):
    results = run(*learners(lm=0.4, cubist=cubist, noise=noise))
    assert verdicts(results)["lm_ties_cubist"].verdict == verdict


@pytest.mark.parametrize(
    ("accuracy", "verdict"),
    [
        (lambda train, test: 50 + 8 * (train == test), "holds"),
        (lambda train, test: 50 + 20 * (test == "a"), "not significant"),
        (lambda train, test: 50 + 3 * (train == test) + 10 * (train == "a"), "reversed"),
    ],
)
def test_the_own_genre_must_beat_every_other(accuracy, verdict):
    found = verdicts(run(accuracies=[(AT_30, draws(accuracy))]))
    assert found["own_genre_best"].verdict == verdict


@pytest.mark.parametrize(
    ("n_with", "verdict"), [(9, "holds"), (8, "not significant"), (0, "reversed")]
)
def test_position_must_be_among_the_four_heaviest_features_of_every_genre(n_with, verdict):
    others = ["Semdep=2", "Func=Leader", "0.4≤Len<0.5", "Symbol"]
    lists = {f"g{n}": [*others[: 4 - (n < n_with)], "Symbol ∧ 0.0≤Posp<0.1"] for n in range(9)}
    row = verdicts(run(weights=[(AT_30, weights(lists))]))["position_effective"]
    assert (row.verdict, row.effect) == (verdict, pytest.approx(n_with / 9))


def test_the_papers_own_lists_meet_its_criterion_for_position():
    lists = PAPERS.hirao.effective_features
    results = run(weights=[(AT_30 | {"rate": rate}, weights(lists[rate])) for rate in lists])
    assert "9 of 9" in verdicts(results)["position_effective"].detail


def test_venues_test_no_claim_about_genres():
    experiments = {"accuracies": draws(lambda *_: 50), "weights": weights({"a": ["Lead"]})}
    owned = {kind: [(AT_30, rows)] for kind, rows in experiments.items()}
    assert verdicts(run(**owned))
    assert not verdicts(run(corpora=[corpus(has_genres=False)], **owned))


EIGHT = PAPERS.dlikman.dropped
OTHERS = [name for name in FEATURES if name not in EIGHT]


@pytest.mark.parametrize(
    ("dropped", "verdict"), [(EIGHT, "holds"), (FEATURES, "not significant"), (OTHERS, "reversed")]
)
def test_aic_must_drop_the_eight_more_than_the_rest(dropped, verdict):
    results = run(selections=[({"corpus": "news"}, selection(dropped))])
    assert verdicts(results)["aic_drops_eight"].verdict == verdict


@pytest.mark.parametrize(
    ("leads", "answer"),
    [([0.02, 0.021, 0.019], "holds"), ([0.05, -0.03, 0.01], "the corpora disagree")],
)
def test_a_claim_has_one_answer_over_the_corpora(leads, answer):
    cells = [
        c for n, by in zip("abc", leads, strict=True) for c in learners(n, lm=0.4 + by, cart=0.4)
    ]
    results = run(*cells)
    pooled = verdicts(results, "pooled")["lm_beats_cart"]
    assert (pooled.answer, pooled.effect) == (answer, pytest.approx(sum(leads) / 3, abs=2e-4))
    forest = forest_table(results).rows
    assert list(forest.corpus) == [*"abc", "pooled"]
    assert list(forest.effect) == pytest.approx([*leads, pooled.effect])


def test_losing_to_a_different_rival_on_each_corpus_is_no_pooled_reversal():
    sets = ["muse", "pos", "pos_extended"]
    cells = [
        cell("lm", 0.4 + {loser: 0.01, "muse_pos": 0}.get(name, -0.01), name, corpus=loser)
        for loser in sets
        for name in [*sets, "muse_pos"]
    ]
    results = run(*cells)
    assert {verdicts(results, name)["muse_pos_best"].verdict for name in sets} == {"reversed"}
    assert verdicts(results, "pooled")["muse_pos_best"].verdict == "not significant"


@pytest.mark.parametrize(
    ("on_b", "verdict"), [({}, "holds"), ({"cubist": 0.42}, "reversed"), ({"ga": 0.42}, "reversed")]
)
def test_lm_must_win_on_every_corpus_and_may_tie_with_cubist(on_b, verdict):
    means = {"lm": 0.4, "cubist": 0.4, "cart": 0.3, "ga": 0.3, "muse": 0.3}
    results = run(*learners("a", **means), *learners("b", **means | on_b))
    assert verdicts(results, "a")["lm_wins_everywhere"].verdict == "holds"
    assert verdicts(results, "pooled")["lm_wins_everywhere"].verdict == verdict


def test_a_verdict_says_where_a_control_matches_or_a_method_has_degenerated():
    cells = extractors(svm=50, c45=40, lead=30, random=20, longest=50)
    cells += [cell("c50", 30, rate="30", noise=2, columns={"single_leaf": 1, "tied_cutoff": 1})]
    cells += [cell("ga", 0.3, "muse_pos", columns={"unconverged": 1}), cell("longest", 0.35)]
    results = run(*cells, *learners(lm=0.4, cart=0.3), *learners("b", lm=0.4, ga=0.3))
    found = verdicts(results)
    assert found["svm_best"].caveats == (
        "Longest matches SVM, C4.5, Lead and C5.0 at 30%; one leaf in C5.0 at 30%; "
        "most cut-offs tied in C5.0 at 30%"
    )
    assert found["lm_beats_cart"].caveats == ""
    assert found["lm_beats_ga"].caveats == "no convergence in GA"
    assert verdicts(results, "pooled")["lm_beats_ga"].caveats == "no convergence in GA on News"


def test_claims_that_a_run_cannot_test_are_left_out():
    cells = *extractors(svm=50, lead=30), cell("lm", 0.4, "muse")
    assert not verdicts(run(*cells, accuracies=[(AT_30, draws(lambda *_: 50, ["only"]))]))


def test_the_published_averages_follow_from_the_genres():
    paper = PAPERS.hirao
    for genres in paper.accuracy.values():
        for at, average in enumerate(genres["all"]):
            total = sum(genres[genre][at] * size.documents for genre, size in paper.sizes.items())
            assert total / 180 == pytest.approx(average, abs=0.35)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("margin: 0.007", "margn: 0.007", "margn"),
        ("rivals: [cart/", "rivals: [kart/", "unknown method 'kart'"),
        ("name: lm_beats_ga", "name: lm_beats_cart", "two claims"),
        ("[55.7, 55.2, 52.4, 47.9]", "[55.7]", "accuracy.10.General"),
        ("claims:\n", "claims: [\n", "line"),
    ],
)
def test_a_fault_in_the_claims_file_is_named(tmp_path, old, new, message):
    path = tmp_path / "claims.yaml"
    path.write_text(CLAIMS_FILE.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(InputError, match=message):
        Papers.load(path)


def test_a_pooled_answer_shows_the_narrow_lead_and_not_a_wide_one_that_varies():
    rows = pd.DataFrame(
        [("against Lead", 20.0, -13.0, 54.0, 0.2), ("against C5.0", 1.0, -0.2, 2.2, 0.1)],
        columns=["comparison", "effect", "ci_low", "ci_high", "p"],
    ).assign(paper_effect=5.1, role="must win", note="")
    test = SimpleNamespace(kind="best", alpha=0.05)
    row = judge(test, rows, is_pooled=True)
    assert (row["comparison"], row["answer"]) == ("against C5.0", SMALLER)
