"""Line breaks that look meant, but only wrap, in scripts that have no capitals."""

import re

from sentpick.typography import layout
from sentpick.typography.layout import NARROWEST_WRAP, Stretch
from sentpick.typography.sections import is_section_name

# Japanese mail and blogs are often typed in lines no longer than this.
LONGEST_NARROW_LINE = 20

# No sentence opens with a lone kana and a stop, or with these kana.
_WORD_ENDING = r"[ぁ-ゖ][。、]|[っゃゅょんをがにのへ]"
_BEGUN_CLAUSE = r"[^ぁ-ゖ](?:[にで]?は|[がを]).*(?<!ついて)$|(?:また|まだ|もう)$"


def unwrapped_stretches(text: str) -> list[Stretch]:
    """The stretches of a text, with each that only such a break ends joined to the next."""
    if text.isascii():
        return list(layout.blocks(text))
    joined: list[Stretch] = []
    for stretch in layout.blocks(text):
        if joined and stretch.start - joined[-1].end < 3 and _runs_on(text, joined[-1], stretch):
            joined[-1] = joined[-1]._replace(end=stretch.end, heading=False)
        else:
            joined.append(stretch)
    return joined


def _runs_on(text: str, first: Stretch, second: Stretch) -> bool:
    if text[first.end : second.start] not in ("\n", "\r\n", "\r"):
        return False
    above = text[max(first.start, first.end - layout.WIDEST_WRAP) : first.end].splitlines()[-1]
    if above.isascii() or layout.is_closed(above) or is_section_name(above):
        return False
    below = text[second.start : second.end].splitlines()[0]
    if layout.starts_with_marker(above) or layout.starts_with_marker(below):
        return False
    return _is_narrow_japanese(above, below) or _only_seems_capitalised(above, below)


def _is_narrow_japanese(above: str, below: str) -> bool:
    is_narrow = max(len(above), len(below)) <= LONGEST_NARROW_LINE
    if not (is_narrow and above[-1].isalnum()) or above.endswith(("です", "ます", "した")):
        return False
    is_begun = "。" in below and re.search(_BEGUN_CLAUSE, above)
    return bool(is_begun or re.match(_WORD_ENDING, below))


def _only_seems_capitalised(above: str, below: str) -> bool:
    """One acronym in a full line of Arabic or Korean makes all its cased letters capitals."""
    is_full = len(above) >= max(NARROWEST_WRAP, 0.8 * len(below))
    return is_full and above.isupper() and 3 * sum(map(str.isupper, above)) < len(above)
