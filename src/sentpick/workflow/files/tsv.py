"""Tab-separated tables, in which text stays text when a spreadsheet opens them."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from sentpick.core.storage import replacing

_FORMULA = re.compile(r"'*\s*[=+\-@]")


def write_tsv(path: str | Path, columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
    """A value that is missing or None leaves its cell empty."""
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream, delimiter="\t", lineterminator="\n")
        writer.writerow(map(_guard, columns))
        writer.writerows([_guard(row.get(column)) for column in columns] for row in rows)


def read_tsv(path: str | Path) -> list[dict[str, str]]:
    with Path(path).open(encoding="utf-8", newline="") as stream:
        columns, *rows = [list(map(_unguard, row)) for row in csv.reader(stream, delimiter="\t")]
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _guard(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    value = re.sub(r"\r\n?", "\n", value)  # csv quotes only the line end that it writes
    return f"'{value}" if _FORMULA.match(value) else value


def _unguard(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
