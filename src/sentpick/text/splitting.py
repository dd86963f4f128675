"""Text to sentences. Nothing is rewritten: each sentence is a slice of the text."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from sentpick.core.document import Block, Document, Sentence
from sentpick.typography import layout
from sentpick.typography.enclosures import outside_enclosures
from sentpick.typography.stops import sentence_ends
from sentpick.typography.unmarked_ends import inline_items, unmarked_ends


def split(text: str, language: str) -> list[Sentence]:
    """Split a text so that every character but whitespace lies in exactly one sentence.

    The rules follow the script around each stop, so mixed text needs no particular `language`.
    """
    sentences = []
    for start, end, paragraph, is_short in layout.blocks(text):
        stretch = text[start:end]
        ends = _ends(stretch, language)
        block = Block(start, end, "heading" if is_short and not ends else "body")
        sentences += _sentences(stretch, ends, block, paragraph)
    return sentences


def split_document(document: Document, language: str) -> list[Sentence]:
    """Split each of a document's blocks, if it has any, and give their fields to the sentences."""
    text, blocks = document.text, document.blocks
    if not blocks:
        return split(text, language)
    sentences: list[Sentence] = []
    paragraph = -1
    starts = [at for at, block in enumerate(blocks) if not at or block.shares != "sentence"]
    for at, after in pairwise([*starts, len(blocks)]):
        block = blocks[at]
        paragraph += not (at and block.shares)
        stretch = text[block.start : blocks[after - 1].end]
        ends = [] if block.role in ("title", "heading") else _ends(stretch, language)
        found = _sentences(stretch, ends, block, paragraph)
        sentences += found if after == at + 1 else _placed(found, blocks[at:after])
    return sentences


def _sentences(stretch: str, ends: list[int], block: Block, paragraph: int) -> list[Sentence]:
    offset, fields = block.start, (paragraph, *block[2:-1])
    sentences = []
    start = 0
    for end in (*ends, len(stretch)):
        text = stretch[start:end].lstrip()
        start = end
        end += offset
        # A named tuple's own constructor takes three times as long.
        sentences.append(tuple.__new__(Sentence, (text, end - len(text), end) + fields))  # noqa: RUF005
    return sentences


def _placed(sentences: list[Sentence], blocks: Sequence[Block]) -> Iterator[Sentence]:
    """Give each sentence the page and the time of the block in which it starts."""
    at = 0
    for sentence in sentences:
        while sentence.start >= blocks[at].end:
            at += 1
        yield Sentence._make(sentence[:4] + blocks[at][2:-1])


def _ends(stretch: str, language: str) -> list[int]:
    ends = list(sentence_ends(stretch, language))
    unmarked, items = list(unmarked_ends(stretch)), list(inline_items(stretch))
    if unmarked or items:
        all_ends = {*ends, *unmarked}
        for item_end, marker_end in items:
            all_ends.add(item_end)
            all_ends.discard(marker_end)
        ends = sorted(all_ends)
    return outside_enclosures(stretch, ends) if ends else []
