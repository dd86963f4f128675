"""Reads a corpus's entries; writes the fold of each."""

from sentpick.core.folds import Entry, assign_folds
from sentpick.core.storage import read_json, write_json
from sentpick.workflow.job import current_job

with current_job() as job:
    entries = [Entry(*entry) for entry in read_json(job.input["entries"])]
    write_json(job.output["folds"], assign_folds(entries, **job.settings))
