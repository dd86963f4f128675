"""Fetches Stanza's English models; writes the list of their files and checksums."""

from pathlib import Path

from sentpick.core.storage import write_json
from sentpick.text.analysers.stanza import fetch_models
from sentpick.workflow.checksums import checksum, files_under
from sentpick.workflow.job import current_job

with current_job() as job:
    receipt = Path(job.output["receipt"])
    fetch_models(str(receipt.parent))
    write_json(receipt, {str(file): checksum(file) for file in files_under(receipt.parent / "en")})
