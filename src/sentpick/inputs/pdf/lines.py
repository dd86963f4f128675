"""A page's lines of text, in reading order."""

from typing import NamedTuple

from sentpick.inputs.pdf.bidi import is_right_to_left
from sentpick.inputs.pdf.columns import find_columns
from sentpick.inputs.pdf.directions import upright_parts
from sentpick.inputs.pdf.fragments import find_fragments
from sentpick.inputs.pdf.glyphs import BOLD, Box, Glyphs
from sentpick.inputs.pdf.overlays import without_overlays
from sentpick.inputs.pdf.spelling import as_text, spell
from sentpick.inputs.pdf.tables import in_cells
from sentpick.inputs.pdf.tex import with_accents_composed

# Fewer glyphs than this, running across the page's text, are labels or a stamp in the margin.
LEAST_SIDEWAYS_TEXT = 300


class Line(NamedTuple):
    """A line of one column, as if it ran from left to right. Lengths are in points.

    A tab in `text` stands for a wide gap. `face` is that of nearly all its glyphs.
    `margin` is the way to the nearer of the page's top and
    bottom, as a share of its height. A line is `sideways` if it runs across the page's text.
    """

    text: str
    left: float
    right: float
    baseline: float
    size: float
    face: int
    page: int
    column: int
    margin: float
    sideways: bool

    @property
    def bold(self) -> bool:
        return self.face == BOLD


def page_lines(glyphs: Glyphs, box: Box, page: int) -> list[Line]:
    lines: list[Line] = []
    for part, (_, bottom, _, top) in upright_parts(glyphs, box):
        sideways = bool(lines) and len(part.code) < LEAST_SIDEWAYS_TEXT
        part = with_accents_composed(part)
        mirrored = is_right_to_left(part.code)
        fragments = without_overlays(find_fragments(part, mirrored), as_text(part.code))
        columns = (cell for column in find_columns(fragments) for cell in in_cells(column))
        numbered = enumerate(columns, lines[-1].column + 1 if lines else 0)
        placed = [(number, row) for number, column in numbered for row in column]
        texts = spell(part, [row for _, row in placed], mirrored)
        faces = part.face.tobytes()
        for (column, row), text in zip(placed, texts, strict=True):
            if not text:
                continue
            left, right, baseline, size, start, end = row[0]
            if len(row) > 1:
                left, right = min(f.left for f in row), max(f.right for f in row)
            face = faces[(start + end) // 2]
            if face and sum(faces.count(face, f.start, f.end) - 0.85 * f.length for f in row) < 0:
                face = 0
            margin = min(top - baseline - 0.8 * size, baseline - bottom) / max(top - bottom, 1)
            lines.append(
                Line(text, left, right, baseline, size, face, page, column, margin, sideways)
            )
    return lines
