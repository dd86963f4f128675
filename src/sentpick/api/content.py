"""What a summary consists of, as plain data for the renderers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sentpick.core.document import Document, Sentence

SEPARATOR = "\n"


class ChosenSentence(NamedTuple):
    """A chosen sentence on one line, and why it was chosen, if that was asked."""

    line: str
    reasons: Sequence[str]


class Extract(NamedTuple):
    """A split document, a score for each sentence, and the choices by index, in order."""

    document: Document
    scores: Sequence[float]
    choices: Mapping[int, ChosenSentence]


class Section(NamedTuple):
    """A stretch of a document that has a summary of its own.

    `parents` are the headings above its own, outermost first. `indexes` are those of its
    sentences, `pages` its first and last, and `time` its start in a recording, in seconds.
    """

    heading: str
    parents: tuple[str, ...]
    indexes: range
    pages: tuple[int, int] | None
    time: float | None
    summary: str = ""
    note: str | None = None


@dataclass(frozen=True, repr=False)
class SummaryContent:
    """The sentences chosen from one document or, in the summary's order, from several.

    `left_out` has the error of each source that could not be merged.
    """

    id: str
    title: str
    extracts: Sequence[Extract]
    merged: bool = False
    sections: Sequence[Section] = ()
    query: str = ""
    note: str | None = None
    warning: str | None = None
    left_out: Sequence[str] = ()

    @property
    def language(self) -> str:
        first, *others = {extract.document.language for extract in self.extracts}
        return "mul" if others else str(first)

    @property
    def summary(self) -> str:
        return SEPARATOR.join(c.line for part in self.extracts for c in part.choices.values())

    def to_dict(self) -> dict[str, Any]:
        """What `--format json` prints."""
        record = {
            "id": self.id,
            "title": self.title or None,
            "language": self.language,
            "query": self.query or None,
            "summary": self.summary,
            "sections": list(map(self._section_fields, self.sections)) or None,
            "sentences": [row for extract in self.extracts for row in self._rows(extract)],
            "note": self.note,
            "warning": self.warning,
        }
        return _without_none(record)

    def _rows(self, extract: Extract) -> list[dict[str, Any]]:
        document, scores, choices = extract
        rows = list(map(_sentence_fields, document.sentences or (), scores))
        for index, choice in choices.items():
            rows[index]["selected"] = True
            if choice.reasons:
                rows[index]["reasons"] = list(choice.reasons)
        return [row | {"source": document.id} for row in rows] if self.merged else rows

    def _section_fields(self, section: Section) -> dict[str, Any]:
        sentences = self.extracts[0].document.sentences or ()
        fields = {
            "heading": section.heading,
            "parents": list(section.parents) or None,
            "pages": section.pages and list(section.pages),
            "time": section.time,
            "start": sentences[section.indexes[0]].start,
            "end": sentences[section.indexes[-1]].end,
            "summary": section.summary,
            "note": section.note,
        }
        return _without_none(fields)


def _sentence_fields(sentence: Sentence, score: float) -> dict[str, Any]:
    fields = {
        "text": sentence.text,
        "start": sentence.start,
        "end": sentence.end,
        "score": score,
        "selected": False,
        "role": sentence.role,
    }
    if sentence.section:
        fields["section"] = sentence.section
    if sentence.page is not None:
        fields["page"] = sentence.page
    if sentence.speaker:
        fields["speaker"] = sentence.speaker
    if sentence.time is not None:
        fields["time"] = sentence.time
    return fields


def _without_none(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
