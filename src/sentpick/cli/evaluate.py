"""`sentpick evaluate`, and what `sentpick train` shares with it."""

import json
import logging
from argparse import Namespace
from typing import Any

from sentpick.api.assessment import Assessment
from sentpick.api.corpus import source_of
from sentpick.api.evaluating import evaluate
from sentpick.cli import console
from sentpick.corpora import Source


def run(arguments: Namespace) -> int:
    source = corpus_source(arguments)
    show(evaluate(source, model=arguments.model, **task_options(arguments)), arguments.format)
    return 0


def corpus_source(arguments: Namespace) -> Source:
    logging.basicConfig(format="sentpick: %(message)s")  # for the readers' warnings
    return source_of(arguments.corpus, arguments.layout, arguments.encoding, arguments.summaries)


def task_options(arguments: Namespace) -> dict[str, Any]:
    options = {name: getattr(arguments, name) for name in ("labels", "rate", "words", "language")}
    return options | {"progress": console.progress}


def show(assessment: Assessment, format: str) -> None:
    console.prepare_output()
    console.write(f"{json.dumps(assessment.to_dict()) if format == 'json' else assessment}\n")
