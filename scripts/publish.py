"""Reads a run's tables and figures; copies them, and writes the pages that show them."""

from pathlib import Path

from sentpick.report.papers import Published
from sentpick.report.publication import publish
from sentpick.report.results import Results
from sentpick.report.results_page import write_pages
from sentpick.workflow.job import current_job

with current_job() as job:
    settings = job.settings
    folder, corpora = Path(settings["folder"]), Results.read([], settings["run"]).corpora
    publish(job.input["files"], folder)
    papers = Published(**settings["published"])
    write_pages(folder, Path(settings["page"]), corpora, papers, settings["config"])
