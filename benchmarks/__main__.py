"""Times sentpick beside its peers: `python -m benchmarks [PART...]`. See docs/performance.md."""

import argparse
import compileall
import os
import shlex
import sys
import tempfile
from importlib import import_module
from pathlib import Path

QUICK_PARTS = ("summarizer", "sumy", "limit", "rouge", "stepwise", "interfaces")
PARTS = (*QUICK_PARTS, "workflow", "scale", "classifiers")

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument(
    "parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; default the first six"
)
parser.add_argument("--news", type=Path, help="a large news corpus, such as CNN/DailyMail")
parser.add_argument("--write", type=Path, metavar="PAGE", help="put each table into this page")
parser.add_argument("--resources", type=Path, default=Path("resources"), help="for open corpora")
parser.add_argument("--scratch", type=Path, help="for temporary files; on a cluster, a shared one")
parser.add_argument("--snakemake", default="--cores 2", help='its options (default "--cores 2")')
parser.add_argument(
    "--share", type=float, default=1, help="shrink the inputs to this share, to try the command"
)
arguments = parser.parse_args()
if unknown := set(arguments.parts) - set(PARTS):
    parser.error(f"unknown part {unknown.pop()!r}")
if "scale" in arguments.parts and not arguments.news:
    parser.error("scale needs --news")
if arguments.write and "summarizer" in (arguments.parts or QUICK_PARTS) and not arguments.news:
    parser.error("the page's table for summarizer needs --news")

# Both sides get one core, unless the comparison is about using more.
for library in ("OMP", "OPENBLAS", "MKL", "RAYON"):
    os.environ[f"{library}_NUM_THREADS"] = "1"

import sentpick  # noqa: E402
from benchmarks.inputs import Inputs  # noqa: E402
from benchmarks.tables import machine, replace_section  # noqa: E402

# The peers were compiled to bytecode when they were installed.
compileall.compile_dir(Path(sentpick.__file__).parent, quiet=1)
for part in arguments.parts or QUICK_PARTS:
    with tempfile.TemporaryDirectory(dir=arguments.scratch) as scratch:
        inputs = Inputs(
            Path(scratch).resolve(),
            arguments.resources,
            arguments.news,
            arguments.share,
            tuple(shlex.split(arguments.snakemake)),
        )
        lines = []
        try:
            for line in import_module(f"benchmarks.{part}").table(inputs):
                print(line, flush=True)
                lines.append(line)
        except sentpick.InputError as error:
            sys.exit(f"{parser.prog}: {error}")
    print()
    if arguments.write:
        replace_section(arguments.write, part, lines)
        replace_section(arguments.write, "machine", [machine()])
