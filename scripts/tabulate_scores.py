"""Reads every main cell's per-document scores; writes scores.tsv."""

from sentpick.workflow.job import current_job
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.scores import SCORE_COLUMNS, score_rows
from sentpick.workflow.report.table import write_rows

with current_job() as job:
    results = Results.read(job.input["scores"], job.settings["run"])
    write_rows(job.output["table"], SCORE_COLUMNS, score_rows(results, job.settings["version"]))
