"""Tables whose cells hold wrapped text, which must be read cell by cell and not line by line."""

from collections import Counter
from collections.abc import Iterator

from sentpick.inputs.pdf.columns import NARROWEST_GUTTER, is_line_of_text
from sentpick.inputs.pdf.fragments import Fragment, rows

Row = list[Fragment]

# In ems.
WIDEST_MARKER = 2.5
LEADING_IN_A_CELL = 1.5


def in_cells(column: list[Fragment]) -> Iterator[list[Row]]:
    """The rows of a column, parted into cells where it holds such a table."""
    all_rows = rows(column)
    if len(column) < len(all_rows) + 2:
        yield all_rows
        return
    bands = _bands(all_rows)
    cells = list(map(_cells, bands))
    # A gap in one paragraph may look like a border, but a table has it in row after row.
    borders = Counter(_border(cell) for band in cells for cell in band[1:])
    plain: list[Row] = []
    for band, found in zip(bands, cells, strict=True):
        if len(band) > 1 and any(borders[_border(cell)] > 1 for cell in found[1:]):
            cell_rows = list(map(rows, found))
            # With a value in every row, as in a table of contents, the rows are entries.
            tallest = [cell for cell in cell_rows if len(cell) == len(band)] or [
                max(cell_rows, key=len)
            ]
            if len(tallest) < len(found) and all(is_line_of_text(cell[0]) for cell in tallest):
                yield plain
                yield from cell_rows
                plain = []
                continue
        plain += band
    yield plain


def _bands(all_rows: list[Row]) -> list[list[Row]]:
    """Rows with no more than the usual space between them."""
    bands: list[list[Row]] = []
    for row in all_rows:
        if (
            not bands
            or bands[-1][-1][0].baseline - row[0].baseline > LEADING_IN_A_CELL * row[0].size
        ):
            bands.append([])
        bands[-1].append(row)
    return bands


def _cells(band: list[Row]) -> list[list[Fragment]]:
    """The fragments between the gaps that run through a whole band. A list's marker is no cell."""
    cells: list[list[Fragment]] = []
    right = 0.0
    for fragment in sorted(fragment for row in band for fragment in row):
        if not cells or fragment.left > right + NARROWEST_GUTTER * fragment.size:
            cells.append([])
            right = fragment.right
        cells[-1].append(fragment)
        right = max(right, fragment.right)
    is_list = len(cells) == 2 and all(f.right - f.left < WIDEST_MARKER * f.size for f in cells[0])
    return [cells[0] + cells[1]] if is_list else cells


def _border(cell: list[Fragment]) -> int:
    return round(cell[0].left / 2)
