"""What summarizing returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from sentpick.core.document import Document

SEPARATOR = "\n"


class ScoredSentence(NamedTuple):
    """`text` is exactly `[start:end]` of the text of the document whose id is `source`."""

    text: str
    start: int
    end: int
    score: float
    selected: bool
    reasons: Sequence[str]
    source: str


class ChosenSentence(NamedTuple):
    """A chosen sentence on one line, and why it was chosen, if that was asked."""

    line: str
    reasons: Sequence[str]


class Extract(NamedTuple):
    """A split document, a score for each sentence, and the choices by index, in order."""

    document: Document
    scores: Sequence[float]
    choices: Mapping[int, ChosenSentence]


@dataclass(frozen=True, repr=False)
class Summary:
    """The summary of a document, or of several merged. `str()` gives its text.

    Attributes
    ----------
    id : str
        The document's id or file name, or "merged".
    language : str
        The language's code; "mul" if merged documents differ.
    summary : str
        The chosen sentences in document order, one a line.
    sentences : list of ScoredSentence
        Every sentence, with its offsets, its score and whether it was chosen.
    selected : list of ScoredSentence
        The chosen ones.
    note : str or None
        Why the summary is empty, if it is.
    """

    extracts: Sequence[Extract]
    note: str | None = None
    merged: bool = False

    @property
    def id(self) -> str:
        return "merged" if self.merged else self.extracts[0].document.id

    @property
    def language(self) -> str:
        first, *others = {extract.document.language for extract in self.extracts}
        return "mul" if others else str(first)

    @property
    def summary(self) -> str:
        return SEPARATOR.join(c.line for part in self.extracts for c in part.choices.values())

    @cached_property
    def sentences(self) -> list[ScoredSentence]:
        return [
            ScoredSentence(**{"reasons": (), "source": extract.document.id, **fields})
            for extract in self.extracts
            for fields in self._fields(extract)
        ]

    @property
    def selected(self) -> list[ScoredSentence]:
        return [sentence for sentence in self.sentences if sentence.selected]

    def to_dict(self) -> dict[str, Any]:
        """What `--format json` prints."""
        record = {
            "id": self.id,
            "language": self.language,
            "summary": self.summary,
            "sentences": [fields for extract in self.extracts for fields in self._fields(extract)],
        }
        return record | {"note": self.note} if self.note else record

    def to_html(self) -> str:
        """What `--format html` prints. It has reasons if the summary was made with `explain`."""
        from sentpick.api.rendering import html

        return html.opening(self) + html.render(self) + html.CLOSING

    def __str__(self) -> str:
        return self.summary

    def __repr__(self) -> str:
        note = f", note={self.note!r}" if self.note else ""
        return f"Summary(id={self.id!r}, summary={self.summary!r}{note})"

    def _fields(self, extract: Extract) -> list[dict[str, Any]]:
        document, scores, choices = extract
        rows = [
            {"text": text, "start": start, "end": end, "score": score, "selected": False}
            for (text, start, end, *_), score in zip(document.sentences or (), scores, strict=True)
        ]
        for index, choice in choices.items():
            rows[index]["selected"] = True
            if choice.reasons:
                rows[index]["reasons"] = list(choice.reasons)
        return [row | {"source": document.id} for row in rows] if self.merged else rows
