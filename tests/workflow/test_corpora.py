"""The workflow on a user's corpus, on the papers' layouts, and on a download."""

import hashlib
import importlib.util
import json

import pytest

from tests import invented
from tests.invented import records, write
from tests.workflow.project import only_labels

LM_ROWS = "lm", "lm_redundancy"


def without(field, corpus):
    return [{key: value for key, value in record.items() if key != field} for record in corpus]


@pytest.mark.parametrize(
    ("corpus", "rate"),
    [
        pytest.param(without("summaries", only_labels(records(8), "30")), "30", id="labels"),
        pytest.param(without("labels", records(8)), "10", id="summaries"),
        pytest.param(without("labels", records(8, "ja")), "10", id="japanese"),
    ],
)
def test_three_lines_run_both_studies_on_a_corpus_alone(project, corpus, rate):
    project.configure(hirao={"methods": ["svm"], "rates": [10]})
    project.write_corpus("my corpus 資料.jsonl", corpus)
    write(project.folder / "three.yaml", "run: mine\ncorpora:\n  - path: my corpus 資料.jsonl\n")
    project.run("three.yaml")
    assert project.results.name == "mine"
    name = "my_corpus_資料"
    assert project.cells() == {
        ("hirao", name, "svm", rate),
        *(("dlikman", name, m, "muse_pos") for m in LM_ROWS),
    }
    scores = {row["metric"]: float(row["value"]) for row in project.rows() if row["genre"] == "all"}
    assert scores["accuracy"] > 0
    assert scores["rouge1_f"] > 0.3


def test_copies_of_a_document_share_a_fold(project):
    corpus = records(8)
    project.write_corpus(
        "a.jsonl", corpus + [r | {"id": f"copy of {r['id']}"} for r in corpus[::-1]]
    )
    project.configure(corpora=[{"path": "a.jsonl"}], hirao={"folds": 4})
    project.run("results/default/corpora/a/folds/hirao.json")
    folds = json.loads((project.results / "corpora/a/folds/hirao.json").read_bytes())
    assert folds == folds[::-1]
    assert sorted(folds[:8]) == [0, 0, 1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize(
    ("settings", "corpus", "message"),
    [
        ({"hirao": {"fodls": 3}}, records(4), "config.hirao: unknown key: 'fodls'; did you mean"),
        ({"hirao": {"folds": 5}}, records(4), "a: 4 distinct documents are too few for 5 folds"),
        ({}, [*records(2), {"summaries": ["No text."]}], "a.jsonl: line 3"),
    ],
)
def test_bad_input_is_named_before_any_job(project, settings, corpus, message):
    project.write_corpus("a.jsonl", corpus)
    project.configure(corpora=[{"path": "a.jsonl"}], **settings)
    output = project.run(status=2)
    assert message in output
    assert "Traceback" not in output
    assert not (project.folder / "results").exists()


def test_the_tsc_config(project):
    invented.write_tsc(project.folder / "my tsc", 8)
    project.configure(hirao={"methods": ["svm"]})
    project.run("config/tsc.yaml", "--config", "data=my tsc")
    assert project.cells() == {("hirao", "tsc", "svm", rate) for rate in ("10", "30", "50")}
    assert any(row["published"] for row in project.rows("hirao_table2.tsv"))


def test_the_duc_config(project, tmp_path):
    data = project.folder / "duc"
    invented.write_duc2002(data / "duc2002", 6)
    invented.write_duc2007(data / "duc2007", 4)
    invented.write_multiling(data / "multiling2013", 4)
    analysis = "analyser=builtin"
    if importlib.util.find_spec("stanza"):
        from tests.tiny_stanza import build

        build(tmp_path / "stanza")
        analysis = f"stanza_models={tmp_path / 'stanza'}"
    project.run("config/duc.yaml", "--config", "data=duc", analysis)
    corpora = ("duc2002", "duc2007", "multiling2013")
    assert project.cells() == {("dlikman", c, m, "muse_pos") for c in corpora for m in LM_ROWS}
    assert any(row["published"] for row in project.rows("dlikman_table2.tsv"))
    assert not (project.results / "models" / "multiling2013").exists()


def test_an_open_corpus_comes_from_the_mirror_and_must_match_its_checksum(project, tmp_path):
    story = {
        "metadata": {"passage_id": "1"},
        "document": "The ferry sank. Nobody was aboard.",
        "questions": [{"responses": [{"response_text": "An empty ferry sank."}]}],
    }
    name, text = "owner/repository/commit/stories.jsonl", json.dumps(story) + "\n"
    checksum = hashlib.sha256(text.encode()).hexdigest()
    write(project.clone / "src/sentpick/data/squality.sha256", f"{checksum}  {name}\n")
    project.configure(corpora=[{"name": "squality"}])
    target = "results/default/corpora/squality/documents.jsonl"
    mirror = {"SENTPICK_MIRROR": str(tmp_path / "a mirror")}

    write(tmp_path / "a mirror" / name, text[:-9])
    assert "wrong checksum" in project.run(target, environment=mirror, status=1)
    write(tmp_path / "a mirror" / name, text)
    assert project.executed(target, environment=mirror) == {"squality", "read_corpus/squality"}
    assert "Nobody was aboard." in (project.folder / target).read_text("utf-8")
    assert project.planned(target, "--config", f"mirror={tmp_path / 'another'}") == set()
