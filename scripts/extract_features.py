"""Reads a shard of analysed documents; writes one family's table for each."""

from sentpick.core.storage import write_tables
from sentpick.features import extractor
from sentpick.workflow.files.records import read_parsed
from sentpick.workflow.job import current_job

with current_job() as job:
    extract = extractor(job.settings["family"]).extract
    write_tables(job.output["table"], list(map(extract, read_parsed(job.input["parsed"]))))
