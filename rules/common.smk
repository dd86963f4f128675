"""The plan of the run, and the parts that every rule is made of."""

import json
import math
import shlex
import sys
from dataclasses import asdict
from pathlib import Path

from snakemake.settings.types import DeploymentMethod

from sentpick.core.errors import InputError
from sentpick.workflow.fingerprint import PACKAGE, fingerprint
from sentpick.workflow.plan import Plan

try:
    plan = Plan(config)
except InputError as error:
    print(f"sentpick: {error}", file=sys.stderr)
    sys.exit(2)

ROOT = plan.root
SCRIPTS = Path(workflow.basedir, "scripts")
ENVIRONMENT = f"{workflow.basedir}/envs/sentpick.yaml"
RUN = "{params.command} {log:q} 2>&1 | tee {log:q} >&2"


pathvars:
    results=ROOT,
    logs=f"{ROOT}/logs",
    benchmarks=f"{ROOT}/benchmarks",


wildcard_constraints:
    corpus="[^/]+",
    study="hirao|dlikman",
    cell="[^/]+/(?:hirao|dlikman)/[^/]+/[^/]+",
    shard=r"\d+-of-\d+",


onstart:
    # Both cost more than a short job does: the default scheduler runs a solver for each choice, and
    # the rate limiter has every finished job wake the scheduler once a second from then on.
    if workflow.local_exec:
        workflow.scheduler._job_selector = workflow.scheduler.job_selector_greedy
        workflow.scheduler.job_rate_limiter = None


def python():
    """The interpreter of the scripts. A conda environment borrows the package, and nothing else."""
    if DeploymentMethod.CONDA not in workflow.deployment_settings.deployment_method:
        return shlex.quote(sys.executable)
    link = Path(".snakemake/sentpick/path", PACKAGE.name).absolute()
    if link.resolve() != PACKAGE.resolve():
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(PACKAGE)
    return f"PYTHONPATH={shlex.quote(str(link.parent))} python"


PYTHON = python()


def job(script, settings=lambda wildcards: {}, modules=lambda wildcards: ()):
    """The params of a rule that runs a script with these settings.

    `modules` are those that the script loads by name. Snakemake reruns a job when `code` or
    `settings` changes. It does not track `command`, since that takes `input`, so moving the
    project reruns nothing.
    """
    path = SCRIPTS / f"{script}.py"

    def command(wildcards, input, output):
        fields = {"input": dict(input.items()), "output": dict(output.items())}
        fields["settings"] = settings(wildcards)
        message = shlex.quote(json.dumps(fields))
        return f"printf %s {message} | {PYTHON} {shlex.quote(str(path))}"

    return {
        "code": lambda wildcards: fingerprint(path, modules(wildcards)),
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


include: "lookups.smk"
