"""The roles that type and position show: title, headings, captions, figure text and footnotes."""

import re
from collections import Counter
from itertools import groupby, takewhile, zip_longest

from sentpick.inputs.pdf.glyphs import BOLD, MONOSPACED
from sentpick.inputs.pdf.passages import NOTE_MARK, PagePassage, starts_in_lower_case
from sentpick.inputs.unmarked.boilerplate import is_caption
from sentpick.typography.layout import starts_with_marker
from sentpick.typography.sections import heading_depth, section_kind

# Times the size of the body's text.
SMALL = 0.93
LARGER = 1.08
LONGEST_HEADING_WORDS = 24
LAST_PAGE_OF_FRONT_MATTER = 3

_RELATION = re.compile("[=<>≤≥≈≠∈∝≡→←∑∫]")
_CODE = re.compile(r"[;={}]|//|\w\(")
_RAISED_MARK = re.compile("[⁰¹²³⁴-⁹∗†‡]")
_WORD = re.compile(r"[^\W\d_]{4,}")
_LETTERED = re.compile(r"[A-Z]\. [A-Z]")
_SUBSECTION = re.compile(r"\d{1,2}(?:\.\d{1,2})+\.?\s+[^\W\d]")


def assign_roles(passages: list[PagePassage], body_size: float, stated_title: str) -> None:
    """Set each passage's role, and each heading's level. `stated_title` is from the metadata."""
    faces = Counter(line.face for passage in passages for line in passage.lines)
    body_face = max(faces, key=faces.__getitem__)
    for passage, following in zip_longest(passages, passages[1:]):
        is_code = body_face != MONOSPACED and _is_code(passage)
        if is_code or passage.lines[0].sideways or is_caption(passage.text):
            passage.role = "caption"
        elif _looks_like_heading(passage, following, body_size, body_face != BOLD):
            passage.role = "heading"
    _mark_title(passages, body_size, stated_title)
    _mark_front_matter(passages)
    for _, on_page in groupby(passages, key=lambda passage: passage.page):
        page = list(on_page)
        for _, in_column in groupby(page, key=lambda passage: passage.place):
            column = list(in_column)
            _mark_footnotes(column, page, body_size)
            if len(column) == 1 and _is_short_cell(column[0]):
                column[0].role = "caption"
        _mark_figure_text(page, body_size)
    _set_levels([passage for passage in passages if passage.role == "heading"])


def is_formula(passage: PagePassage) -> bool:
    return reads_as_formula(passage.text)


def reads_as_formula(text: str) -> bool:
    return len(text) < 160 and bool(_RELATION.search(text)) and len(_WORD.findall(text)) <= 3


def _is_code(passage: PagePassage) -> bool:
    is_monospaced = all(line.face == MONOSPACED for line in passage.lines)
    return is_monospaced and not passage.closed and bool(_CODE.search(passage.text))


def _is_named_heading(passage: PagePassage) -> bool:
    """Whether the words alone show a heading, by a number or a usual name."""
    text = passage.text
    return bool(heading_depth(text) and _WORD.search(text)) or section_kind(text) != "other"


def _looks_like_heading(
    passage: PagePassage, following: PagePassage | None, body_size: float, bold_stands_out: bool
) -> bool:
    text = passage.text
    if len(passage.lines) > 3 or passage.tabular or passage.words > LONGEST_HEADING_WORDS:
        return False
    if text[0] in "•–-" or text[-1] in ",;、" or starts_in_lower_case(text) or is_formula(passage):
        return False
    if sum(map(str.isalpha, text)) < max(len(text) / 3, 1 + text.isascii()):
        return False
    is_larger, is_bold = passage.size > LARGER * body_size, passage.bold and bold_stands_out
    if passage.closed and text[-1] not in "?？":
        return (is_larger or is_bold) and passage.words <= 8 and _is_named_heading(passage)
    if is_larger or (is_bold and passage.size > 0.88 * body_size):
        return True
    if (
        len(passage.lines) > 1 + text.isupper()
        or passage.words > 10
        or passage.size < 0.75 * body_size
    ):
        return False
    if passage.words <= 4 and text[-1] != ":" and section_kind(text) != "other":
        is_unmistakable = section_kind(text) in ("abstract", "references")
        return is_unmistakable or text.isupper() or passage.size > SMALL * body_size or is_bold
    is_capitals = text.isupper() and bool(_WORD.search(text))
    opens_text = following and len(following.lines) > 2 and not starts_with_marker(following.text)
    is_numbered = heading_depth(text) and (is_capitals or (opens_text and _LETTERED.match(text)))
    return bool(is_numbered or _SUBSECTION.match(text))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _mark_title(passages: list[PagePassage], body_size: float, stated: str) -> None:
    """The title is what the metadata names, or else the largest text of the first page."""
    opening = [p for p in passages if p.page == passages[0].page and p.role != "caption"]
    candidates = [
        passage
        for passage in opening
        if len(passage.lines) <= 5
        and passage.words <= 40
        and (passage.role == "heading" or passage.size > 1.3 * body_size)
        and len(_letters(passage.text)) > 1
    ]
    if not candidates:
        return
    named = [p for p in candidates if _letters(p.text) == _letters(stated)]
    largest = max(passage.size for passage in candidates)
    title = (named or [p for p in candidates if p.size > 0.91 * largest])[0]
    is_a_section = title.words <= 4 and _is_named_heading(title)
    peers = [p for p in passages if p.role == "heading" and abs(p.size - title.size) < 0.3]
    is_late = sum(p.words for p in opening[: opening.index(title)] if p.is_prose) > 80
    if named or not (is_a_section or is_late or (len(peers) > 3 and title is not opening[0])):
        title.role = "title"
        for passage in opening[opening.index(title) + 1 :][:2]:
            gap = title.lines[-1].baseline - passage.lines[0].baseline
            if abs(passage.size - title.size) > 0.3 or not 0 < gap < 2 * title.size:
                break
            if passage.size < 1.25 * body_size or _is_named_heading(passage):
                break
            title.lines += passage.lines
            title.text += " " + passage.text
            passages.remove(passage)


def _opens_abstract(passage: PagePassage) -> bool:
    opening = re.split("[—–:：.]", passage.text[:60], maxsplit=1)[0]
    return section_kind(passage.text if passage.role == "heading" else opening) == "abstract"


def _mark_front_matter(passages: list[PagePassage]) -> None:
    """Names and addresses are often in large type, between a paper's title and its abstract."""
    for index, passage in enumerate(passages):
        if passage.page > LAST_PAGE_OF_FRONT_MATTER:
            return
        if _opens_abstract(passage):
            before = passages[:index]
            if sum(p.words for p in before if p.closed and p.words > 25) < 100:
                for other in before:
                    if other.role != "title" and not (other.closed and other.words > 25):
                        other.role = "front"
            return


def _mark_footnotes(column: list[PagePassage], page: list[PagePassage], body_size: float) -> None:
    """Footnotes are the small type that ends a column of larger type."""
    start = len(column)
    while start and _may_be_note(column[start - 1], body_size):
        start -= 1
    notes = column[start:]
    if not notes or any(_is_text_below(other, notes[-1], body_size) for other in page):
        return
    above = column[start - 1] if start else None
    follows_text = above is not None and above.role == "body"
    for index, note in enumerate(notes):
        if note.role != "body":
            follows_text = False
            continue
        is_marked = NOTE_MARK.match(note.text) and note.words > 1 and not note.tabular
        # Numbered references are small too, but follow their heading or fill the column.
        if is_marked and (follows_text or not note.text[0].isdecimal()):
            for other in takewhile(
                lambda p: not _opens_abstract(p), notes[0 if follows_text else index :]
            ):
                other.role = "footnote" if other.role == "body" else other.role
            return
    if above and follows_text and notes[-1].lines[-1].margin < 0.2:
        gap = above.lines[-1].baseline - notes[0].lines[0].baseline
        if gap > 1.8 * body_size and (above.page == 1 or (above.full and not above.closed)):
            for note in notes:
                note.role = "footnote"


def _is_text_below(passage: PagePassage, note: PagePassage, body_size: float) -> bool:
    line, above = passage.lines[0], note.lines[0]
    is_below = (
        line.baseline < above.baseline and line.left < above.right and above.left < line.right
    )
    return (
        is_below
        and passage.role == "body"
        and passage.size > SMALL * body_size
        and passage.is_prose
    )


def _may_be_note(passage: PagePassage, body_size: float) -> bool:
    if passage.size < SMALL * body_size:
        return True
    return bool(_RAISED_MARK.match(passage.text)) and passage.lines[-1].margin < 0.25


def _mark_figure_text(page: list[PagePassage], body_size: float) -> None:
    """Figure text is what stands between a caption and the prose, and scraps in small type."""

    def is_text(index: int) -> bool:
        passage = page[index]
        if passage.role == "heading":
            following = page[index + 1 : index + 2]
            return _is_named_heading(passage) or any(
                p.role == "body" and p.is_prose and p.size > SMALL * body_size for p in following
            )
        if passage.role != "body":
            return True
        is_like_body = SMALL * body_size < passage.size and not passage.tabular
        return is_like_body and (passage.is_prose or passage.closed or passage.text[0] == "•")

    captions = [i for i, p in enumerate(page) if p.role == "caption" and not p.lines[0].sideways]
    for caption in captions:
        for step in (-1, 1):
            index = caption + step
            while 0 <= index < len(page) and not is_text(index):
                # A figure holds little prose, but an abstract or a quotation is in small type too.
                is_paragraph = page[index].is_prose if step > 0 else page[index].closed
                if is_paragraph and page[index].words > (25 if step > 0 else 50):
                    break
                page[index].role = "caption"
                index += step
    for passage in page:
        if passage.role == "body" and (passage.tabular or _is_scrap(passage, body_size)):
            passage.role = "caption"
    # A formula of several rows cannot be written as one line, so it is set aside like a figure.
    for is_display, run in groupby(page, key=_is_piece_of_formula):
        if is_display and len(pieces := list(run)) > 1:
            for piece in pieces:
                piece.role = "caption" if piece.role == "body" else piece.role


def _is_piece_of_formula(passage: PagePassage) -> bool:
    is_wordless = len(passage.text) < 20 and not re.search(
        r"[a-z]{2}|[^\0-\u03ff\u2000-\u2bff]", passage.text
    )
    return is_formula(passage) or (is_wordless and not passage.closed)


def _is_short_cell(passage: PagePassage) -> bool:
    is_label = passage.role == "body" and not passage.closed and passage.words <= 4
    return is_label and passage.lines[0].column > 0 and not starts_in_lower_case(passage.text)


def _is_scrap(passage: PagePassage, body_size: float) -> bool:
    if passage.closed or passage.words > 4 * len(passage.lines):
        return False
    if not any(map(str.isalpha, passage.text)):
        return True
    return passage.size < 0.85 * body_size and not starts_with_marker(passage.text)


def _set_levels(headings: list[PagePassage]) -> None:
    """A heading's number gives its level. Without one, it has that of headings in the same type."""

    def style(heading: PagePassage) -> tuple[int, bool, bool]:
        # Capitals look larger than their size, and small capitals are larger than they measure.
        is_capitals = heading.text.isupper()
        return round(heading.size * (1.25 if is_capitals else 1)), is_capitals, heading.bold

    numbered: dict[tuple[int, bool, bool], int] = {}
    for heading in headings:
        heading.level = heading_depth(heading.text)
        if heading.level and not _LETTERED.match(heading.text):
            numbered[style(heading)] = min(heading.level, numbered.get(style(heading), 9))
    levels, level = {}, 0
    for kind in sorted(set(map(style, headings)), reverse=True):
        is_above_numbered = bool(numbered) and kind > max(numbered)
        levels[kind] = level = numbered.get(kind, 1 if is_above_numbered else min(level + 1, 6))
    for heading in headings:
        if not heading.level and section_kind(heading.text) in ("abstract", "references"):
            heading.level = 1
        elif not heading.level or _LETTERED.match(heading.text):
            heading.level = levels[style(heading)]
