"""The `sentpick` command. Each subcommand has a module with a `run(arguments)` function."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from sentpick.cli import console
from sentpick.cli.arguments import parse_arguments
from sentpick.core.errors import InputError

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141
_THREAD_SETTINGS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    try:
        if sys.stdout is None:
            raise InputError("standard output is closed")
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except InputError as error:
        console.report(str(error))
        return BAD_INPUT
    except MemoryError:
        console.report("out of memory; use fewer or shorter documents")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        console.abandon_output()
        return PIPE_CLOSED
    except OSError as error:
        console.report(f"{error.filename or 'output'}: {error.strerror or error}")
        console.abandon_output()
        return BAD_INPUT
    return status


def _dispatch(argv: list[str]) -> int:
    if argv[:1] == ["run"]:
        from sentpick.workflow.launch import run

        return run(argv[1:])
    arguments = parse_arguments(argv)
    if arguments.command == "init":
        from sentpick.workflow.launch import init

        init(arguments.out, arguments.corpus)
        console.report(f"wrote {arguments.out}")
        return 0
    if "numpy" not in sys.modules:  # so the process is ours
        _tune_process()
    arguments.columns = _columns(arguments.columns)
    return import_module(f"{__name__}.{arguments.command}").run(arguments)


def _columns(pairs: list[str]) -> dict[str, str]:
    if not pairs:
        return {}
    from sentpick.corpora.user_tables.fields import parse_columns

    return parse_columns(pairs)


def _tune_process() -> None:
    """Matrices here are too small to repay threads, and tokens are many but form no cycles."""
    for setting in _THREAD_SETTINGS:
        os.environ.setdefault(setting, "1")
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
