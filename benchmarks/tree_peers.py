"""Running Weka's J48 and R's C50, which time their own fitting and predicting."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.harness import Timing
from sentpick.core.arrays import Array

#: Training rows, their labels, and the rows to score.
Cell = tuple[Array, Array, Array]

_SCRIPTS = Path(__file__).parent / "peers"


class MissingPeerError(Exception):
    """The message says what to install."""


def j48(cell: Cell, repeats: int = 1) -> tuple[Array, Timing]:
    jar = Path(os.environ.get("WEKA_JAR", "/usr/share/java/weka.jar"))
    if not jar.is_file() or not shutil.which("javac"):
        raise MissingPeerError(f"J48 needs a JDK and {jar} (set WEKA_JAR if it is elsewhere)")
    # Weka recurses, and trees on sparse columns are deep.
    return _run(["java", "-Xss64m", "-cp", jar, _SCRIPTS / "RunJ48.java"], cell, repeats)


def c50(cell: Cell, repeats: int = 1, rounds: int = 10) -> tuple[Array, Timing]:
    probe = ["Rscript", "-e", "quit(status = !nzchar(system.file(package = 'C50')))"]
    if not shutil.which("Rscript") or subprocess.run(probe, capture_output=True).returncode:
        raise MissingPeerError("C50 needs Rscript on PATH, with the C50 package")
    return _run(["Rscript", _SCRIPTS / "run_c50.R"], cell, repeats, rounds)


def _run(command: list[str | Path], cell: Cell, *settings: int) -> tuple[Array, Timing]:
    X_train, y_train, X_test = cell
    with tempfile.TemporaryDirectory() as folder:
        train, test = Path(folder, "train.csv"), Path(folder, "test.csv")
        _write_bits(train, np.column_stack([X_train, y_train]))
        _write_bits(test, np.pad(X_test, ((0, 0), (0, 1))))
        output = subprocess.check_output([*command, train, test, *map(str, settings)], text=True)
    seconds, *scores = map(float, output.split())
    return np.array(scores), Timing(seconds)


def _write_bits(path: Path, bits: Array) -> None:
    text = np.full((len(bits), 2 * bits.shape[1]), ord(","), dtype=np.uint8)
    text[:, ::2] = ord("0") + bits
    text[:, -1] = ord("\n")
    text.tofile(path)
