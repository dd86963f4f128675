"""The title, the names and addresses under it, and the list of contents."""

import re
from itertools import takewhile

from sentpick.core.document import Block
from sentpick.inputs.unmarked.headings import heading_text, looks_like_heading
from sentpick.inputs.unmarked.segment import Segment, size_of
from sentpick.typography import cue_words, layout
from sentpick.typography.sections import heading_depth, heading_words, section_kind
from sentpick.typography.stops import sentence_ends

LONGEST_TITLE = 160
MOST_HEAD_LINES = 5
MOST_FRONT_SEGMENTS = 80
LONGEST_FRONT_MATTER = 4000
LONGEST_ENTRY = 160

_CREDENTIALS = (
    r"\S@\w|\b(?:Univers|Institut|Depart[ae]ment|Dept\b|Laborator|College|School of|Faculty|Inc\b"
    r"|Corporation|Received|Accepted|Published|Updated|Posted|Prepared|Edited|Version|ISSN|ISBN)"
    r"|^(?:By|BY|Authors?:) \w|大学|研究所|株式会社|Университет|университет"
)
_CONTENTS = frozenset(
    """contents, table of contents, list of figures, list of tables, inhalt, inhaltsverzeichnis,
    sommaire, table des matieres, indice, contenido, sumario, inhoud, inhoudsopgave, innhold,
    содержание, оглавление, 目次, 目录, 目錄, 목차""".replace("\n    ", " ").split(", ")
)
_DOT_LEADER = r"(?m)(?:[.·．…] ?){4}\s*(?:\d{1,4}|[ivx]{1,5})[ \t\r]*$"


def title_line(lines: list[str]) -> list[Block]:
    """The first line of a plain text, if its authors follow with no blank line between."""
    head = list(takewhile(str.strip, lines[:MOST_HEAD_LINES]))
    if len(head) < 2 or not head[1].lstrip()[0].isupper():
        return []
    first = head[0].strip()
    is_whole = first[-1].isalnum() and first.split()[-1].lower() not in cue_words.DANGLING
    are_lines = not any(layout.is_closed(line.strip()) for line in head[:-1])
    rest = "".join(head[1:])
    if (
        is_whole
        and are_lines
        and len(first) <= LONGEST_TITLE
        and not any(sentence_ends(first, "en"))
    ):
        is_credited = re.search(_CREDENTIALS, rest) and not re.search(_CREDENTIALS, first)
        # A wrapped paragraph may name a university too, among words in lower case.
        if is_credited and sum(word.islower() and len(word) > 3 for word in head[1].split()) < 2:
            start = head[0].index(first[0])
            return [Block(start, start + len(first), "title")]
    return []


def mark_title(segments: list[Segment], known: str) -> str:
    """Find the title among the first lines, and return it. A `known` title stands."""
    opening = segments[:8]
    for at, segment in enumerate(segments[:MOST_FRONT_SEGMENTS]):
        if segment.role == "title":
            if at == 1 and segments[0].role == "heading":  # a rubric, such as "Africa"
                segments[0].role, segments[0].level = "front", 0
            return known or heading_text(segment.text)
    wanted = heading_words(known) if known else None
    for segment in opening if wanted else ():
        is_free = segment.role in ("body", "heading", "front") and not segment.is_statement
        if is_free and len(segment.text) < 2 * len(known) and heading_words(segment.text) == wanted:
            segment.role, segment.level = "title", 0
            return known
    first = next((segment for segment in opening if segment.role in ("body", "heading")), None)
    if known or first is None or first is segments[-1] or not _may_be_title(first, segments):
        return known
    first.role, first.level = "title", 0
    return heading_text(first.text)


def _may_be_title(first: Segment, segments: list[Segment]) -> bool:
    text = first.text
    if first.is_spoken or len(text) > LONGEST_TITLE or (first.closed and text[0] != "#"):
        return False
    if text.startswith("# ") or first.level:
        peers = (s for s in segments if s.text.startswith("# ") or s.level == (first.level or -1))
        return sum(1 for _ in peers) == 1 and section_kind(text) == "other"
    if (
        heading_depth(text)
        or section_kind(text) != "other"
        or re.match(r"By |BY |Dear |Hi\b", text)
    ):
        return False
    following = segments[segments.index(first) + 1]
    if looks_like_heading(first):
        return any(map(str.isalpha, text)) and any(s.closed or s.is_spoken for s in segments)
    is_unfinished = text[-1] in ",;:、，：." or following.text[0].islower() or "า" in text
    is_line = not (
        is_unfinished or layout.starts_with_marker(text) or any(sentence_ends(text, "en"))
    )
    return is_line and not following.blocks[0].shares and sum(s.closed for s in segments[1:6]) > 0


def mark_front_matter(segments: list[Segment]) -> None:
    """Set aside the lines before the running text, if they have credentials or an abstract."""
    opening: list[Segment] = []
    is_paper = False
    for segment in segments[:MOST_FRONT_SEGMENTS]:
        is_short = len(segment.text) < 60 and segment.role in ("body", "heading")
        if is_short and section_kind(segment.text) in ("abstract", "introduction"):
            is_paper = section_kind(segment.text) == "abstract"
            break
        if segment.role == "body" and (segment.is_spoken or segment.is_running_text):
            # The line just above the text may be its heading.
            if opening and looks_like_heading(opening[-1]) and not _has_credentials(opening[-1]):
                opening.pop()
            break
        opening.append(segment)
    else:
        return
    opening = [s for s in opening if s.role == "body" or (s.role == "heading" and not s.level)]
    if size_of(opening) <= LONGEST_FRONT_MATTER and (
        is_paper or any(map(_has_credentials, opening))
    ):
        for segment in opening:
            if not segment.text.startswith(("• ", "- ")) or _has_credentials(segment):
                segment.role = "front"


def _has_credentials(segment: Segment) -> bool:
    return bool(re.search(_CREDENTIALS, segment.text))


def mark_contents(segments: list[Segment]) -> None:
    for at, segment in enumerate(segments):
        text = segment.text
        if segment.closed:
            continue
        if ("..." in text or ". . ." in text or "……" in text or "···" in text) and _is_dotted(text):
            segment.role, segment.level = "front", 0
        elif _names_contents(text):
            entries = _entries(segments, at + 1)
            if len(entries) > 2 or any("\n" in entry.text for entry in entries):
                for entry in [segment, *entries]:
                    entry.role, entry.level = "front", 0


def _names_contents(text: str) -> bool:
    return len(text) < 25 and " ".join(heading_words(text)) in _CONTENTS


def _is_dotted(text: str) -> bool:
    return LONGEST_ENTRY * len(re.findall(_DOT_LEADER, text)) >= len(text)


def _entries(segments: list[Segment], first: int) -> list[Segment]:
    """A list of contents ends where text starts, or where a heading that it listed comes."""
    entries: list[Segment] = []
    first_words: tuple[str, ...] = ()
    for at in range(first, len(segments)):
        entry = segments[at]
        lines = entry.text.splitlines()
        words = tuple(word for word in heading_words(lines[0]) if not word.isdecimal())
        is_text = entry.is_statement and len(entry.text) > 60
        if is_text or max(map(len, lines)) > LONGEST_ENTRY:
            if entries and looks_like_heading(entries[-1]) and not entries[-1].text[-1].isdecimal():
                entries.pop()
            break
        if entry.blocks[0].level or _names_contents(entry.text) or (words and words == first_words):
            break
        first_words = first_words or words
        entries.append(entry)
    else:
        return []
    return entries
