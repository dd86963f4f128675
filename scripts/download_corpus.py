"""Fetches an open corpus; writes the list of its files and checksums."""

import os
from pathlib import Path

from sentpick.core.storage import write_json
from sentpick.workflow.downloads import checksums_of, download
from sentpick.workflow.job import current_job

with current_job() as job:
    name, receipt = job.settings["name"], Path(job.output["receipt"])
    download(name, receipt.parent, os.environ.get("SENTPICK_MIRROR"))
    write_json(receipt, checksums_of(name))
