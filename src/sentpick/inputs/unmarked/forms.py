"""The standing parts of official forms: a company's filing, and a notice in a gazette."""

import re
from itertools import pairwise, takewhile

from sentpick.inputs.unmarked.segment import Segment, set_aside

LABELS_WITHIN = 3000
LONGEST_COVER = 20_000
MOST_COVER_SEGMENTS = 80
MOST_CONTACT_SEGMENTS = 40

_COVER_ITEMS = (
    r"(?i)indicate by check mark|aggregate market value of|number of (?:outstanding )?shares"
    r"|shares of (?:the registrant|common stock)|incorporated (?:herein )?by reference"
)
_COVER_END = r"(?i)(?:table of contents|index|part\si)\b"


def mark_forms(segments: list[Segment], text: str) -> str:
    """Set aside what a form says of itself. Return the name that it gives the document, if any."""
    opening = text[:LABELS_WITHIN]
    if "xact name of" in opening or "xact Name of" in opening:
        _mark_cover(segments, min(len(text) // 2, LONGEST_COVER))
        return _registrant(segments)
    if "AGENCY:" in opening and "ACTION:" in opening:
        return _mark_notice(segments)
    return ""


def _mark_cover(segments: list[Segment], limit: int) -> None:
    """A filing's cover runs as far as the last thing that the form asks for."""
    # Each page may open with a link to the contents, so the first lines end nothing.
    rest = takewhile(lambda s: s.start < limit and not re.match(_COVER_END, s.text), segments[3:])
    cover = [*segments[:3], *rest]
    asked = [at for at, segment in enumerate(cover) if re.search(_COVER_ITEMS, segment.text)]
    set_aside(cover[: max(asked, default=-1) + 1], "front")


def _registrant(segments: list[Segment]) -> str:
    """A filing has no title, but its cover says which line is the company's name."""
    for name, label in pairwise(segments[:MOST_COVER_SEGMENTS]):
        if label.text[:14].lower() == "(exact name of":
            return " ".join(name.text.split())
    return ""


def _mark_notice(segments: list[Segment]) -> str:
    """The Federal Register's subject line is above "AGENCY:", and all before it is a banner."""
    opening = segments[:MOST_COVER_SEGMENTS]

    def first(label: str) -> int:
        return next((at for at, s in enumerate(opening) if s.text.startswith(label)), 0)

    if not (agency := first("AGENCY:")):
        return ""
    standing = opening[:agency]
    addresses, supplement = first("ADDRESSES:"), first("SUPPLEMENTARY INFORMATION")
    if addresses and supplement - addresses < MOST_CONTACT_SEGMENTS:
        standing += opening[addresses:supplement]
    standing += [s for s in opening if s.text == "Federal Register"]
    for segment in standing:
        segment.role, segment.level = "front", 0
    opening[agency - 1].role = "title"
    return " ".join(opening[agency - 1].text.split())
