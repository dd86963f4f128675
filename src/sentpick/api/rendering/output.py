"""What the output formats share.

Each format is a module with `render(summary, number)`, where `number` counts from 1 in a batch and
is 0 for a lone document; `frame(results)`, which gives the output of a batch piece by piece; and
`ERRORS`, the codec error handler for characters that the output cannot encode.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sentpick.api.content import Section
from sentpick.core.errors import InputError


class Rendered(NamedTuple):
    """A summary in some format, and its `entry` in a batch's list of documents, if there is one."""

    body: str
    entry: str = ""


def bodies(results: Iterable[Rendered | InputError]) -> Iterator[str]:
    """The frame of a format in which a batch is one summary after another."""
    return (result.body for result in results if isinstance(result, Rendered))


def location(section: Section) -> str:
    """Where a section is, as "pp. 3–5" or "from 12:40"; "" if that is not known."""
    if section.pages:
        first, last = section.pages
        return f"p. {first}" if first == last else f"pp. {first}–{last}"
    return "" if section.time is None else f"from {clock(section.time)}"


def clock(time: float) -> str:
    minutes, seconds = divmod(int(time), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
