"""Gathers the training documents of a pooled model."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from sentpick.core.examples import Example, Task
from sentpick.core.folds import Entry, tested_split
from sentpick.workflow.files.examples import inputs_under, load_examples


def load_pool(
    files: Mapping[str, Any], sources: Sequence[Mapping[str, Any]]
) -> tuple[list[Entry], list[Example]]:
    """The names in `files` begin with their corpus. Digests order a corpus as a shuffle would.

    A corpus with a fixed split gives its train split or, if it has none, the one that is not
    tested.
    """
    pooled: list[tuple[Entry, Example]] = []
    for source in sources:
        own = inputs_under(files, f"{source['corpus']}/")
        _, entries, examples = load_examples(own, Task())
        splits = {entry.split for entry in entries}
        allowed = {"train"} & splits or splits - {tested_split(splits)}
        pairs = sorted(zip(entries, examples, strict=True), key=lambda pair: pair[0].digest)
        pooled += [
            (entry, example)
            for entry, example in pairs
            if entry.split in allowed and re.match(source["ids"], entry.id)
        ][: source["n_documents"]]
    return [entry for entry, _ in pooled], [example for _, example in pooled]
