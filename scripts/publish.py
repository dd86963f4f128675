"""Reads a run's tables and figures; copies them, and writes the pages that show them."""

from pathlib import Path

from sentpick.workflow.job import current_job
from sentpick.workflow.report.papers import Published
from sentpick.workflow.report.publication import publish
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.results_page import write_pages

with current_job() as job:
    settings = job.settings
    folder, corpora = Path(settings["folder"]), Results.read([], settings["run"]).corpora
    publish(job.input["files"], folder)
    papers = Published(**settings["published"])
    write_pages(folder, Path(settings["page"]), corpora, papers, settings["config"])
