"""Reads a corpus in its own layout; writes its documents, and an entry for each."""

from dataclasses import replace
from pathlib import Path

from sentpick.core.folds import Entry
from sentpick.core.storage import write_json
from sentpick.corpora import Source, read_corpus
from sentpick.workflow.files.records import write_documents
from sentpick.workflow.job import current_job

with current_job() as job:
    source = job.settings["source"]
    paths = {key: Path(source[key]) for key in ("path", "summaries", "labels") if source[key]}
    documents = read_corpus(Source(**source | paths))
    language = job.settings["language"]
    write_documents(job.output["documents"], (replace(d, language=language) for d in documents))
    write_json(job.output["entries"], [Entry.of(document) for document in documents])
