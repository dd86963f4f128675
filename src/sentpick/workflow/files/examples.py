"""Loads a job's documents as examples, from the files that `Plan.tables_of` lists."""

from collections.abc import Iterable, Mapping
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

    def part(self, indexes: Iterable[int]) -> "Loaded":
        """Those of the documents that have one of these places in the corpus."""
        wanted = set(indexes)
        rows = [row for row, index in enumerate(self.indexes) if index in wanted]
        return Loaded._make([column[row] for row in rows] for column in self)


def read_entries(files: Mapping[str, Any]) -> list[Entry]:
    return [Entry(*entry) for entry in read_json(files["entries"])]


def load_examples(files: Mapping[str, Any], task: Task) -> Loaded:
    tables = {
        name: read_tables(*paths) for name, paths in inputs_under(files, TABLE_PREFIX).items()
    }
    loaded = Loaded([], [], [])
    for index, entry in enumerate(read_entries(files)):
        if example := task.example({name: table[index] for name, table in tables.items()}):
            loaded.indexes.append(index)
            loaded.entries.append(entry)
            loaded.examples.append(example)
    return loaded


def inputs_under(files: Mapping[str, Any], prefix: str) -> dict[str, Any]:
    """The inputs whose names begin with a prefix, by the rest of their names."""
    return {name.removeprefix(prefix): files[name] for name in files if name.startswith(prefix)}
