"""Reads a corpus's labels; writes how many documents, sentences and marks each genre has."""

from sentpick.examples import Task
from sentpick.report.sizes import genre_sizes
from sentpick.storage import write_json
from sentpick.workflow.job import current_job

with current_job() as job:
    tasks = {rate: Task(**task) for rate, task in job.settings["tasks"]}
    write_json(job.output["sizes"], genre_sizes(job.input, tasks))
