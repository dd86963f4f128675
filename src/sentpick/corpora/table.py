"""A user's corpus in one file: JSON Lines, a JSON array, CSV, TSV or xlsx."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.corpora.checks import check_documents
from sentpick.corpora.disk import files_under, text_of
from sentpick.corpora.findings import warn
from sentpick.corpora.recognition import TABLE_SUFFIXES
from sentpick.corpora.source import Source
from sentpick.corpora.user_tables.entries import Record, to_document
from sentpick.corpora.user_tables.fields import field_of
from sentpick.corpora.user_tables.json_entries import json_entries
from sentpick.corpora.user_tables.rows import WORKBOOK_SUFFIXES, delimited_entries, workbook_entries

UNREADABLE_SUFFIXES = (".xls", ".ods", ".numbers", ".parquet", ".pdf", ".docx")


def files(source: Source) -> list[Path]:
    """The file itself, or the one table in a folder."""
    if source.summaries or source.labels:
        raise InputError(f"{source.root}: a table holds its own summaries and labels, as columns")
    paths = files_under(source.root)
    if source.root.is_dir():
        paths = [path for path in paths if path.suffix.lower() in TABLE_SUFFIXES]
        if len(paths) != 1:
            raise InputError(f"{source.root}: holds {len(paths)} tables; name the file to read")
    return paths or [source.root]


def read(source: Source) -> list[Document]:
    (path,) = files(source)
    entries = _entries(path, source.encoding)
    documents = check_documents((entry.place, to_document(entry)) for entry in entries)
    _warn_if_counted_from_one(path, documents)
    return _with_one_spelling_a_genre(documents)


def _entries(path: Path, encoding: str | None) -> Iterable[Record]:
    suffix = path.suffix.lower()
    if suffix in UNREADABLE_SUFFIXES:
        raise InputError(f"{path}: a corpus cannot be {suffix}; save it as xlsx, CSV or JSON Lines")
    if suffix in WORKBOOK_SUFFIXES:
        return workbook_entries(path, field_of)
    text = text_of(path, encoding)
    opening = "".join(text[:1000].split())
    if "json" not in suffix and not opening.startswith(("{", "[{")):
        return delimited_entries(text, path, field_of)
    entries = list(json_entries(text, path))
    if opening.startswith("[") and "]" not in text[text.rfind("}") + 1 :]:
        line = text.rstrip().count("\n") + 1
        raise InputError(f"{path}: line {line}: the array never closes; is the file cut short?")
    return entries


def _with_one_spelling_a_genre(documents: list[Document]) -> list[Document]:
    """`News` and `news.` are `news`, if that is the commonest way to type it."""
    counts = Counter(document.genre for document in documents)
    keys = {genre: normalize("NFKC", genre).casefold().rstrip(".") for genre in counts}
    by_use = sorted(counts, key=lambda genre: (counts[genre], genre == keys[genre]))
    usual = {keys[genre]: genre for genre in by_use}
    return [replace(document, genre=usual[keys[document.genre]]) for document in documents]


def _warn_if_counted_from_one(path: Path, documents: Sequence[Document]) -> None:
    """Indexes from 1 stay in range unless they mark a last sentence, but they never include 0."""
    marked = [
        (indexes, len(document.sentences or ()))
        for document in documents
        for indexes in document.labels.values()
    ]
    chance_of_no_first = math.prod(1 - len(indexes) / n for indexes, n in marked)
    if chance_of_no_first < 0.5 and not any(0 in indexes for indexes, _ in marked):
        warn(
            f"{path}: no label is 0, so no first sentence is ever marked; "
            "indexes count from 0, so if yours count from 1, subtract 1 from each"
        )
