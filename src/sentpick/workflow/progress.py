"""Shows a run as its progress, its warnings and its failures. Snakemake's log file has the rest."""

import logging
import re
from collections.abc import Callable
from pathlib import Path

from snakemake.logging import logger
from snakemake.settings.enums import Quietness
from snakemake.settings.types import OutputSettings
from tqdm import tqdm

_PROGRESS_LINES = 10
_WARNINGS_A_JOB = 5
_LINES_OF_A_FAILURE = 40
_LINE_LENGTH = 300
_ROUTINE_EVENTS = {
    *("workflow_started", "run_info", "resources_info", "shellcmd", "progress"),
    *("job_info", "job_started", "job_finished", "job_error", "group_info", "group_error"),
}
_ROUTINE_MESSAGE = re.compile(
    r"Assuming unrestricted|Building DAG|Processed \d+|Using shell|Group jobs: inactive"
    r"|Conda environments: ignored|Activating conda|Select jobs|Removing output files of failed"
    r"|Shutting down|Exiting because a job"
    r"|WorkflowError:\nAt least one job|RuleException:\nCalledProcessError"
)


class Progress(logging.Handler):
    """Stands between Snakemake's logger and the terminal, and passes on what a person needs.

    A job's log is read when the job ends, so this works on a cluster too.
    """

    def __init__(
        self, terminal: logging.Handler, settings: OutputSettings, ending: Callable[[], str]
    ) -> None:
        super().__init__()
        self._terminal, self._ending = terminal, ending
        self._quiet = set(settings.quiet or ())
        self._in_full = settings.verbose or settings.printshellcmds or settings.debug_dag
        self._is_planned = False
        self._running: dict[int, list[str]] = {}
        self._shown: set[str] = set()
        self._bar: tqdm | None = None
        self._n_progress_lines = 0

    def emit(self, record: logging.LogRecord) -> None:
        fields = vars(record)
        event = str(fields.get("event"))
        self._is_planned |= event == "run_info" or str(record.msg).startswith("Nothing to be done")
        is_routine = event in _ROUTINE_EVENTS or _ROUTINE_MESSAGE.match(str(record.msg))
        if self._in_full or not is_routine:
            with tqdm.external_write_mode():
                self._terminal.handle(record)

        if event == "job_info":
            self._running[fields["jobid"]] = fields["log"]
        elif event == "job_finished":
            self._show_warnings(self._running.pop(fields["job_id"], []))
        elif event == "job_error":
            self._running.pop(fields["jobid"], None)
            # Snakemake blames every job of a group that failed.
            if not fields["indent"] or any(map(_lines, fields["log"])):
                self._show_failure(f"rule {fields['rule_name']}", fields["log"], fields["rule_msg"])
        elif event == "group_error":
            self._show_failure("a group of jobs", fields["aux_logs"])
        elif event == "run_info" and "stats" in fields:
            self._show_progress(0, fields["stats"]["total"])
        elif event == "progress":
            self._show_progress(fields["done"], fields["total"])

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
        if Quietness.PROGRESS in self._quiet:  # Snakemake has then told of no job's end
            self._show_warnings([log for logs in self._running.values() for log in logs])
        if self._is_planned and Quietness.ALL not in self._quiet and (text := self._ending()):
            print(text, flush=True)
        self._is_planned = False
        super().close()

    def _show_progress(self, done: int, total: int) -> None:
        if self._in_full or self._quiet & {Quietness.ALL, Quietness.PROGRESS}:
            return
        if self._bar is None:
            layout = "{n} of {total} jobs done |{bar}| {elapsed}"
            self._bar = tqdm(total=total, bar_format=layout, disable=None, leave=False, miniters=1)
        if not self._bar.disable:
            self._bar.update(done - self._bar.n)
            if done == total:
                self._bar.close()
        elif done * _PROGRESS_LINES >= total * self._n_progress_lines:
            self._n_progress_lines = done * _PROGRESS_LINES // total + 1
            self._terminal.handle(logging.makeLogRecord({"msg": f"{done} of {total} jobs done"}))

    def _show_warnings(self, logs: list[str]) -> None:
        """Many jobs may give the same warning, and one job may give many."""
        for log in filter(_is_shown_afterwards, logs):
            new = [line for line in dict.fromkeys(_lines(log)) if line not in self._shown]
            self._shown.update(new)
            for line in new[:_WARNINGS_A_JOB]:
                logger.warning(line)
            if len(new) > _WARNINGS_A_JOB:
                logger.warning(f"and {len(new) - _WARNINGS_A_JOB} more lines in {log}")

    def _show_failure(self, name: str, logs: list[str], status: str | None = None) -> None:
        """A job's own log comes first. The cluster's is shown only if that has nothing to say."""
        lines = next(filter(None, map(_lines, filter(_is_shown_afterwards, logs))), [])
        if lines[-1:] == ["KeyboardInterrupt"]:
            return
        end = [line[:_LINE_LENGTH] for line in lines[-_LINES_OF_A_FAILURE:-1]] + lines[-1:]
        cause = "\n".join([*end, status or ""]).strip()
        place = f" (log: {', '.join(logs)})"
        report = [f"Error in {name}{'' if place in cause else place}"]
        if cause not in self._shown:
            self._shown.add(cause)
            report.append(cause)
        logger.error("\n".join(report).strip())


def show_progress(settings: OutputSettings, ending: Callable[[], str]) -> None:
    """Take over the terminal, unless this is a dry run or a logger plugin has it.

    `ending` gives the text to print last.
    """
    for handler in list(logger.handlers):
        if handler.name == "DefaultStreamHandler" and not settings.dryrun:
            logger.removeHandler(handler)
            logger.addHandler(Progress(handler, settings, ending))


def _is_shown_afterwards(log: str) -> bool:
    """A download shows its log as it goes."""
    return not Path(log).is_relative_to("resources")


def _lines(log: str) -> list[str]:
    try:
        text = Path(log).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return []
    return list(filter(str.strip, text.splitlines()))
