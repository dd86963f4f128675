"""Reads a corpus's feature tables; writes the path and the result of stepwise selection."""

from sentpick.evaluation.aic import stepwise_study
from sentpick.examples import Task
from sentpick.storage import write_json
from sentpick.stored_examples import load_examples
from sentpick.workflow.job import current_job

with current_job() as job:
    examples = load_examples(job.input, Task()).examples
    write_json(job.output["selection"], stepwise_study(examples, job.settings["features"]))
