"""Reads the summaries of an outside system; writes those of the corpus's tested documents."""

from pathlib import Path

from sentpick.core.folds import tested_part
from sentpick.core.storage import write_lines
from sentpick.corpora import Source, systems_of
from sentpick.corpora.systems import matched, read_system
from sentpick.workflow.files.examples import read_entries
from sentpick.workflow.job import current_job

with current_job() as job:
    path, entries = Path(job.settings["path"]), read_entries(job.input)
    ids = [entries[index].id for index in tested_part(entries)]
    if layout := job.settings.get("layout"):
        summaries = systems_of(Source(layout, path))[job.settings["name"]]
    else:
        summaries = matched(str(path), read_system(path, columns=job.settings["columns"]), ids)
    records = ({"id": id, "summary": summaries[id]} for id in ids if id in summaries)
    write_lines(job.output["summaries"], records)
