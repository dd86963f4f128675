"""Text to sentences. Nothing is rewritten: each sentence is a slice of the text."""

from itertools import pairwise

from sentpick.core.document import Document, Role, Sentence
from sentpick.typography.enclosures import outside_enclosures
from sentpick.typography.layout import blocks
from sentpick.typography.stops import sentence_ends
from sentpick.typography.unmarked_ends import inline_items, unmarked_ends


def split(text: str, language: str) -> list[Sentence]:
    """Split a text so that every character but whitespace lies in exactly one sentence.

    The rules follow the script around each stop, so mixed text needs no particular `language`.
    """
    sentences = []
    for offset, block_end, paragraph, heading in blocks(text):
        block = text[offset:block_end]
        ends = _ends(block, language)
        start = 0
        for end in (*ends, len(block)):
            sentence = block[start:end].lstrip()
            stop = offset + end
            role: Role = "heading" if heading and not ends else "body"
            sentences.append(Sentence(sentence, stop - len(sentence), stop, paragraph, role))
            start = end
    return sentences


def split_document(document: Document, language: str) -> list[Sentence]:
    """Split each of a document's blocks, if it has any, and give their fields to the sentences."""
    text, blocks = document.text, document.blocks
    if not blocks:
        return split(text, language)
    sentences = []
    paragraph = -1
    starts = [at for at, block in enumerate(blocks) if not at or block.shares != "sentence"]
    for at, after in pairwise([*starts, len(blocks)]):
        block = blocks[at]
        paragraph += not (at and block.shares)
        offset = block.start
        passage = text[offset : blocks[after - 1].end]
        ends = [] if block.role in ("title", "heading") else _ends(passage, language)
        start = 0
        for end in (*ends, len(passage)):
            if sentence := passage[start:end].strip():
                first = offset + passage.index(sentence[0], start)
                while first >= block.end:
                    at += 1
                    block = blocks[at]
                sentences.append(
                    Sentence(sentence, first, first + len(sentence), paragraph, *block[2:-1])
                )
            start = end
    return sentences


def _ends(block: str, language: str) -> list[int]:
    ends = {*sentence_ends(block, language), *unmarked_ends(block)}
    for item_end, marker_end in inline_items(block):
        ends.add(item_end)
        ends.discard(marker_end)
    return outside_enclosures(block, sorted(ends)) if ends else []
