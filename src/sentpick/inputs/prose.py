"""Extracted text, laid out so that the splitter finds its paragraphs, headings and lists."""

import re
from collections.abc import Iterable, Iterator

from sentpick.typography.language import is_cjk

BULLET = "• "
LONGEST_DATA_CELL = 60


def join_paragraphs(paragraphs: Iterable[str]) -> str:
    """Put a blank line between paragraphs, and one line break between the items of a list."""
    pieces: list[str] = []
    for paragraph in filter(None, paragraphs):
        if pieces:
            in_list = paragraph.startswith(BULLET) and pieces[-1].startswith(BULLET)
            pieces.append("\n" if in_list else "\n\n")
        pieces.append(paragraph)
    return "".join(pieces)


def unwrap(text: str) -> str:
    """Make one line of a paragraph. Japanese takes no space where a line was wrapped."""
    pieces: list[str] = []
    for line in text.replace("\xad", "").splitlines():
        if line := re.sub(r"[ \t\xa0]{2,}|[\t\xa0]", " ", line).strip():
            if pieces and not (_is_unspaced(pieces[-1][-1]) or _is_unspaced(line[0])):
                pieces.append(" ")
            pieces.append(line)
    return "".join(pieces)


def list_item(text: str) -> str:
    return BULLET + text if text else ""


def table_row(cells: Iterable[Iterable[str]]) -> Iterator[str]:
    """A row of short values is one list item, so that none is taken for a heading."""
    paragraphs = [paragraph for cell in cells for paragraph in cell if paragraph]
    if len(paragraphs) > 1 and all(map(_is_value, paragraphs)):
        yield list_item(" | ".join(paragraphs))
    else:
        yield from paragraphs


def _is_value(text: str) -> bool:
    return len(text) <= LONGEST_DATA_CELL and not text.endswith((".", "。", "!", "?", "！", "？"))


def _is_unspaced(char: str) -> bool:
    return is_cjk(char) or char in "、。，．「」『』（）！？"
