"""A sentence a line, with any reasons under it. Sections have headings as in Markdown."""

from collections.abc import Iterator

from sentpick.api.content import ChosenSentence, SummaryContent
from sentpick.api.rendering.outline import outline_of
from sentpick.api.rendering.output import Rendered, bodies, location

ERRORS = "replace"
frame = bodies


def render(summary: SummaryContent, number: int = 0) -> Rendered:
    lines = list(_by_section(summary))[1:] if summary.sections else list(_whole(summary))
    if number:
        lines = [f"==> {summary.id} <==", *lines, ""]
    return Rendered("".join(f"{line}\n" for line in lines))


def _whole(summary: SummaryContent) -> Iterator[str]:
    for document, _, choices in summary.extracts:
        for choice in choices.values():
            yield from _lines(choice, f" [{document.id}]" if summary.merged else "")


def _by_section(summary: SummaryContent) -> Iterator[str]:
    for depth, heading, section, chosen in outline_of(summary):
        place = section and location(section)
        yield from ["", f"{'#' * depth} {heading}" + (f" ({place})" if place else "")]
        if section and section.note:
            yield f"({section.note})"
        for index in chosen:
            yield from _lines(summary.extracts[0].choices[index])


def _lines(choice: ChosenSentence, source: str = "") -> list[str]:
    return [choice.line + source, *(f"    - {reason}" for reason in choice.reasons)]
