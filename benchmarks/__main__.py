"""Times sentpick beside its peers: `python -m benchmarks [PART...]`. See docs/performance.md."""

import argparse
import compileall
import os
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

PARTS = ("summarizer", "rouge", "stepwise", "classifiers", "workflow", "interfaces", "scale")

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; default all")
parser.add_argument("--run", type=Path, default=Path("results/open"), help="the source of inputs")
parser.add_argument("--folds", type=int, default=5, help="Kyoto's folds for the SVM (default 5)")
arguments = parser.parse_args()
if unknown := set(arguments.parts) - set(PARTS):
    parser.error(f"unknown part {unknown.pop()!r}")
if not (arguments.run / "corpora/kyoto").is_dir():
    parser.error(f"{arguments.run}: first run snakemake --configfile config/open.yaml --cores 8")

# Both sides get one core, unless the comparison is about using more.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")

import sentpick  # noqa: E402
from benchmarks import (  # noqa: E402
    classifiers,
    interfaces,
    rouge,
    scale,
    stepwise,
    summarizer,
    workflow,
)
from benchmarks.harness import Comparison, Timing  # noqa: E402
from benchmarks.inputs import Run  # noqa: E402


def comparisons(part: str, source: Run, scratch: Path) -> Iterator[Comparison]:
    if part == "summarizer":
        yield from summarizer.run(source, scratch)
    elif part == "rouge":
        for n_summaries in (1, 8):
            yield from rouge.run(source.rouge_pairs("aclsum", n_summaries))
    elif part == "stepwise":
        yield from stepwise.run(*source.regression("aclsum"))
    elif part == "classifiers":
        rates, folds = ("10", "30", "50"), range(arguments.folds)
        yield from classifiers.svm([source.hirao_cell("kyoto", r, f) for r in rates for f in folds])
        yield from classifiers.trees([source.hirao_cell("aclsum", rate, 0) for rate in rates])
    elif part == "workflow":
        yield from workflow.run()


def shown(timing: Timing) -> str:
    return f"{float(f'{timing.seconds:.3g}'):,g} s" + (
        f", {timing.peak_mb:.0f} MB" if timing.peak_mb else ""
    )


def print_table(header: list[str], rows: Iterable[list[str]]) -> None:
    for cells in (header, ["---"] * len(header)):
        print("|", " | ".join(cells), "|")
    for cells in rows:
        print("|", " | ".join(cells), "|", flush=True)
    print()


# The peers were compiled to bytecode when they were installed.
compileall.compile_dir(Path(sentpick.__file__).parent, quiet=1)
parts, source = arguments.parts or PARTS, Run(arguments.run)
with tempfile.TemporaryDirectory() as folder:
    if set(parts) - {"interfaces", "scale"}:
        print_table(
            ["Work", "Beside", "sentpick", "Peer", "Peer's time ÷ ours", "Target"],
            (
                [c.work, c.peer, shown(c.ours), shown(c.theirs), f"{c.ratio:.3g}", c.verdict]
                for part in parts
                for c in comparisons(part, source, Path(folder))
            ),
        )
    for part, module, header in [
        ("interfaces", interfaces, ["Work", *(f"{n:,} sentences" for n in interfaces.SIZES)]),
        ("scale", scale, ["Stage", *(f"{n} × ACLSum" for n in scale.FACTORS)]),
    ]:
        if part in parts:
            rows = module.run(source, Path(folder))
            print_table(header, ([work, *map(shown, timings)] for work, timings in rows))
