"""Reads a cell's predictions; writes them reordered, so that a summary repeats itself less."""

from sentpick.core.examples import Task
from sentpick.core.selection import Ranking
from sentpick.workflow.experiments.redundancy import novel_order
from sentpick.workflow.experiments.terms import content_terms
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.files.predictions import read_predictions, write_predictions
from sentpick.workflow.files.scores import documents_to_score
from sentpick.workflow.job import current_job

with current_job() as job:
    predictions = read_predictions(job.input["predictions"])
    loaded = load_examples(job.input, Task(**job.settings["task"]))
    reordered = []
    for entry, example, parsed in documents_to_score(job.input, loaded, predictions):
        prediction, terms = predictions[entry.id], content_terms(parsed, parsed.passages)
        order = novel_order(prediction.ranking.scores, terms, example.budget)
        reordered.append(prediction._replace(ranking=Ranking.by_order(order, example.budget)))
    write_predictions(job.output["predictions"], reordered)
