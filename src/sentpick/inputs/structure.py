"""The step that finds the structure which a document's format does not mark.

Each rule leans toward prose: a caption left in costs less than a paragraph wrongly set aside.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sentpick.core.document import PROSE_ROLES, Block, Document, Shares
from sentpick.inputs.unmarked.abstracts import abstract_labels, mark_abstracts
from sentpick.inputs.unmarked.boilerplate import mark_by_wording, mark_frames, mark_repeats
from sentpick.inputs.unmarked.forms import mark_forms
from sentpick.inputs.unmarked.front_matter import (
    mark_contents,
    mark_front_matter,
    mark_title,
    title_line,
)
from sentpick.inputs.unmarked.headings import (
    heading_lines,
    heading_text,
    mark_headings,
    nest_unnumbered,
)
from sentpick.inputs.unmarked.references import mark_footnotes, mark_references
from sentpick.inputs.unmarked.replies import parts_set_aside
from sentpick.inputs.unmarked.run_in_headings import with_run_in_headings
from sentpick.inputs.unmarked.segment import Segment, segments_of
from sentpick.inputs.unmarked.speakers import speaker_labels
from sentpick.typography.wraps import unwrapped_stretches


def find_structure(document: Document) -> Document:
    """The same text, in blocks that have roles and sections. Given sentences are left alone."""
    text = document.text
    if document.sentences is not None or not (stripped := text.strip()):
        return document
    if not document.blocks and "\n" not in stripped and len(stripped.splitlines()) == 1:
        start = text.index(stripped[0])
        return replace(document, blocks=[Block(start, start + len(stripped))])
    blocks = _blocks(document)
    segments = segments_of(text, blocks)
    mark_frames(segments, text)
    title = mark_forms(segments, text) or document.title
    mark_by_wording(segments, text)
    mark_contents(segments)
    mark_repeats(segments)
    title = mark_title(segments, title)
    mark_front_matter(segments)
    mark_headings(segments)
    mark_references(segments)
    mark_footnotes(segments, text)
    mark_abstracts(segments)
    if not any(segment.role in PROSE_ROLES for segment in segments):
        _restore_prose(segments)
    nest_unnumbered(segments)
    segments = with_run_in_headings(segments, text)
    return replace(document, title=title, blocks=list(_with_sections(segments)))


def _blocks(document: Document) -> list[Block]:
    """The document's blocks, cut around labels and headings that are not set apart."""
    text, given = document.text, document.blocks
    if any(block.speaker or block.time is not None for block in given):
        return list(given)
    blocks = list(_cut(text, given or [Block(0, len(text))], _labels(text, is_plain=not given)))
    if given:
        return blocks
    return [part for block in blocks for part in _laid_out(text, block)]


def _labels(text: str, is_plain: bool) -> list[Block]:
    if "\r" in text:  # one kind of line end, at the same offsets
        text = text.replace("\r\n", " \n").replace("\r", "\n")
    if is_plain and (parts := parts_set_aside(text)):
        return parts
    lines = text.splitlines(keepends=True)
    if labels := speaker_labels(text, lines):
        return labels
    title = title_line(lines) if is_plain else []
    return sorted(title + heading_lines(lines) + abstract_labels(text))


def _cut(text: str, blocks: Sequence[Block], labels: list[Block]) -> Iterator[Block]:
    """Make a block of each label that lies in prose. A speaker keeps the floor until the next."""
    if not labels:
        yield from blocks
        return
    waiting = labels[::-1]
    speaker, time = "", None
    for block in blocks:
        start, shares = block.start, block.shares
        if block.role in ("title", "heading") and block.level:
            speaker, time = "", None
        while waiting and waiting[-1].start < block.end:
            label = waiting.pop()
            # A speaker's name on a line of its own may have been taken for a heading.
            is_open = block.role == "body" or (label.speaker and block.role == "heading")
            if not is_open or label.start < start or label.end > block.end:
                continue
            yield from _trimmed(text, block, start, label.start, speaker, time, shares)
            yield label._replace(page=block.page)
            start, speaker, time = label.end, label.speaker, label.time
            shares = "paragraph" if speaker or time is not None else ""
        yield from _trimmed(text, block, start, block.end, speaker, time, shares)


def _trimmed(
    text: str, block: Block, start: int, end: int, speaker: str, time: float | None, shares: Shares
) -> Iterator[Block]:
    if stripped := text[start:end].strip():
        start = text.index(stripped[0], start)
        yield Block(start, start + len(stripped), *block[2:6], speaker, time, shares)


def _laid_out(text: str, block: Block) -> Iterator[Block]:
    """The paragraphs, list items and headings in a stretch of plain text."""
    if block.role in ("title", "heading") or (
        block.role == "front" and "\n" not in text[block.start : block.end]
    ):
        yield block
        return
    offset, fields = block.start, block[2:-1]
    previous = 0 if block.shares else -1
    for start, end, paragraph, _ in unwrapped_stretches(text[offset : block.end]):
        shares: Shares = "paragraph" if paragraph == previous else ""
        yield Block(offset + start, offset + end, *fields, shares)
        previous = paragraph


def _restore_prose(segments: list[Segment]) -> None:
    """A text that is all list, captions or short lines is still to be summarized."""
    for segment in [s for s in segments if s.role not in ("title", "heading")] or segments:
        segment.role, segment.level = "body", 0


def _with_sections(segments: list[Segment]) -> Iterator[Block]:
    section = ""
    for segment in segments:
        if segment.role == "heading":
            section = heading_text(segment.text)
        for block in segment.blocks:
            yield Block(block.start, block.end, segment.role, section, segment.level, *block[5:])
        if segment.ends_section:
            section = ""
