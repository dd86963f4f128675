"""From a PDF's lines to its paragraphs, without running headers, footers and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from sentpick.inputs.prose import BULLET, unwrap
from sentpick.typography.language import is_cjk
from sentpick.typography.layout import is_closed, starts_with_marker

# As shares of the page's height.
MARGIN = 0.12
SMALL_PRINT_MARGIN = 0.05
PRINTER_MARGIN = 0.03

_PAGE_NUMBER = re.compile(
    r"(?:page |p\. ?)?[-–—(\[ ]*(?:\d{1,4}|[ivx]{1,5})(?: ?(?:/|of) ?\d{1,4})?"
    r"[-–—)\] ]*(?:ページ|頁)?",
    re.IGNORECASE,
)
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){6}\s*\d{1,4}$")
_WORD = re.compile(r"\w+(?:-\w+)*")
_HYPHENATED_PREFIXES = ("self", "well", "non", "half", "cross", "long", "short", "high", "low")


class Line(NamedTuple):
    """Lengths are in points. `margin` is the way to the nearer of the page's top and bottom."""

    text: str
    left: float
    right: float
    bottom: float
    size: float
    margin: float


def paragraphs(pages: list[list[Line]]) -> Iterator[str]:
    lines = _without_furniture(pages)
    if not lines:
        return
    words = set(_WORD.findall(" ".join(line.text for line in lines).lower()))
    leading = _usual_leading(lines)
    pieces = [lines[0].text]
    for index, (above, line) in enumerate(pairwise(lines)):
        neighbours = lines[max(index - 3, 0) : index + 4]
        if _starts_paragraph(above, line, neighbours, leading, pieces[0].startswith(BULLET)):
            yield unwrap("".join(pieces))
            pieces = []
        elif above.text[-1] != "-" or not above.text[-2:-1].isalnum():
            pieces.append("\n")
        elif not _keeps_hyphen(above.text, line.text, words):
            pieces[-1] = pieces[-1][:-1]
        pieces.append(line.text)
    yield unwrap("".join(pieces))


def _without_furniture(pages: list[list[Line]]) -> list[Line]:
    sizes: Counter[int] = Counter()
    for page in pages:
        for line in page:
            sizes[round(line.size)] += len(line.text)
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    outermost = [_outermost(page) for page in pages]
    repeats = Counter(key for lines in outermost for key in set(map(_pattern, lines)))
    # Left and right pages may have different headers, and so may chapters.
    least_repeats = 2 if len(pages) < 6 else 3

    def is_furniture(line: Line) -> bool:
        if _PAGE_NUMBER.fullmatch(line.text):
            return True
        if line.margin > MARGIN or line.size > 1.15 * body_size:
            return False
        outside = SMALL_PRINT_MARGIN if line.size < 0.9 * body_size else PRINTER_MARGIN
        is_stamp = line.margin < outside and not is_closed(line.text)
        return is_stamp or repeats[_pattern(line)] >= least_repeats

    return [
        line
        for page, candidates in zip(pages, outermost, strict=True)
        for line in page
        if not (line in candidates and is_furniture(line)) and not _CONTENTS_ENTRY.search(line.text)
    ]


def _outermost(page: list[Line]) -> set[Line]:
    """The few lines at a page's top and bottom that a gap parts from the rest."""
    rising = sorted(page, key=lambda line: line.bottom)
    found = set(page if len(page) == 1 else ())
    for lines in (rising[:4], rising[:-5:-1]):
        for count, (outer, inner) in enumerate(pairwise(lines), 1):
            if abs(outer.bottom - inner.bottom) > 1.6 * outer.size:
                found.update(lines[:count])
                break
    return found


def _pattern(line: Line) -> tuple[str, int]:
    """What a running line keeps from page to page. A number in a sentence is no page number."""
    text = line.text if is_closed(line.text) else re.sub(r"\d+", "0", line.text)
    return text, round(line.bottom / 4)


def _usual_leading(lines: list[Line]) -> float:
    """The distance between the lines of a paragraph, in units of their size."""
    steps = sorted(
        (above.bottom - line.bottom) / line.size
        for above, line in pairwise(lines)
        if 0 < line.size / 2 < above.bottom - line.bottom
    )
    return min(steps[len(steps) // 4], 2.2) if steps else 1.2


def _starts_paragraph(
    above: Line, line: Line, neighbours: list[Line], leading: float, in_item: bool
) -> bool:
    size = max(above.size, line.size)
    drop = above.bottom - line.bottom
    if abs(drop) < size / 2:
        return False
    closed = is_closed(above.text)
    edge = max([above.right, *(other.right for other in neighbours if other.left <= above.right)])
    room = edge - above.right
    if line.text[0].islower() and not closed and drop < 2 * leading * size:
        return room > 2 * (above.right - above.left) and above.text[-1] != "-"
    if abs(above.size - line.size) > 0.12 * size or drop > 1.25 * leading * size:
        return True
    if starts_with_marker(line.text) and (
        closed or line.text[0] == BULLET[0] or starts_with_marker(above.text)
    ):
        return True
    is_indented = drop > 0 and 0.6 * size < line.left - above.left < 5 * size
    if closed and is_indented and not in_item:
        return True
    next_word = 2 if is_cjk(line.text[0]) else len(line.text.split(None, 1)[0]) + 1
    character_width = (line.right - line.left) / len(line.text)
    # A sentence is broken only on strong evidence, since ragged and centred lines are also short.
    return room > next_word * character_width + (1 if closed else 4) * size


def _keeps_hyphen(above: str, below: str, words: set[str]) -> bool:
    """Whether a hyphen at a line's end belongs to the word, going by the document's other words."""
    head, tail = _WORD.findall(above[-60:])[-1].lower(), _WORD.match(below)
    if not (tail and tail[0][0].islower() and head[-1].isalpha()):
        return True
    if head + tail[0] in words:
        return False
    return f"{head}-{tail[0]}" in words or "-" in head + tail[0] or head in _HYPHENATED_PREFIXES
