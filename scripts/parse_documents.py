"""Reads a corpus's documents; writes the analysis of one shard of them."""

from itertools import islice

from sentpick.core.storage import read_json
from sentpick.text.parsing import Analysis, parse
from sentpick.workflow.files.records import read_documents, write_parsed
from sentpick.workflow.job import current_job

with current_job() as job:
    shard, n_shards = map(int, job.settings["shard"].split("-of-"))
    size = len(read_json(job.input["entries"]))
    bounds = size * (shard - 1) // n_shards, size * shard // n_shards
    documents = islice(read_documents(job.input["documents"]), *bounds)
    analysis, tagged = Analysis(**job.settings["analysis"]), job.settings["tagged"]
    write_parsed(job.output["parsed"], (parse(each, analysis, tagged) for each in documents))
