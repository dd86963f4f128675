"""`sentpick train`."""

import warnings
from argparse import Namespace

from sentpick.api.model_files import check_destination
from sentpick.api.train import train
from sentpick.cli import console
from sentpick.cli.evaluate import corpus_source, show, task_options


def run(arguments: Namespace) -> int:
    source = corpus_source(arguments)
    check_destination(arguments.out)  # now, and not only after training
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
