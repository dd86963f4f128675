"""From one record of a user's table, a JSON object or a row, to a document."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from sentpick.core.document import Document, Sentence
from sentpick.core.errors import InputError
from sentpick.core.limits import check_text
from sentpick.corpora.user_tables import values
from sentpick.corpora.user_tables.fields import (
    USUAL_NAMES,
    ColumnNames,
    TableColumn,
    locate_fields,
    normalized,
)

T = TypeVar("T")

BLANK_LINE = re.compile(r"\n\s*\n")
# Under these names a list is one summary, sentence by sentence.
ONE_SUMMARY = re.compile(r"abstract|highlights?|.*(\d|_[a-z])")
SEVERAL_SUMMARIES = re.compile(r".*(summaries|references|refs|targets)")


class Record(NamedTuple):
    """A row or an object of a table, as names and values.

    `position` is where it starts in `origin`, such as "line 3". `fallback_id` and `fallback_split`
    come from outside it, such as from its file's name, and count if it has none of its own.
    """

    origin: Path | str
    position: str
    names: tuple[str, ...]
    values: Sequence[object]
    fallback_id: str = ""
    fallback_split: str = ""

    @classmethod
    def of(cls, fields: Mapping[Any, object], origin: Path | str, position: str) -> Self:
        """From a Python mapping, whose values may be NumPy's or pandas's."""
        pairs = list(fields.items())
        names = tuple(str(name) for name, _ in pairs)
        return cls(origin, position, names, [values.plain(value) for _, value in pairs])

    @property
    def place(self) -> str:
        return f"{self.origin}: {self.position}"

    @property
    def default_id(self) -> str:
        return self.fallback_id or self.position.replace(" ", "-")

    def convert(self, position: int, conversion: Callable[[object], T]) -> T:
        """One value, with its name added to an error."""
        try:
            return conversion(self.values[position])
        except InputError as error:
            raise InputError(f"{self.names[position].strip()!r} {error}") from error


def to_document(
    record: Record, with_gold: bool = True, columns: ColumnNames = USUAL_NAMES
) -> Document:
    """Without gold, its summaries, labels and split are neither needed nor read."""
    try:
        document = _build(record, with_gold, columns)
    except InputError as error:
        raise InputError(f"{record.place}: {error}") from error
    check_text(document.text, record.place)
    return document


def _build(record: Record, with_gold: bool, columns: ColumnNames) -> Document:
    filled = {
        field: own
        for field, found in locate_fields(record.names, with_gold, tuple(columns.items())).items()
        if (own := [c for c in found if not values.is_blank(record.values[c.position])])
    }

    def single(field: str, conversion: Callable[[object], T]) -> T | None:
        return record.convert(filled[field][0].position, conversion) if field in filled else None

    id = single("id", values.as_name) or record.default_id
    language = single("language", values.as_language)
    text, sentences = single("text", values.as_unsplit_text) or "", None
    if paragraphs := single("sentences", values.as_paragraphs):
        given = _split_like(Document(id, text), paragraphs) or Document.from_paragraphs(
            id, paragraphs
        )
        text, sentences = given.text, given.sentences
    parts = None if text else single("texts", partial(_parts, id=id, language=language))
    if parts:
        text = "\n\n".join(part.text for part in parts)
    return Document(
        id,
        text,
        sentences,
        title=single("title", values.as_name) or "",
        genre=single("genre", values.as_name) or "",
        language=language,
        summaries=[
            summary
            for column in filled.get("summaries", ())
            for conversion in [partial(values.as_summaries, several=_holds_several(column))]
            for summary in record.convert(column.position, conversion)
        ],
        labels=_label_sets(record, filled, sentences),
        query=single("query", values.as_name) or "",
        split=single("split", values.as_split) or record.fallback_split,
        parts=parts or (),
    )


def _holds_several(column: TableColumn) -> bool:
    """Whether a list in this column is several summaries, and not the sentences of one."""
    name = normalized(column.name)
    if column.declared and not SEVERAL_SUMMARIES.match(normalized(column.declared)):
        return bool(SEVERAL_SUMMARIES.fullmatch(name))
    return not ONE_SUMMARY.fullmatch(name)


def _label_sets(
    record: Record, filled: Mapping[str, list[TableColumn]], sentences: Sequence[Sentence] | None
) -> dict[str, list[int]]:
    labels: dict[str, list[int]] = {}
    for field in ("labels", "mask"):
        for column in filled.get(field, ()):
            marks = values.as_indexes if field == "labels" else partial(values.as_mask, sentences)
            conversion = partial(values.as_label_sets, default_name=column.label_set, marks=marks)
            label_sets = record.convert(column.position, conversion)
            if twice := labels.keys() & label_sets.keys():
                raise InputError(f"the label set {min(twice)!r} is given twice")
            labels |= {name: indexes for name, indexes in label_sets.items() if indexes}
    return dict(sorted(labels.items()))


def _parts(value: object, id: str, language: str | None) -> list[Document]:
    """The documents to merge. Each is a text, a list of sentences, or an object like a record."""
    parts: list[Document] = []
    for number, item in enumerate(values.as_list(value), 1):
        if values.is_blank(item):
            continue
        if not isinstance(item, dict):
            item = {"sentences" if isinstance(item, list) else "text": item}
        try:
            part = _build(Record.of(item, id, "")._replace(fallback_id=f"{id}/{number}"), False, {})
        except InputError as error:
            raise InputError(f"item {number}: {error}") from error
        if part.text.strip():
            parts += part.parts or [replace(part, language=part.language or language)]
    return parts


def _split_like(document: Document, paragraphs: list[list[str]]) -> Document | None:
    """Find the given sentences in the given text, which keeps its offsets and blank lines."""
    sentences: list[Sentence] = []
    end = number = 0
    for paragraph in paragraphs:
        for index, sentence in enumerate(map(str.strip, paragraph)):
            start = document.text.find(sentence, end)
            if start < 0:
                return None
            if sentences and (index == 0 or BLANK_LINE.search(document.text, end, start)):
                number += 1
            end = start + len(sentence)
            sentences.append(Sentence(sentence, start, end, number))
    return replace(document, sentences=sentences)
