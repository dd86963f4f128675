"""Gathers the training documents of a pooled model."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from sentpick.core.examples import Example, Task
from sentpick.core.folds import Entry
from sentpick.workflow.files.examples import load_examples


def load_pool(
    files: Mapping[str, Any], sources: Sequence[Mapping[str, Any]]
) -> tuple[list[Entry], list[Example]]:
    """The names in `files` begin with their corpus. Digests order a corpus as a shuffle would."""
    pooled: list[tuple[Entry, Example]] = []
    for source in sources:
        prefix = f"{source['corpus']}/"
        own = {name.removeprefix(prefix): files[name] for name in files if name.startswith(prefix)}
        _, entries, examples = load_examples(own, Task())
        pairs = sorted(zip(entries, examples, strict=True), key=lambda pair: pair[0].digest)
        pooled += [pair for pair in pairs if re.match(source["ids"], pair[0].id)][
            : source["n_documents"]
        ]
    return [entry for entry, _ in pooled], [example for _, example in pooled]
