"""Reads a corpus's labels; writes how many documents, sentences and marks each genre has."""

from sentpick.core.examples import Task
from sentpick.core.storage import write_json
from sentpick.workflow.job import current_job
from sentpick.workflow.report.sizes import genre_sizes

with current_job() as job:
    tasks = {rate: Task(**task) for rate, task in job.settings["tasks"]}
    write_json(job.output["sizes"], genre_sizes(job.input, tasks))
