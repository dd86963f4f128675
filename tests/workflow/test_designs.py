"""Fixed splits, test sets, outside systems, queries, merging and variants, down to the scores."""

import pytest

from sentpick.evaluation.rouge import Rouge
from sentpick.models.model import Model
from sentpick.workflow.files.tsv import read_tsv
from tests.invented import records

SPLITS = ["train", "train", "test", "validation"] * 3
SVM, LM = "hirao/svm/30", "dlikman/lm/muse_pos"


def unlabelled(n, seed):
    return [{k: v for k, v in r.items() if k != "labels"} for r in records(n, seed=seed)]


def scores(project, *paths):
    """Make these files of scores, and read them."""
    project.run(*(f"results/default/{path}.tsv" for path in paths))
    return [read_tsv(project.results / f"{path}.tsv") for path in paths]


def ids(rows):
    return [row["document"] for row in rows]


def mean(rows, column):
    return sum(float(row[column]) for row in rows) / len(rows)


def test_a_fixed_split_and_a_test_set_in_both_studies(project):
    corpus = [r | {"split": split} for r, split in zip(unlabelled(12, 1), SPLITS, strict=True)]
    project.write_corpus("a.jsonl", corpus)
    project.write_corpus("b.jsonl", [*unlabelled(2, 2), unlabelled(12, 1)[4]])
    project.configure(
        corpora=[{"path": "a.jsonl"}, {"path": "b.jsonl", "train_on": "a"}], hirao={"rates": [30]}
    )
    found = scores(project, *(f"scores/{name}/{cell}" for name in "ab" for cell in (SVM, LM)))
    assert list(map(ids, found)) == [["en002", "en006", "en010"]] * 2 + [["en000", "en001"]] * 2
    models = sorted(project.results.glob("models/**/*.model"))
    assert [len(Model.load(path).digests) for path in models] == [SPLITS.count("train")] * 2


def test_an_outside_system_is_scored_on_the_documents_that_it_has(project):
    corpus = unlabelled(4, 0)
    project.write_corpus("a.jsonl", [{"paper": r.pop("id"), **r} for r in map(dict, corpus)])
    summary = "The council reopened the harbour."
    outputs = [{"paper": "en001", "summary": summary}, {"paper": "en003", "summary": ""}]
    project.write_corpus("bart.jsonl", outputs)
    entry = {"path": "a.jsonl", "columns": {"id": "paper"}, "systems": {"bart": "bart.jsonl"}}
    project.configure(corpora=[entry])
    (rows,) = scores(project, "scores/a/dlikman/bart/default")
    expected, _ = Rouge().score(summary.split(), map(str.split, corpus[1]["summaries"]))
    assert expected.f > 0
    assert {r["document"]: float(r["rouge1_f"]) for r in rows} == {"en001": expected.f, "en003": 0}

    project.write_corpus("bart.jsonl", outputs[:1])
    assert ids(*scores(project, "scores/a/dlikman/bart/default")) == ["en001"]


def test_a_variant_scores_as_a_run_with_those_settings_does(project):
    project.write_corpus("a.jsonl", unlabelled(8, 0))
    project.configure(
        corpora=[{"path": "a.jsonl"}],
        hirao={"methods": ["c45"], "rates": [10]},
        dlikman={"methods": ["ga"]},
    )
    cells = {"a/hirao/c45/10": "stopped", "a/dlikman/ga/muse_pos": "converged"}
    own = [f"scores/{cell}" for cell in cells]
    varied = [f"sensitivity/ignored-absent/scores/{c}/{end}/random" for c, end in cells.items()]
    *main, c45, ga = scores(project, *own, *varied)
    assert main[0] != c45
    assert (mean(main[1], "unconverged"), mean(ga, "unconverged")) == (1, 0)
    project.configure(
        target={"stop_words": "ignored", "length_penalty": "absent"},
        ties="random",
        settings={"ga": {"converge": True}},
    )
    assert scores(project, *own) == [c45, ga]


def test_queries_and_merging_have_their_baselines(project):
    asked = [
        r | {"id": f"{r['id']}-{at}", "query": r["sentences"][at], "labels": {"answer": [at]}}
        for r in records(4)
        for at in (7, 9)
    ]
    project.write_corpus("q.jsonl", asked)
    sources = [["The ferry sank. Gulls rose.", "Nobody drowned. The tide fell."]]
    merged = [{"texts": t, "summaries": ["The ferry sank. Nobody drowned."]} for t in sources]
    project.write_corpus("m.jsonl", merged)
    project.write_corpus("a.jsonl", unlabelled(4, 1))
    project.configure(
        corpora=[
            {"path": "q.jsonl", "studies": ["queries"], "words": 16},
            {"path": "m.jsonl", "studies": ["merging"]},
            {"path": "a.jsonl", "studies": []},
        ],
        pool=[{"corpus": "q"}, {"corpus": "a"}],
    )
    bm25, lead, firsts, ours = scores(
        project,
        *(f"scores/q/queries/{method}/default" for method in ("bm25", "lead")),
        *(f"scores/m/merging/{method}/merged" for method in ("lead", "coverage")),
    )
    assert mean(bm25, "whole_marked_kept") == 1 > mean(lead, "whole_marked_kept")
    assert mean(firsts, "whole_rouge2_f") == pytest.approx(1)
    assert 0 < mean(ours, "whole_words") <= 5
