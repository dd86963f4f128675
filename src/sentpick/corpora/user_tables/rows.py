"""The rows of a CSV, TSV or xlsx file, under a header that need not be on the first line."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from sentpick.core.errors import InputError
from sentpick.core.limits import check_archive
from sentpick.corpora.findings import warn_about
from sentpick.corpora.user_tables.fields import Recognizer
from sentpick.corpora.user_tables.records import Record
from sentpick.corpora.user_tables.values import is_blank

NumberedRow = tuple[int, Sequence[object]]

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
DELIMITERS = ",\t;|"
DELIMITER_LINE = re.compile(r'\s*"?sep=(.)', re.IGNORECASE)
HEADER_SEARCH_ROWS = 50
NO_VALUE = {"NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "\\N", "-"}
FORMULA_ERRORS = {"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#ERROR!"}
EXCEL_CELL_LIMIT = 32_767


def delimited_records(text: str, path: Path, recognize: Recognizer) -> list[Record]:
    """The header is the line, split at the delimiter, that names the most fields."""
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    lines = io.StringIO(text.rstrip("\x1a")).readlines()
    declared = DELIMITER_LINE.match(text)
    top = islice((at for at, line in enumerate(lines) if line.strip()), HEADER_SEARCH_ROWS)
    candidates = [
        (at, delimiter)
        for at in list(top)[bool(declared) :]
        for delimiter in (declared[1] if declared else DELIMITERS)
    ]
    if not candidates:
        return []

    def merit(candidate: tuple[int, str]) -> tuple[int, int, int]:
        at, delimiter = candidate
        cells = next(csv.reader([lines[at]], delimiter=delimiter, skipinitialspace=True))
        return _n_fields(cells, recognize), -at, len(cells)

    start, delimiter = max(candidates, key=merit)
    rows = _split(lines[start:], start + 1, delimiter, path)
    _check_widths(rows, delimiter, path)
    return _records(rows, path, "line", recognize)


def workbook_records(path: Path, recognize: Recognizer) -> list[Record]:
    """The table is on the visible sheet whose header names the most fields."""
    tables = {}
    for title, rows in _sheets(path).items():
        if merits := [_n_fields(cells, recognize) for _, cells in rows[:HEADER_SEARCH_ROWS]]:
            tables[title] = max(merits), rows[merits.index(max(merits)) :]
    if not tables:
        return []
    best = max(merit for merit, _ in tables.values())
    titles = [title for title, (merit, _) in tables.items() if merit == best]
    if best and len(titles) > 1:
        raise InputError(f"{path}: the sheets {titles} each hold a table; keep one, or join them")
    records = _records(tables[titles[0]][1], path, "row", recognize)
    full = [e.position for e in records if any(len(str(v)) == EXCEL_CELL_LIMIT for v in e.values)]
    warn_about(path, "cells probably cut short at Excel's limit of 32,767 characters", full)
    return records


def _n_fields(cells: Iterable[object], recognize: Recognizer) -> int:
    names = (cell for cell in cells if isinstance(cell, str) and len(cell) < 100)
    return len(set(map(recognize, names)) - {None})


def _split(lines: list[str], first_line: int, delimiter: str, path: Path) -> list[NumberedRow]:
    # A TSV file is often written without quoting, so that a quotation mark is just a character.
    unquoted: list[NumberedRow] = []
    if delimiter == "\t" and len({line.count("\t") for line in lines if line.strip()}) == 1:
        unquoted = [(at, line.split("\t")) for at, line in enumerate(lines, first_line)]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[NumberedRow] = []
    line = first_line
    try:
        for cells in reader:
            rows.append((line, cells))
            line = first_line + reader.line_num
    except csv.Error as error:
        if unquoted:
            return unquoted
        space_after_quote = re.compile(rf'(?<=") +(?={re.escape(delimiter)}|$)')
        if (trimmed := [space_after_quote.sub("", text) for text in lines]) != lines:
            return _split(trimmed, first_line, delimiter, path)
        raise InputError(
            f"{path}: line {line}: a quoted cell does not end properly ({error}); "
            'inside quotes, write a quotation mark twice ("")'
        ) from error
    return unquoted if len(unquoted) > len(rows) else rows


def _check_widths(rows: list[NumberedRow], delimiter: str, path: Path) -> None:
    (_, header), *body = rows
    n_named = _filled_width(header)
    for line, cells in body:
        if _filled_width(cells) > n_named:
            raise InputError(
                f"{path}: line {line}: {_filled_width(cells)} cells, but the header names "
                f"{n_named}; put quotes around any cell that holds {delimiter!r}"
            )
    widths = {line: len(cells) for line, cells in body if _filled_width(cells)}
    if len(set(widths.values())) > 1:
        ragged = [f"line {line}" for line, width in widths.items() if width != len(header)]
        warn_about(
            path, f"rows without the header's {len(header)} cells, read from the left", ragged
        )


def _filled_width(cells: Sequence[object]) -> int:
    return max((at for at, cell in enumerate(cells, 1) if not is_blank(cell)), default=0)


def _records(rows: list[NumberedRow], path: Path, unit: str, recognize: Recognizer) -> list[Record]:
    (_, header), *body = rows
    names = tuple(str(name or "") for name in map(_cleaned, header))
    records = []
    for number, cells in body:
        padded = [*map(_cleaned, cells), *[None] * len(names)][: len(names)]
        # Files that were joined end to end repeat their header.
        if not _filled_width(padded) or names == tuple(str(cell or "") for cell in padded):
            continue
        records.append(Record(path, f"{unit} {number}", names, padded))
        for name, cell in zip(names, padded, strict=True):
            if cell in FORMULA_ERRORS and recognize(name):
                raise InputError(f"{records[-1].place}: {name!r} holds the formula error {cell}")
    return records


def _cleaned(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    cell = cell.strip().lstrip("\ufeff")
    return None if cell in NO_VALUE else cell


def _sheets(path: Path) -> dict[str, list[NumberedRow]]:
    """The rows that hold anything, of each visible sheet."""
    from openpyxl import load_workbook

    check_archive(path, str(path))
    try:
        # openpyxl warns about styles and extensions that do not matter here.
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            sheets = load_workbook(file, read_only=True, data_only=True).worksheets
            return {s.title: list(_sheet_rows(s)) for s in sheets if s.sheet_state == "visible"}
    except Exception as error:  # A damaged workbook raises whatever the ZIP or XML parser does.
        raise InputError(f"{path}: not a readable xlsx workbook ({error})") from error


def _sheet_rows(sheet: Any) -> Iterator[NumberedRow]:
    from openpyxl.utils.escape import unescape

    sheet.reset_dimensions()  # Some programs record the wrong size.
    for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
        if _filled_width(cells):
            yield (
                number,
                [
                    unescape(cell).replace("\r\n", "\n") if isinstance(cell, str) else cell
                    for cell in cells
                ],
            )
