"""Reads per-document scores and the two experiments; writes the verdicts, and what is pooled."""

from pathlib import Path

from sentpick.workflow.job import current_job
from sentpick.workflow.report.formats import write_table
from sentpick.workflow.report.results import Results
from sentpick.workflow.verdicts.judging import claim_table, forest_table

with current_job() as job:
    results = Results.of_job(job.input, job.settings)
    claims = claim_table(results)
    for path in job.output["tables"]:
        write_table(Path(path), claims)
    write_table(Path(job.output["forest"]), forest_table(results))
