"""Reads the tables and the two experiments; writes the figures."""

from sentpick.workflow.files.tsv import read_tsv
from sentpick.workflow.job import current_job
from sentpick.workflow.report.experiments import Experiments
from sentpick.workflow.report.figures import write_figures
from sentpick.workflow.report.results import Results

with current_job() as job:
    write_figures(
        job.output["figures"],
        Results.read([], job.settings["run"]).corpora,
        read_tsv(job.input["table"]),
        [row for path in job.input["tests"] for row in read_tsv(path)],
        Experiments.read(job.input, job.settings["experiments"]),
        tuple(job.settings["best"]),
    )
