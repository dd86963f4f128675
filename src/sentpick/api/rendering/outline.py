"""A summary by section as an outline: each section under the headings that lead to it."""

from collections.abc import Iterator
from typing import NamedTuple

from sentpick.api.content import Section, SummaryContent


class OutlineEntry(NamedTuple):
    """A heading, at a depth from 1, with the indexes of the sentences chosen under it."""

    depth: int
    heading: str
    section: Section | None = None
    chosen: tuple[int, ...] = ()


def outline_of(summary: SummaryContent) -> Iterator[OutlineEntry]:
    """With a query, the sections that have nothing to say to it are left out."""
    choices = summary.extracts[0].choices
    shown: tuple[str, ...] = ()
    for section in summary.sections:
        if summary.query and section.note:
            continue
        for depth, parent in enumerate(section.parents, 1):
            if shown[:depth] != section.parents[:depth]:
                yield OutlineEntry(depth, parent)
        shown = (*section.parents, section.heading)
        chosen = tuple(filter(choices.__contains__, section.indexes))
        yield OutlineEntry(len(shown), section.heading, section, chosen)
