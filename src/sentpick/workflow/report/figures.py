"""The figures of a run."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from sentpick.core.storage import write_text
from sentpick.workflow.report import names
from sentpick.workflow.report.aic import coefficients
from sentpick.workflow.report.canvas import (
    BLUE,
    GREY,
    INK,
    ORANGE,
    WIDTH,
    Dot,
    as_svg,
    blank,
    dot_plot,
    name_rows,
    notice,
    shortened,
)
from sentpick.workflow.report.experiments import Experiments, Records
from sentpick.workflow.report.genres import Grid, mean_grid
from sentpick.workflow.report.overview import headline_scores
from sentpick.workflow.report.papers import Model
from sentpick.workflow.report.results import ALL_GENRES, Corpus

Dots = dict[str, Dot]  # by the label of the row
_MOST_COLUMNS = 5
_HEAT_RANGE = 10  # points of accuracy at which the colour is full


def write_figures(
    paths: Iterable[str],
    corpora: Sequence[Corpus],
    scores: Records,
    tests: Records,
    experiments: Experiments,
    best: Model,
) -> None:
    """Each path's stem names its figure. `tests` holds every model's difference from `best`."""
    figures: dict[str, Callable[[], Figure]] = {
        "rouge1": partial(_rouge, corpora, scores, best),
        "differences": partial(_differences, corpora, tests, best),
        "coefficients": partial(_coefficients, corpora, experiments.selections),
        "accuracy": partial(_accuracy, corpora, scores),
        "genres": partial(_heat_maps, corpora, experiments),
    }
    for path in paths:
        write_text(path, as_svg(figures[Path(path).stem]))


def _dots(records: Iterable[Mapping[str, str]], *columns: str) -> Dots:
    dots: Dots = {}
    for record in records:
        value, low, high = (record[column] for column in columns or ("value", "ci_low", "ci_high"))
        colour = {"coverage": ORANGE, "lead": GREY}.get(record["method"], BLUE)
        label = names.method_name(record["method"], record["features"])
        dots[label] = Dot(float(value), (float(low), float(high)) if low else None, colour)
    return dots


def _heading(corpus: Corpus) -> str:
    lines = [names.corpus_name(corpus.name), *(f"({note})" for note in corpus.notes)]
    return "\n".join(map(shortened, lines))


def _rouge(corpora: Sequence[Corpus], scores: Records, best: Model) -> Figure:
    panels = [(_heading(c), _dots(headline_scores(scores, c.name, best[1]))) for c in corpora]
    return _dot_grid(_wrapped(panels), "ROUGE-1 F, with its 95% interval")


def _differences(corpora: Sequence[Corpus], tests: Records, best: Model) -> Figure:
    columns = "difference", "difference_low", "difference_high"
    panels = [
        (_heading(c), _dots((row for row in tests if row["corpus"] == c.name), *columns))
        for c in corpora
    ]
    label = f"ROUGE-1 F minus that of {names.method_name(*best)}, with its 95% interval"
    return _dot_grid(_wrapped(panels), label, mark_zero=True)


def _coefficients(corpora: Sequence[Corpus], selections: Mapping[str, Any]) -> Figure:
    def dots(selection: Mapping[str, Any]) -> Dots:
        found = {}
        for row in sorted(coefficients(selection)[1:], key=lambda row: -row["estimate"]):
            interval = None if row["ci_low"] is None else (row["ci_low"], row["ci_high"])
            found[row["feature"]] = Dot(row["estimate"], interval, BLUE)
        return found

    panels = [(_heading(c), dots(selections[c.name])) for c in corpora if c.name in selections]
    label = "Coefficient of each feature that AIC keeps, with its 95% interval"
    return _dot_grid(_wrapped(panels), label, mark_zero=True)


def _accuracy(corpora: Sequence[Corpus], scores: Records) -> Figure:
    def panel(corpus: Corpus, rate: str) -> tuple[str, Dots]:
        place = {"corpus": corpus.name, "rate": rate, "genre": ALL_GENRES, "metric": "accuracy"}
        return _rate_heading(corpus, rate), _dots(r for r in scores if place.items() <= r.items())

    rows = [row for c in corpora for row in _wrapped([panel(c, rate) for rate in c.rates])]
    return _dot_grid(rows, "Accuracy, with its 95% interval")


def _rate_heading(corpus: Corpus, rate: str) -> str:
    return f"{shortened(corpus.title, 28)}\n{shortened(corpus.rate_title(rate))}"


def _wrapped(panels: Iterable[tuple[str, Any]], width: int = _MOST_COLUMNS) -> list[list[Any]]:
    filled = [panel for panel in panels if panel[1]]
    return [filled[start : start + width] for start in range(0, len(filled), width)]


def _places(figure: Figure, rows: Sequence[Sequence[Any]]) -> Iterator[tuple[Axes, int, Any]]:
    layout = figure.add_gridspec(len(rows), max(map(len, rows)))
    for row, panels in enumerate(rows):
        for column, panel in enumerate(panels):
            yield figure.add_subplot(layout[row, column]), column, panel


def _dot_grid(rows: list[list[tuple[str, Dots]]], label: str, mark_zero: bool = False) -> Figure:
    if not rows:
        return notice("This run has nothing for this figure.")
    labels = list(dict.fromkeys(name for row in rows for _, dots in row for name in dots))
    width = min(WIDTH, 4.5 + 2 * max(map(len, rows)))
    figure = blank(0.3 + len(rows) * (1.0 + 0.2 * len(labels)), width)
    for axes, column, (title, dots) in _places(figure, rows):
        if mark_zero:
            axes.axvline(0, color=INK, linewidth=0.8)
        dot_plot(axes, {labels.index(name): dot for name, dot in dots.items()})
        name_rows(axes, [shortened(name, 32) for name in labels], shown=not column)
        axes.set_title(title)
    figure.supxlabel(label)
    return figure


def _heat_maps(corpora: Sequence[Corpus], experiments: Experiments) -> Figure:
    def panel(corpus: Corpus, rate: str) -> tuple[str, Grid]:
        grid = mean_grid(experiments.accuracies.get((corpus.name, rate), []))
        return _rate_heading(corpus, rate), grid

    rows = [row for c in corpora for row in _wrapped([panel(c, rate) for rate in c.rates], 4)]
    if not rows:
        return notice("No genre has enough documents for the genre experiment.")
    side = max(1.5, 0.36 * max(len(grid) for row in rows for _, grid in row))
    figure = blank(0.3 + len(rows) * (side + 1.25), 1.5 + (side + 0.5) * max(map(len, rows)))
    previous: list[str] = []
    for axes, column, (title, grid) in _places(figure, rows):
        _heat_map(axes, grid, names_rows=not column or list(grid) != previous)
        previous = list(grid)
        axes.set_title(title)
    figure.supxlabel("Test genre")
    figure.supylabel("Training genre")
    return figure


def _heat_map(axes: Axes, grid: Grid, names_rows: bool) -> None:
    """Colour is the gain over the column's mean, since the test genres differ in difficulty."""
    accuracies = np.array([[grid[train][test] for test in grid] for train in grid])
    gains = accuracies - accuracies.mean(axis=0)
    edges = np.arange(len(grid) + 1) - 0.5
    axes.pcolormesh(
        edges, edges, gains, cmap="RdBu", vmin=-_HEAT_RANGE, vmax=_HEAT_RANGE, edgecolor="white"
    )
    for (row, column), accuracy in np.ndenumerate(accuracies):
        colour = "white" if abs(gains[row, column]) > 0.6 * _HEAT_RANGE else INK
        weight = "bold" if row == column else "normal"
        place = {"ha": "center", "va": "center", "fontsize": 8}
        axes.text(column, row, f"{accuracy:.1f}", place, color=colour, fontweight=weight)
    labels = [shortened(genre, 14) for genre in grid]
    name_rows(axes, labels, names_rows)
    axes.set_xticks(range(len(grid)), labels, rotation=35, ha="right", rotation_mode="anchor")
    axes.tick_params(length=0)
    axes.spines["bottom"].set_visible(False)
