"""From the FILE arguments to documents, one at a time and as late as possible."""

import io
import math
import re
import sys
from bisect import insort
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, cast

from sentpick.cli import console
from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.limits import MAX_FILE_BYTES
from sentpick.inputs import read_bytes, read_text

STDIN = "-"
STDIN_NAME = "stdin"
_JSON_LINES = (".jsonl", ".ndjson", ".jsonl.gz", ".ndjson.gz")
_TABLES = (".json", ".csv", ".tsv", ".xlsx", ".parquet")
# A comment or a Markdown fence may come first.
_JSON_OPENING = re.compile(rb'\s*(?:(?://|```).*\n\s*)*\{\s*"')
# A writer that is only refilling the pipe takes less than this.
_QUIET_SECONDS = 0.005


class Item(NamedTuple):
    """A document, a file that is yet to be read, or the error that takes a document's place.

    The input `pauses` after an item if whoever writes it may be waiting for that item's result.
    """

    content: Document | Path | InputError
    place: str = ""
    in_batch: bool = True
    pauses: bool = False

    def read(self, encoding: str | None) -> Document:
        if isinstance(self.content, InputError):
            raise self.content
        return read_text(self.content, encoding) if isinstance(self.content, Path) else self.content

    def size(self) -> float:
        """Roughly how much of a batch it fills."""
        if self.pauses:
            return math.inf
        if isinstance(self.content, Path):
            with suppress(OSError):  # reading will report it
                return self.content.stat().st_size
        return len(self.content.text) if isinstance(self.content, Document) else 0


def items_of(
    names: Sequence[str], encoding: str | None, columns: Mapping[str, str]
) -> Iterator[Item]:
    for name in names:
        try:
            if name == STDIN:
                yield from _standard_input(encoding, columns, len(names) > 1)
            elif not name:
                raise InputError("a file name is empty")
            elif Path(name).is_dir():
                for path in _documents_in(Path(name)):
                    yield from _file(path, encoding, columns, True)
            elif re.match("https?://", name):
                raise InputError(f"{name}: addresses are not fetched; save the page, or pipe it in")
            else:
                yield from _file(Path(name), encoding, columns, len(names) > 1)
        except InputError as error:
            yield Item(error, in_batch=len(names) > 1)
        except OSError as error:
            yield Item(InputError(f"{name}: {error.strerror}"), in_batch=len(names) > 1)


def _documents_in(folder: Path) -> list[Path]:
    from sentpick.inputs.folders import list_folder

    listing = list_folder(folder)
    for path in [p for p in listing.skipped if _is_json_lines(p) and p.is_file()]:
        del listing.skipped[path]
        insort(listing.documents, path)
    if not listing.documents:
        skipped = listing.note().removeprefix(f"{folder}: ")
        raise InputError(f"{folder}: the folder holds no documents" + (skipped and f"; {skipped}"))
    if listing.skipped:
        console.report(listing.note())
    return listing.documents


def _is_json_lines(path: Path) -> bool:
    return path.name.lower().endswith(_JSON_LINES)


def _file(
    path: Path, encoding: str | None, columns: Mapping[str, str], in_batch: bool
) -> Iterable[Item]:
    if _is_json_lines(path):
        return _json_lines(path, encoding, columns)
    if path.suffix.lower() in _TABLES:
        error = InputError(
            f"{path}: several documents in one file must be JSON Lines, named .jsonl"
        )
        return [Item(error, in_batch=in_batch)]
    return [Item(path, str(path), in_batch)]


def _json_lines(
    path: Path,
    encoding: str | None,
    columns: Mapping[str, str],
    file: io.BufferedReader | None = None,
) -> Iterator[Item]:
    from sentpick.corpora.user_tables.stream import stream_documents

    found, is_fifo = None, path.is_fifo()
    for found in stream_documents(path, encoding, columns, file):
        place = f"{path}: document {found.id!r}" if isinstance(found, Document) else ""
        yield Item(found, place, pauses=_is_quiet(file) if file else is_fifo)
    if found is None:
        yield Item(InputError(f"{path}: holds no documents"), in_batch=False)


def _standard_input(
    encoding: str | None, columns: Mapping[str, str], in_batch: bool
) -> Iterable[Item]:
    if sys.stdin is None or sys.stdin.closed:
        raise InputError(f"{STDIN_NAME}: has no text")
    file = cast(io.BufferedReader, sys.stdin.buffer)
    # Without byte order marks and zero bytes, JSON looks the same in UTF-16.
    if _JSON_OPENING.match(file.peek().translate(None, b"\x00\xef\xbb\xbf\xff\xfe")):
        return _json_lines(Path(STDIN_NAME), encoding, columns, file)
    document = read_bytes(file.read(MAX_FILE_BYTES + 1), STDIN_NAME, encoding)
    return [Item(document, STDIN_NAME, in_batch)]


def _is_quiet(file: io.BufferedReader) -> bool:
    """Whether reading on might wait. Where that cannot be told, as on Windows, it might."""
    from select import select

    try:
        return not select([file], [], [], _QUIET_SECONDS)[0]
    except (OSError, ValueError):
        return True
