"""The Slurm profile. Jobs are submitted only where SENTPICK_TEST_SLURM allows it."""

import os
import re
import signal
import subprocess

import pytest
import yaml

from tests.invented import write
from tests.workflow.project import REPOSITORY, jobs_in

PROFILE = ("--profile", "config/slurm")
needs_slurm = pytest.mark.skipif(
    not os.environ.get("SENTPICK_TEST_SLURM"),
    reason="no Slurm to test on: start one with .ci/slurm, or set SENTPICK_TEST_SLURM to use yours",
)


def test_the_default_run_is_a_few_dozen_submissions(project):
    write(project.folder / "mine.yaml", "seed: 0\n")
    output = project.run(*PROFILE, "--dry-run")
    n_groups = len(re.findall(r"\] Group job ", output))
    n_single = len(re.findall(r"^rule ", output, re.MULTILINE))
    assert len(jobs_in(output)) > 100
    assert 10 < n_groups + n_single < 60


def test_every_rule_of_short_jobs_is_packed_and_the_workflows_profile_overrides_nothing():
    rules = "".join(path.read_text("utf-8") for path in REPOSITORY.glob("rules/*.smk"))
    with_scripts = set(re.findall(r"^rule (\w+):\n(?:(?: .*)?\n)*?    shell:", rules, re.MULTILINE))
    local = re.findall(r"\w+", "".join(re.findall(r"localrules:\n((?: .*\n)+)", rules)))
    cluster, workflow = (
        yaml.safe_load((REPOSITORY / folder / "config.yaml").read_bytes())
        for folder in ("config/slurm", "profiles/default")
    )
    alone = {*local, "parse_documents", "train_pooled_model", "lexicons"}
    assert set(cluster["groups"]) == with_scripts - alone
    assert not cluster.keys() & workflow.keys()


def slurm(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@needs_slurm
def test_a_job_that_slurm_refuses_does_not_pass_its_old_result_off_as_new(small):
    small.configure(settings={"svm": {"C": 10}})
    too_large = ("--set-resources", "train_hirao_folds:mem_mb=2000000000", "--retries=0")
    scores = "results/default/scores/a/hirao/svm/30.tsv"
    small.run(scores, *PROFILE, *too_large, status=1)
    assert "train_folds/a/hirao/svm/30" in small.planned(scores)


@needs_slurm
def test_slurm_gives_the_local_tables_even_after_a_cancelled_job(small_run, tmp_path):
    project = small_run.without_results(tmp_path / "cluster")
    lines, cancelled, parses = [], None, []
    with project.start(*PROFILE, "--slurm-init-seconds-before-status-checks=8") as process:
        try:
            for line in process.stdout:
                lines.append(line)
                if match := re.search(r"SLURM jobid (\d+).*parse_documents", line):
                    request = slurm("scontrol", "show", "job", match[1])
                    parses.append(int(re.search(r"mem=(\d+)M", request)[1]))
                    if not cancelled:
                        slurm("scancel", cancelled := match[1])
        except BaseException:
            process.send_signal(signal.SIGINT)  # which cancels what it has submitted
            raise
    write(project.top / "printed.txt", output := "".join(lines))
    assert process.returncode == 0, output[-6000:]
    assert "CANCELLED" in output
    first, retry = parses
    assert retry > 1.9 * first
    assert output.count("SLURM jobid") < len(jobs_in(project.whole_log())) / 2
    assert project.tables() == small_run.tables()
