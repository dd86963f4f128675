"""A page's text, parted by the direction that it runs in, and turned to run from left to right."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sentpick.inputs.pdf.glyphs import Box, Glyphs

# In degrees. A scan may be askew by this much, and text at a greater slant is a stamp.
MOST_SKEW = 8
_DOWNWARD = -90
# How far the middle of an ideograph is from its baseline, in ems.
_HALF_HEIGHT = 0.38


def upright_parts(glyphs: Glyphs, box: Box) -> Iterator[tuple[Glyphs, Box]]:
    """The glyphs of each direction with the page's box, both turned. The largest part is first."""
    glyphs = _with_vertical_writing(glyphs)
    if not glyphs.angle.any():
        if len(glyphs.code):
            yield glyphs, box
        return
    quarters = np.round(glyphs.angle / 90)
    skew = glyphs.angle - 90 * quarters
    parts = [(quarters % 4 == quarter) & (np.abs(skew) <= MOST_SKEW) for quarter in range(4)]
    for quarter in sorted(range(4), key=lambda quarter: -parts[quarter].sum()):
        if (members := parts[quarter]).any():
            angle = np.radians(90 * quarter + np.sort(skew[members])[members.sum() // 2])
            part, cos, sin = glyphs.take(members), np.cos(angle), np.sin(angle)
            left, bottom, right, top = _turned(part[1:5], cos, sin)
            baseline = part.baseline * cos - part.origin_x * sin
            part = part._replace(left=left, bottom=bottom, right=right, top=top, baseline=baseline)
            yield part, _turned(box, cos, sin)


def _turned(box: Any, cos: float, sin: float) -> tuple[Any, Any, Any, Any]:
    left, bottom, right, top = box
    x, y = (left + right) / 2, (bottom + top) / 2
    x, y = x * cos + y * sin, y * cos - x * sin
    width, height = (right - left) / 2, (top - bottom) / 2
    if abs(sin) > abs(cos):
        width, height = height, width
    return x - width, y - height, x + width, y + height


def is_east_asian(code: NDArray[Any]) -> NDArray[Any]:
    """Which code points are ideographs, kana, or punctuation of their width."""
    return (
        ((code >= 0x2E80) & (code < 0xA000))
        | ((code >= 0xF900) & (code < 0xFB00))
        | ((code >= 0xFE10) & (code < 0xFE50))
        | ((code >= 0xFF00) & (code < 0xFFA0))
        | ((code >= 0x20000) & (code < 0x40000))
    )


def _stored_by_column(glyphs: Glyphs) -> Glyphs:
    """Vertical text may be stored row by row. Then few glyphs touch the one stored before them."""
    x, y = (glyphs.left + glyphs.right) / 2, (glyphs.bottom + glyphs.top) / 2

    def touching(order: NDArray[Any]) -> float:
        steps = np.hypot(np.diff(x[order]), np.diff(y[order]))
        return float((steps < 1.2 * glyphs.size[order[1:]]).mean())

    if touching(np.arange(len(x))) > 0.3:
        return glyphs
    by_column, by_row = np.lexsort((-y, -x.round())), np.lexsort((x, -y.round()))
    return glyphs.take(by_column) if touching(by_column) > 2 * touching(by_row) + 0.3 else glyphs


def _with_vertical_writing(glyphs: Glyphs) -> Glyphs:
    """Upright characters that stand one below another run downward, like text turned clockwise."""
    if is_east_asian(glyphs.code).sum() < 4:
        return glyphs
    glyphs = _stored_by_column(glyphs)
    is_wide = is_east_asian(glyphs.code)
    x = (glyphs.left + glyphs.right) / 2
    across = np.diff(x, prepend=np.inf) / glyphs.size
    down = -np.diff((glyphs.bottom + glyphs.top) / 2, prepend=np.inf) / glyphs.size
    is_near = np.hypot(across, down) < 2.2
    is_below = is_near & is_wide & (np.abs(across) < 0.3) & (down > 0.4)
    is_beside = is_near & ~is_below & (np.abs(down) < 0.4)
    chain = (~is_near).cumsum()
    below, beside = np.bincount(chain, is_below)[chain], np.bincount(chain, is_beside)[chain]
    if is_below.sum() > (is_beside & is_wide).sum():
        is_vertical = (below > 0) | (is_wide & (beside < 2))
    else:
        is_vertical = below > 2 * beside + 2
    is_vertical &= np.abs(glyphs.angle) <= MOST_SKEW
    return glyphs._replace(
        angle=np.where(is_vertical, _DOWNWARD, glyphs.angle),
        origin_x=np.where(is_vertical, x - _HALF_HEIGHT * glyphs.size, glyphs.origin_x),
    )
