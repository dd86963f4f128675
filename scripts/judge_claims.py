"""Reads per-document scores and the two experiments; writes a verdict a claim and corpus."""

from sentpick.report.claims import CLAIM_COLUMNS, claim_rows
from sentpick.report.experiments import Experiments
from sentpick.report.papers import Papers
from sentpick.report.results import Results
from sentpick.report.table import write_rows
from sentpick.workflow.job import current_job

with current_job() as job:
    results = Results.read(job.input["scores"], job.settings["run"])
    experiments = Experiments.read(job.input, job.settings["experiments"])
    rows = claim_rows(Papers(**job.settings["papers"]), results, experiments)
    write_rows(job.output["table"], CLAIM_COLUMNS, rows)
