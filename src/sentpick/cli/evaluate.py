"""`sentpick evaluate`, and what `sentpick train` shares with it."""

import json
import logging
from argparse import Namespace
from typing import Any

from sentpick.api.corpus import source_of
from sentpick.api.evaluate import evaluate
from sentpick.api.score_table import Assessment
from sentpick.cli import console
from sentpick.corpora import Source

_TASK_OPTIONS = ("split", "labels", "rate", "words", "sentences", "language")


def run(arguments: Namespace) -> int:
    own = {name: getattr(arguments, name) for name in ("model", "systems", "columns")}
    show(evaluate(corpus_source(arguments), **own, **task_options(arguments)), arguments.format)
    return 0


def corpus_source(arguments: Namespace) -> Source:
    logging.basicConfig(format="sentpick: %(message)s")  # for the readers' warnings
    fields = {name: getattr(arguments, name) for name in ("encoding", "summaries", "columns")}
    return source_of(arguments.corpus, arguments.layout, **fields)


def task_options(arguments: Namespace) -> dict[str, Any]:
    options = {name: getattr(arguments, name) for name in _TASK_OPTIONS}
    return options | {"progress": console.progress}


def show(assessment: Assessment, format: str) -> None:
    console.prepare_output()
    console.write(f"{json.dumps(assessment.to_dict()) if format == 'json' else assessment}\n")
