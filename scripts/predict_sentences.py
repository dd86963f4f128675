"""Reads a cell's models; writes each document's ranking by the model that never saw it."""

from sentpick.core.examples import Task
from sentpick.core.storage import read_json, write_lines
from sentpick.models.model import Model
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.job import current_job

with current_job() as job:
    models = list(map(Model.load, job.input["models"]))
    folds = read_json(job.input["folds"]) if "folds" in job.input else None
    records = []
    for index, entry, example in zip(
        *load_examples(job.input, Task(**job.settings["task"])), strict=True
    ):
        fold = folds[index] if folds else 0
        if entry.digest not in models[fold].digests:  # two corpora may share a document
            scores, order, *_ = models[fold].ranker.rank(example)
            records.append(
                {"id": entry.id, "fold": fold, "scores": scores.tolist(), "order": order.tolist()}
            )
    write_lines(job.output["predictions"], records)
