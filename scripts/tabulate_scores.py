"""Reads every main cell's per-document scores; writes scores.tsv."""

from sentpick.report.results import Results
from sentpick.report.scores import SCORE_COLUMNS, score_rows
from sentpick.report.table import write_rows
from sentpick.workflow.job import current_job

with current_job() as job:
    results = Results.read(job.input["scores"], job.settings["run"])
    write_rows(job.output["table"], SCORE_COLUMNS, score_rows(results, job.settings["version"]))
