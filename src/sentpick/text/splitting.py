"""Text to sentences. Nothing is rewritten: each sentence is a slice of the text."""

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
    if not document.blocks:
        return split(document.text, language)
    return [
        Sentence(text, start + offset, end + offset, paragraph, *block[2:])
        for paragraph, block in enumerate(document.blocks)
        for offset in [block.start]
        for text, start, end, *_ in split(document.text[block.start : block.end], language)
    ]


def _ends(block: str, language: str) -> list[int]:
    ends = {*sentence_ends(block, language), *unmarked_ends(block)}
    for item_end, marker_end in inline_items(block):
        ends.add(item_end)
        ends.discard(marker_end)
    return outside_enclosures(block, sorted(ends)) if ends else []
