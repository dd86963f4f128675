"""Paragraphs from passages: a sentence goes on past a column's end, a footnote or a figure."""

import re
from collections.abc import Iterator
from itertools import pairwise

from sentpick.inputs.pdf.passages import PagePassage, starts_in_lower_case
from sentpick.inputs.pdf.roles import is_formula, reads_as_formula
from sentpick.inputs.pdf.words import Hyphenation
from sentpick.inputs.prose import Paragraph, unwrap
from sentpick.typography.layout import starts_with_marker

# How many paragraphs of the body, such as a sidebar's, may stand inside a sentence.
MOST_INTERRUPTIONS = 6
MOST_PAGES_SKIPPED = 2

_EQUATION_NUMBER = re.compile(r"\t\(\d[\d.]*[a-z]?\)$")


def paragraphs(passages: list[PagePassage]) -> Iterator[Paragraph]:
    """What interrupts a paragraph follows it. A paragraph has a part for each of its pages."""
    hyphenation = Hyphenation(line.text for passage in passages for line in passage.lines)
    for whole in _joined(passages):
        first = whole[0]
        for number, (page, text) in enumerate(_text_by_page(whole, hyphenation)):
            yield Paragraph(text, first.role, first.level, page, continues=number > 0)


def _joined(passages: list[PagePassage]) -> list[list[PagePassage]]:
    wholes: list[list[PagePassage]] = []
    bodies: list[list[PagePassage]] = []
    after_heading = False
    for index, passage in enumerate(passages):
        if passage.role == "body":
            whole = _begun_in(bodies, passage, passages[index - 1], after_heading)
            after_heading = False
            if whole:
                whole.append(passage)
                continue
        after_heading |= passage.role in ("heading", "title")
        wholes.append([passage])
        if passage.role == "body":
            bodies.append(wholes[-1])
    return wholes


def _begun_in(
    bodies: list[list[PagePassage]],
    passage: PagePassage,
    previous: PagePassage,
    after_heading: bool,
) -> list[PagePassage] | None:
    """The paragraph that a passage continues, if any. `previous` stands right before it."""
    if not bodies:
        return None
    last = bodies[-1][-1]
    is_adjacent = last is previous and last.place == passage.place
    is_open = not (last.closed or after_heading)
    if is_open and _joins_directly(last, passage, is_adjacent):
        return bodies[-1]
    is_running_text = passage.is_prose and (passage.full or len(passage.lines) > 2)
    if last.closed and passage.text[0].isupper() and _is_like(last, passage):
        return None
    if not (passage.closed or is_running_text or passage.text[-1] in ":;,"):
        return None
    # A sidebar or a figure's own text is most often in another size.
    recent = [
        whole
        for whole in bodies[: -MOST_INTERRUPTIONS - 1 : -1]
        if _is_like(whole[-1], passage) and passage.page - whole[-1].page <= MOST_PAGES_SKIPPED + 1
    ]
    if not recent:
        return None
    if not starts_in_lower_case(passage.text):
        end = recent[0][-1]
        is_apart = after_heading or (is_adjacent and end is last)
        return recent[0] if not is_apart and _runs_on(end, passage, end is previous) else None
    for whole in recent:
        end = whole[-1]
        if not end.closed and end.full:
            return whole
        if end.is_prose and (end.closed or is_adjacent):
            break
    return bodies[-1] if is_open and not is_adjacent and _is_like(last, passage) else None


def _joins_directly(last: PagePassage, passage: PagePassage, is_adjacent: bool) -> bool:
    """Whether only a displayed formula's spacing, or a wide leading, parts the two passages."""
    first = passage.lines[0]
    is_displayed = first.left > last.lines[-1].left + 3 * first.size
    if is_formula(passage) or (is_displayed and reads_as_formula(first.text)):
        is_next = is_adjacent or (last.page < passage.page and _is_like(last, passage))
        leads_in = last.words > 3 or last.text.rpartition(" ")[2].islower()
        return is_next and (last.is_prose or (leads_in and not is_formula(last)))
    is_wrapped = is_formula(last) or (last.full and _is_like(last, passage))
    return is_adjacent and is_wrapped and starts_in_lower_case(passage.text)


def _runs_on(end: PagePassage, passage: PagePassage, is_next: bool) -> bool:
    """Whether the layout alone shows that a passage goes on from `end`."""
    first, *rest = passage.lines
    is_indented = bool(rest) and first.left - rest[0].left > 0.6 * passage.size
    if end.closed or not end.full or is_indented or starts_with_marker(passage.text):
        return False
    if is_next and end.page == passage.page and len(end.lines) < 4:
        # The next column starts higher up, unlike the next cell of a table.
        return first.baseline > end.lines[0].baseline + 1
    return len(end.lines) > 1 or end.words >= 6


def _is_like(one: PagePassage, other: PagePassage) -> bool:
    return abs(one.size - other.size) < 0.1 * one.size


def _text_by_page(whole: list[PagePassage], hyphenation: Hyphenation) -> Iterator[tuple[int, str]]:
    lines = [line for passage in whole for line in passage.lines]
    if whole[0].tabular and whole[0].role != "title":
        yield lines[0].page, lines[0].text.replace("\t", " | ")
        return
    texts = [
        _EQUATION_NUMBER.sub("", line.text) if "\t" in line.text else line.text for line in lines
    ]
    pieces = [texts[0]]
    for (above, line), text in zip(pairwise(lines), texts[1:], strict=True):
        # `unwrap` knows which scripts take no space where a line is wrapped.
        gap = " " if text.isascii() and above.text.isascii() else "\n"
        if pieces and pieces[-1].endswith("-"):
            pieces[-1], gap = hyphenation.join(pieces[-1], text)
        elif pieces and pieces[-1].endswith(("—", "–", "/")) and pieces[-1][-2:-1].strip():
            gap = ""
        if line.page != above.page:
            if not gap:
                rest_of_word, _, text = text.partition(" ")
                pieces.append(rest_of_word)
            yield above.page, unwrap("".join(pieces))
            pieces = []
        pieces += gap, text
    yield lines[-1].page, unwrap("".join(pieces))
