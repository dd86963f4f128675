"""From the FILE arguments to documents, one at a time and as late as possible."""

import io
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, cast

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.limits import MAX_FILE_BYTES
from sentpick.inputs import files_in, read_bytes, read_text

STDIN = "-"
STDIN_NAME = "stdin"
_JSON_LINES = (".jsonl", ".ndjson")
_TABLES = (".csv", ".tsv", ".xlsx")
_JSON_OPENING = re.compile(rb'\s*\{\s*"')


class Item(NamedTuple):
    """A document, a file that is yet to be read, or the error that takes a document's place."""

    content: Document | Path | InputError
    place: str = ""
    in_batch: bool = True

    def read(self, encoding: str | None) -> Document:
        if isinstance(self.content, InputError):
            raise self.content
        return read_text(self.content, encoding) if isinstance(self.content, Path) else self.content

    def size(self) -> int:
        """Roughly how much work it is."""
        if isinstance(self.content, Path):
            with suppress(OSError):  # reading will report it
                return self.content.stat().st_size
        return len(self.content.text) if isinstance(self.content, Document) else 0


def items_of(names: Sequence[str], encoding: str | None) -> Iterator[Item]:
    for name in names:
        try:
            if name == STDIN:
                yield from _standard_input(encoding, len(names) > 1)
            elif not name:
                raise InputError("a file name is empty")
            elif Path(name).is_dir():
                if not (paths := files_in(Path(name))):
                    raise InputError(f"{name}: the folder holds no documents")
                for path in paths:
                    yield from _file(path, encoding, True)
            elif re.match("https?://", name):
                raise InputError(f"{name}: addresses are not fetched; save the page, or pipe it in")
            else:
                yield from _file(Path(name), encoding, len(names) > 1)
        except InputError as error:
            yield Item(error)
        except OSError as error:
            yield Item(InputError(f"{name}: {error.strerror}"))


def _file(path: Path, encoding: str | None, in_batch: bool) -> Iterable[Item]:
    suffix = path.suffix.lower()
    if suffix in _JSON_LINES:
        return _json_lines(path, encoding)
    if suffix in (".json", *_TABLES):
        raise InputError(f"{path}: several documents in one file must be JSON Lines, named .jsonl")
    return [Item(path, str(path), in_batch)]


def _json_lines(path: Path, encoding: str | None) -> Iterator[Item]:
    from sentpick.corpora.user_tables.stream import stream_documents

    found = None
    for found in stream_documents(path, encoding):
        yield Item(found, f"{path}: document {found.id!r}" if isinstance(found, Document) else "")
    if found is None:
        yield Item(InputError(f"{path}: holds no documents"))


class _OpenFile(NamedTuple):
    """Stands in for the path of a file that has none."""

    file: io.BufferedReader

    def open(self, mode: str) -> io.BufferedReader:
        return self.file

    def __str__(self) -> str:
        return STDIN_NAME


def _standard_input(encoding: str | None, in_batch: bool) -> Iterable[Item]:
    if sys.stdin is None or sys.stdin.closed:
        raise InputError(f"{STDIN_NAME}: has no text")
    file = cast(io.BufferedReader, sys.stdin.buffer)
    # Without byte order marks and zero bytes, JSON looks the same in UTF-16.
    if _JSON_OPENING.match(file.peek().translate(None, b"\x00\xef\xbb\xbf\xff\xfe")):
        return _json_lines(cast(Path, _OpenFile(file)), encoding)
    document = read_bytes(file.read(MAX_FILE_BYTES + 1), STDIN_NAME, encoding)
    return [Item(document, STDIN_NAME, in_batch)]
