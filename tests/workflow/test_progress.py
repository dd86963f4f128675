"""What a run prints."""

import re

from tests.workflow.project import jobs_in

REPORT = "Report: results/default/report.html"


def answers(project):
    return f"{(project.results / 'headline.txt').read_text('utf-8').rstrip()}\n\n{REPORT}\n"


def test_a_run_shows_progress_and_warnings_and_ends_with_its_answers(small_run):
    lines = small_run.printed.splitlines()
    assert len(lines) <= 80
    assert max(map(len, lines)) < 300
    assert len([line for line in lines if re.fullmatch(r"\d+ of \d+ jobs done", line)]) > 5
    assert len([line for line in lines if "the genre experiment needs" in line]) == 1
    assert small_run.printed.endswith(answers(small_run))


def test_the_whole_log_is_on_disk(small_run):
    log = small_run.whole_log()
    assert len(jobs_in(log)) > 25
    assert "the genre experiment needs" in log


def test_the_answers_are_shown_again_but_only_when_they_are_current(small):
    assert small.run().endswith(answers(small))
    assert REPORT not in small.run("results/default/corpora/a/entries.json")
    assert REPORT not in small.run("--dry-run")
    assert REPORT not in small.run("all", "results/default/absent.tsv", status=1)


def test_repeated_and_numerous_warnings_are_cut_short(small):
    warn = "import logging\nfor n in range(100): logging.warning(f'trouble {n}')\n"
    small.append("scripts/assign_folds.py", warn)
    folds = (f"results/default/corpora/a/folds/{study}.json" for study in ("hirao", "dlikman"))
    output = small.run(*folds)
    assert re.findall(r"trouble (\d+)", output) == list("01234")
    assert "95 more lines in results/default/logs/assign_folds/a/" in output
    quietly = small.run("results/default/corpora/a/folds/hirao.json", "--force", "--quiet")
    assert quietly.count("trouble 0") == 1
    assert "jobs done" not in quietly
