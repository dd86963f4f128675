"""The plan of the run, and the parts that every rule is made of."""

import json
import math
import shlex
import sys
from dataclasses import asdict
from pathlib import Path

from snakemake.logging import logger
from snakemake.settings.types import DeploymentMethod

from sentpick.core.errors import InputError
from sentpick.workflow.checksums import checksum, keep_checksums
from sentpick.workflow.fingerprint import PACKAGE, ingredients
from sentpick.workflow.plan import Plan
from sentpick.workflow.progress import show_progress
from sentpick.workflow.provenance import keep_provenance

try:
    plan = Plan(config)
except (InputError, OSError) as error:
    print(f"sentpick: {error}", file=sys.stderr)
    sys.exit(2)

ROOT = plan.root
WORKDIR = Path.cwd()  # with --directory, Snakemake has left it by the end
SCRIPTS = Path(workflow.basedir, "scripts")
ENVIRONMENT = f"{workflow.basedir}/envs/sentpick.yaml"
USES_CONDA = DeploymentMethod.CONDA in workflow.deployment_settings.deployment_method
# A job's log is shown once it has ended. That of a download, which may wait, is shown as it grows.
RUN = "{params.command} {log:q} 2> {log:q}"
RUN_LIVE = "{params.command} {log:q} 2>&1 | tee {log:q} >&2"


pathvars:
    results=ROOT,
    logs=f"{ROOT}/logs",
    benchmarks=f"{ROOT}/benchmarks",


wildcard_constraints:
    corpus="[^/]+",
    study="hirao|dlikman|queries|merging",
    cell="[^/]+/(?:hirao|dlikman|queries|merging)/[^/]+/[^/]+",
    shard=r"\d+-of-\d+",


def ending():
    """The last words of a run that leaves the report up to date."""
    planned = {each.name for each in workflow.dag.jobs}
    if "write_report" not in planned or any(workflow.dag.needrun_jobs()):
        return ""
    headline = WORKDIR / ROOT / "headline.txt"
    table = headline.read_text(encoding="utf-8") if headline.exists() else ""
    return f"\n{table.rstrip()}\n\nReport: {ROOT}/report.html"


def lift_rate_limit(record):
    """A log filter that lifts Snakemake's default limit of 100 jobs a second, but no lower one.

    Under any limit, each finished job wakes the scheduler every second from then on. No option
    lifts it, so a profile cannot, and the setting exists only once the start has been logged.
    """
    if getattr(record, "event", None) == "workflow_started":
        settings = workflow.scheduling_settings
        if (limit := settings.max_jobs_per_timespan) and limit.max_jobs / limit.timespan >= 100:
            settings.max_jobs_per_timespan = None
    return True


keep_provenance()
logger.addFilter(lift_rate_limit)
if workflow.is_main_process:
    keep_checksums()
    show_progress(workflow.output_settings, ending)


def python():
    """The interpreter of the scripts. A conda environment borrows the package, and nothing else."""
    if not USES_CONDA:
        return shlex.quote(sys.executable)
    link = Path(".snakemake/sentpick/path", PACKAGE.name).absolute()
    if link.resolve() != PACKAGE.resolve():
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(PACKAGE)
    return f"PYTHONPATH={shlex.quote(str(link.parent))} python"


PYTHON = python()
PINS = {f.name: checksum(f) for f in Path(ENVIRONMENT).parent.glob("*.yaml") if USES_CONDA}


def job(script, settings=lambda wildcards: {}, modules=lambda wildcards: ()):
    """The params of a rule that runs a script with these settings.

    `modules` are those that the script loads by name. A job is rerun when its code, libraries,
    settings or inputs differ from its record. The command is not in the record, so moving the
    project reruns nothing.
    """
    path = SCRIPTS / f"{script}.py"

    def used(wildcards):
        return ingredients(path, frozenset(modules(wildcards)))

    def command(wildcards, input, output):
        fields = {"input": dict(input.items()), "output": dict(output.items())}
        fields["settings"] = settings(wildcards)
        message = shlex.quote(json.dumps(fields))
        return f"printf %s {message} | {PYTHON} {shlex.quote(str(path))}"

    return {
        "code": lambda wildcards: used(wildcards).code,
        "libraries": lambda wildcards: used(wildcards).libraries | PINS,
        "settings": lambda wildcards: json.dumps(settings(wildcards), sort_keys=True),
        "command": command,
    }


def cell_of(wildcards):
    return plan.cells[wildcards.cell]


def megabytes_of(wildcards):
    """The size of the text that a job works on: its corpus or shard, or else the whole run."""
    name = wildcards.get("corpus") or wildcards.get("cell", "").partition("/")[0]
    corpora = [plan.corpora[name]] if name else plan.corpora.values()
    shards = plan.config.shards if wildcards.get("shard") else 1
    return sum(corpus.survey.megabytes for corpus in corpora) / shards


def scaled(base, per_megabyte):
    """A resource that grows with the text, and doubles with each retry."""
    return lambda wildcards, attempt: math.ceil(
        (base + per_megabyte * megabytes_of(wildcards)) * 2 ** (attempt - 1)
    )
