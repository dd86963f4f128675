"""Reads a corpus's labels; writes how many sentences and marks each document has at each rate."""

from sentpick.core.examples import Task
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.files.tsv import write_tsv
from sentpick.workflow.job import current_job

with current_job() as job:
    columns, rows = ["rate", "genre", "sentences", "marked"], []
    _, entries, examples = load_examples(job.input, Task(**job.settings["whole"]))
    for entry, example in zip(entries, examples, strict=True):
        for rate, task in job.settings["tasks"]:
            marks = Task(**task).example(example.tables)
            row = rate, entry.genre, len(example.target), int(marks.target.sum()) if marks else 0
            rows.append(dict(zip(columns, row, strict=True)))
    write_tsv(job.output["sizes"], columns, rows)
