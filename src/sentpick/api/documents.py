"""Documents from the forms in which a Python caller gives them."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, TypeAlias

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.languages import language_code
from sentpick.core.limits import MAX_FILE_BYTES, check_text
from sentpick.inputs import read_bytes, read_text

if TYPE_CHECKING:
    from sentpick.corpora.user_tables.records import Record

#: A text; a file's path, contents or object; a list of sentences; an object as in JSON Lines.
DocumentLike: TypeAlias = (
    str | os.PathLike[str] | bytes | IO[Any] | list[str] | Mapping[str, Any] | Document
)
_CONTENTS = (bytes, bytearray, memoryview)


def as_document(given: DocumentLike, name: str = "text", with_gold: bool = False) -> Document:
    """`name` is the id of a document that has none."""
    if isinstance(given, str):
        document = Document(name, given)
    elif isinstance(given, Document):
        document = _checked(given if with_gold else replace(given, summaries=(), labels={}))
    elif isinstance(given, os.PathLike):
        document = read_text(Path(given))
    elif isinstance(given, _CONTENTS):
        document = read_bytes(bytes(given), name)
    elif _has_fields(given) or isinstance(given, list | tuple):
        from sentpick.corpora.user_tables.records import to_document

        document = to_document(_record(given, name), with_gold)
    elif callable(getattr(given, "read", None)):
        document = _read(given, name)
    elif repr(given) in ("None", "nan", "<NA>"):  # an empty cell of a column
        document = Document(name, "")
    else:
        raise InputError(
            f"{name}: should be a string, a Path, bytes, a file, a list of sentences, a dict or a "
            f"Document, not {type(given).__name__}"
        )
    check_text(document.text, document.id)
    return document


def documents_in(
    texts: Iterable[DocumentLike], call: str, columns: Mapping[str, str] | None = None
) -> Iterator[Document | InputError]:
    """Each text's document or error, read lazily. That there are several is checked at once."""
    from sentpick.corpora.user_tables.fields import check_columns
    from sentpick.corpora.user_tables.records import Record, to_document

    names = check_columns(columns or {})

    def attempt(name: str, given: DocumentLike | Record) -> Document | InputError:
        try:
            if isinstance(given, Record):
                return to_document(given, False, names)
            return as_document(given, name)
        except InputError as error:
            return error

    if isinstance(texts, (str, Mapping, *_CONTENTS)) or not isinstance(texts, Iterable):
        raise InputError(f"{call} needs a list, or another iterable, of documents")
    return (attempt(name, given) for name, given in records_in(texts, "text"))


def records_in(given: Iterable[Any], noun: str) -> Iterator[tuple[str, "DocumentLike | Record"]]:
    """Name each item by its number, and make a record of each dict or row of a DataFrame."""
    from sentpick.corpora.user_tables.frames import frame_records, is_frame

    if is_frame(given):
        yield from ((record.position, record) for record in frame_records(given, "input"))
        return
    for number, one in enumerate(given, 1):
        name = f"{noun}-{number}"
        yield name, _record(one, name) if _has_fields(one) else one


def _has_fields(given: object) -> bool:
    """Whether it is a dict or a row of a DataFrame, which is a Series or a named tuple."""
    is_series = hasattr(given, "items") and getattr(given, "ndim", 0) == 1
    return isinstance(given, Mapping) or is_series or hasattr(given, "_asdict")


def _record(given: Any, name: str) -> "Record":
    from sentpick.corpora.user_tables.records import Record

    if hasattr(given, "_asdict"):
        given = given._asdict()
    fields = given if _has_fields(given) else {"sentences": list(given)}
    return Record.of(fields, "input", name)


def _checked(document: Document) -> Document:
    if document.sentences is not None and not any(s.text.strip() for s in document.sentences):
        raise InputError(f"{document.id}: has no sentences")
    parts = [as_document(part) for part in document.parts]
    language = document.language and language_code(document.language)
    return replace(document, language=language, parts=parts)


def _read(file: Any, name: str) -> Document:
    """A file's own name, if it has one, is its id and tells its format."""
    own_name = getattr(file, "name", None)
    name = os.fspath(own_name) if isinstance(own_name, str | Path) else name
    contents = bytearray()
    encoding = None
    try:
        # A socket or a pipe may give less than is asked for before it ends.
        while len(contents) <= MAX_FILE_BYTES and (piece := file.read(1 << 20)):
            if isinstance(piece, str):
                piece, encoding = piece.encode(errors="replace"), "utf-8"
            contents += piece
    except UnicodeDecodeError as error:
        raise InputError(f'{name}: is not {error.encoding} text; open it with "rb"') from error
    except (OSError, ValueError) as error:
        raise InputError(f"{name}: cannot be read ({error})") from error
    return read_bytes(bytes(contents), name, encoding)
