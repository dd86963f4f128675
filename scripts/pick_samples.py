"""Reads a corpus and a few cells' predictions; writes the summaries that the report shows."""

from sentpick.examples import Task
from sentpick.report.results import Scored
from sentpick.report.samples import sample_summaries
from sentpick.storage import write_json
from sentpick.workflow.job import current_job

with current_job() as job:
    cells = list(map(Scored.read, job.input["scores"], job.settings["cells"]))
    samples = sample_summaries(job.input, Task(**job.settings["task"]), cells)
    write_json(job.output["samples"], list(samples))
