"""Headings that only their shape or their words show."""

import re
from itertools import pairwise

from sentpick.core.document import Block
from sentpick.inputs.unmarked.segment import Segment, size_of
from sentpick.typography import layout
from sentpick.typography.punctuation import STOPS
from sentpick.typography.sections import heading_depth, is_section_name, section_kind
from sentpick.typography.stops import sentence_ends

LONGEST_GUESS = 120
LONGEST_IN_CAPITALS = 160
# Thai has no stops and few spaces, so only its length tells a heading from a paragraph.
LONGEST_THAI_GUESS = 40
LONGEST_SECTION_NAME = 45
LEAST_QUESTIONS = 3
LEAST_NUMBERED = 3
# With more text in short lines than this for each character of its sentences, a document is
# verse, a chat or notes.
MOST_IN_SHORT_LINES = 0.6


def heading_lines(lines: list[str]) -> list[Block]:
    """Lines such as "References", even with no blank line around them."""
    found = []
    offset = 0
    above = ""
    for raw in lines:
        line = raw.strip()
        is_short = 1 < len(line) <= LONGEST_SECTION_NAME and line[-1] not in STOPS + ","
        is_free = is_short and not line[0].islower() and (not above or not _runs_on(above))
        if is_free and line[0] not in "-*•・" and is_section_name(line):
            start = offset + raw.index(line[0])
            found.append(Block(start, start + len(line), "heading"))
        offset += len(raw)
        above = line
    return found


def _runs_on(line: str) -> bool:
    last = line.rsplit(None, 1)[-1]
    return last.endswith(",") or (last.isalpha() and last.islower())


def heading_text(text: str) -> str:
    return " ".join(text.strip("#*=_ ").rstrip(":：.—–- ").split()) or text


def looks_like_heading(segment: Segment) -> bool:
    text = segment.text
    if text.startswith("#") and "\n" not in text and re.match(r"#{1,6} \S", text):
        return True
    if segment.is_spoken or "\n" in text or text[0] == "［":
        return False
    if len(text) < LONGEST_IN_CAPITALS and text.isupper() and heading_depth(text) and " " in text:
        return True
    if segment.closed:
        return len(text) < LONGEST_GUESS and _is_clause_title(text)
    if len(text) > (LONGEST_THAI_GUESS if "า" in text else LONGEST_GUESS):
        return False
    if not layout.is_heading(text, alone=not segment.blocks[0].shares):
        return False
    return bool(heading_depth(text)) or next(sentence_ends(text, "en"), None) is None


def _is_clause_title(text: str) -> bool:
    """Contracts and filings end a heading with a period, as "Item 1A. Risk Factors." does."""
    if text[-1] != "." or not (heading_depth(text) and text[0].isalnum()):
        return False
    return all(not word[0].islower() or len(word) < 4 for word in text.split()) and "," not in text


def mark_headings(segments: list[Segment]) -> None:
    """A short line with no stop is a heading if it leads to text. Another is a stray label."""
    short = {
        at
        for at, segment in enumerate(segments)
        if segment.role == "body" and looks_like_heading(segment) and not _goes_on(segments, at)
    }
    _mark_questions(segments)
    for segment in segments:
        if segment.role == "heading" and not segment.level:
            segment.level = _level(segment.text)
    if not short:
        return
    in_sentences = size_of(s for s in segments if s.closed or len(s.text) > LONGEST_GUESS)
    is_terse = size_of(segments[at] for at in short) > MOST_IN_SHORT_LINES * in_sentences
    has_styles = sum(bool(s.role == "heading" and s.blocks[0].section) for s in segments) > 2
    for at in sorted(short):
        segment = segments[at]
        is_named = segment.text[0] == "#" or section_kind(segment.text) != "other"
        is_sure = is_named or bool(_level(segment.text))
        in_run = {at + 1, at + 2} <= short or {at - 1, at + 1} <= short or {at - 2, at - 1} <= short
        leads = at + 1 < len(segments) and at + 1 not in short
        if is_terse and not is_named and (in_run or not (leads and segments[at + 1].closed)):
            continue
        is_guess = not has_styles and (leads or not in_run) and at + 1 < len(segments)
        # One line under the title, in a text with no other heading, is an author or a date.
        is_guess &= not (at == 1 and segments[0].role == "title" and len(short) == 1)
        if (is_sure or is_guess) and any(map(str.isalpha, segment.text)):
            segment.role, segment.level = "heading", _level(segment.text)
        elif len(segment.text.split()) < 6 or not segment.text.split()[-1].islower():
            segment.role = "front"


def nest_unnumbered(segments: list[Segment]) -> None:
    """Among numbered sections, a heading with no level and no usual name opens a subsection."""
    headings = [segment for segment in segments if segment.role == "heading"]
    if sum(heading.level > 0 for heading in headings) >= LEAST_NUMBERED:
        level = 0
        for heading in headings:
            if heading.level:
                level = heading.level
            elif section_kind(heading.text) in ("references", "back", "conclusion"):
                level = 0
            elif level:
                heading.level = min(level + 1, 6)


def _goes_on(segments: list[Segment], at: int) -> bool:
    """Whether a line is the first item of a list, or the first part of a broken sentence."""
    if at + 1 == len(segments):
        return False
    line, following = segments[at].text, segments[at + 1]
    if following.blocks[0].shares and layout.starts_with_marker(line):
        return True
    return following.text[0].islower() and line.count(" ") > 4 and line.split()[-1].islower()


def _mark_questions(segments: list[Segment]) -> None:
    """In an FAQ, each question that stands alone heads its answer."""
    questions = [
        segment
        for segment, answer in pairwise(segments)
        if layout.is_question(segment.text)
        and segment.role == answer.role == "body"
        and len(segment.text) < min(len(answer.text), LONGEST_GUESS)
        and not (segment.is_spoken or layout.is_question(answer.text))
        and segment.text[0].isalnum()
        and next(sentence_ends(segment.text, "en"), None) is None
    ]
    if len(questions) >= max(LEAST_QUESTIONS, len(segments) / 8):
        for question in questions:
            question.role = "heading"


def _level(text: str) -> int:
    return min(len(text) - len(text.lstrip("#")), 6) or heading_depth(text)
