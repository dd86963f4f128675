"""Reads the tables, figures, experiments and example summaries; writes report.html."""

from sentpick.report.experiments import Experiments
from sentpick.report.page import Page
from sentpick.report.papers import Papers
from sentpick.report.results import Results
from sentpick.report.table import Table
from sentpick.storage import read_json, write_text
from sentpick.tsv import read_tsv
from sentpick.workflow.job import current_job

with current_job() as job:
    settings = job.settings
    page = Page(
        config=settings["config"],
        version=settings["version"],
        papers=Papers(**settings["papers"]),
        results=Results.read(job.input["scores"], settings["run"]),
        experiments=Experiments.read(job.input, settings["experiments"]),
        scores=read_tsv(job.input["table"]),
        claims=read_tsv(job.input["claims"]),
        tables={
            name: Table.from_data(data) for name, data in read_json(job.input["panels"]).items()
        },
        figures=job.input["figures"],
        samples=dict(zip(settings["sampled"], map(read_json, job.input["samples"]), strict=True)),
    )
    write_text(job.output["report"], page.render())
