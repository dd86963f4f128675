"""Reads the tables, figures, experiments and example summaries; writes report.html."""

from sentpick.core.storage import read_json, write_text
from sentpick.workflow.files.tsv import read_tsv
from sentpick.workflow.job import current_job
from sentpick.workflow.report.experiments import Experiments
from sentpick.workflow.report.page import Page
from sentpick.workflow.report.papers import Papers
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.table import Table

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
