"""Reads a corpus and a few cells' predictions; writes the summaries that the report shows."""

from sentpick.core.examples import Task
from sentpick.core.storage import write_json
from sentpick.workflow.job import current_job
from sentpick.workflow.report.samples import sample_summaries

with current_job() as job:
    samples = sample_summaries(job.input, Task(**job.settings["task"]), job.settings["cells"])
    write_json(job.output["samples"], list(samples))
