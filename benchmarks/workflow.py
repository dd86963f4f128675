"""The workflow, beside a DAG of the same shape whose jobs only import numpy."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.harness import Comparison, Timing, time_process
from sentpick.workflow.launch import WORKFLOW

_SOURCES = ("config", "envs", "rules", "scripts", "src")
_EMPTY_JOB = """\
import json, sys
import numpy
for paths in json.load(sys.stdin)["output"].values():
    for path in [paths] if isinstance(paths, str) else paths:
        open(path, "w").close()
"""
_EDITED_FEATURES = "src/sentpick/features/pos.py"


def run(arguments: Sequence[str] = ("--cores", "8")) -> Iterator[Comparison]:
    """Both sides run on copies of the clone. `arguments` are Snakemake's."""
    with tempfile.TemporaryDirectory() as scratch:
        ours, floor = _copy(Path(scratch, "ours")), _copy(Path(scratch, "floor"))
        for script in (floor / "scripts").glob("*.py"):
            # The imports never run, but keep each job's fingerprint tied to the same modules.
            source = script.read_text(encoding="utf-8")
            script.write_text(f"{_EMPTY_JOB}sys.exit()\n{source}", encoding="utf-8")

        def compare(work: str, repeats: int = 1) -> Comparison:
            timings = (_time(clone, arguments, repeats) for clone in (ours, floor))
            return Comparison(work, "the same DAG, only importing numpy", *timings, target=1 / 3)

        yield compare("The workflow, from nothing")
        yield compare("The workflow, with nothing to do", repeats=3)
        for clone in (ours, floor):
            with (clone / _EDITED_FEATURES).open("a", encoding="utf-8") as module:
                module.write("EDITED = True\n")
        yield compare("The workflow, after an edit to the POS features")


def _copy(clone: Path) -> Path:
    for name in _SOURCES:
        shutil.copytree(WORKFLOW / name, clone / name)
    shutil.copy(WORKFLOW / "Snakefile", clone)
    return clone


def _time(clone: Path, arguments: Sequence[str], repeats: int) -> Timing:
    command = ["env", f"PYTHONPATH={clone / 'src'}", sys.executable, "-m", "snakemake", *arguments]
    return time_process(command, repeats, cwd=clone, stderr=subprocess.DEVNULL)
