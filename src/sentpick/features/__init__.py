"""One module for each table that is computed from a parsed document, and what they provide."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Protocol, cast, runtime_checkable

from sentpick.core.arrays import Array, Table
from sentpick.core.errors import InputError
from sentpick.core.parsed import Parsed

#: The tables that are read from references, and so are never the inputs of a model.
TARGETS = ("gold", "other_precisions", "overlap", "reference_units")


class Extractor(Protocol):
    """The module that computes a table."""

    def extract(self, parsed: Parsed) -> Table: ...


@runtime_checkable
class FixedFamily(Extractor, Protocol):
    """A feature family whose table has, in `values`, a row for each sentence.

    `COLUMNS` has the name of each column, with a plain description.
    """

    COLUMNS: dict[str, str]


@runtime_checkable
class FittedFamily(Extractor, Protocol):
    """A feature family whose columns depend on the training documents."""

    def fit(self, tables: Sequence[Table]) -> Table:
        """The state that the family learns from these documents."""

    def encode(self, table: Table, state: Table, lead: Array) -> Array:
        """A row for each sentence. `lead` marks the sentences that Lead would take."""

    def columns(self, state: Table) -> dict[str, str]:
        """The name of each column, with a plain description."""


def module_of(table: str) -> str:
    return f"{__name__}.targets.{table}" if table in TARGETS else f"{__name__}.{table}"


def extractor(table: str) -> Extractor:
    return cast(Extractor, import_module(module_of(table)))


def feature_family(name: str) -> FittedFamily | FixedFamily:
    """The family of this name, if a learner may take its columns."""
    if name in TARGETS:
        raise InputError(f"{name!r} is read from the references, so it cannot be a feature")
    try:
        module = extractor(name)
    except ModuleNotFoundError as error:
        raise InputError(f"unknown feature family {name!r} ({error})") from error
    if not isinstance(module, FittedFamily | FixedFamily):
        raise InputError(
            f"{name!r} is not a feature family: its module needs extract, and either COLUMNS or "
            "fit, encode and columns"
        )
    return module


def extract_tables(parsed: Parsed, names: Iterable[str]) -> dict[str, Table]:
    return {name: extractor(name).extract(parsed) for name in names}
