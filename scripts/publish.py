"""Reads a run's tables and figures; copies them, and writes the pages that show them."""

from pathlib import Path

from sentpick.workflow.job import current_job
from sentpick.workflow.publishing.copies import publish
from sentpick.workflow.publishing.pages import write_pages

with current_job() as job:
    folder, page, readme = (Path(job.settings[key]) for key in ("folder", "page", "readme"))
    publish(job.input["files"], folder)
    write_pages(folder, page, readme, job.settings["config"])
