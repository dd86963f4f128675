"""Reads WordNet and Japanese WordNet; writes the tables of noun depths and irregular forms."""

from pathlib import Path

from sentpick.core.storage import write_text
from sentpick.workflow.job import current_job
from sentpick.workflow.wordnet import derive_tables, find_corpora

with current_job() as job:
    tables = derive_tables(find_corpora(job.settings["nltk_data"]))
    for path in map(Path, job.output["tables"]):
        write_text(path, tables[path.name])
