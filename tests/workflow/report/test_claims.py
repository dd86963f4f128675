import pytest

from sentpick.core.errors import InputError
from sentpick.evaluation.significance import Effect
from sentpick.workflow.report.claims import claim_rows
from sentpick.workflow.report.experiments import Experiments
from sentpick.workflow.report.explanations import RULES
from sentpick.workflow.report.papers import Papers
from sentpick.workflow.report.results import Corpus
from sentpick.workflow.report.verdicts import all_positive
from tests.workflow.report.made_up import CLAIMS_FILE, PAPERS, cell, draws, extractors, run


def judge(results, corpus="news", **experiments):
    rows = claim_rows(PAPERS, results, Experiments(**experiments))
    return {row["claim"]: row for row in rows if row["corpus"] == corpus}


@pytest.mark.parametrize(
    ("c50", "verdict"), [(45, "holds"), (49.9, "not significant"), (55, "reversed")]
)
def test_being_best_is_decided_by_the_closest_rival(c50, verdict):
    found = judge(run(*extractors(svm=50, c45=40, c50=c50, lead=30)))
    assert found.keys() == {"svm_best", "svm_significant_30"}
    for row in found.values():
        assert (row["verdict"], row["labels"]) == (verdict, "derived")
        assert row["effect"] == pytest.approx(50 - c50)


def test_a_reversal_is_corrected_for_the_comparisons_but_a_win_is_not():
    clear = {name: Effect(5, 4, 6, 1e-9) for name in "ab"}
    assert all_positive(clear | {"c": Effect(1, 0.1, 2, 0.04)}).verdict == "holds"
    unclear = {name: Effect(1, -1, 3, 0.5) for name in "ab"}
    assert all_positive(unclear | {"c": Effect(-1, -2, -0.1, 0.04)}).verdict == "not significant"


@pytest.mark.parametrize(
    ("cubist", "noise", "verdict"),
    [(0.401, 0.005, "holds"), (0.4, 0.1, "not significant"), (0.42, 0.005, "reversed")],
)
def test_a_tie_needs_evidence(cubist, noise, verdict):
    results = run(cell("lm", 0.4, "muse_pos", noise=noise), cell("cubist", cubist, "muse_pos"))
    assert judge(results)["lm_ties_cubist"]["verdict"] == verdict


@pytest.mark.parametrize(
    ("accuracy", "verdict"),
    [
        (lambda train, test: 50 + 8 * (train == test), "holds"),
        (lambda train, test: 50 + 20 * (test == "a"), "not significant"),
        (lambda train, test: 50 + 3 * (train == test) + 10 * (train == "a"), "reversed"),
    ],
)
def test_the_own_genre_must_beat_every_other(accuracy, verdict):
    found = judge(run(), accuracies={("news", "30"): draws(accuracy)})
    assert found["own_genre_best"]["verdict"] == verdict


@pytest.mark.parametrize(("gain", "verdict"), [(9, "holds"), (0, "not significant")])
def test_position_must_work_in_every_genre(gain, verdict):
    records = [
        {"genre": genre, "document": f"d{n}", "accuracy": 30 + by + n % 5 - 2, "chance": 30}
        for genre, by in (("a", 20), ("b", gain))
        for n in range(20)
    ]
    row = judge(run(), positions={"news": records})["position_effective"]
    assert (row["verdict"], row["effect"]) == (verdict, pytest.approx(gain))


EIGHT, OTHERS = PAPERS.published.dlikman.dropped, [f"F{n}" for n in range(39)]


@pytest.mark.parametrize(
    ("dropped", "verdict"),
    [(EIGHT, "holds"), (EIGHT + OTHERS, "not significant"), (OTHERS, "reversed")],
)
def test_aic_must_drop_the_eight_more_than_the_rest(dropped, verdict):
    path = [{"feature": name} for name in dropped]
    selection = {"features": EIGHT + OTHERS, "aliased": [], "path": path}
    assert judge(run(), selections={"news": selection})["aic_drops_eight"]["verdict"] == verdict


def test_a_test_set_is_ranked_against_its_training_corpus():
    slopes = {"news": 0.02, "held": -0.02, "other": -0.1}
    cells = [
        cell(method, 0.4 + slope * at, "muse", corpus=corpus)
        for corpus, slope in slopes.items()
        for at, method in enumerate(["lm", "cart", "ga", "muse"])
    ]
    results = run(
        *cells, corpora=[Corpus("news"), Corpus("held", train_on="news"), Corpus("other")]
    )
    row = judge(results, "held")["ranking_carries"]
    assert (row["verdict"], row["effect"]) == ("reversed", -1)


def test_claims_that_a_run_cannot_test_are_left_out():
    results = run(*extractors(svm=50, lead=30), cell("lm", 0.4, "muse"))
    assert not judge(results, accuracies={("news", "30"): draws(lambda *_: 50, ["only"])})


def test_every_claim_has_its_rule_in_words():
    assert {claim.test.kind for claim in PAPERS.claims} == RULES.keys()


def test_the_published_averages_follow_from_the_genres():
    paper = PAPERS.published.hirao
    for genres in paper.accuracy.values():
        for at, average in enumerate(genres["all"]):
            total = sum(genres[genre][at] * size.documents for genre, size in paper.sizes.items())
            assert total / 180 == pytest.approx(average, abs=0.35)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("margin: 0.007", "margn: 0.007", "margn"),
        ("rivals: [[cart,", "rivals: [[kart,", "unknown method 'kart'"),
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
