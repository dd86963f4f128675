"""The style of the figures, and SVG output that is the same on every run."""

import io
import re
import warnings
from collections.abc import Callable, Mapping
from typing import NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

INK, GREY, BLUE, ORANGE = "#222b35", "#7b8591", "#1f6bb0", "#d0621b"
WIDTH = 10.0
_STYLE = {
    "svg.fonttype": "none",  # text stays text, so the viewer's fonts supply any script
    "svg.hashsalt": "sentpick",
    "text.parse_math": False,
    "font.size": 9,
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial"],
    "text.color": INK,
    "axes.titlesize": 9.5,
    "axes.edgecolor": GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.axisbelow": True,
    "grid.color": "#e4e8ec",
    "xtick.color": GREY,
    "xtick.labelcolor": INK,
    "ytick.major.size": 0,
    "figure.labelsize": 9,
    "figure.constrained_layout.h_pad": 0.08,
    "figure.constrained_layout.w_pad": 0.09,
}
_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")


class Dot(NamedTuple):
    value: float
    interval: tuple[float, float] | None
    colour: str


def as_svg(draw: Callable[[], Figure]) -> str:
    stream = io.StringIO()
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()  # a user's matplotlibrc must not change the result
        matplotlib.rcParams.update(_STYLE)  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing")
        draw().savefig(stream, format="svg", metadata={"Date": None, "Creator": None})
    return _NOT_XML.sub(" ", stream.getvalue())


def blank(height: float, width: float = WIDTH) -> Figure:
    return Figure(figsize=(width, height), layout="constrained")


def notice(text: str) -> Figure:
    """Stands in for a figure that the run has no data for."""
    figure = blank(0.5)
    figure.text(0.01, 0.5, text, va="center", color=GREY)
    return figure


def shortened(text: str, limit: int = 22) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def dot_plot(axes: Axes, dots: Mapping[int, Dot]) -> None:
    for row, (value, interval, colour) in dots.items():
        if interval:
            axes.plot(interval, [row, row], color=colour, linewidth=1.6, alpha=0.6)
        axes.plot([value], [row], "o", color=colour, markersize=4.5)
    axes.grid(True)
    axes.locator_params(axis="x", nbins=4)


def name_rows(axes: Axes, labels: list[str], shown: bool = True) -> None:
    axes.set_yticks(range(len(labels)), labels if shown else [""] * len(labels))
    axes.set_ylim(len(labels) - 0.4, -0.6)
