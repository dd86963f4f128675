"""The records of a table in any format: JSON Lines, a JSON array, CSV, TSV, xlsx or Parquet."""

import io
from collections.abc import Iterator
from pathlib import Path

from sentpick.core import limits
from sentpick.core.errors import InputError
from sentpick.corpora.disk import decoded
from sentpick.corpora.recognition import inner_name
from sentpick.corpora.user_tables.compression import opened, rest_of
from sentpick.corpora.user_tables.fields import Recognizer
from sentpick.corpora.user_tables.json_records import (
    clean_line,
    json_records,
    may_be_utf8,
    object_records,
)
from sentpick.corpora.user_tables.records import Record
from sentpick.corpora.user_tables.rows import WORKBOOK_SUFFIXES, delimited_records, workbook_records

UNREADABLE_SUFFIXES = (".xls", ".ods", ".numbers", ".arrow", ".feather", ".pkl", ".pdf", ".docx")
PARQUET_MAGIC = b"PAR1"
PARQUET_BATCH_ROWS = 1000


def read_records(path: Path, encoding: str | None, recognize: Recognizer) -> Iterator[Record]:
    suffix = inner_name(path).suffix.lower()
    if suffix in UNREADABLE_SUFFIXES:
        raise InputError(
            f"{path}: a table cannot be {suffix}; save it as xlsx, CSV, JSON Lines or Parquet"
        )
    if suffix in WORKBOOK_SUFFIXES:
        yield from workbook_records(path, recognize)
        return
    with opened(path) as file:
        if suffix == ".parquet" or file.peek().startswith(PARQUET_MAGIC):
            yield from _parquet_records(rest_of(file, path), path, recognize)
            return
        # JSON Lines is read line by line for as long as it is clean, so no copy of it is held.
        number, line = 1, file.readline(limits.MAX_FILE_BYTES)
        while may_be_utf8(encoding) and (value := clean_line(line)) is not None:
            yield from object_records(value, path, f"line {number}", recognize)
            number, line = number + 1, file.readline(limits.MAX_FILE_BYTES)
        if not line:
            return
        # The lines that were read stand in as empty ones, so that every message counts them.
        text = decoded(b"\n" * (number - 1) + line + rest_of(file, path), path, encoding)
    yield from _text_records(text, path, "json" in suffix or number > 1, recognize)


def _text_records(text: str, path: Path, is_json: bool, recognize: Recognizer) -> list[Record]:
    opening = "".join(text[:1000].split())
    if not is_json and not opening.startswith(("{", "[{")):
        return delimited_records(text, path, recognize)
    records = list(json_records(text, path, recognize))
    if opening.startswith("[") and "]" not in text[text.rfind("}") + 1 :]:
        line = text.rstrip().count("\n") + 1
        raise InputError(f"{path}: line {line}: the array never closes; is the file cut short?")
    return records


def _parquet_records(data: bytes, path: Path, recognize: Recognizer) -> Iterator[Record]:
    """Columns that hold no field, such as embeddings, are left unread."""
    from pyarrow import ArrowException, parquet

    try:
        table = parquet.ParquetFile(io.BytesIO(data))
        names = tuple(table.schema_arrow.names)
        wanted = [name for name in names if recognize(name)] or list(names[:1])
        batches = table.iter_batches(PARQUET_BATCH_ROWS, columns=wanted, use_threads=False)
        for number, row in enumerate((row for batch in batches for row in batch.to_pylist()), 1):
            yield Record(path, f"row {number}", names, [row.get(name) for name in names])
    except (ArrowException, OSError, ValueError) as error:
        cause = " ".join(str(error).split())
        raise InputError(f"{path}: not a readable Parquet file ({cause})") from error
