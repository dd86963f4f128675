"""From one entry of a user's file, a JSON object or a row, to a document."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from sentpick.core.document import Document, Sentence
from sentpick.core.errors import InputError
from sentpick.core.limits import check_text
from sentpick.corpora.user_tables import values
from sentpick.corpora.user_tables.fields import label_set_of, locate_fields, normalized

T = TypeVar("T")

BLANK_LINE = re.compile(r"\n\s*\n")
# Under these names a list is one summary, sentence by sentence.
ONE_SUMMARY = re.compile(r"abstract|highlights?|.*(\d|_[a-z])")


class Record(NamedTuple):
    """`position` is where it starts in the file, such as "line 3"."""

    path: Path
    position: str
    names: tuple[str, ...]
    values: Sequence[object]

    @property
    def place(self) -> str:
        return f"{self.path}: {self.position}"


def to_document(entry: Record, with_gold: bool = True) -> Document:
    try:
        document = _build(entry, with_gold)
    except InputError as error:
        raise InputError(f"{entry.place}: {error}") from error
    check_text(document.text, entry.place)
    return document


def _build(entry: Record, with_gold: bool) -> Document:
    located = locate_fields(entry.names, with_gold)

    def filled(field: str) -> list[int]:
        return [at for at in located.get(field, ()) if not values.is_blank(entry.values[at])]

    def convert(at: int, conversion: Callable[[object], T]) -> T:
        try:
            return conversion(entry.values[at])
        except InputError as error:
            raise InputError(f"{entry.names[at].strip()!r} {error}") from error

    def single(field: str, conversion: Callable[[object], T]) -> T | None:
        return next((convert(at, conversion) for at in filled(field)), None)

    summaries: list[str] = []
    for at in filled("summaries"):
        several = not ONE_SUMMARY.fullmatch(normalized(entry.names[at]))
        summaries += convert(at, partial(values.as_summaries, several=several))
    labels: dict[str, list[int]] = {}
    for at in filled("labels"):
        default_name = label_set_of(entry.names[at]) or ""
        label_sets = convert(at, partial(values.as_label_sets, default_name=default_name))
        if twice := labels.keys() & label_sets.keys():
            raise InputError(f"the label set {min(twice)!r} is given twice")
        labels |= {name: indexes for name, indexes in label_sets.items() if indexes}

    id = single("id", values.as_name) or entry.position.replace(" ", "-")
    text = single("text", values.as_unsplit_text) or ""
    document = Document(id, text)
    if paragraphs := single("sentences", values.as_paragraphs):
        document = _split_like(document, paragraphs) or Document.from_paragraphs(id, paragraphs)
    return replace(
        document,
        title=single("title", values.as_name) or "",
        genre=single("genre", values.as_name) or "",
        language=single("language", values.as_language),
        summaries=summaries,
        labels=dict(sorted(labels.items())),
    )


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
