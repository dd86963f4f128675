"""The default workflow by the clock, beside the same DAG with jobs that only import numpy."""

import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.harness import Comparison, Timing, time_process
from benchmarks.inputs import Inputs
from benchmarks.tables import ratios
from sentpick.workflow.launch import WORKFLOW

_SOURCES = ("config", "envs", "profiles", "rules", "scripts", "src")
_EMPTY_JOB = """\
import json, sys
import numpy
for paths in json.load(sys.stdin)["output"].values():
    for path in [paths] if isinstance(paths, str) else paths:
        open(path, "w").close()
"""


def table(inputs: Inputs) -> Iterator[str]:
    """Both sides run on copies of the clone."""
    ours, floor = _copy(inputs.scratch / "ours"), _copy(inputs.scratch / "floor")
    for script in (floor / "scripts").glob("*.py"):
        # The imports never run, but keep each job's fingerprint tied to the same modules.
        source = script.read_text(encoding="utf-8")
        script.write_text(f"{_EMPTY_JOB}sys.exit()\n{source}", encoding="utf-8")
    return ratios(
        Comparison(
            f"The default workflow, {state}",
            "the same DAG, only importing numpy",
            *(_time(clone, inputs.snakemake, repeats) for clone in (ours, floor)),
        )
        for state, repeats in [("from nothing", 1), ("with nothing to do", 2)]
    )


def _copy(clone: Path) -> Path:
    for name in _SOURCES:
        shutil.copytree(WORKFLOW / name, clone / name)
    shutil.copy(WORKFLOW / "Snakefile", clone)
    return clone


def _time(clone: Path, arguments: Sequence[str], repeats: int) -> Timing:
    command = ["env", f"PYTHONPATH={clone / 'src'}", sys.executable, "-m", "snakemake", *arguments]
    return time_process(command, repeats, by_clock=True, cwd=clone, stderr=subprocess.DEVNULL)
