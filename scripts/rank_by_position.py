"""Reads Hirao's features; writes each document's accuracy by position alone."""

import logging
from typing import Any

from sentpick.core.examples import Task
from sentpick.workflow.experiments.genres import large_genres
from sentpick.workflow.experiments.position import POSITION_COLUMNS, position_accuracies
from sentpick.workflow.files.examples import load_examples
from sentpick.workflow.files.tsv import write_tsv
from sentpick.workflow.job import current_job

with current_job() as job:
    logging.disable(logging.WARNING)  # cross_genres names the genres that are skipped
    rows: list[dict[str, Any]] = []
    for rate, task in job.settings["tasks"]:
        _, entries, examples = load_examples(job.input, Task(**task))
        rows += position_accuracies(rate, large_genres(entries, examples, job.settings["size"]))
    write_tsv(job.output["accuracies"], POSITION_COLUMNS, rows)
