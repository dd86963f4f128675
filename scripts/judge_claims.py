"""Reads per-document scores and the two experiments; writes a verdict a claim and corpus."""

from sentpick.workflow.job import current_job
from sentpick.workflow.report.claims import CLAIM_COLUMNS, claim_rows
from sentpick.workflow.report.experiments import Experiments
from sentpick.workflow.report.papers import Papers
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.table import write_rows

with current_job() as job:
    results = Results.read(job.input["scores"], job.settings["run"])
    experiments = Experiments.read(job.input, job.settings["experiments"])
    rows = claim_rows(Papers(**job.settings["papers"]), results, experiments)
    write_rows(job.output["table"], CLAIM_COLUMNS, rows)
