"""Reads per-document scores; writes the studies' tables, and a copy of them for the report."""

from dataclasses import asdict

from sentpick.core.storage import read_json, write_json
from sentpick.workflow.job import current_job
from sentpick.workflow.report.formats import write_tables
from sentpick.workflow.report.papers import Published
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.studies import study_tables

with current_job() as job:
    results = Results.read(job.input["scores"], job.settings["run"])
    sizes = dict(zip(job.settings["sized"], map(read_json, job.input["sizes"]), strict=True))
    tables = study_tables(results, sizes, Published(**job.settings["published"]))
    write_tables(tables, job.output["tables"])
    write_json(job.output["panels"], {name: asdict(table) for name, table in tables.items()})
