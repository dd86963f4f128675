"""The benchmarks' results as Markdown, and their places in a page."""

import os
import platform
import re
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from benchmarks.harness import Comparison

PACKAGES = (
    *("numpy", "lede", "bm25s", "sumy", "SudachiPy", "rouge-rust", "rouge-score"),
    *("statsmodels", "scikit-learn", "Snakemake"),
)


def markdown(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """The lines of a table, each as soon as it has been measured."""
    yield _line(header)
    yield _line(["---"] * len(header))
    yield from map(_line, rows)


def ratios(comparisons: Iterable[Comparison]) -> Iterator[str]:
    return markdown(
        ["Work", "Beside", "sentpick", "Peer", "Peer's time ÷ ours"],
        (
            [c.work, c.peer, c.ours, c.theirs, f"{c.theirs.seconds / c.ours.seconds:.3g}"]
            for c in comparisons
        ),
    )


def machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", cpuinfo.read_text() if cpuinfo.exists() else "")
    processor = model[1] if model else platform.machine()
    return (
        f"The figures are from {os.cpu_count()} cores ({processor}), on {platform.system()} "
        f"with Python {platform.python_version()}, {', '.join(_versions())}."
    )


def replace_section(page: Path, name: str, lines: Sequence[str]) -> None:
    """Put lines between the comments `<!-- NAME -->` and `<!-- /NAME -->`."""
    start, end = f"<!-- {name} -->", f"<!-- /{name} -->"
    before, _, rest = page.read_text(encoding="utf-8").partition(start)
    _, found, after = rest.partition(end)
    if not found:
        raise SystemExit(f"{page}: has no {start} and {end}")
    page.write_text("\n".join([before + start, "", *lines, "", end + after]), encoding="utf-8")


def _line(cells: Iterable[object]) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def _versions() -> Iterator[str]:
    for package in PACKAGES:
        try:
            yield f"{package} {version(package)}"
        except PackageNotFoundError:
            continue
