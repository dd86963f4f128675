"""A table in two forms: rows of numbers for programs, and panels of text for readers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from sentpick.workflow.files.tsv import write_tsv

Row = dict[str, Any]


@dataclass
class Panel:
    """The first `n_labels` columns are text, and the rest numbers. `bold` holds (row, column)."""

    title: str
    header: list[str]
    n_labels: int = 1
    rows: list[list[str]] = field(default_factory=list)
    bold: list[tuple[int, int]] = field(default_factory=list)

    def add(self, *cells: str, compare: Sequence[float | None] = ()) -> None:
        """`compare` has the values of the first columns of numbers; the highest are set bold."""
        known = [value for value in compare if value is not None]
        if len(set(known)) > 1:
            best = (at for at, value in enumerate(compare, self.n_labels) if value == max(known))
            self.bold += [(len(self.rows), column) for column in best]
        self.rows.append(list(cells))

    def is_bold(self, row: int, column: int) -> bool:
        return (row, column) in self.bold


@dataclass
class Table:
    title: str
    note: str
    columns: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    panels: list[Panel] = field(default_factory=list)

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        panels = [Panel(**p | {"bold": list(map(tuple, p["bold"]))}) for p in data["panels"]]
        return cls(**{**data, "panels": panels})

    def panel(self, title: str, header: Iterable[str], n_labels: int = 1) -> Panel:
        self.panels.append(Panel(title, list(header), n_labels))
        return self.panels[-1]

    @property
    def filled_panels(self) -> list[Panel]:
        return [panel for panel in self.panels if panel.rows]


def write_rows(path: str | Path, columns: Sequence[str], rows: Iterable[Row]) -> None:
    write_tsv(path, columns, ({key: _rounded(row[key]) for key in row} for row in rows))


def _rounded(value: Any) -> Any:
    """Six decimals, or four digits of a number as small as a p-value may be."""
    if not isinstance(value, float):
        return value
    return (round(value, 6) if abs(value) >= 1e-3 else float(f"{value:.4g}")) + 0.0
