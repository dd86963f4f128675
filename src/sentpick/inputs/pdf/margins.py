"""What a page's margins hold: running headers and footers, page numbers and printers' stamps."""

import re
from collections import Counter
from itertools import pairwise

from sentpick.inputs.pdf.lines import Line
from sentpick.typography.layout import is_closed

# As shares of the page's height.
MARGIN = 0.2
SMALL_PRINT_MARGIN = 0.05
PRINTER_MARGIN = 0.03

_PAGE_NUMBER = re.compile(
    r"(?:page |p\. ?)?[-–—−(\[\s]*(?:\d{1,5}|[ivx]{1,5})(?: ?(?:/|of) ?\d{1,4})?"
    r"[-–—−)\]\s]*(?:ページ|頁)?",
    re.IGNORECASE,
)
_LINE_NUMBER = re.compile(r"(\d{1,5})\s+(?=\S)")
_OUTER_NUMBER = re.compile(r"^\d{1,5}(?=\s)|(?<=\s)\d{1,5}$")


def without_margins(pages: list[list[Line]], body_size: float) -> list[Line]:
    """All the lines but those that belong to the page and not to the text."""
    candidates = [line for page in pages for line in _outermost(page, body_size)]
    # Left and right pages may have different headers, and so may chapters.
    least = 2 if len(pages) < 6 else 3
    signs = {(sign, line.page) for line in candidates for sign in _signs(line)}
    repeats = Counter(sign for sign, _ in signs)

    def is_running(line: Line) -> bool:
        if _PAGE_NUMBER.fullmatch(line.text):
            return True
        if line.margin > MARGIN and not line.sideways:
            return False
        outside = SMALL_PRINT_MARGIN if line.size < 0.9 * body_size else PRINTER_MARGIN
        is_stamp = line.margin < outside and not is_closed(line.text) and not line.sideways
        return is_stamp or any(repeats[sign] >= least for sign in _signs(line))

    dropped = set(filter(is_running, candidates))
    # A header that names the section changes, but stands where most pages have a running line.
    running = Counter(slot for slot, _ in {(_slot(line), line.page) for line in dropped})
    used = Counter(slot for page in pages for slot in {_slot(line) for line in page})
    dropped.update(
        line
        for line in candidates
        if line.margin <= MARGIN and 2 * running[_slot(line)] > used[_slot(line)] >= least
    )
    return [line for page in pages for line in page if line not in dropped]


def without_line_numbers(page: list[Line]) -> list[Line]:
    """Strip numbers that stand too near their lines to be told apart by place.

    They count every line, wherever it falls in a sentence, as those of a list do not.
    """
    found = [_LINE_NUMBER.match(line.text) for line in page]
    numbers = [(int(number[1]), number) for number in found if number]
    counting = sum(below == above + 1 for (above, _), (below, _) in pairwise(numbers))
    inside = sum(number.string[number.end()].islower() for _, number in numbers)
    if counting < max(4, 0.7 * len(page)) or 3 * inside < len(numbers):
        return page
    return [
        line._replace(text=line.text[number.end() :]) if number else line
        for line, number in zip(page, found, strict=True)
    ]


def _outermost(page: list[Line], body_size: float) -> set[Line]:
    """The few rows at a page's top and bottom that a gap parts from the rest, but for headings."""
    upright = [line for line in page if not line.sideways]
    rising = sorted(upright, key=lambda line: line.baseline)
    found = {line for line in page if line.sideways or len(upright) == 1}
    for lines in (rising[:8], rising[:-9:-1]):
        for count, (outer, inner) in enumerate(pairwise(lines), 1):
            if abs(outer.baseline - inner.baseline) > 1.7 * min(outer.size, body_size):
                if count <= 4 or abs(lines[0].baseline - outer.baseline) < 4 * outer.size:
                    found.update(lines[:count])
                if inner.margin > MARGIN / 2:
                    break
    return {line for line in found if line.size < 1.25 * body_size or line.sideways}


def _slot(line: Line) -> tuple[int, int, int]:
    return round(line.baseline / 4), round(line.size), line.face


def _signs(line: Line) -> list[tuple[object, ...]]:
    """What a running line keeps from page to page: its words, or a number that counts the pages."""
    if is_closed(line.text):
        parts = re.split(r"(\d{1,5})", line.text, maxsplit=6)
        return [(line.text, _slot(line))] + [
            (*parts[:at], int(parts[at]) - line.page, *parts[at + 1 :], _slot(line))
            for at in range(1, len(parts), 2)
            if line.margin < MARGIN / 2
        ]
    words = re.sub(r"[\d\s]+", "", line.text)
    signs: list[tuple[object, ...]] = [
        (words, _slot(line)[0] if len(words) < 12 else line.size // 2)
    ]
    # Footnotes and headings may count the pages by chance, but a gap sets a page number apart.
    if "\t" in line.text and line.right - line.left > 20 * line.size:
        signs += [(int(n) - line.page, _slot(line)) for n in _OUTER_NUMBER.findall(line.text)]
    return signs
