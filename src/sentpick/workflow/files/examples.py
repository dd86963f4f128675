"""Loads a job's documents as examples, from the files that `Plan.tables_of` lists."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from sentpick.core.examples import Example, Task
from sentpick.core.folds import Entry
from sentpick.core.storage import read_json, read_tables

TABLE_PREFIX = "table_"


class Loaded(NamedTuple):
    """The documents that have a target for the task; `indexes` are their places in the corpus."""

    indexes: list[int]
    entries: list[Entry]
    examples: list[Example]


def load_examples(
    files: Mapping[str, Any], task: Task, keep: Callable[[int], bool] = lambda index: True
) -> Loaded:
    tables = {
        name.removeprefix(TABLE_PREFIX): read_tables(*shards)
        for name, shards in files.items()
        if name.startswith(TABLE_PREFIX)
    }
    loaded = Loaded([], [], [])
    for index, entry in enumerate(read_json(files["entries"])):
        if keep(index) and (example := task.example({n: t[index] for n, t in tables.items()})):
            loaded.indexes.append(index)
            loaded.entries.append(Entry(*entry))
            loaded.examples.append(example)
    return loaded
