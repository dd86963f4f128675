"""Reads the genre experiment's accuracies and weights; writes the tables of the target genre."""

from sentpick.workflow.job import current_job
from sentpick.workflow.report.experiments import Experiments
from sentpick.workflow.report.formats import write_tables
from sentpick.workflow.report.genres import genre_tables
from sentpick.workflow.report.papers import Hirao
from sentpick.workflow.report.results import Results

with current_job() as job:
    results = Results.read([], job.settings["run"])
    experiments = Experiments.read(job.input, job.settings["experiments"])
    tables = genre_tables(results, experiments, Hirao(**job.settings["paper"]))
    write_tables(tables, job.output["tables"])
