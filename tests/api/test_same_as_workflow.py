"""A fold's model gives the same figures here as it did in a real run of the workflow."""

import csv
import json
import subprocess
import sys
from statistics import mean

import pytest

from tests.api.cases import write_jsonl
from tests.invented import records

CELLS = {"mine/hirao/svm/30": "accuracy", "mine/dlikman/coverage/default": "rouge1_f"}
CONFIG = {
    "run": "test",
    "corpora": [{"path": "mine.jsonl"}],
    "hirao": {"methods": ["svm"], "folds": 2},
    "dlikman": {"methods": ["coverage"], "folds": 2},
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    write_jsonl(folder / "mine.jsonl", records(8))
    (folder / "config.json").write_text(json.dumps(CONFIG))
    targets = [f"results/test/scores/{cell}.tsv" for cell in CELLS]
    command = ["-m", "sentpick", "run", "--cores", "2", "--configfile", "config.json", *targets]
    subprocess.run([sys.executable, *command], cwd=folder, check=True, timeout=600)
    return folder


@pytest.mark.parametrize(("cell", "metric"), CELLS.items())
def test_a_folds_model_scores_as_it_did(cli, folder, cell, metric):
    results, corpus = folder / "results" / "test", folder / "mine.jsonl"
    model = results / "models" / cell / "fold0.model"
    lines = (results / "predictions" / f"{cell}.jsonl").read_bytes().splitlines()
    predicted = {p["id"]: p["scores"] for p in map(json.loads, lines) if p["fold"] == 0}
    with (results / "scores" / f"{cell}.tsv").open() as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["document"] in predicted]

    (report,) = cli("evaluate", corpus, "--model", model, "--format", "json").records
    assert report["n_documents"] == len(rows) == 4
    expected = mean(float(row[metric]) for row in rows)
    assert report["scores"]["model"][metric]["value"] == pytest.approx(expected, rel=1e-5)

    for document in (record for record in records(8) if record["id"] in predicted):
        words = mean(len(summary.split()) for summary in document["summaries"])
        marked = len(document["labels"]["30"])
        budget = ["--sentences", marked] if metric == "accuracy" else ["--words", int(words + 0.5)]
        options = ["--model", model, "--format", "json", *budget]
        (record,) = cli("summarize", *options, stdin=json.dumps(document).encode()).records
        scores = [sentence["score"] for sentence in record["sentences"]]
        assert scores == pytest.approx(predicted[document["id"]], abs=1e-9)
