"""Reads a cell's predictions, or its summaries; writes a row of scores for each document."""

from sentpick.core.examples import Task
from sentpick.core.storage import read_lines
from sentpick.evaluation.scoring import Scorer
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.files.predictions import read_predictions
from sentpick.workflow.files.scores import documents_to_score, prediction_metrics, write_scores
from sentpick.workflow.job import current_job

with current_job() as job:
    scorer = Scorer(Task(**job.settings["task"]), job.settings["language"])
    loaded = load_examples(job.input, scorer.task)
    if "summaries" in job.input:
        texts = {record["id"]: record["summary"] for record in read_lines(job.input["summaries"])}
        scored = [
            (entry, scorer.score_text(parsed, texts[entry.id]) | {"budget": example.budget.limit})
            for entry, example, parsed in documents_to_score(job.input, loaded, texts)
        ]
    else:
        predictions = read_predictions(job.input["predictions"])
        scored = [
            (entry, prediction_metrics(scorer, example, predictions[entry.id], parsed))
            for entry, example, parsed in documents_to_score(job.input, loaded, predictions)
        ]
    write_scores(job.output["scores"], scorer, scored)
