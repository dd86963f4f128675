import csv
import json
from pathlib import Path

import pytest

import sentpick
from sentpick import InputError
from sentpick.api import train as training
from sentpick.api.comparison import Comparison
from sentpick.api.model_files import shipped_model
from sentpick.core.examples import Task
from sentpick.core.folds import Entry
from sentpick.models.model import Model
from tests.api.cases import HARBOUR, LEAD, write_jsonl
from tests.invented import records, write


def without(key, documents):
    return [{k: v for k, v in document.items() if k != key} for document in documents]


def test_a_csv_trains_a_model_that_beats_lead_on_new_documents(cli):
    with Path("mine.csv").open("w", newline="") as file:
        rows = [(" ".join(r["sentences"]), r["summaries"][0]) for r in records(20)]
        csv.writer(file).writerows([("text", "summary"), *rows])
    result = cli("train", "mine.csv", "--out", "a.model", "--method", "lm", "--features", "muse")
    assert (result.status, result.err) == (0, "sentpick: wrote a.model\n")
    assert "this model is better than Lead" in result.out and "the shipped model" in result.out
    assert sorted(path.name for path in Path().iterdir()) == ["a.model", "mine.csv"]
    assert len(Model.load("a.model").digests) == 20

    other = write_jsonl("other.jsonl", records(20, seed=1))
    (report,) = cli("evaluate", other, "--model", "a.model", "--format", "json").records
    gain = report["gains"]["lead"]["rouge1_f"]
    assert 0 < gain["ci_low"] < gain["value"] < gain["ci_high"]
    assert (report["n_documents"], report["notes"]) == (20, [])
    assert report["signature"].startswith("rouge-1.5.5|language:en")


@pytest.mark.parametrize(
    ("method", "missing", "options", "task"),
    [
        ("coverage", "", {}, Task()),
        ("coverage", "summaries", {}, Task("10")),
        ("coverage", "", {"labels": "30"}, Task("30")),
        ("c45", "", {}, Task("10")),
        ("c45", "labels", {}, Task("30", derived=True)),
        ("svm", "", {"rate": 50}, Task("50")),
        ("svm", "", {"rate": 20}, Task("20", derived=True)),
        ("lm", "summaries", {}, Task()),
        ("lm", "", {"labels": "50"}, Task()),
        ("lm", "", {"words": 30}, Task(words=30)),
    ],
)
def test_the_task_follows_the_method_and_the_corpus(method, missing, options, task, tmp_path):
    trained = sentpick.train(without(missing, records(2)), method=method, **options)
    assert trained.model.recipe.task == task
    assert ("accuracy" in trained.held_out.scores["lead"]) == bool(task.labels)
    trained.save(tmp_path / "a.model")
    loaded = sentpick.load(tmp_path / "a.model")
    assert loaded.summarize(HARBOUR, words=50) == trained.summarize(HARBOUR, words=50)


def test_a_model_keeps_the_language_of_its_corpus():
    assert sentpick.train(records(2, "ja"), method="lead").model.recipe.language == "ja"
    german = sentpick.train(records(2), method="lm", language="DE")
    assert german.summarize("Es regnet.").language == "de"
    assert list(german.held_out.scores) == ["model", "lead", "shipped"]


def test_no_document_is_scored_by_a_model_that_saw_it_or_its_copy(monkeypatch):
    originals = records(6)
    copies = [
        r | {"id": r["id"] + "b", "sentences": [s.upper() for s in r["sentences"]]}
        for r in originals
    ]
    add, scored = Comparison.add, []

    def spy(comparison, documents, models):
        documents = list(documents)
        scored.extend(Entry.of(one).digest in models["model"].digests for one in documents)
        add(comparison, documents, models)

    monkeypatch.setattr(Comparison, "add", spy)
    sentpick.train(originals + copies, method="lm", features="muse")
    assert scored == [False] * 12


def test_coverage_starts_from_the_shipped_model_unless_that_would_leak(monkeypatch):
    shipped, documents = shipped_model("en"), records(2)
    before = sentpick.summarize(HARBOUR)
    trained = sentpick.train(documents)
    assert trained.model.digests > shipped.digests
    assert sentpick.summarize(HARBOUR) == before
    assert len(sentpick.train(documents, from_scratch=True).model.digests) == 2

    monkeypatch.setattr(training, "shipped_model", lambda language: trained.model)
    again = sentpick.train(documents)
    assert len(again.model.digests) == 2
    assert "trained on 2 of the corpus's 2 documents" in again.held_out.notes[0]


def test_evaluate_says_which_documents_the_model_has_seen():
    trained = sentpick.train(records(3), method="lead")
    mixed, all_seen = (sentpick.evaluate(records(n), model=trained) for n in (5, 3))
    assert mixed.n_documents == 2 and "trained on 3 of 5 documents" in str(mixed)
    assert all_seen.n_documents == 3 and "trained on all" in str(all_seen)


def test_one_document_trains_without_a_score(cli):
    write(Path("texts/a.txt"), "The ferry is late.")
    write(Path("abstracts/a.txt"), "It is late.")
    result = cli(
        "train", "texts", "--summaries", "abstracts", "--out", "a.model", "--method", "svm"
    )
    assert (result.status, result.out) == (0, "")
    assert "no held-out score" in result.err
    assert all(line.startswith("sentpick: ") for line in result.err.splitlines())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--out", "./a.jsonl"], "exists and is not a sentpick model"),
        (["--out", "."], "is a folder"),
        (["--out", "none/a.model"], "cannot write the model"),
        (["--method", "bert"], "invalid choice"),
        (["--features", "pos"], "has its own features"),
        (["--labels", "5"], "no label set '5'; it has '10', '30', '50'"),
        (["--rate", "100"], "from 1 to 99"),
        (["--method", "lm", "--rate", "20"], "takes no rate"),
        (["--method", "svm", "--words", "20"], "takes no number of words"),
        (["--layout", "blogs"], "unknown layout"),
        (["--seed", "-1"], "seed should be"),
    ],
)
def test_train_refuses_before_it_trains(cli, monkeypatch, options, message):
    monkeypatch.setattr(Model, "fit", None)
    corpus = write_jsonl("a.jsonl", records(2))
    assert message in cli("train", corpus, "--out", "a.model", *options).refusal
    assert list(Path().iterdir()) == [corpus]
    assert list(map(json.loads, corpus.read_bytes().splitlines())) == records(2)


@pytest.mark.parametrize(
    ("documents", "message"),
    [
        ([], "empty"),
        (records(1)[0], "a list"),
        (["Only a text."], "document-1: no summary and no labels"),
        (records(2) + records(1, "ja"), "split the corpus by language"),
        ([sentpick.Document("a", "Text.", summaries=[" "])], "blank summary"),
    ],
)
def test_bad_documents_are_refused(documents, message):
    with pytest.raises(InputError, match=message):
        sentpick.train(documents)


def test_evaluate_refuses_a_model_for_another_language():
    with pytest.raises(InputError, match="'ja' but the model is for 'en'"):
        sentpick.evaluate(records(2, "ja"), model=LEAD)
