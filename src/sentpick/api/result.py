"""What summarizing returns."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from sentpick.api.content import SummaryContent
from sentpick.api.rendering import text


class ScoredSentence(NamedTuple):
    """A sentence of a summarized document, with its score and its place in the structure.

    `text` is exactly `[start:end]` of the text of the document whose id is `source`.
    """

    text: str
    start: int
    end: int
    score: float
    selected: bool
    reasons: Sequence[str]
    source: str
    role: str = "body"
    section: str | None = None
    page: int | None = None
    speaker: str | None = None
    time: float | None = None


class Summary(SummaryContent):
    """The summary of a document, or of several merged. `str()` gives its text.

    Attributes
    ----------
    id : str
        The document's id or file name, or "merged".
    title : str
        The document's title, or "" if it has none.
    language : str
        The language's code; "mul" if merged documents differ.
    summary : str
        The chosen sentences in document order, one a line.
    sentences : list of ScoredSentence
        Every sentence, with its offsets, its score and whether it was chosen.
    selected : list of ScoredSentence
        The chosen ones.
    sections : list of Section
        With `by_section`, each one's `heading`, `pages` and `summary`.
    note : str or None
        Why the summary is empty, if it is.
    warning : str or None
        That the model was trained on another language, if it was.
    """

    @cached_property
    def sentences(self) -> list[ScoredSentence]:
        return [
            ScoredSentence(**{"reasons": (), "source": extract.document.id, **fields})
            for extract in self.extracts
            for fields in self._rows(extract)
        ]

    @property
    def selected(self) -> list[ScoredSentence]:
        return [sentence for sentence in self.sentences if sentence.selected]

    def to_html(self) -> str:
        """What `--format html` prints. It has reasons if the summary was made with `explain`."""
        from sentpick.api.rendering import html

        return html.render(self).body

    def __str__(self) -> str:
        return text.render(self).body.rstrip("\n") if self.sections else self.summary

    def __repr__(self) -> str:
        note = f", note={self.note!r}" if self.note else ""
        return f"Summary(id={self.id!r}, summary={self.summary!r}{note})"
