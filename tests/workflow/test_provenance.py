"""Whether a result is current depends on contents, and on nothing outside `results/`."""

import json
import os
import random
import shutil

import pytest

from tests.invented import records, write
from tests.workflow.project import jobs_in, only_labels

NOTHING = "Nothing to be done"
DOCUMENTS = "results/default/corpora/a/documents.jsonl"
FOLDS = "results/default/corpora/a/folds/hirao.json"


def forget_and_shuffle_times(project):
    """Leave the project as a copy of `results/` that kept no times would."""
    shutil.rmtree(project.folder / ".snakemake")
    generator = random.Random(0)
    for path in sorted(project.folder.rglob("*")):
        os.utime(path, (0, generator.uniform(1e9, 1.5e9)))


def test_a_copy_of_the_results_is_current_until_a_setting_changes(small):
    forget_and_shuffle_times(small)
    assert NOTHING in small.run()

    forget_and_shuffle_times(small)
    before = (small.folder / FOLDS).read_bytes()
    assert "seed from 0 to 1" in small.run(FOLDS, "--config", "seed=1", "--dry-run")
    assert small.executed(FOLDS, "--config", "seed=1") == {"assign_folds/a/hirao"}
    assert (small.folder / FOLDS).read_bytes() != before


def test_a_corpus_replaced_by_one_of_the_same_size_and_time(small):
    corpus = small.folder / "a.jsonl"
    status, lines = corpus.stat(), corpus.read_bytes().splitlines(keepends=True)
    corpus.write_bytes(b"".join(reversed(lines)))
    os.utime(corpus, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert {"read_corpus/a", "write_report"} <= small.planned()


def test_what_was_made_from_an_earlier_version_of_a_file_is_remade_however_new_it_is(small):
    small.write_corpus("a.jsonl", only_labels(records(13), "30"))
    small.run(DOCUMENTS)
    forget_and_shuffle_times(small)
    for name in ("documents.jsonl", "entries.json"):
        os.utime(small.results / "corpora" / "a" / name, (0, 1))
    planned = small.planned()
    assert {"parse_documents/a/1-of-1", "write_report"} <= planned
    assert "read_corpus/a" not in planned


def test_a_result_that_was_altered_or_has_no_record_is_remade_unless_touched(small):
    write(small.results / "tables" / "claims.tsv", "edited\n")
    (small.results / "provenance" / "pick_samples" / "a.json").unlink()
    output = small.run("--dry-run")
    assert {"judge_claims", "pick_samples/a"} <= jobs_in(output)
    assert "claims.tsv was altered" in output
    assert "no record" in output

    small.run("--touch")
    assert NOTHING in small.run()
    assert (small.results / "tables" / "claims.tsv").read_text() == "edited\n"


def test_deleted_models_are_remade_only_when_their_settings_change(small):
    shutil.rmtree(small.results / "models")
    assert NOTHING in small.run()
    small.configure(settings={"svm": {"C": 10}})
    assert "score_documents/a/hirao/svm/30" in small.planned()


def test_a_library_that_only_another_requires(small, tmp_path):
    """matplotlib requires kiwisolver, which the project never imports."""
    write(tmp_path / "kiwisolver-99.dist-info" / "METADATA", "Name: kiwisolver\nVersion: 99\n")
    path = os.pathsep.join(map(str, [small.clone / "src", tmp_path]))
    output = small.run("--dry-run", environment={"PYTHONPATH": path})
    assert "draw_figures" in jobs_in(output)
    assert "parse_documents/a/1-of-1" not in jobs_in(output)
    assert 'to "99"' in output


def test_a_record_covers_every_module_that_its_job_loaded(whole_run):
    """A module that is loaded by name must be declared by the rule."""
    listings = whole_run.files("logs/**/*.modules")
    records = whole_run.files("provenance/**/*.json")
    assert len(listings) == len(records)
    for name, listing in listings.items():
        job = name.removeprefix("logs/").removesuffix(".log.modules")
        covered = json.loads(records[f"provenance/{job}.json"])["code"]
        assert set(listing.decode().split()) - set(covered) == set(), job


@pytest.mark.parametrize("layout", ["table", "folders"])
def test_any_character_in_a_corpus_path(project, layout):
    name = "{corpus} {a,b} }{ <results> $HOME `x` '\"\\ *?[1] %s\t"
    corpus = records(4)
    if layout == "table":
        path = f"./{name}/{name}.jsonl"
        project.write_corpus(path, corpus)
    else:
        path = name
        for number, record in enumerate(corpus):
            text = " ".join(record["sentences"])
            write(project.folder / name / "documents" / f"{{{number}}}.txt", text)
            write(project.folder / name / "summaries" / f"{{{number}}}.txt", text[:80])
    project.configure(corpora=[{"path": path, "name": "a"}])
    project.run(DOCUMENTS)
    assert len((project.folder / DOCUMENTS).read_text("utf-8").splitlines()) == 4
