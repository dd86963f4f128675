import os
import re
import shlex
import shutil
import signal
import subprocess

import pytest

from tests.workflow.project import documented_blocks

OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]
# The small disk ends with the process, so what is on it is copied out.
ON_A_SMALL_DISK = (
    "mkdir results && mount -t tmpfs -o size=96k none results || exit 99; "
    '"$@"; status=$?; cp -a results kept; exit $status'
)


def is_half_done(process):
    counts = (re.match(r"(\d+) of (\d+) jobs done", line) for line in process.stdout)
    return any(2 * int(count[1]) >= int(count[2]) for count in counts if count)


def test_after_ctrl_c_the_same_command_carries_on(small):
    """The job is interrupted when its output is there, but Snakemake has not seen it end."""
    pause = (
        'import os, time\nif "PAUSE" in os.environ: print("paused", flush=True); time.sleep(60)\n'
    )
    small.append("scripts/draw_figures.py", pause)
    before = small.tables()
    with small.start(start_new_session=True, environment={"PAUSE": "1"}) as process:
        assert any(line.startswith("paused") for line in process.stdout)
        os.killpg(process.pid, signal.SIGINT)
        assert "Traceback" not in process.stdout.read()
    assert process.returncode
    assert small.executed() == {"draw_figures", "write_report"}
    assert small.tables() == before


def test_a_killed_run_resumes_with_the_documented_commands(small_run, tmp_path):
    project = small_run.without_results(tmp_path / "killed")
    with project.start(start_new_session=True) as process:
        assert is_half_done(process)
        os.killpg(process.pid, signal.SIGKILL)
    assert not (project.results / "report.html").exists()

    (commands,) = documented_blocks("After a fault")
    for command in commands.splitlines():
        project.run(*shlex.split(command, comments=True)[1:])
    assert project.tables() == small_run.tables()


def test_a_failed_job_names_its_log_and_cause_and_leaves_no_stale_result(small):
    small.append("src/sentpick/learners/lm.py", "LEARNER.fit = lambda *_: 1 / 0\n")
    model = "results/default/models/a/dlikman/lm/muse/fold0.model"
    log = "results/default/logs/train_folds/a/dlikman/lm/muse.log"
    output = small.run(model, status=1)
    assert log in output
    assert "ZeroDivisionError" in output
    assert max(map(len, output.splitlines())) < 300
    assert "ZeroDivisionError" in (small.folder / log).read_text("utf-8")
    assert list((small.folder / model).parent.glob("*")) == []
    assert "score_documents/a/dlikman/lm/muse" in small.planned()


def test_a_full_disk_is_named_and_leaves_only_whole_files(small_run, tmp_path):
    probe = [*OWN_MOUNTS, "mount", "-t", "tmpfs", "none", tmp_path]
    if not shutil.which("unshare") or subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("this user cannot mount a small disk in a private namespace")
    project = small_run.without_results(tmp_path / "full")
    wrapper = [*OWN_MOUNTS, "sh", "-c", ON_A_SMALL_DISK, "sh"]
    output = project.run("--cores", "1", status=1, wrapper=wrapper)
    assert "No space left on device (log: results/default/logs/" in output

    (project.folder / "kept").replace(project.folder / "results")
    assert project.files("corpora/**/*").items() < small_run.files("corpora/**/*").items()
    project.run()
    assert project.tables() == small_run.tables()
