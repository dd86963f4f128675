"""The reading order of a page, found by cutting it along the gutters between its columns."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from sentpick.inputs.pdf.fragments import Fragment, rows

# In ems.
NARROWEST_COLUMN = 6
SHORTEST_LINE = 7.5
TALLEST_HEAD = 10
NARROWEST_GUTTER = 0.7
FOOTER_GAP = 4
# These keep the time linear on a page of scattered labels, such as a map.
MOST_GUTTERS_TRIED = 8
MOST_CUTS = 12


class _Gutter(NamedTuple):
    """A place `x` that may part two columns. The second starts at `edge`, in type of size `em`."""

    x: float
    edge: float
    em: float


def find_columns(fragments: list[Fragment], cuts: int = 0) -> Iterator[list[Fragment]]:
    """Parts of a page, in reading order, each of which is read row by row."""
    if cuts < MOST_CUTS:
        for gutter in _possible_gutters(fragments):
            if parts := _cut(fragments, gutter):
                for part in parts:
                    yield from find_columns(part, cuts + 1)
                return
    if fragments:
        yield fragments


def _is_wide(fragment: Fragment) -> bool:
    return fragment.right - fragment.left > NARROWEST_COLUMN * fragment.size


def _possible_gutters(fragments: list[Fragment]) -> list[_Gutter]:
    """Places just left of where many lines start. The one that the fewest lines cross is first."""
    margin = min((fragment.left for fragment in fragments), default=0)
    starts = [f for f in fragments if f.left > margin + NARROWEST_COLUMN * f.size and _is_wide(f)]
    aligned = defaultdict(list)
    for fragment in starts:
        aligned[round(fragment.left / 4)].append(fragment)
    likeliest = sorted(aligned.values(), key=len, reverse=True)[:MOST_GUTTERS_TRIED]
    return [gutter for _, gutter in sorted(_gutter(lines, fragments) for lines in likeliest)]


def _gutter(lines: list[Fragment], fragments: list[Fragment]) -> tuple[float, _Gutter]:
    """The clearest place before some aligned lines, after how often it is crossed for each."""
    edge, em = min(lines).left, sorted(f.size for f in lines)[len(lines) // 2]
    bottom, top = min(f.baseline for f in lines) - em, max(f.baseline for f in lines) + em
    # The markers of a list may hang to the left of its lines.
    places = [edge - steps * NARROWEST_GUTTER * em for steps in range(6, 0, -1)]
    near = [f for f in fragments if f.left < edge and f.right > places[0]]
    beside = _crossings([f for f in near if bottom < f.baseline < top], places)
    crossings, _, x = min(zip(beside, _crossings(near, places), places, strict=True))
    return (crossings + 1) / len(lines), _Gutter(x, edge, em)


def _crossings(fragments: list[Fragment], places: list[float]) -> list[int]:
    lefts, rights = sorted(f.left for f in fragments), sorted(f.right for f in fragments)
    return [bisect_right(lefts, x) - bisect_right(rights, x) for x in places]


def _cut(fragments: list[Fragment], gutter: _Gutter) -> list[list[Fragment]]:
    """The parts that a gutter makes, or none if no columns meet there.

    Whatever crosses the gutter, such as a title or a wide figure, ends the columns above it.
    """
    crossing = [f for f in fragments if f.left < gutter.x < f.right]
    if len(crossing) > len(fragments) - 4:
        return []
    limits: list[float] = []
    for top, bottom in sorted(
        (-f.baseline - 0.5 * f.size, 0.5 * f.size - f.baseline) for f in crossing
    ):
        if limits and top <= limits[-1]:
            limits[-1] = max(limits[-1], bottom)
        else:
            limits += top, bottom
    bands: list[list[Fragment]] = [[] for _ in range(len(limits) + 1)]
    for fragment in fragments:
        bands[bisect_right(limits, -fragment.baseline)].append(fragment)
    parts: list[list[Fragment]] = [[]]
    for number, band in enumerate(bands):
        if number % 2 == 0 and len(band) >= 4:
            above, band_below = _split_off_head(band, gutter) if number else ([], band)
            band_below, below = _split_off_heading(band_below, gutter)
            left = [f for f in band_below if f.left < gutter.x]
            right = [f for f in band_below if f.left >= gutter.x]
            if _are_columns(left, right):
                parts[-1] += above
                parts += left, right, below
                continue
        parts[-1] += band
    return parts if len(parts) > 1 else []


def _split_off_head(band: list[Fragment], gutter: _Gutter) -> tuple[list[Fragment], list[Fragment]]:
    """Part the columns from what stands clear above both, such as two authors side by side."""
    band = sorted(band, key=lambda fragment: -fragment.baseline)
    head = 0
    for index, (upper, lower) in enumerate(pairwise(band), 1):
        is_in_column = abs(upper.left - gutter.edge) < 0.4 * gutter.em and _is_wide(upper)
        if is_in_column or band[0].baseline - upper.baseline > TALLEST_HEAD * gutter.em:
            break
        if upper.baseline - lower.baseline > 2.2 * max(gutter.em, lower.size):
            head = index
    return band[:head], band[head:]


def _split_off_heading(
    band: list[Fragment], gutter: _Gutter
) -> tuple[list[Fragment], list[Fragment]]:
    """Part the columns from a heading below them all, and from the short lines under it.

    A heading inside the first column has the second beside it, or a paragraph's end above it.
    """
    large = 1.15 * max(gutter.em, max(band, key=lambda fragment: fragment.length).size)
    right = [row[0].baseline for row in rows([f for f in band if f.left >= gutter.x])]
    # The last row of a page may be its footer.
    has_footer = len(right) > 2 and right[-2] - right[-1] > FOOTER_GAP * gutter.em
    foot = right[-1 - has_footer] if right else float("inf")
    heading = max(
        (f for f in band if f.size > large and f.baseline < foot - 0.5 * f.size),
        key=lambda fragment: fragment.baseline,
        default=None,
    )
    if heading is None:
        return band, []
    top = heading.baseline + 0.5 * heading.size
    rest, below = [f for f in band if f.baseline > top], [f for f in band if f.baseline <= top]
    if all(f.size > large for f in below):
        return rest, below
    left = [f for f in rest if f.left < gutter.x]
    if left and (last := rows(left)[-1]):
        is_balanced = -0.5 * gutter.em < foot - last[0].baseline < 1.8 * gutter.em
        if is_balanced and max(f.right for f in last) > max(f.right for f in left) - 3 * gutter.em:
            return rest, below
    return band, []


def _are_columns(left: list[Fragment], right: list[Fragment]) -> bool:
    """Whether two sides are read one after the other, unlike a table or the labels of a list."""
    if not left or not right:
        return False
    sparse, dense = sorted(map(_Side.of, (left, right)), key=lambda side: side.lines)
    if dense.lines < 3:
        return False
    if sparse.lines >= 3 and sparse.is_running_text and dense.is_running_text:
        return True
    baselines = {round(f.baseline) + off for f in dense.rows for off in (-1, 0, 1)}
    size = max(dense.rows, key=lambda row: row.length).size
    level = sum(
        round(row.baseline) in baselines and abs(row.size - size) < 0.1 * size
        for row in sparse.rows
    )
    if level < 0.7 * len(sparse.rows):
        return len(sparse.rows) > 2 or sparse.lines > 0
    # The last column of a text may have only a line or two.
    starts_level = abs(sparse.rows[0].baseline - dense.rows[0].baseline) < size
    if sparse.is_running_text and dense.is_running_text:
        gap = min(f.left for f in right) - max(f.right for f in left)
        return starts_level and (dense.lines >= 5 or gap > 2 * size)
    return sparse.lines >= 8


class _Side(NamedTuple):
    """One side of a gutter: the longest fragment of each row, and how many are lines of text."""

    rows: list[Fragment]
    lines: int
    is_running_text: bool

    @classmethod
    def of(cls, fragments: list[Fragment]) -> "_Side":
        found = rows(fragments)
        lines = list(filter(is_line_of_text, found))
        in_lines = sum(f.end - f.start for line in lines for f in line)
        is_running_text = 2 * in_lines > sum(f.end - f.start for f in fragments)
        return cls([row[0] for row in found], len(lines), is_running_text)


def is_line_of_text(row: list[Fragment]) -> bool:
    """Whether a row is long and well filled, as that of a table is not."""
    filled = extent = row[0].right - row[0].left
    if len(row) > 1:
        filled = sum(f.right - f.left for f in row)
        extent = max(f.right for f in row) - min(f.left for f in row)
    return filled > max(SHORTEST_LINE * row[0].size, 0.75 * extent)
