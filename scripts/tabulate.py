"""Reads per-document scores and experiments; writes the tables that its outputs name."""

from functools import cache
from pathlib import Path

from sentpick.core.storage import write_json
from sentpick.workflow.job import current_job
from sentpick.workflow.report.catalog import TABLES
from sentpick.workflow.report.formats import write_table
from sentpick.workflow.report.results import Results

with current_job() as job:
    results = Results.of_job(job.input, job.settings)
    table = cache(lambda name: TABLES[name](results))
    paths = list(map(Path, job.output["tables"]))
    for path in paths:
        write_table(path, table(path.stem))
    if "panels" in job.output:
        shown = {path.stem: table(path.stem)._asdict() | {"rows": None} for path in paths}
        write_json(job.output["panels"], shown)
