"""Reads a corpus's feature tables; writes the path and the result of stepwise selection."""

from sentpick.core.examples import Task
from sentpick.core.storage import write_json
from sentpick.workflow.experiments.aic import stepwise_study
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.job import current_job

with current_job() as job:
    examples = load_examples(job.input, Task(**job.settings["task"])).examples
    write_json(job.output["selection"], stepwise_study(examples, job.settings["features"]))
