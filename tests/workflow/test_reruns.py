"""Each change reruns exactly its own jobs, and ends with the tables of a run from nothing."""

import pytest

from tests.invented import records, write
from tests.workflow.project import documented_blocks, jobs_of

REPORT = {"write_report"}
TABLES = {"tabulate_scores", "tabulate_studies", "judge_claims", "draw_figures"} | REPORT
SVM = jobs_of("a/hirao/svm/30") | {"cross_genres/a/30"}
# Stepwise selection, redundancy control and the report's samples go with LM on every feature.
LM_ON_POS = jobs_of("a/dlikman/lm/muse_pos", "a/dlikman/lm_aic/muse_pos") | {
    "select_features/a",
    "control_redundancy/a/dlikman/lm/muse_pos.redundancy",
    "score_documents/a/dlikman/lm/muse_pos.redundancy",
    "pick_samples/a",
}


@pytest.fixture
def rerun(small, tmp_path_factory):
    def rerun():
        before = small.tables()
        jobs = small.executed()
        fresh = small.without_results(tmp_path_factory.mktemp("fresh") / "project")
        fresh.run()
        assert small.tables() == fresh.tables() != before
        return jobs

    return rerun


def test_comments_docs_and_time_stamps_of_code(small):
    for path in [*small.clone.glob("src/**/*.py"), *small.clone.glob("scripts/*.py")]:
        small.append(path, '\n\n# A comment.\n"""A docstring."""\n')
    write(small.clone / "docs" / "workflow.md", "Other words.\n")
    assert "Nothing to be done" in small.run()


def test_the_pos_features(small, rerun):
    small.append("src/sentpick/features/pos.py", '_PENN_CLASSES["DT"] = 2\n')
    assert rerun() == {"extract_features/a/pos/1-of-1"} | LM_ON_POS | TABLES


def test_a_learner_and_the_settings_of_another(small, rerun):
    small.append("src/sentpick/learners/lm.py", "LEARNER._choose_columns = lambda *_: [0]\n")
    expected = LM_ON_POS | jobs_of("a/dlikman/lm/muse") | TABLES
    assert small.planned() == expected
    small.configure(settings={"svm": {"C": 10}})
    assert rerun() == expected | SVM


def test_a_data_table(small):
    small.append("src/sentpick/data/noun_depth_ja.tsv", "3\t架空\n")
    expected = {"extract_features/a/hirao/1-of-1"} | SVM
    assert small.planned() == expected | TABLES


def test_a_rate_a_method_and_a_corpus_added_and_then_that_corpus_edited(small, rerun):
    small.configure(hirao={"rates": [10]})
    expected = jobs_of("a/hirao/lead/10", "a/hirao/svm/10") | TABLES
    expected |= {"cross_genres/a/10", "count_sentences/a"}
    assert small.planned() == expected

    small.configure(dlikman={"methods": ["lm", "lead"]})
    expected |= jobs_of("a/dlikman/lead/default") | {"pick_samples/a"}
    assert small.planned() == expected

    small.write_corpus("b.jsonl", records(6, seed=1))
    small.configure(corpora=[{"path": "a.jsonl"}, {"path": "b.jsonl", "studies": ["dlikman"]}])
    of_b = {
        "read_corpus/b",
        "assign_folds/b/dlikman",
        "parse_documents/b/1-of-1",
        *(f"extract_features/b/{name}/1-of-1" for name in ("outline", "gold", "muse", "pos")),
        *jobs_of("b/dlikman/lead/default", "b/dlikman/lm/muse"),
        *(job.replace("/a", "/b") for job in LM_ON_POS),
    }
    assert small.executed() == expected | of_b

    small.write_corpus("b.jsonl", records(7, seed=2))
    assert rerun() == of_b | TABLES


def test_the_reports_template(small):
    template = small.clone / "src/sentpick/workflow/report/templates/report_page.html.jinja"
    write(template, template.read_text("utf-8").replace("</body>", "<p>A new line.</p></body>"))
    before = small.tables()
    assert small.executed() == REPORT
    assert "A new line." in (small.results / "report.html").read_text("utf-8")
    assert small.tables() == before


def test_adding_a_feature_as_the_docs_say(small):
    module, config, _command = documented_blocks("A feature")
    write(small.clone / module.partition("\n")[0].removeprefix("# "), module)
    write(small.folder / "digits.yaml", config)
    before = small.rows()

    jobs = small.executed("digits.yaml") - TABLES
    assert jobs == {"extract_features/a/digits/1-of-1"} | jobs_of("a/dlikman/lm/with_digits")
    assert all(row in small.rows() for row in before if row["features"] == "muse_pos")
    (row,) = (row for row in small.rows("dlikman_tests.tsv") if row["features"] == "with_digits")
    previous, new = (
        float(row["value"])
        for features in ("muse_pos", "with_digits")
        for row in small.rows()
        if (row["method"], row["features"], row["genre"]) == ("lm", features, "all")
        and row["metric"] == "rouge1_f"
    )
    assert float(row["difference"]) == pytest.approx(new - previous, abs=1e-3) != 0
    assert 0 < float(row["p"]) < 1
