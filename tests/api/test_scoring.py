"""What `train` and `evaluate` score: splits, other systems, and whole sentences."""

from statistics import mean

import pandas as pd
import pytest

import sentpick
from sentpick import InputError
from sentpick.core.folds import Entry
from sentpick.evaluation.rouge import Rouge
from sentpick.models.model import Model
from tests.api.cases import LEAD, write_jsonl
from tests.invented import records

SPLITS = ["train"] * 5 + ["validation"] * 2 + ["test"] * 3
SPLIT = [record | {"split": split} for record, split in zip(records(10), SPLITS, strict=True)]


def rouge(summaries, documents, limit=None):
    scores = [
        Rouge(limit=limit).score(str(summary).split(), map(str.split, document["summaries"]))
        for summary, document in zip(summaries, documents, strict=True)
    ]
    return pytest.approx([mean(score[n].f for score in scores) for n in (0, 1)])


def values(assessment, system, prefix="whole_"):
    return [assessment.scores[system][f"{prefix}rouge{n}_f"].value for n in (1, 2)]


def digests(rows):
    return {Entry.of(sentpick.Document("", " ".join(row["sentences"]))).digest for row in rows}


def test_a_fixed_split_fits_once_and_never_on_what_is_tested(monkeypatch):
    fits, fit = [], Model.fit
    monkeypatch.setattr(Model, "fit", lambda *arguments: fits.append(1) or fit(*arguments))
    leaked = SPLIT[-1] | {"id": "copy", "split": "train"}
    trained = sentpick.train([*SPLIT, leaked], method="lm", features="muse")
    assert (fits, trained.model.digests) == ([1], digests(SPLIT[:5]))
    assert (trained.held_out.split, trained.held_out.n_documents) == ("test", 3)
    assert "5 documents of the train split, and scored on the test split" in str(trained.held_out)
    assert (
        trained.held_out.scores["model"] == sentpick.evaluate(SPLIT, model=trained).scores["model"]
    )


def test_another_split_can_be_scored():
    assert sentpick.train(SPLIT, method="lead", split="validation").held_out.n_documents == 2
    assert sentpick.evaluate(SPLIT[:7], model=LEAD).split == "validation"
    with pytest.raises(InputError, match="no split 'test'; it has train, validation"):
        sentpick.evaluate(SPLIT[:7], split="test")
    with pytest.raises(InputError, match=r"no document has the split 'train'.*--column split="):
        sentpick.train(SPLIT[5:])
    assert sentpick.train(SPLIT[5:], method="lead", columns={"split": ""}).held_out.split is None


def test_whole_sentence_scores_are_those_of_summarize():
    rows = [
        {"text": " ".join(r["sentences"] + r["sentences"][:3]), "summaries": r["summaries"]}
        for r in records(4)
    ]
    found = sentpick.evaluate(rows, words=30)
    assert values(found, "model") == rouge(sentpick.summarize_many(rows, words=30), rows, 30)
    assert values(found, "lead", "") == rouge([row["text"] for row in rows], rows, 30)
    assert "Whole sentences" in str(found) and "Last sentence cut" in str(found)


def test_a_number_of_sentences_gives_the_margin_over_lead_3(cli):
    rows = records(4)
    found = sentpick.evaluate(rows, sentences=3)
    assert values(found, "lead") == rouge([" ".join(row["sentences"][:3]) for row in rows], rows)
    assert values(found, "model") == rouge(sentpick.summarize_many(rows, sentences=3), rows)
    assert values(found, "model", "") == values(found, "model")
    out = cli("evaluate", write_jsonl("a.jsonl", rows), "--sentences", 3).out
    assert "summaries of 3 sentences" in out and "cut" not in out


def test_texts_are_scored_as_they_are_merged_and_can_be_trained_on():
    rows = [
        {"texts": [" ".join(r["sentences"][at::2]) for at in (0, 1)], "summaries": r["summaries"]}
        for r in records(3)
    ]
    merged = [sentpick.merge(row["texts"], words=30) for row in rows]
    assert values(sentpick.evaluate(rows, words=30), "model", "") == rouge(merged, rows, 30)
    assert sentpick.train(rows, method="lm", features="muse").held_out.n_documents == 3


def test_other_systems_are_scored_on_the_documents_that_they_summarize(cli):
    rows = records(4)
    written = {row["id"]: row["sentences"][-1] for row in rows[:3]} | {rows[2]["id"]: ""}
    table = pd.DataFrame({"id": list(written), "summary": written.values()})
    table.to_csv("last.csv", index=False)
    found = sentpick.evaluate(rows, systems={"dict": written, "frame": table, "file": "last.csv"})
    assert found.n_documents == 3 and "1 of 4 documents lack a system's summary" in str(found)
    for name in ("dict", "frame", "file"):
        assert values(found, name, "") == rouge(written.values(), rows[:3])
    command = ["evaluate", write_jsonl("a.jsonl", rows), "--system", "last.csv"]
    (report,) = cli(*command, "--format", "json").records
    assert report["gains"]["last"] == found.to_dict()["gains"]["file"]
    assert "scored by ROUGE" in cli(*command, "--labels", 10).refusal


def test_a_dataframe_and_a_file_with_their_own_columns_agree(cli):
    frame = pd.DataFrame(
        {"prose": " ".join(r["sentences"]), "gist": r["summaries"][0]} for r in records(3)
    )
    frame.to_csv("a.csv", index=False)
    columns = {"text": "prose", "summary": "gist"}
    options = ["--column", "text=prose", "--column", "summary=gist", "--format", "json"]
    (report,) = cli("evaluate", "a.csv", *options).records
    assert report["scores"] == sentpick.evaluate(frame, columns=columns).to_dict()["scores"]
    assert len(sentpick.train(frame, columns=columns, method="lead").model.digests) == 3


def test_a_system_may_be_a_series_or_a_lone_dataframe():
    corpus = [{"id": n, "text": "It rains. It is cold.", "summary": "It rains."} for n in (1, 2)]
    written = pd.Series({1: "It rains.", 2: None}, name="summary").rename_axis("id")
    for systems in (written, written.reset_index(), {"system": written}):
        assert sentpick.evaluate(corpus, systems=systems).scores["system"]["rouge1_f"].value == 0.5
