"""Documents to summarize, one at a time from a JSON Lines file of any size."""

import codecs
import io
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from sentpick.core import limits
from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora.user_tables.compression import opened
from sentpick.corpora.user_tables.fields import USUAL_NAMES, ColumnNames, Recognizer, field_of
from sentpick.corpora.user_tables.json_records import (
    clean_line,
    json_records,
    may_be_utf8,
    object_records,
)
from sentpick.corpora.user_tables.records import Record, to_document
from sentpick.inputs.decoding import decode, detect_encoding


def stream_documents(
    path: Path,
    encoding: str | None = None,
    columns: ColumnNames = USUAL_NAMES,
    file: io.BufferedReader | None = None,
) -> Iterator[Document | InputError]:
    """Each line's document, without gold fields, or the error that takes its place.

    If the `file` is open already, as standard input is, `path` only names it.
    """
    recognize = partial(field_of, columns=columns)
    try:
        for number, (data, likely) in enumerate(_lines(path, encoding, file), 1):
            try:
                for record in _records(data, encoding, likely, path, number, recognize):
                    try:
                        yield to_document(record, False, columns)
                    except InputError as error:
                        yield error
            except InputError as error:
                # `decode` counts lines too, but sees only one.
                yield InputError(str(error).replace(f"line {number}, line 1:", f"line {number}:"))
    except InputError as error:
        yield error
    except (LookupError, UnicodeError) as error:
        yield InputError(f"{path}: {error}")


def _records(
    data: bytes,
    named: str | None,
    likely: str | None,
    path: Path,
    number: int,
    recognize: Recognizer,
) -> Iterable[Record]:
    place = f"{path}: line {number}"
    limits.check_size(len(data), place)
    if may_be_utf8(named) and (value := clean_line(data)) is not None:
        return object_records(value, path, f"line {number}", recognize)
    if data.isspace():
        return ()
    return json_records(decode(data, place, likely).rstrip(), path, recognize, number)


def _lines(
    path: Path, encoding: str | None, given: io.BufferedReader | None
) -> Iterator[tuple[bytes, str | None]]:
    """Each line's bytes, cut off just past the size limit, and their encoding if it is known."""
    with nullcontext(given) if given else opened(path) as file:
        if not encoding and file.peek().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            encoding = "utf-16"
        # One line is too little to tell an encoding by, so the file's opening speaks for all.
        if not encoding and not (opening := file.peek().rpartition(b"\n")[0]).isascii():
            encoding = detect_encoding(opening)
        # In any other encoding a line ends at the same byte, which Latin-1 passes through.
        is_wide = encoding and codecs.lookup(encoding).name.startswith(("utf-16", "utf-32"))
        carrier = encoding if encoding and is_wide else "latin-1"
        with io.TextIOWrapper(file, carrier, errors="surrogatepass") as text:
            while line := text.readline(limits.MAX_FILE_BYTES + 1):
                yield line.encode(carrier, "surrogatepass"), encoding
                while line and not line.endswith("\n"):
                    line = text.readline(io.DEFAULT_BUFFER_SIZE)
