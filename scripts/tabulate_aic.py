"""Reads each corpus's stepwise selection and LM's scores; writes the tables of the target aic."""

from sentpick.workflow.job import current_job
from sentpick.workflow.report.aic import aic_tables
from sentpick.workflow.report.experiments import Experiments
from sentpick.workflow.report.formats import write_tables
from sentpick.workflow.report.papers import Dlikman
from sentpick.workflow.report.results import Results

with current_job() as job:
    results = Results.read(job.input["scores"], job.settings["run"])
    selections = Experiments.read(job.input, job.settings["experiments"]).selections
    tables = aic_tables(results, selections, Dlikman(**job.settings["paper"]))
    write_tables(tables, job.output["tables"])
