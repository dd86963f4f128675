"""Documents and their sentences, with offsets into the original text."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self

Role = Literal[
    "body", "abstract", "title", "heading", "front", "caption", "footnote", "reference", "quoted"
]
PROSE_ROLES = ("body", "abstract")
Shares = Literal["", "paragraph", "sentence"]


class Block(NamedTuple):
    """A stretch of a document's text with one place in its structure, such as a paragraph.

    `section` is the nearest heading above it, or a heading's own text. `level` is a heading's
    depth, from 1 if it is known. `time` is in seconds from the start of a recording.

    A line break inside a block only wraps. `shares` is what it has in common with the block before:
    the "paragraph", as the items of a list do, or perhaps a "sentence" too, as at a page's turn.
    """

    start: int
    end: int
    role: Role = "body"
    section: str = ""
    level: int = 0
    page: int | None = None
    speaker: str = ""
    time: float | None = None
    shares: Shares = ""


class Sentence(NamedTuple):
    """A sentence, with the fields of the block in which it starts.

    `text` is exactly `document.text[start:end]`, without surrounding whitespace.
    """

    text: str
    start: int
    end: int
    paragraph: int
    role: Role = "body"
    section: str = ""
    level: int = 0
    page: int | None = None
    speaker: str = ""
    time: float | None = None

    @property
    def heading(self) -> bool:
        return self.role in ("title", "heading")


@dataclass(frozen=True)
class Document:
    """A text, and whatever is known about its summary.

    `sentences` is None until the text is split. In unsplit text a blank line ends a paragraph.
    `labels` maps the name of a label set to the indexes, from 0, of the sentences that it marks.
    `blocks` is the structure of the text, where that is known. `query` is a question that the
    summary should answer, and `split` is "train", "validation" or "test" in a corpus that fixes it.
    A document with `parts` stands for those documents merged, and its text is theirs, joined.
    """

    id: str
    text: str
    sentences: Sequence[Sentence] | None = None
    title: str = ""
    genre: str = ""
    language: str | None = None
    summaries: Sequence[str] = ()
    labels: Mapping[str, Sequence[int]] = field(default_factory=dict)
    blocks: Sequence[Block] = ()
    query: str = ""
    split: str = ""
    parts: Sequence["Document"] = ()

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
