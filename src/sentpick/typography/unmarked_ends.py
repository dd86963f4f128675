"""Sentence ends that no ordinary stop marks."""

import re
from collections.abc import Iterator

from sentpick.typography.patterns import lazy_pattern
from sentpick.typography.punctuation import EMOJI
from sentpick.typography.stops import opens_sentence

_LEAST_THAI_SENTENCE = 40

_THAI_GAP = lazy_pattern(r"(?<=[ก-ๅ็-๎])\s++(?=[ก-ฮเ-ไ])(?!และ|หรือ|ซึ่ง|ที่|เพื่อ|โดย)")
_GREEK_QUESTION = lazy_pattern(r"(?<=[ά-ώ][;\u037e])\s++(?=[Ά-Ω])")
_EMOJI_BEFORE_WORD = lazy_pattern(rf"[{EMOJI}](?= ([A-Z][a-z]+))")
_FIRST_MARKER = lazy_pattern(r"\(?[1a](?:\.?\)|\.) (?=[A-Z])")
_LATER_MARKER = lazy_pattern(r"(?<=[^\s,;])(?<! and)(?<! or) \(?(\d{1,2}|[b-z])(?:\.?\)|\.) [A-Z]")
_INLINE_BULLET = lazy_pattern(r"(?<=[^\s•])\s++•")
_ONLY_QUOTES = lazy_pattern(r"(?:「[^「」]*+」)++")


def unmarked_ends(block: str) -> Iterator[int]:
    if block.isascii():
        return
    if "า" in block:
        yield from _thai_ends(block)
    if "α" in block:
        yield from (gap.start() for gap in _GREEK_QUESTION.finditer(block))
    if block[0] == "•":
        yield from (gap.start() for gap in _INLINE_BULLET.finditer(block))
    if _ONLY_QUOTES.fullmatch(block):
        yield from (quote.end() for quote in re.finditer("」(?=「)", block))
    # Only emoji and a few rare letters take two units of UTF-16.
    if len(block.encode("utf-16-le", "replace")) > 2 * len(block):
        yield from (m.end() for m in _EMOJI_BEFORE_WORD.finditer(block) if opens_sentence(m[1]))


def inline_items(block: str) -> Iterator[tuple[int, int]]:
    """In "1. Wash 2. Boil", the end of each item but the last, and of the marker after it."""
    if _FIRST_MARKER.match(block):
        expected = 2
        for marker in _LATER_MARKER.finditer(block):
            label = marker[1]
            if (int(label) if label.isdecimal() else ord(label) - ord("a") + 1) == expected:
                expected += 1
                yield marker.start(), marker.end() - 2


def _thai_ends(block: str) -> Iterator[int]:
    """Thai puts a space between sentences, but also between the phrases of one."""
    start = 0
    for gap in _THAI_GAP.finditer(block):
        if gap.start() - start >= _LEAST_THAI_SENTENCE:
            start = gap.start()
            yield start
