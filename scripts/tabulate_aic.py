"""Reads each corpus's stepwise selection and LM's scores; writes the tables of the target aic."""

from sentpick.report.aic import aic_tables
from sentpick.report.experiments import Experiments
from sentpick.report.formats import write_tables
from sentpick.report.papers import Dlikman
from sentpick.report.results import Results
from sentpick.workflow.job import current_job

with current_job() as job:
    results = Results.read(job.input["scores"], job.settings["run"])
    selections = Experiments.read(job.input, job.settings["experiments"]).selections
    tables = aic_tables(results, selections, Dlikman(**job.settings["paper"]))
    write_tables(tables, job.output["tables"])
