"""Reads the genre experiment's accuracies and weights; writes the tables of the target genre."""

from sentpick.report.experiments import Experiments
from sentpick.report.formats import write_tables
from sentpick.report.genres import genre_tables
from sentpick.report.papers import Hirao
from sentpick.report.results import Results
from sentpick.workflow.job import current_job

with current_job() as job:
    results = Results.read([], job.settings["run"])
    experiments = Experiments.read(job.input, job.settings["experiments"])
    tables = genre_tables(results, experiments, Hirao(**job.settings["paper"]))
    write_tables(tables, job.output["tables"])
