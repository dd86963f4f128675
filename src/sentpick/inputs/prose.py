"""What every reader shares: from a format's paragraphs to a document with blocks."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sentpick.core.document import Block, Document, Role
from sentpick.core.limits import check_length
from sentpick.typography import layout
from sentpick.typography.language import is_cjk
from sentpick.typography.patterns import lazy_pattern
from sentpick.typography.punctuation import STOPS, WIDE_MARKS

BULLET = "• "
CELL_SEPARATOR = " | "
LONGEST_DATA_CELL = 60
LONGEST_ROW_LABEL = 300

_CONTROLS = lazy_pattern(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_FIGURE = lazy_pattern(r"[(−$€£-]*\d[\d.,%) -]*|[—–$]")
_PLAIN_SCRIPT = "0123456789+-−–=()ni"
_RAISED = str.maketrans(_PLAIN_SCRIPT, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ")
_LOWERED = str.maketrans(_PLAIN_SCRIPT, "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙᵢ")


class Paragraph(NamedTuple):
    """A paragraph as a format gives it, with what the format says about it.

    One that `continues` is the rest of the last paragraph with the same role, on a new page or in
    a new subtitle. A line break in `text` is one that the author may have meant.
    """

    text: str
    role: Role = "body"
    level: int = 0
    page: int | None = None
    speaker: str = ""
    time: float | None = None
    continues: bool = False


def build_document(name: str, paragraphs: Iterable[Paragraph | str], title: str = "") -> Document:
    """Lay out paragraphs as one text. What interrupts a paragraph, such as a footnote, follows it.

    The first paragraph with the role "title" is the document's title, unless one is given.
    """
    pieces: list[str] = []
    blocks: list[Block] = []
    end = 0
    section = ""
    in_list = False
    for parts in _with_continuations(paragraphs):
        for number, (text, role, level, page, speaker, time, _) in enumerate(parts):
            if role in ("title", "heading"):
                text = unwrap(text)
                title = title or (text if role == "title" else "")
                section = text if role == "heading" else section
            is_item = text.startswith(BULLET) if not number else in_list
            block = Block(0, 0, role, section, level, page, speaker, time)
            if number:
                gap, block = _gap(pieces[-1], text), block._replace(shares="sentence")
            elif is_item and in_list:
                gap, block = "\n", block._replace(shares="paragraph")
            else:
                gap = "\n\n" if pieces else ""
            start = end + len(gap)
            end = start + len(text)
            check_length(end, name)
            pieces += gap, text
            in_list = is_item
            for stretch in layout.blocks(text) if "\n" in text else [None]:
                first, last = stretch[:2] if stretch else (0, len(text))
                blocks.append(Block(start + first, start + last, *block[2:]))
                block = block._replace(shares="paragraph")
    return Document(name, "".join(pieces), title=title, blocks=blocks)


def _with_continuations(paragraphs: Iterable[Paragraph | str]) -> list[list[Paragraph]]:
    wholes: list[list[Paragraph]] = []
    last: dict[Role, list[Paragraph]] = {}
    for given in paragraphs:
        part = Paragraph(given) if isinstance(given, str) else given
        if text := _CONTROLS.sub("", part.text).strip():
            if not (part.continues and part.role in last):
                last[part.role] = []
                wholes.append(last[part.role])
            last[part.role].append(part._replace(text=text))
    return wholes


def _gap(before: str, after: str) -> str:
    """What stands for a wrap: nothing in a word that keeps its hyphen, or in Japanese."""
    in_compound = before[-1] == "-" and before[-2:-1].isalnum()
    return "" if in_compound or _is_unspaced(before[-1]) or _is_unspaced(after[0]) else " "


def superscript(text: str, before: str = "") -> str:
    """Raised text, written so that it cannot run into the text `before` it: 10⁵, 10^(0.5), 1st."""
    return _script(text, before, _RAISED, "^")


def subscript(text: str, before: str = "") -> str:
    """Lowered text, written so that it cannot run into a number `before` it: 101₂, but CO2."""
    return _script(text, before, _LOWERED, "_") if before[-1:].isdigit() else text


def _script(text: str, before: str, characters: dict[int, int], operator: str) -> str:
    core = text.strip()
    if not core or not any(map(str.isalnum, core)):
        return text.translate(characters)
    if not core.strip(_PLAIN_SCRIPT + ", ") and core != "in":
        return text.translate(characters)
    is_suffix = core.isalpha() and (len(core) > 1 or core in "eaoºª")
    if is_suffix or not (before[-1:].isalnum() or before.endswith(")")):
        return text
    return text.replace(core, operator + (core if core.isalnum() else f"({core})"))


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
    if len(paragraphs) > 1 and _are_data(paragraphs):
        yield list_item(CELL_SEPARATOR.join(paragraphs))
    else:
        yield from paragraphs


def _are_data(cells: list[str]) -> bool:
    """Beside several figures, one cell may be a long label."""
    others = [cell for cell in cells if not _is_value(cell)]
    if len(others) != 1:
        return not others
    n_figures = sum(bool(_FIGURE.fullmatch(cell)) for cell in cells)
    return len(others[0]) < LONGEST_ROW_LABEL and n_figures > 1 + (others[0][-1] in STOPS)


def _is_value(text: str) -> bool:
    return len(text) <= LONGEST_DATA_CELL and text[-1:] not in STOPS


def _is_unspaced(char: str) -> bool:
    return is_cjk(char) or char in WIDE_MARKS
