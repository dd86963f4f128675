"""Gathers the training documents of a pooled model."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any

from sentpick.core.examples import Example, Task
from sentpick.core.folds import Entry, tested_split
from sentpick.workflow.files.examples import inputs_under, load_examples, read_entries


def load_pool(
    files: Mapping[str, Any], sources: Sequence[Mapping[str, Any]]
) -> tuple[list[Entry], list[Example]]:
    """The names in `files` begin with their corpus.

    No source gives a text that any source tests on, unless that one's `splits` include its tested
    split. A source whose `n_documents` is 0 only keeps its tested texts out.
    """
    inputs = [inputs_under(files, f"{source['corpus']}/") for source in sources]
    allowed, tested = [], set[str]()
    for source, own in zip(sources, inputs, strict=True):
        entries = read_entries(own)
        present = {entry.split for entry in entries}
        held_out = {tested_split(present)}
        allowed.append(set(source["splits"]) or {"train"} & present or present - held_out)
        tested |= {entry.digest for entry in entries if entry.split in held_out - allowed[-1]}
    pooled: list[tuple[Entry, Example]] = []
    for source, own, splits in zip(sources, inputs, allowed, strict=True):
        if source["n_documents"] != 0:
            usable = [
                (entry, example)
                for entry, example in zip(*load_examples(own, Task())[1:], strict=True)
                if entry.split in splits
                and entry.digest not in tested
                and re.match(source["ids"], entry.id)
            ]
            pooled += _shuffled(usable)[: source["n_documents"]]
    return [entry for entry, _ in pooled], [example for _, example in pooled]


def _shuffled(pairs: list[tuple[Entry, Example]]) -> list[tuple[Entry, Example]]:
    """In the order of their digests, with every text's first query before any text's second."""
    turns: defaultdict[str, Iterator[int]] = defaultdict(count)
    return sorted(pairs, key=lambda pair: (next(turns[pair[0].digest]), pair[0].digest))
