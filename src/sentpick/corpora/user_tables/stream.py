"""Documents to summarize, one at a time from a JSON Lines file of any size."""

import codecs
import io
from collections.abc import Iterator
from pathlib import Path

from sentpick.core import limits
from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora.disk import reading
from sentpick.corpora.user_tables.entries import to_document
from sentpick.corpora.user_tables.json_entries import json_entries
from sentpick.inputs.decoding import decode, detect_encoding


def stream_documents(path: Path, encoding: str | None = None) -> Iterator[Document | InputError]:
    """Each line's document, without gold fields, or the error that takes its place."""
    settled = None
    try:
        for number, (data, line_encoding) in enumerate(_lines(path, encoding), 1):
            place = f"{path}: line {number}"
            try:
                limits.check_size(len(data), place)
                found = line_encoding or settled or detect_encoding(data)
                if found == "utf-8":  # no other encoding passes for it, so the rest is UTF-8 too
                    settled = found
                line = "" if data.isspace() else decode(data, place, found).rstrip()
                for entry in json_entries(line, path, number):
                    yield to_document(entry, with_gold=False)
            except InputError as error:
                # `decode` counts lines too, but sees only one.
                yield InputError(str(error).replace(f"{place}, line 1:", f"{place}:"))
    except InputError as error:
        yield error
    except (LookupError, UnicodeError) as error:
        yield InputError(f"{path}: {error}")


def _lines(path: Path, encoding: str | None) -> Iterator[tuple[bytes, str | None]]:
    """Each line's bytes, cut off just past the size limit, and their encoding if it is known."""
    with reading(path), path.open("rb") as file:
        if not encoding and file.peek().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            encoding = "utf-16"
        # In any other encoding a line ends at the same byte, which Latin-1 passes through.
        is_wide = encoding and codecs.lookup(encoding).name.startswith(("utf-16", "utf-32"))
        carrier = encoding if encoding and is_wide else "latin-1"
        text = io.TextIOWrapper(file, carrier, errors="surrogatepass")
        while line := text.readline(limits.MAX_FILE_BYTES + 1):
            yield line.encode(carrier, "surrogatepass"), encoding
            while line and not line.endswith("\n"):
                line = text.readline(io.DEFAULT_BUFFER_SIZE)
