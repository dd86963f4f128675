"""Documents and their sentences, with offsets into the original text."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self


class Sentence(NamedTuple):
    """`text` is exactly `document.text[start:end]`, without surrounding whitespace."""

    text: str
    start: int
    end: int
    paragraph: int
    heading: bool = False


@dataclass(frozen=True)
class Document:
    """A text, and whatever is known about its summary.

    `sentences` is None until the text is split. In unsplit text a blank line ends a paragraph.
    `labels` maps the name of a label set to the indexes, from 0, of the sentences that it marks.
    """

    id: str
    text: str
    sentences: Sequence[Sentence] | None = None
    title: str = ""
    genre: str = ""
    language: str | None = None
    summaries: Sequence[str] = ()
    labels: Mapping[str, Sequence[int]] = field(default_factory=dict)

    @classmethod
    def from_paragraphs(cls, id: str, paragraphs: Iterable[Iterable[str]], **fields: Any) -> Self:
        """Build a document from sentences that are already split. Each keeps its index."""
        pieces: list[str] = []
        sentences: list[Sentence] = []
        end = 0
        for number, paragraph in enumerate(paragraphs):
            gap = "\n\n" if sentences else ""
            for text in map(str.strip, paragraph):
                start = end + len(gap)
                end = start + len(text)
                pieces += gap, text
                sentences.append(Sentence(text, start, end, number))
                gap = " "
        return cls(id, "".join(pieces), sentences, **fields)
