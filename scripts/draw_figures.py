"""Reads tables and experiments; writes the figures, and their tiles for the report."""

from pathlib import Path

from sentpick.core.storage import write_json
from sentpick.workflow.job import current_job
from sentpick.workflow.report.canvas import save_figure
from sentpick.workflow.report.figures import tiles
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.tables import read_rows

with current_job() as job:
    results = Results.of_job(job.input, job.settings)
    tables = {Path(path).stem: read_rows(path) for path in job.input["tables"]}
    paths = {Path(path).stem: Path(path) for path in job.output["figures"]}
    drawn = {n: save_figure(path, list(tiles(n, results, tables))) for n, path in paths.items()}
    write_json(job.output["tiles"], drawn)
