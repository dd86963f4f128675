"""The default workflow on ACLSum and on a corpus ten times its size, stage by stage."""

import json
import os
import random
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from benchmarks.harness import Timing
from benchmarks.inputs import Run
from sentpick.core.document import Document
from sentpick.workflow.files.records import read_documents

FACTORS = (1, 10)
# Snakemake samples a job's memory, and misses the peak. So each job notes its own use.
_NOTE_USE = """\
import atexit, resource, sys
@atexit.register
def note():
    if sys.argv[-1].endswith(".log"):
        use = resource.getrusage(resource.RUSAGE_SELF)
        with open(sys.argv[-1] + ".use", "w") as file:
            print(use.ru_utime + use.ru_stime, use.ru_maxrss / 1024, file=file)
"""


def run(source: Run, scratch: Path) -> Iterator[tuple[str, Sequence[Timing]]]:
    """Each stage's total CPU seconds and the peak of its largest job, at each size."""
    documents = list(read_documents(source.root / "corpora/aclsum/documents.jsonl"))
    runs = [_run_workflow(documents, factor, scratch / f"times{factor}") for factor in FACTORS]
    for stage in sorted(runs[-1], key=lambda stage: -runs[-1][stage].seconds):
        yield stage, [stages[stage] for stages in runs]


def _run_workflow(documents: Sequence[Document], factor: int, folder: Path) -> dict[str, Timing]:
    folder.mkdir()
    lines = (json.dumps(record) + "\n" for record in _variants(documents, factor))
    (folder / "corpus.jsonl").write_text("".join(lines), encoding="utf-8")
    (folder / "config.yaml").write_text("corpora: [{path: corpus.jsonl}]\n", encoding="utf-8")
    (folder / "sitecustomize.py").write_text(_NOTE_USE, encoding="utf-8")
    command = [sys.executable, "-m", "sentpick", "run", "--configfile", "config.yaml", "--quiet"]
    environment = os.environ | {"PYTHONPATH": str(folder)}
    subprocess.run([*command, "all", "--cores", "all"], cwd=folder, env=environment, check=True)

    jobs = defaultdict(list)
    logs = folder / "results/default/logs"
    for path in logs.rglob("*.use"):
        rule, *cell = path.relative_to(logs).as_posix().removesuffix(".log.use").split("/")
        stage = f"`{rule}`, {cell[2]}" if rule == "train_model" else f"`{rule}`"
        jobs[stage].append(Timing(*map(float, path.read_bytes().split())))
    jobs["All jobs"] = [timing for own in jobs.values() for timing in own]
    return {
        stage: Timing(sum(t.seconds for t in own), max(t.peak_mb for t in own))
        for stage, own in jobs.items()
    }


def _variants(documents: Sequence[Document], factor: int) -> Iterator[dict[str, object]]:
    """In a copy, a third of the unmarked sentences come from other papers, so no two are alike."""
    generator = random.Random(0)
    spares = [sentence.text for document in documents for sentence in document.sentences]
    for copy in range(factor):
        for document in documents:
            marked = set(document.labels["human"])
            paragraphs = [
                [
                    generator.choice(spares)
                    if copy and index not in marked and generator.random() < 1 / 3
                    else sentence.text
                    for index, sentence in paragraph
                ]
                for _, paragraph in groupby(enumerate(document.sentences), lambda s: s[1].paragraph)
            ]
            fields = {
                name: vars(document)[name] for name in ("title", "genre", "summaries", "labels")
            }
            yield {"id": f"{document.id}-{copy}", "sentences": paragraphs, **fields}
