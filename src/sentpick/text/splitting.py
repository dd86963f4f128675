"""Text to sentences. Nothing is rewritten: each sentence is a slice of the text."""

from sentpick.document import Sentence
from sentpick.text.enclosures import outside_enclosures
from sentpick.text.unmarked_ends import inline_items, unmarked_ends
from sentpick.typography.layout import blocks
from sentpick.typography.stops import sentence_ends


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
            sentences.append(
                Sentence(sentence, stop - len(sentence), stop, paragraph, heading and not ends)
            )
            start = end
    return sentences


def _ends(block: str, language: str) -> list[int]:
    ends = {*sentence_ends(block, language), *unmarked_ends(block)}
    for item_end, marker_end in inline_items(block):
        ends.add(item_end)
        ends.discard(marker_end)
    return outside_enclosures(block, sorted(ends)) if ends else []
