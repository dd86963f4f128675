"""Passages: the lines of one column that belong together, such as a paragraph or a table's row."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from sentpick.core.document import Role
from sentpick.inputs.pdf.lines import Line
from sentpick.inputs.prose import LONGEST_DATA_CELL
from sentpick.inputs.unmarked.boilerplate import is_caption
from sentpick.typography.language import is_cjk
from sentpick.typography.layout import is_closed, starts_with_marker

# In ems, between the lines of a paragraph.
WIDEST_LEADING = 2.6

NOTE_MARK = re.compile(r"[⁰¹²³⁴-⁹*∗†‡§¶※]|\d{1,3}[.)]?\s|\d{1,2}[A-Z][a-z]")
_LABEL = re.compile(r"^\S{1,8}\t|\t\(\d[\d.]*[a-z]?\)$")
_RAISED_MARKS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻,*∗†‡ "


@dataclass(slots=True)
class PagePassage:
    """`text` is the lines joined as they stand, for judging the role.

    A passage is `closed` if it ends a sentence, and `full` if its last line reaches the column's
    edge. It is `tabular` if it is a row of short values.
    """

    lines: list[Line]
    text: str
    size: float
    closed: bool
    full: bool
    tabular: bool
    role: Role = "body"
    level: int = 0

    @property
    def page(self) -> int:
        return self.lines[0].page

    @property
    def place(self) -> tuple[int, int]:
        return self.lines[0].page, self.lines[0].column

    @property
    def bold(self) -> bool:
        return all(line.bold for line in self.lines)

    @property
    def words(self) -> int:
        return _count_words(self.text)

    @property
    def is_prose(self) -> bool:
        """Whether it reads like sentences, as labels, formulas and code do not."""
        if self.tabular:
            return False
        words = self.words
        if self.closed:
            return words >= 4
        leads_on = self.full or self.text[-1] in ":;,"
        return words >= max(4 * len(self.lines), 6 if leads_on else 14)


def find_passages(lines: list[Line]) -> list[PagePassage]:
    leading = _usual_leading(lines)
    return [
        passage
        for _, column in groupby(lines, key=lambda line: (line.page, line.column))
        for passage in _in_column(list(column), leading)
    ]


def starts_in_lower_case(text: str) -> bool:
    return text[0].islower() and not starts_with_marker(text)


def _count_words(text: str) -> int:
    if is_cjk(text[len(text) // 2]) or is_cjk(text[0]) or "ก" <= text[0] <= "๛":
        return len(text) // 2
    return text.count(" ") + 1


def _ends_sentence(text: str) -> bool:
    return is_closed(text.rstrip(_RAISED_MARKS) or text) if text[-1] != "," else False


def _usual_leading(lines: list[Line]) -> float:
    """The distance between the lines of a paragraph, in units of their size."""
    steps = sorted(
        (above.baseline - line.baseline) / line.size
        for above, line in pairwise(lines)
        if line.size * 0.8 < above.baseline - line.baseline
        and above.right - above.left > 7 * above.size
    )
    return min(steps[len(steps) // 3], WIDEST_LEADING) if steps else 1.2


def _in_column(lines: list[Line], leading: float) -> Iterator[PagePassage]:
    rights = [line.right for line in lines]
    rooms = [max(rights[max(i - 3, 0) : i + 4]) - right for i, right in enumerate(rights)]
    tabular = _table_rows(lines, rooms)
    ends = [_ends_sentence(line.text) for line in lines]
    wraps = sorted(
        (above.baseline - line.baseline) / line.size
        for above, line, closed, room in zip(lines, lines[1:], ends, rooms, strict=False)
        if not closed and room < 2 * above.size < (above.right - above.left) / 4
    )
    if len(wraps) >= 3 and leading < wraps[len(wraps) // 3] < WIDEST_LEADING:
        leading = wraps[len(wraps) // 3]
    start = 0
    for end, last in enumerate(lines, 1):
        closed, room = ends[end - 1], rooms[end - 1]
        if (
            end == len(lines)
            or tabular[end - 1]
            or tabular[end]
            or _starts_passage(lines, start, end, closed, room, leading)
        ):
            members = lines[start:end]
            text = " ".join(line.text for line in members).replace("\t", " ")
            size = sorted(line.size for line in members)[len(members) // 2]
            full = room < 5 * size and last.right - last.left > 8 * size
            yield PagePassage(members, text, size, closed, full, tabular[end - 1])
            start = end


def _table_rows(lines: list[Line], rooms: list[float]) -> list[bool]:
    """Justified text in a narrow column has wide gaps too, but not in line after line."""
    has_cells = ["\t" in line.text and _has_cells(line.text) for line in lines]
    return [
        has_cells[i]
        and (
            sum(has_cells[max(i - 1, 0) : i + 2]) > 1
            or (line.text.count("\t") > 1 and rooms[i] > line.size)
            or not any(map(str.isalpha, line.text.rpartition("\t")[2]))
        )
        for i, line in enumerate(lines)
    ]


def _has_cells(text: str) -> bool:
    """A list's marker, a heading's number and an equation's number are no cells."""
    cells = _LABEL.sub("", text).split("\t")
    if len(cells) == 1:
        return not any(map(str.isalpha, cells[0])) and cells[0][:1].isdigit()
    is_figure = not any(map(str.isalpha, cells[-1]))
    return is_figure or max(map(len, cells)) <= LONGEST_DATA_CELL * 2 // 3


def _starts_passage(
    lines: list[Line], start: int, index: int, closed: bool, room: float, leading: float
) -> bool:
    """Whether the line at `index` ends the passage that began at `start`.

    `closed` and `room` tell of the line above: whether it ends a sentence, and its unused width.
    """
    first, above, line = lines[start], lines[index - 1], lines[index]
    size = max(above.size, line.size)
    drop = above.baseline - line.baseline
    change = abs(above.size - line.size) / size
    if drop < size / 2:
        return True
    if not closed and drop < 1.7 * leading * size and starts_in_lower_case(line.text):
        is_short = room > 2 * (above.right - above.left) and above.text[-1] != "-"
        return is_short or change > 0.25 or (change > 0.08 and drop > 1.3 * leading * size)
    is_wrapped = not closed and room < size and drop < 1.1 * leading * size and len(above.text) > 25
    if is_wrapped and change < 0.25 and above.size < 1.05 * line.size and not first.bold:
        return _is_next_item(above, line)
    is_even = index - start > 1 and drop < lines[index - 2].baseline - above.baseline + 0.1 * size
    is_spaced = drop > (1.15 if closed else 1.3) * leading * size and not is_even
    is_restyled = above.bold != line.bold and (closed or room > size or (above.bold and first.bold))
    return (
        change > 0.1
        or is_spaced
        or is_restyled
        or _is_next_item(above, line)
        or _starts_anew(first, above, line, closed, room)
        or _would_have_fitted(above, line, closed, room)
    )


def _is_next_item(above: Line, line: Line) -> bool:
    """A wrap can also bring an initial, or a number in brackets, to the start of a line."""
    is_level = line.left < above.left + 0.6 * line.size
    return line.text[0] == "•" or (
        is_level and starts_with_marker(line.text) and starts_with_marker(above.text)
    )


def _starts_anew(first: Line, above: Line, line: Line, closed: bool, room: float) -> bool:
    """Whether an indent, a marker or a label opens a paragraph. `first` opened the last one."""
    indent = (line.left - above.left) / line.size
    has_marker = starts_with_marker(line.text)
    is_set_apart = room > line.size or abs(indent) > 0.6
    # The next entry of a list whose first lines hang.
    hangs = indent < -0.6 and above is not first and abs(line.left - first.left) < 0.3 * line.size
    if not closed:
        return has_marker and (hangs or (is_set_apart and above.text[-1] in ":;"))
    is_indented = 0.6 < indent < 5 and not (above is first and starts_with_marker(first.text))
    return hangs or is_indented or (is_set_apart and (has_marker or is_caption(line.text)))


def _would_have_fitted(above: Line, line: Line, closed: bool, room: float) -> bool:
    """Whether the line above had room for the next word, so that it was ended on purpose."""
    is_centred = abs(line.left - above.left) > 0.6 * line.size
    if above.bold and line.bold and is_centred and not line.text[0].isdigit():
        return False
    next_word = 2 if is_cjk(line.text[0]) else len(line.text.split(None, 1)[0]) + 1
    character_width = (line.right - line.left) / len(line.text)
    # A sentence is broken only on strong evidence, since ragged lines are also short.
    spare = 1 if closed or is_cjk(above.text[-1]) else 4
    return room > next_word * character_width + spare * line.size
