from dataclasses import replace
from xml.etree import ElementTree

import pytest
import yaml

from sentpick.workflow.files.tsv import read_tsv
from sentpick.workflow.report.claims import CLAIM_COLUMNS, claim_rows
from sentpick.workflow.report.experiments import Experiments
from sentpick.workflow.report.figures import write_figures
from sentpick.workflow.report.page import Page
from sentpick.workflow.report.provenance import public_settings
from sentpick.workflow.report.scores import SCORE_COLUMNS, score_rows
from sentpick.workflow.report.studies import study_tables
from sentpick.workflow.report.table import write_rows
from tests.workflow.report.made_up import CLAIMS_FILE, NEWS, PAPERS, cell, draws, extractors, run

MARKUP = "<script>$x^$"
GENRES = [MARKUP, "仏教\x01"]
EXPERIMENTS = Experiments(accuracies={("news", "30"): draws(lambda *_: 50, GENRES)})
CONFIG = yaml.safe_load(CLAIMS_FILE.with_name("config.yaml").read_bytes())


def render(folder, results, experiments, samples=None, **config):
    write_rows(folder / "scores.tsv", SCORE_COLUMNS, score_rows(results, "1"))
    write_rows(folder / "claims.tsv", CLAIM_COLUMNS, claim_rows(PAPERS, results, experiments))
    scores, claims = (read_tsv(folder / name) for name in ("scores.tsv", "claims.tsv"))
    figures = [folder / f"{name}.svg" for name in ("rouge1", "accuracy", "genres", "differences")]
    write_figures(figures, results.corpora, scores, [], experiments, ("lm", "muse_pos"))
    tables = study_tables(results, {}, PAPERS.published)
    settings = public_settings(CONFIG | config)
    parts = PAPERS, results, experiments, scores, claims, tables, figures, samples or {}
    return Page(settings, "1", *parts).render()


def test_a_users_text_stays_text_and_paths_stay_out(tmp_path):
    summary = {"method": "Lead", "score": 1.0, "sentences": [(1, MARKUP)]}
    sample = dict.fromkeys(["id", "title", "language"], MARKUP) | {"n_sentences": 1, "rate": None}
    sample |= {"metric": "rouge1_f", "reference": [MARKUP], "summaries": [summary]}
    corpora = [{"name": "news", "path": "private/news.jsonl"}]
    results = run(*extractors(svm=50, genres=GENRES))
    page = render(tmp_path, results, EXPERIMENTS, {"news": [sample]}, corpora=corpora)
    assert "<script" not in page
    assert '<li value="1">&lt;script&gt;$x^$</li>' in page
    assert "private" not in page
    texts = {
        text.strip() for text in ElementTree.parse(tmp_path / "genres.svg").getroot().itertext()
    }
    assert {MARKUP, "仏教"} <= texts


def test_the_page_and_its_figures_are_the_same_every_time(tmp_path):
    results = run(cell("lead", 0.3), cell("lm", 0.4, "muse_pos"))
    assert render(tmp_path, results, Experiments()) == render(tmp_path, results, Experiments())


@pytest.mark.parametrize("size", [1, 5])
def test_a_run_in_which_nothing_varies_holds_no_claim(tmp_path, size):
    cells = [cell(m, 50, rate="30", noise=0, n=size) for m in ("lead", "svm", "c45", "c50")]
    cells += [cell(m, 0, "muse_pos", noise=0, n=size) for m in ("lm", "cart", "ga")]
    page = render(tmp_path, run(*cells, cell("coverage", 0, noise=0, n=size)), Experiments())
    assert {row["verdict"] for row in read_tsv(tmp_path / "claims.tsv")} == {"not significant"}
    assert ">nan" not in page


def test_a_run_of_one_method_says_what_its_claims_need(tmp_path):
    results = run(cell("lead", 0.3), corpora=[replace(NEWS, rates={})])
    page = render(tmp_path, results, Experiments())
    assert page.count("Not tested:") == len(PAPERS.claims)
    assert 'id="hirao"' not in page
