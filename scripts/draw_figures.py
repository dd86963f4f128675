"""Reads the tables and the two experiments; writes the figures."""

from sentpick.report.experiments import Experiments
from sentpick.report.figures import write_figures
from sentpick.report.results import Results
from sentpick.tsv import read_tsv
from sentpick.workflow.job import current_job

with current_job() as job:
    write_figures(
        job.output["figures"],
        Results.read([], job.settings["run"]).corpora,
        read_tsv(job.input["table"]),
        [row for path in job.input["tests"] for row in read_tsv(path)],
        Experiments.read(job.input, job.settings["experiments"]),
        tuple(job.settings["best"]),
    )
