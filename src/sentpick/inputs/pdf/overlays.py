"""What is printed over or beside a page's lines: stamps, line numbers, furigana and drop caps."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from sentpick.inputs.pdf.fragments import Fragment

# Times the size of the page's text.
LARGE = 1.8
LEAST_STAMP = 1.35

_KANA = re.compile("[ぁ-ヿㄅ-ㄯ﹅﹆•●]+")
_HAS_KANA = re.compile("[ぁ-ヿㄅ-ㄯ]")

Between = Callable[[float, float], list[Fragment]]


def without_overlays(fragments: list[Fragment], text: str) -> list[Fragment]:
    """Drop what is no part of any sentence, and lift a drop cap to the line that it opens.

    `text` has one character for each glyph.
    """
    fragments = sorted(_without_copies(fragments, text), key=lambda fragment: fragment.baseline)
    baselines = [fragment.baseline for fragment in fragments]

    def between(bottom: float, top: float) -> list[Fragment]:
        return fragments[bisect_left(baselines, bottom) : bisect_left(baselines, top)]

    sizes: Counter[int] = Counter()
    for fragment in fragments:
        sizes[round(fragment.size)] += fragment.length
    usual = max(sizes, key=sizes.__getitem__)
    numbers = _line_numbers(fragments, text)
    has_kana = _HAS_KANA.search(text)
    kept = []
    for fragment in fragments:
        if fragment.size > LEAST_STAMP * usual and _is_stamp(fragment, usual, between):
            continue
        if fragment.size > LARGE * usual:
            fragment = _lifted(fragment, between)
        elif fragment in numbers or (has_kana and _is_reading(fragment, text, between)):
            continue
        kept.append(fragment)
    return kept


def _without_copies(fragments: list[Fragment], text: str) -> list[Fragment]:
    """Bold type and shadows can be made by printing the same text twice."""
    places: dict[tuple[str, int], list[Fragment]] = {}
    kept = []
    for fragment in fragments:
        left, _, baseline, size, start, end = fragment
        same = places.setdefault((text[start:end], round(left / 20)), [])
        if not same or all(
            abs(other.left - left) + abs(other.baseline - baseline) > 0.25 * size
            for other in same[-60:]
        ):
            same.append(fragment)
            kept.append(fragment)
    return kept


def _is_stamp(large: Fragment, usual: float, between: Between) -> bool:
    """Whether lines of ordinary text run through large text."""
    return any(
        other.length > 15
        and other.size * LEAST_STAMP < large.size
        and min(other.right, large.right) - max(other.left, large.left) > 0.5 * large.size
        for other in between(large.baseline - 0.5 * usual, large.baseline + 0.6 * large.size)
    )


def _lifted(large: Fragment, between: Between) -> Fragment:
    if large.length > 2:
        return large
    beside = [
        other
        for other in between(large.baseline - 0.2 * large.size, large.baseline + 0.75 * large.size)
        if other.size * LARGE < large.size and abs(other.left - large.right) < 1.5 * other.size
    ]
    return large._replace(baseline=beside[-1].baseline, size=beside[-1].size) if beside else large


def _is_reading(small: Fragment, text: str, between: Between) -> bool:
    """Whether a fragment is kana that stand just above a line of about twice their size."""
    return bool(_KANA.fullmatch(text, small.start, small.end)) and any(
        small.size < 0.72 * base.size
        and 0.6 * base.size < small.baseline - base.baseline < 1.45 * base.size
        and base.left < small.right
        and small.left < base.right
        for base in between(small.baseline - 4 * small.size, small.baseline)
    )


def _line_numbers(rising: list[Fragment], text: str) -> set[Fragment]:
    """Numbers that stand one below another, clear of the text, and count its lines."""
    numbers = [f for f in rising if f.length < 6 and text[f.start : f.end].isdecimal()]
    stacks: list[list[Fragment]] = []
    for number in sorted(numbers):
        if not stacks or number.left > stacks[-1][-1].right:
            stacks.append([])
        stacks[-1].append(number)
    return {
        number
        for stack in stacks
        if len(stack) > 1 and _count_lines(sorted(stack, key=lambda f: f.baseline), rising, text)
        for number in stack
    }


def _count_lines(numbers: list[Fragment], page: list[Fragment], text: str) -> bool:
    left, right, *_ = numbers[len(numbers) // 2]
    steps = [
        (int(text[lower.start : lower.end]) - int(text[upper.start : upper.end]), lower, upper)
        for lower, upper in pairwise(numbers)
    ]
    regular = sum(
        step in (1, 5, 10) and 0.8 < (upper.baseline - lower.baseline) / step / lower.size < 5.5
        for step, lower, upper in steps
    )
    if regular < 0.6 * len(steps):
        return False
    bottom, top = numbers[0].baseline - 1, numbers[-1].baseline + 1
    beside = [f for f in page if bottom <= f.baseline <= top and f.length > 5]
    # The first column of a table also counts, but what stands beside it is short.
    lines = [f for f in beside if f.right - f.left > 12 * f.size]
    crossing = sum(f.left < right and left < f.right for f in beside) > len(beside) / 5
    # A few numbers are more likely a list's, unless they skip lines.
    is_list = len(numbers) < 5 and steps[0][0] == 1
    return not (crossing or is_list) and 2 * len(lines) >= max(len(beside), len(numbers) / 2)
