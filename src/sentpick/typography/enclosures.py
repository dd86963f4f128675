"""Quotes and brackets that keep the stops inside them from ending a sentence."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from sentpick.typography.patterns import lazy_pattern
from sentpick.typography.punctuation import STOPS

_JAPANESE_PAIRS = dict(zip("「『｢（【〈《〔［", "」』｣）】〉》〕］", strict=True))
_PAIRS = _JAPANESE_PAIRS | dict(zip('([“«"', ')]”»"', strict=True))
_MARK = lazy_pattern(f"[{re.escape(''.join([*_PAIRS, *_PAIRS.values()]))}]")
# Writers mix the two widths of a bracket.
_ONE_WIDTH = {"(": "（", ")": "）", "｢": "「", "｣": "」"}
# A longer pair is more likely two stray marks, and would be too long a sentence anyway.
_LONGEST_PAIR = 300
_DEEPEST_NESTING = 8
_OTHER_MARKS = ["。", *(mark for mark in _PAIRS if not mark.isascii())]
_NOT_BRACKETS = bytes(set(range(1, 256)) - set(b"()[]"))


def outside_enclosures(text: str, ends: list[int]) -> list[int]:
    """Drop the sentence ends that lie in a quotation or aside which belongs to one sentence."""
    if _has_only_closed_brackets(text, ends):
        return ends
    known = {0, len(text), *ends}
    dropped: set[int] = set()
    for opening, closing in _pairs(text):
        inside = ends[bisect_right(ends, opening) : bisect_right(ends, closing + 1)]
        if not inside:
            continue
        gap = text[max(opening - 4, 0) : opening]
        opens_sentence = opening - len(gap) + len(gap.rstrip()) in known
        if text[opening] in _JAPANESE_PAIRS or (
            text[opening] == "(" and "。" in text[opening:closing]
        ):
            after_stop = gap[-1:] in STOPS
            stands_alone = opens_sentence or after_stop or text[closing + 1 : closing + 2].isspace()
            dropped.update(end for end in inside if end <= closing or not stands_alone)
        elif not opens_sentence and closing + 1 not in known:
            dropped.update(inside)
    return [end for end in ends if end not in dropped]


def _has_only_closed_brackets(text: str, ends: list[int]) -> bool:
    """A quick test that most paragraphs pass: each ( and [ is closed before the next end."""
    if '"' in text or not (text.isascii() or all(mark not in text for mark in _OTHER_MARKS)):
        return False
    if "(" not in text and "[" not in text:
        return True
    joined = "\0".join([text[start:end] for start, end in pairwise([0, *ends])])
    brackets = joined.encode("ascii", "ignore").translate(None, _NOT_BRACKETS)
    for _ in range(2):
        brackets = brackets.replace(b"()", b"").replace(b"[]", b"")
    return b"(" not in brackets and b"[" not in brackets


def _pairs(text: str) -> Iterator[tuple[int, int]]:
    """The offsets of matching marks. A mark without a partner is ignored."""
    unclosed: dict[str, list[int]] = {}
    for match in _MARK.finditer(text):
        at = match.start()
        mark = _ONE_WIDTH.get(match[0], match[0])
        if mark == '"':
            mark = "“" if at == 0 or text[at - 1].isspace() or text[at - 1] in "([" else "”"
        if mark in _PAIRS:
            openings = unclosed.setdefault(_PAIRS[mark], [])
            openings.append(at)
            del openings[:-_DEEPEST_NESTING]
        elif unclosed.get(mark) and at - (opening := unclosed[mark].pop()) <= _LONGEST_PAIR:
            yield opening, at
