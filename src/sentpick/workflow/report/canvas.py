"""Figures as grids of tiles, each narrow enough for a phone, saved the same way on every run."""

import io
import re
import textwrap
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from sentpick.core.storage import replacing, write_text

#: The report's style sheet has a variable of each name, with a dark value too.
COLOURS = {
    "ink": "#222b35",
    "grey": "#7b8591",
    "line": "#e4e8ec",
    "blue": "#1f6bb0",
    "orange": "#c2561a",
    "green": "#23834a",
}
ROW = 0.18  # inches, as are all lengths here
_WIDTH, _LINE, _CHARACTER, _N_COLUMNS = 3.7, 0.15, 0.066, 3
_FONTS = ["DejaVu Sans", "Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic"]
_STYLE = {
    "svg.fonttype": "none",  # text stays text, so the viewer's fonts supply any script
    "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
    "text.parse_math": False,
    "font.size": 8.5,
    **dict.fromkeys(["text.color", "axes.labelcolor"], COLOURS["ink"]),
    **dict.fromkeys(["xtick.labelcolor", "ytick.labelcolor"], COLOURS["ink"]),
    **dict.fromkeys(["axes.edgecolor", "xtick.color"], COLOURS["grey"]),
    **{f"axes.spines.{side}": False for side in ("top", "right", "left")},
    "axes.facecolor": "none",
    "axes.axisbelow": True,
    "grid.color": COLOURS["line"],
    "ytick.major.size": 0,
}
_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")


class Tile(NamedTuple):
    """One plot. `labels` name its rows from the top, and `below` is the room under its axes."""

    title: str
    labels: Sequence[str]
    height: float
    draw: Callable[[Axes], object]
    below: float = 0.5


def save_figure(path: Path, tiles: Sequence[Tile], for_page: bool = True) -> list[str]:
    """Write the tiles as one SVG and one PDF file; `for_page`, return each as an SVG element."""
    with _style():
        figure, places = _drawn(tiles)
        write_text(path.with_suffix(".svg"), _svg(figure, path.stem))
        with replacing(path.with_suffix(".pdf")) as scratch:
            figure.savefig(scratch, format="pdf", metadata={"CreationDate": None})
        elements = []
        for at, (axes, place) in enumerate(places if for_page else ()):
            for other, _ in places:
                other.set_visible(other is axes)
            svg = _svg(figure, f"{path.stem}{at}", bbox_inches=place, facecolor="none")
            svg = re.sub(r'(?<=<g) id="[^"]*"|<(metadata|style).*?</\1>', "", svg, flags=re.S)
            for name, colour in COLOURS.items():
                svg = svg.replace(f": {colour}", f": var(--{name})")
            elements.append(svg[svg.index("<svg") :])
    return elements


def shortened(text: str, limit: int = 26) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def _drawn(tiles: Sequence[Tile]) -> tuple[Figure, list[tuple[Axes, Bbox]]]:
    """Margins are counted in characters, since measuring text costs more than all the drawing."""
    titles = [textwrap.wrap(tile.title, 50) for tile in tiles]
    tops = [0.18 + _LINE * len(lines) for lines in titles]
    heights = [top + tile.height + tile.below for top, tile in zip(tops, tiles, strict=True)]
    rows = [max(heights[at : at + _N_COLUMNS]) for at in range(0, len(tiles), _N_COLUMNS)]
    figure = Figure(figsize=(_WIDTH * min(len(tiles) or 1, _N_COLUMNS), sum(rows) or 0.5))
    if not tiles:
        figure.text(0.03, 0.5, "This run has nothing for this figure.", va="center")
    places = []
    for at, tile in enumerate(tiles):
        x, y = _WIDTH * (at % _N_COLUMNS), sum(rows[at // _N_COLUMNS :]) - heights[at]
        lines = [line for label in tile.labels for line in label.splitlines()]
        left = 0.2 + _CHARACTER * max(map(len, lines), default=0)
        inches = Bbox.from_bounds(x + left, y + tile.below, _WIDTH - left - 0.2, tile.height)
        axes = figure.add_axes((inches.bounds / figure.get_size_inches()[[0, 1, 0, 1]]).tolist())
        axes.set_yticks(range(len(tile.labels)), tile.labels)
        axes.set_ylim(len(tile.labels) - 0.4, -0.6)
        start = (0.05 - left) / inches.width  # a title that is given its place is not measured
        axes.set_title("\n".join(titles[at]), x=start, y=1, ha="left", size=8.5, weight="bold")
        axes.xaxis.set_label_coords(1, (0.22 - tile.below) / tile.height)
        tile.draw(axes)
        places.append((axes, Bbox.from_bounds(x, y, _WIDTH, heights[at])))
    return figure, places


def _svg(figure: Figure, salt: str, **options: Any) -> str:
    stream = io.StringIO()
    with matplotlib.rc_context({"svg.hashsalt": salt}):
        figure.savefig(stream, format="svg", metadata={"Date": None, "Creator": None}, **options)
    return _NOT_XML.sub(" ", stream.getvalue())


@contextmanager
def _style() -> Iterator[None]:
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()  # a user's matplotlibrc must not change the result
        installed = [name for name in _FONTS if name in font_manager.get_font_names()]
        matplotlib.rcParams.update(_STYLE | {"font.family": [*installed, "sans-serif"]})  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield
