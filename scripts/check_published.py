"""Reads a run's tables and the published ones; fails if they differ, and writes nothing."""

from pathlib import Path

from sentpick.workflow.job import current_job
from sentpick.workflow.publishing.drift import check_published

with current_job() as job:
    check_published(job.input["files"], Path(job.settings["folder"]))
