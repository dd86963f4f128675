"""Reads a cell's models; writes each document's ranking by the model that never saw it."""

from sentpick.core.examples import Task
from sentpick.models.model import Model
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.files.predictions import write_predictions
from sentpick.workflow.job import current_job
from sentpick.workflow.validation import predict

with current_job() as job:
    loaded = load_examples(job.input, Task(**job.settings["task"]))
    predictions = predict(map(Model.load, job.input["models"]), job.input, loaded)
    if (ties := job.settings["ties"]) != "position":
        budgets = {entry.id: example.budget for entry, example in zip(*loaded[1:], strict=True)}
        predictions = [p.with_ties(ties, budgets[p.id], job.settings["seed"]) for p in predictions]
    write_predictions(job.output["predictions"], predictions)
