"""The step that finds the structure which a document's format does not mark."""

from dataclasses import replace

from sentpick.core.document import Block, Document
from sentpick.typography import layout


def find_structure(document: Document) -> Document:
    """The same text, with blocks that have roles and sections. Given sentences are left alone."""
    if document.sentences is not None or document.blocks:
        return document
    blocks = []
    section, previous = "", -1
    for start, end, paragraph, heading in layout.blocks(document.text):
        section = document.text[start:end] if heading else section
        block = Block(start, end, "heading" if heading else "body", section)
        blocks.append(block._replace(shares="paragraph") if paragraph == previous else block)
        previous = paragraph
    return replace(document, blocks=blocks)
