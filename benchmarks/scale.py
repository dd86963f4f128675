"""The workflow's stages on a news corpus and on one ten times its size, with no text repeated."""

import json
import os
import subprocess
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.harness import SENTPICK, Timing
from benchmarks.inputs import Inputs
from benchmarks.tables import markdown
from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.text.splitting import split

TRAINING_SIZES = (250, 2500)
N_ROWS = 14
# With a fixed split, one rate and one feature set, each method trains once in each study.
CONFIG = {
    "corpora": [{"path": "corpus.jsonl"}],
    "hirao": {"rates": [30]},
    "dlikman": {"features": ["muse_pos"]},
}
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


def table(inputs: Inputs) -> Iterator[str]:
    """Each stage's CPU seconds in all and the peak of its largest job, the costliest first."""
    articles, header, runs = inputs.news(), ["Stage"], []
    for size in map(inputs.size, TRAINING_SIZES):
        n_test = max(10, size // 10)
        if len(articles) < size + n_test:
            raise InputError(f"{inputs.news_path}: scale needs {size + n_test:,} articles")
        n_sentences = sum(len(split(article.text, "en")) for article in articles[:size])
        header.append(f"{size:,} articles, {n_sentences:,} sentences")
        runs.append(_run_workflow(articles[: size + n_test], size, inputs))
    stages = sorted(runs[-1], key=lambda stage: -_total(runs[-1][stage]).seconds)
    groups = {"All jobs": stages} | {stage: [stage] for stage in stages[:N_ROWS]}
    groups[f"The {len(stages[N_ROWS:])} others together"] = stages[N_ROWS:]
    return markdown(
        header,
        (
            [name, *(_total([job for stage in group for job in run[stage]]) for run in runs)]
            for name, group in groups.items()
        ),
    )


def _total(jobs: Sequence[Timing]) -> Timing:
    return Timing(sum(job.seconds for job in jobs), max((job.peak_mb for job in jobs), default=0))


def _run_workflow(
    articles: Sequence[Document], n_training: int, inputs: Inputs
) -> dict[str, list[Timing]]:
    """The use of each job, by its stage."""
    folder = Path(str(n_training))
    (inputs.scratch / folder).mkdir()
    records = (
        {"text": a.text, "summaries": a.summaries, "split": "train" if n < n_training else "test"}
        for n, a in enumerate(articles)
    )
    inputs.write_lines(f"{folder}/corpus.jsonl", records)
    inputs.write_text(f"{folder}/config.yaml", json.dumps(CONFIG))
    inputs.write_text(f"{folder}/sitecustomize.py", _NOTE_USE)
    folder = inputs.scratch / folder
    paths = filter(None, [str(folder), os.environ.get("PYTHONPATH")])
    subprocess.run(
        [*SENTPICK, "run", "--configfile", "config.yaml", *inputs.snakemake],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
        stdout=subprocess.DEVNULL,
        check=True,
    )
    jobs = defaultdict(list)
    logs = folder / "results/default/logs"
    for path in logs.rglob("*.use"):
        rule, *cell = path.relative_to(logs).as_posix().removesuffix(".log.use").split("/")
        stage = f"`{rule}`, {cell[2]}" if rule == "train_model" else f"`{rule}`"
        jobs[stage].append(Timing(*map(float, path.read_bytes().split())))
    return jobs
