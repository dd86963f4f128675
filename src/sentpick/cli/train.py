"""`sentpick train`."""

import warnings
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryFile

from sentpick.api.training import train
from sentpick.cli import console
from sentpick.cli.evaluate import corpus_source, show, task_options
from sentpick.core.errors import InputError
from sentpick.corpora import Source, files_of


def run(arguments: Namespace) -> int:
    source = corpus_source(arguments)
    _check_destination(arguments.out, source)
    own = {
        name: getattr(arguments, name) for name in ("method", "features", "from_scratch", "seed")
    }
    with warnings.catch_warnings(record=True) as caught:
        summarizer = train(source, **own, **task_options(arguments))
    for message in dict.fromkeys(str(warning.message) for warning in caught):
        console.report(f"{arguments.corpus}: {message}")
    summarizer.save(arguments.out)
    console.report(f"wrote {arguments.out}")
    if summarizer.held_out:
        show(summarizer.held_out, arguments.format)
    else:
        console.report("there is no held-out score, since that takes two distinct documents")
    return 0


def _check_destination(out: Path, source: Source) -> None:
    """Find out now, not after training, that the model cannot go there."""
    if out.exists() and not out.is_file():
        raise InputError(f"{out}: is a folder or a device; name a file for the model")
    if out.exists() and any(map(out.samefile, files_of(source))):
        raise InputError(f"{out}: is the corpus or a part of it; name another file for the model")
    try:
        TemporaryFile(dir=out.parent).close()
    except OSError as error:
        raise InputError(f"{out}: cannot write the model: {error.strerror}") from error
