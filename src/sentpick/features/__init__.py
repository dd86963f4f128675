"""One module a table that is computed from a parsed document: `extract(parsed) -> Table`.

A feature family also names its columns, with a plain description of each, in `COLUMNS`, and puts
a row a sentence in the table's `values`. A family that learns from the training documents has
three more functions: `fit(tables) -> state`, `encode(table, state, lead) -> values`, where `lead`
marks the sentences that Lead would take, and `columns(state)`.
"""

from collections.abc import Iterable
from importlib import import_module
from types import ModuleType

from sentpick.core.arrays import Table
from sentpick.core.parsed import Parsed

#: The tables that are read from references, and so are never the inputs of a model.
TARGETS = ("gold", "overlap", "reference_units")


def module_of(table: str) -> str:
    return f"{__name__}.targets.{table}" if table in TARGETS else f"{__name__}.{table}"


def family(name: str) -> ModuleType:
    return import_module(module_of(name))


def extract_tables(parsed: Parsed, names: Iterable[str]) -> dict[str, Table]:
    return {name: family(name).extract(parsed) for name in names}
