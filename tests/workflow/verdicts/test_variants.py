import pytest

from sentpick.workflow.report.canvas import save_figure
from sentpick.workflow.report.figures import specification_curves
from sentpick.workflow.sensitivity import Sensitivity
from sentpick.workflow.verdicts.variants import agreement_table, variant_verdicts
from tests.workflow.report.made_up import PAPERS, cell, planned, run

CART = {"ties=position,ga=stopped": 0.45, "ties=random,ga=stopped": 0.3, "ties=random,ga=late": 0.3}


@pytest.fixture(scope="module")
def verdicts():
    results = run(
        cell("lm", 0.4, "muse_pos"), *(cell("cart", m, "muse_pos") for m in CART.values())
    )
    variants = {name: {"scores": [0, at]} for at, name in enumerate(CART, 1)}
    about = results.run | {"scores": results.run["scores"][:2]}
    return variant_verdicts(results, [{"study": "dlikman", "run": about, "variants": variants}])


def test_each_variant_is_judged_on_its_own_scores(verdicts):
    assert list(verdicts.variant) == list(CART)
    assert list(verdicts.verdict) == ["reversed", "holds", "holds"]
    assert list(verdicts.effect) == pytest.approx([-0.05, 0.1, 0.1])


def test_agreement_is_with_the_main_analysis_and_not_the_majority(verdicts):
    (row,) = agreement_table(verdicts).rows.itertuples()
    assert (row.verdict, row.agreement, row.variants, row.holds) == ("reversed", 1 / 3, 3, 2)
    assert agreement_table(verdicts[:0]).panels == []


@pytest.mark.parametrize(
    ("name", "text"), [("lm_beats_cart", "ties: random"), ("svm_best", "nothing")]
)
def test_a_curve_names_the_choices(tmp_path, verdicts, name, text):
    (claim,) = (claim for claim in PAPERS.claims if claim.name == name)
    save_figure(tmp_path / "curve", list(specification_curves(PAPERS, claim, verdicts)), False)
    assert text in (tmp_path / "curve.svg").read_text("utf-8")


def test_each_variant_finds_its_files_in_the_jobs_inputs():
    reporting = planned(corpora=[{"name": "gum"}])
    sensitivity = Sensitivity(reporting.plan)
    files, settings = reporting.variants(sensitivity)
    assert len(files["scores"]) == len(set(files["scores"]))
    for study in settings["studies"]:
        for variant in sensitivity.variants(study["study"]):
            found = [files["scores"][at] for at in study["variants"][variant.name]["scores"]]
            assert found == [path for _, path in sensitivity.scores(study["study"], variant)]
