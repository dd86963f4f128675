"""Fragments: runs of glyphs that stand side by side, which are what the layout is judged from."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sentpick.inputs.pdf.glyphs import STORED_SPACE, Glyphs

# In ems. The gutter between two columns is wider.
WIDEST_SPACE = 0.75


class Fragment(NamedTuple):
    """A line, or a piece of one, made of the glyphs from `start` up to `end`."""

    left: float
    right: float
    baseline: float
    size: float
    start: int
    end: int

    @property
    def length(self) -> int:
        return self.end - self.start


def find_fragments(glyphs: Glyphs, right_to_left: bool) -> list[Fragment]:
    """If the text runs from right to left, the fragments are those of its mirror image."""
    left, right, size = glyphs.left, glyphs.right, glyphs.size
    larger, smaller = np.maximum(size[1:], size[:-1]), np.minimum(size[1:], size[:-1])
    gap = np.maximum(left[1:] - right[:-1], left[:-1] - right[1:])
    gap -= (glyphs.space[1:] == STORED_SPACE) * 0.25 * larger
    # A row of dots ties an entry to its page number, and is no column of its own.
    is_dot = glyphs.code == ord(".")
    gap[:-1][is_dot[1:-1] & is_dot[2:]] = 0
    is_break = (
        (gap > np.where(larger > 1.15 * smaller, 0.6, WIDEST_SPACE) * larger)
        | (np.abs(np.diff(glyphs.baseline)) > 0.5 * larger)
        | (larger > 1.9 * smaller)
        # Only marks, and scripts after these, have reason to be stored out of their order.
        | (
            (right[1:] < left[:-1] + 0.1 * smaller)
            & (glyphs.code[1:] < 0x2B0)
            & (glyphs.code[:-1] < 0x2B0)
        )
    )
    for start, end in _fractions(glyphs):
        is_break[start : end - 1] = False
    starts = np.flatnonzero(np.append(True, is_break))
    ends = np.append(starts[1:], len(left))
    lefts, rights = np.minimum.reduceat(left, starts), np.maximum.reduceat(right, starts)
    if right_to_left:
        lefts, rights = -rights, -lefts
    baselines, sizes = medians(glyphs.baseline, starts), medians(size, starts)
    fields = (lefts, rights, baselines, sizes, starts, ends)
    return list(map(Fragment._make, zip(*(field.tolist() for field in fields), strict=True)))


def _fractions(glyphs: Glyphs) -> list[tuple[int, int]]:
    """The spans of a few small glyphs inside a line, which may stand above one another."""
    size, baseline = glyphs.size, glyphs.baseline
    changes = np.flatnonzero(np.abs(np.diff(size)) > 0.1) + 1
    start, end = changes[:-1], changes[1:]
    em = size[start - 1]
    is_inside = (
        (size[start] < 0.85 * em)
        & (end - start <= 16)
        & (np.abs(baseline[end] - baseline[start - 1]) < 0.1 * em)
        & (np.abs(baseline[start] - baseline[end]) < 0.6 * em)
        & (np.abs(glyphs.left[end] - glyphs.right[start - 1]) < 0.5 * em * (end - start + 1))
    )
    return list(zip(start[is_inside].tolist(), end[is_inside].tolist(), strict=True))


def medians(values: NDArray[Any], starts: NDArray[Any]) -> NDArray[Any]:
    """The median of each run of values, given where the runs start."""
    lengths = np.diff(starts, append=len(values))
    offsets = np.arange(len(starts)) * (np.ptp(values) + 1)
    result: NDArray[Any] = np.sort(values + offsets.repeat(lengths))[starts + lengths // 2]
    return (result - offsets).round(3)


def rows(fragments: list[Fragment]) -> list[list[Fragment]]:
    """Group fragments by baseline, from the top down. The longest of each row comes first."""
    found: list[list[Fragment]] = []
    for fragment in sorted(fragments, key=lambda fragment: -fragment.baseline):
        if found and _share_row(found[-1][0], fragment):
            row = found[-1]
            row.append(fragment)
            if fragment.length > row[0].length:
                row[0], row[-1] = fragment, row[0]
        else:
            found.append([fragment])
    return found


def _share_row(upper: Fragment, lower: Fragment) -> bool:
    drop = upper.baseline - lower.baseline
    if drop > 0.65 * max(upper.size, lower.size):
        return False
    # Text that is printed over other text would be shuffled into it.
    overlap = min(upper.right, lower.right) - max(upper.left, lower.left)
    return overlap < 2 * upper.size or min(upper.length, lower.length) < 8
