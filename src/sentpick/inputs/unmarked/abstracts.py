"""The abstract or executive summary: what a document's own author says it is about."""

import re

from sentpick.core.document import Block
from sentpick.inputs.unmarked.segment import Segment, set_aside, size_of
from sentpick.typography.sections import heading_depth, heading_words, section_kind

OPENING = 6000
# A summary that starts later than this share of the text sums up a chapter.
LATEST_START = 0.4
# Without a heading to end it, an abstract is taken to be no longer than this.
LONGEST_UNBOUNDED = 3000

_RUN_IN_LABEL = (
    r"(?m)^[ \t]*(\w[\w ]{1,20}?(?:[.:：—–]|--| [-–—])|ABSTRACT|【\w{2,4}】)[ \t]*(?=[^\s:])"
)
_LABEL_CUES = ("bstract", "BSTRACT", "ummary", "UMMARY", "esum", "ésum", "fassung", "ннотац", "要")


def abstract_labels(text: str) -> list[Block]:
    """A label that runs into the abstract's first line, as in "Abstract—We show"."""
    opening = text[: min(OPENING, int(len(text) * LATEST_START) + 25)]
    if any(cue in opening for cue in _LABEL_CUES):
        for label in re.finditer(_RUN_IN_LABEL, opening):
            if section_kind(label[1]) == "abstract" and not label[1][0].islower():
                return [Block(*label.span(1), "heading")]
    return []


def mark_abstracts(segments: list[Segment]) -> None:
    headings = [at for at, segment in enumerate(segments) if segment.role == "heading"]
    whole = segments[-1].start + len(segments[-1].text)
    named = [at for at in headings if section_kind(segments[at].text) == "abstract"]
    # A book or a manual ends each chapter with a summary.
    names = [heading_words(segments[at].text) for at in named]
    for at, name in zip(named, names, strict=True):
        if segments[at].start <= LATEST_START * whole and names.count(name) < 3:
            _mark_section(segments, at)
    if headings and not named:
        _mark_unnamed(segments, headings[0])


def _mark_section(segments: list[Segment], at: int) -> None:
    heading = segments[at]
    end = at + 1
    is_structured = end < len(segments) and segments[end].role == "heading"
    kinds: list[str] = []
    while end < len(segments):
        if (segment := segments[end]).role == "heading":
            kind = section_kind(segment.text)
            # A structured abstract has its own Background, Methods, Results and Conclusions.
            is_part = is_structured and kind not in kinds and "conclusion" not in kinds
            is_part &= not (segment.level or heading_depth(segment.text)) and len(kinds) < 8
            if not (is_part or 0 < heading.level < segment.level):
                break
            kinds += [kind] * (kind != "other")
        end += 1
    body = [segment for segment in segments[at + 1 : end] if segment.role == "body"]
    is_short_kind = heading_words(heading.text) == ["abstract"]
    is_run_in = heading.text[-1] in ".:：—–-】" and not heading.level
    is_too_long = size_of(body) > LONGEST_UNBOUNDED if is_short_kind else is_run_in
    if (is_too_long or end == len(segments)) and (body := _first_paragraph(body)):
        body[-1].ends_section = True
    set_aside(body, "abstract")


def _first_paragraph(body: list[Segment]) -> list[Segment]:
    starts = (at for at, segment in enumerate(body) if at and not segment.blocks[0].shares)
    first = body[: next(starts, len(body))]
    return first if size_of(first) <= LONGEST_UNBOUNDED else []


def _mark_unnamed(segments: list[Segment], first_heading: int) -> None:
    """A paper's abstract may stand with no heading between its authors and its introduction."""
    before = segments[:first_heading]
    body = [segment for segment in before if segment.role == "body"]
    is_paper = any(s.role == "front" for s in before) and any(
        s.role == "reference" for s in segments
    )
    is_introduced = section_kind(segments[first_heading].text) == "introduction"
    if is_paper and is_introduced and size_of(body) <= LONGEST_UNBOUNDED:
        set_aside(body, "abstract")
