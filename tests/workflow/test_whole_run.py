import json

from sentpick.methods import CLASSIFIERS, REGRESSORS, WHOLE_METHODS
from tests.invented import records
from tests.workflow.project import EVERY_TARGET, only_labels


def test_every_method_is_scored(whole_run):
    assert whole_run.cells() == {
        *(("hirao", "a", m, rate) for m in WHOLE_METHODS + CLASSIFIERS for rate in ("10", "30")),
        *(("hirao", "a", "coverage_labels_only", rate) for rate in ("10", "30")),
        ("dlikman", "a", "lm_redundancy", "muse_pos"),
        *(("dlikman", "a", m, "") for m in WHOLE_METHODS),
        *(("dlikman", "a", m, "muse_pos") for m in REGRESSORS if m != "lm_aic"),
    }
    overall = [row for row in whole_run.rows() if row["genre"] == "all"]
    assert {row["n"] for row in overall} == {"16"}
    for table in ("aic.tsv", "genre.tsv", "effective_features.tsv"):
        assert whole_run.rows(table)
    assert "<table" in (whole_run.results / "report.html").read_text("utf-8")


def test_learning_beats_lead_where_there_is_something_to_learn(whole_run):
    scores = {
        (row["method"], row["rate"], row["metric"]): float(row["value"])
        for row in whole_run.rows()
        if row["genre"] == "all"
    }
    assert scores["svm", "30", "accuracy"] > scores["lead", "30", "accuracy"]


def test_a_second_run_has_nothing_to_do_even_in_another_place(whole_run, tmp_path):
    assert "Nothing to be done" in whole_run.copy(tmp_path / "moved").run(*EVERY_TARGET)


def test_cores_and_shards_change_no_byte(whole_run, tmp_path):
    again = whole_run.without_results(tmp_path / "again")
    again.configure(shards=3)
    again.run("--cores", "2", *EVERY_TARGET)
    assert again.tables() == whole_run.tables()
    assert again.files("models/**/*") == whole_run.files("models/**/*")


def test_no_model_sees_the_references_or_labels_of_its_test_documents(whole_run, tmp_path):
    project = whole_run.copy(tmp_path / "changed")
    (folds,) = set(project.files("corpora/a/folds/*.json").values())  # the studies split alike
    corpus = only_labels(records(16), "30")
    for record, fold in zip(corpus, json.loads(folds), strict=True):
        if fold == 0:
            marked = record["labels"]["30"]
            others = [i for i in range(len(record["sentences"])) if i not in marked][-len(marked) :]
            record["labels"] = {"30": others}
            record["summaries"] = [" ".join(record["sentences"][i] for i in others)]
    project.write_corpus("a.jsonl", corpus)

    before = project.files("models/**/*.model")
    project.run(*(f"results/default/models/{name.removeprefix('models/')}" for name in before))
    after = project.files("models/**/*.model")
    changed = {name for name in before if after[name] != before[name]}
    assert changed == {name for name in before if "fold1" in name and "/lead/" not in name}
