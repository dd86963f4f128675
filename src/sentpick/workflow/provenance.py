"""Keeps what each result was made from beside the results, and tells Snakemake what has changed.

Snakemake's own records are in `.snakemake/`. Without them it takes any result for current, and
even with them it looks into an input only if that is newer than the output.
"""

import json
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import snakemake.workflow
from snakemake.jobs import Job
from snakemake.persistence.file import FilePersistence

from sentpick.core.storage import read_json, write_json
from sentpick.workflow.checksums import checksum

_MAX_DIFFERENCES = 5
_MAX_CHANGE_LENGTH = 60


@dataclass(frozen=True)
class Difference:
    """How a job differs from its record. Snakemake prints it, and lists the files in it."""

    outputs: list[str]
    causes: list[str]

    def __bool__(self) -> bool:
        return bool(self.causes)

    def __iter__(self) -> Iterator[str]:
        return iter(self.outputs if self.causes else ())

    def __str__(self) -> str:
        n_more = len(self.causes) - _MAX_DIFFERENCES
        return ", ".join(self.causes[:_MAX_DIFFERENCES]) + f" and {n_more} more" * (n_more > 0)


class Provenance(FilePersistence):
    """Snakemake's store of job records, with a record of our own for each job made by `job()`.

    A record holds the job's code, libraries and settings, and the checksums of its inputs and
    outputs. It goes where the job's log goes, with `provenance/` in place of `logs/`.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.max_checksum_file_size = 0  # or each finished job would have its inputs read again
        self._records: dict[Job, dict[str, Any]] = {}
        self._earlier_outputs: set[tuple[str, int]] = set()

    def deactivate_cache(self) -> None:
        """Snakemake calls this once it has planned the run, and before any job starts."""
        super().deactivate_cache()
        self._earlier_outputs = _dated(self.all_outputfiles())

    async def finished(self, job: Job) -> None:
        """Snakemake calls this after any job, having touched the outputs of one that succeeded.

        A job that failed in a cluster's queue still has its earlier outputs.
        """
        await super().finished(job)
        if not (_is_recorded(job) and self.dag.workflow.is_main_process):
            return
        path, outputs = _record_path(job), _checksums(job.output)
        if len(outputs) < len(set(job.output)) or _dated(job.output) & self._earlier_outputs:
            path.unlink(missing_ok=True)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        write_json(path, _made_with(job) | {"inputs": self._inputs(job), "outputs": outputs})
        self._records.pop(job, None)

    def has_metadata(self, job: Job) -> bool:
        return _is_recorded(job) or super().has_metadata(job)

    def has_outdated_metadata(self, job: Job) -> bool:
        return not _is_recorded(job) and super().has_outdated_metadata(job)

    def software_stack_changed(self, job: Job, file: str | None = None) -> Any:
        return () if _is_recorded(job) else super().software_stack_changed(job, file)

    def code_changed(self, job: Job, file: str | None = None) -> Any:
        if not _is_recorded(job):
            return super().code_changed(job, file)
        code = job.params.code
        return list(job.output) if self._record(job).get("code", code) != code else []

    def input_changed(self, job: Job, file: str | None = None) -> Any:
        if not _is_recorded(job):
            return super().input_changed(job, file)
        inputs = self._inputs(job)
        return list(job.output) if self._record(job).get("inputs", inputs) != inputs else []

    def params_changed(self, job: Job, file: str | None = None) -> Any:
        if not _is_recorded(job):
            return super().params_changed(job, file)
        record, outputs = self._record(job), _checksums(job.output)
        if record:
            now = _made_with(job)
            causes = [
                *_differences("", record["settings"], now["settings"]),
                *_differences("", record["libraries"], now["libraries"]),
                *(f"{path} was altered" for path, _ in outputs.items() - record["outputs"].items()),
            ]
        elif outputs or Path(job.output[0]).is_relative_to("results"):
            causes = ["there is no record of them"]
        else:  # a download is pinned, so results can do without it
            causes = []
        return Difference(list(job.output), causes)

    def input_checksums(self, job: Job, input_path: str) -> set[str]:
        known = _is_recorded(job) and self._record(job).get("inputs", {}).get(str(input_path))
        return {f"sha256:{known}"} if known else set()

    def _record(self, job: Job) -> dict[str, Any]:
        if job not in self._records:
            try:
                self._records[job] = read_json(_record_path(job))
            except (FileNotFoundError, ValueError):
                self._records[job] = {}
        return self._records[job]

    def _inputs(self, job: Job) -> dict[str, str | None]:
        """An input that was deleted counts as it was last made, or else as it was last used."""
        inputs: dict[str, str | None] = dict(_checksums(job.input))
        for producer, paths in self.dag.dependencies[job].items():
            for path in set(map(str, paths)) - inputs.keys():
                made = _is_recorded(producer) and self._record(producer).get("outputs")
                inputs[path] = (made or self._record(job).get("inputs", {})).get(path)
        return inputs


def keep_provenance() -> None:
    """Have Snakemake use `Provenance`. It has no setting by which to name a store of one's own."""
    snakemake.workflow.FilePersistence = Provenance


def _is_recorded(job: Job) -> bool:
    return bool(job.output and job.log) and "libraries" in job.rule.params.keys()  # noqa: SIM118


def _record_path(job: Job) -> Path:
    parts = list(Path(job.log[0]).with_suffix(".json").parts)
    parts[2 if parts[0] == "results" else 1] = "provenance"
    return Path(*parts)


def _made_with(job: Job) -> dict[str, Any]:
    return {
        "code": job.params.code,
        "libraries": job.params.libraries,
        "settings": json.loads(job.params.settings),
    }


def _checksums(paths: Iterable[str]) -> dict[str, str]:
    return {str(path): checksum(path) for path in filter(os.path.exists, paths)}


def _dated(paths: Iterable[str]) -> set[tuple[str, int]]:
    return {(str(path), Path(path).stat().st_mtime_ns) for path in filter(os.path.exists, paths)}


def _differences(name: str, before: Any, now: Any) -> Iterator[str]:
    """The dotted names of the values that differ, with both values where they are short."""
    if before == now:
        return
    if isinstance(before, dict) and isinstance(now, dict):
        for key in before | now:
            values = (side.get(key, "unset") for side in (before, now))
            yield from _differences(f"{name}.{key}".lstrip("."), *values)
    else:
        change = f" from {json.dumps(before)} to {json.dumps(now)}"
        yield name + (change if len(change) < _MAX_CHANGE_LENGTH else "")
