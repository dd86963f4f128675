"""Reference lists and footnotes."""

import re
from itertools import groupby

from sentpick.inputs.unmarked.headings import looks_like_heading
from sentpick.inputs.unmarked.segment import Segment, set_aside, size_of
from sentpick.typography import layout
from sentpick.typography.sections import heading_words, is_section_name, section_kind

# A citation has a year, an initial, a page range or the like every few words. Prose has not.
CHARACTERS_A_SIGN = 70
LEAST_UNHEADED = 3
# A long title can look like prose, but this much in a row is prose.
LONGEST_UNCITED = 500
LONGEST_LIST_ITEM = 200

_SIGN = (
    r"(?<!\d)(?:1[5-9]|20)\d\d(?!\d)|\b[A-ZА-Я]\.|\b[A-Z][a-z]+ [A-Z]{1,3}[,.]|\d[-–]+\d|\d\(\d"
    r"|\b(?:pp?|[Vv]ol|[Nn]o|eds?|et al)\.|https?://|www\.|doi|arXiv|ISBN|RFC|Retrieved|Accessed"
    r"|Proc(?:\.|eedings)|Journal|Press\b|Conference|\[[A-Z]{1,2}\]|『|出版"
)
_AUTHOR = r"[^\W\d][\w'’-]+,? (?:[A-ZА-Я]\.|[A-Z]{1,3}[,. ])|(?:[A-Z]\.[ -]?)+ ?[A-Z]\w+(?:,| and)"
_ENTRY = rf"(?:• )?(?:\[\w{{1,12}}\]|\^ |(?:\d{{1,3}}[.)] )?(?:{_AUTHOR}))"
_NOTE_MARK = r"\[\^?\d{1,3}\]|[¹²³⁰⁴-⁹]{1,3}|[†‡]|[※*＊]\d{1,2}|[(（]注\d{0,2}[)）]"
_NOTE_HEADINGS = (
    "footnotes",
    "endnotes",
    "fussnoten",
    "脚注",
    "注釈",
    "注释",
    "각주",
    "примечания",
)


def mark_references(segments: list[Segment]) -> None:
    for at, heading in enumerate(segments):
        if heading.role == "heading" and section_kind(heading.text) == "references":
            _mark_list(segments, at)
    # Without a heading, it takes several entries in a row.
    is_dated = [s.role == "body" and ("19" in s.text or "20" in s.text) for s in segments]
    for dated, run in groupby(range(len(segments)), is_dated.__getitem__):
        if dated and len(places := list(run)) >= LEAST_UNHEADED:
            for is_entry, group in groupby((segments[at] for at in places), _is_entry):
                if is_entry and len(entries := list(group)) >= LEAST_UNHEADED:
                    set_aside(entries, "reference")


def _mark_list(segments: list[Segment], at: int) -> None:
    """A manual's "References" and a river's "Sources" are prose, and stay so."""
    entries: list[Segment] = []
    n_sure = uncited = 0
    for index in range(at + 1, len(segments)):
        segment = segments[index]
        if _ends_list(segment, segments[at]) or uncited > LONGEST_UNCITED:
            break
        entries.append(segment)
        if _is_prose(segment):
            uncited += len(segment.text)
        elif segment.role != "heading" and (not uncited or _is_cited([segment])):
            n_sure, uncited = len(entries), 0
    entries = entries[:n_sure]
    are_titles = all(
        layout.starts_with_marker(s.text) and len(s.text) < LONGEST_LIST_ITEM and not _is_prose(s)
        for s in entries
        if not looks_like_heading(s)
    )
    if are_titles or _is_cited(entries):
        for entry in entries:
            if not entry.blocks[0].level:
                entry.role, entry.level = "reference", 0


def _ends_list(segment: Segment, heading: Segment) -> bool:
    if segment.role != "heading":
        return False
    is_named = is_section_name(segment.text) or section_kind(segment.text) == "back"
    return is_named or 0 < segment.blocks[0].level <= heading.level


def _is_cited(segments: list[Segment]) -> bool:
    signs = sum(len(re.findall(_SIGN, segment.text)) for segment in segments)
    return signs * CHARACTERS_A_SIGN >= size_of(segments)


def _is_prose(segment: Segment) -> bool:
    if len(segment.text) < 60 or re.match(_ENTRY, segment.text) or _is_cited([segment]):
        return False
    return segment.is_running_text


def _is_entry(segment: Segment) -> bool:
    return bool(re.match(_ENTRY, segment.text)) and _is_cited([segment])


def mark_footnotes(segments: list[Segment], text: str) -> None:
    """A note opens with a mark that the text above it has used, or stands under "Footnotes"."""
    under_heading = False
    used: dict[str, int] | None = None
    for segment in segments:
        if segment.role == "heading":
            is_late = 2 * segment.start > len(text)
            under_heading = is_late and "".join(heading_words(segment.text)) in _NOTE_HEADINGS
        elif under_heading:
            set_aside([segment], "footnote")
        elif segment.text[0] in "[¹²³⁴⁵⁶⁷⁸⁹†‡※*＊(（" and (
            mark := re.match(_NOTE_MARK, segment.text)
        ):
            if used is None:
                marks = list(re.finditer(rf"(?:(?<=\S)|(?<=\S ))(?:{_NOTE_MARK})", text))
                used = {match[0]: match.start() for match in reversed(marks)}
            # A citation may be the subject of a sentence: "[10] proposed".
            rest = segment.text[mark.end() :].lstrip()
            is_subject = rest[:1].islower() and not rest.startswith(("http", "www"))
            if used.get(mark[0], len(text)) < segment.start and not is_subject:
                set_aside([segment], "footnote")
