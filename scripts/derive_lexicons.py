"""Reads WordNet and Japanese WordNet; writes the tables of noun depths and irregular forms."""

from pathlib import Path

from sentpick.storage import write_text
from sentpick.text.wordnet import derive_tables, find_corpora
from sentpick.workflow.job import current_job

with current_job() as job:
    tables = derive_tables(find_corpora(job.settings["nltk_data"]))
    for path in map(Path, job.output["tables"]):
        write_text(path, tables[path.name])
