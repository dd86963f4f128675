"""The figures of a run, as the tiles of each."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from sentpick.workflow.papers import Claim, Papers
from sentpick.workflow.report import aic, genres, names
from sentpick.workflow.report.canvas import COLOURS, ROW, Tile, shortened
from sentpick.workflow.report.overview import HOLDS, NOT_SIGNIFICANT, POOLED, REVERSED
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.tables import DIFFERENCE, EFFECT, ESTIMATE, each

_UNITS = {"accuracy": "Points of accuracy", "rouge1_f": "ROUGE-1 F", "share": "Share"}
_COLOUR_OF = {
    **dict.fromkeys(["lead", "random", "longest", NOT_SIGNIFICANT], "grey"),
    **dict.fromkeys(["coverage", "coverage_labels_only", REVERSED], "orange"),
}
_MARKERS = {HOLDS: "o", NOT_SIGNIFICANT: "s", REVERSED: "v"}
_N_COEFFICIENTS = 12
_HEAT_RANGE = 10  # points of accuracy at which the colour is full


def tiles(name: str, results: Results, tables: Mapping[str, pd.DataFrame]) -> Iterator[Tile]:
    match name:
        case "rouge1" | "rouge2":
            rows = tables["rouge"][tables["rouge"].metric == f"{name}_f"]
            return _by_task(results, rows, ESTIMATE, names.METRICS[f"{name}_f"])
        case "accuracy":
            return _by_task(results, tables["accuracy"], ESTIMATE, "Accuracy")
        case "differences":
            return _by_task(results, tables["dlikman_tests"], DIFFERENCE, "Difference in ROUGE-1 F")
        case "forest":
            return _forests(results.papers, tables["forest"])
        case "coefficients":
            return _coefficients(results)
        case _:
            return _heat_maps(results)


def specification_curves(papers: Papers, claim: Claim, verdicts: pd.DataFrame) -> Iterator[Tile]:
    """A tile a corpus, the pooled one first: the variants by effect, above their choices."""
    rows = verdicts[verdicts.claim == claim.name]
    pairs = [dict(pair.split("=") for pair in name.split(",")) for name in rows.variant]
    choices = pd.DataFrame(pairs, rows.index)
    choices = choices.loc[:, choices.nunique() > 1]
    choices = pd.get_dummies(choices, prefix_sep=": ") if choices.size else choices
    labels = [name.replace("_", " ").replace("ga:", "GA:") for name in choices]
    unit, height = _UNITS[papers.kinds[claim.test.kind].unit], ROW * 0.8 * max(len(labels), 1)
    for corpus, part in sorted(rows.groupby("corpus", sort=False), key=lambda g: g[0] != POOLED):
        title = f"{claim.statement}: {names.corpus_name(corpus)}"
        yield Tile(title, labels, 1.6 + height, partial(_curve, part, choices, unit), 0.4)


def _curve(rows: pd.DataFrame, choices: pd.DataFrame, unit: str, axes: Axes) -> None:
    main, rows = rows.iloc[0], rows.sort_values("effect", kind="stable")
    rows = rows.assign(x=range(len(rows)))
    axes.set(ylim=(choices.shape[1] - 0.4, -12), xlim=(-1, len(rows)), xticks=[])
    axes.plot(*np.argwhere(choices.loc[rows.index]).T, "s", color=COLOURS["ink"], markersize=3)
    axes.axvspan(rows.x[main.name] - 0.5, rows.x[main.name] + 0.5, color=COLOURS["line"], zorder=0)
    axes.grid(axis="y")
    share = 10.6 / (choices.shape[1] + 11.6)  # the rows from -12 to -1.4
    above = axes.inset_axes((0, 1 - share, 1, share))
    above.set(xlim=axes.get_xlim(), xticks=[], ylabel=unit)
    above.spines["bottom"].set_visible(False)
    above.axhline(0, color=COLOURS["ink"], linewidth=0.8)
    above.axhline(main.paper_effect, color=COLOURS["green"], linestyle="--", label="paper")
    for verdict, part in rows.groupby("verdict"):
        colour = COLOURS[_COLOUR_OF.get(verdict, "blue")]
        above.vlines(part.x, part.ci_low, part.ci_high, colour, alpha=0.6)
        above.plot(
            part.x, part.effect, _MARKERS[verdict], color=colour, markersize=3.5, label=verdict
        )
    spacing: Any = {
        "handlelength": 1.2,
        "handletextpad": 0.3,
        "columnspacing": 0.8,
        "frameon": False,
    }
    handles = above.get_legend_handles_labels()
    axes.legend(*handles, loc="upper right", bbox_to_anchor=(1.05, 0), ncols=4, **spacing)


def _dots(
    rows: pd.DataFrame, title: str, columns: Sequence[str], axis: str, row: float = ROW
) -> Tile:
    """A dot and an interval for each row, by its `label` and `colour`. Differences get a zero."""

    def draw(axes: Axes) -> None:
        value, low, high = (rows[column].to_numpy(float) for column in columns)
        colours = rows.colour.map(COLOURS).tolist()
        if columns != ESTIMATE:
            axes.axvline(0, color=COLOURS["ink"], linewidth=0.8)
        axes.hlines(range(len(rows)), low, high, colours, linewidth=1.6, alpha=0.6)
        axes.scatter(value, range(len(rows)), 18, colours, zorder=3)
        axes.set_xlabel(axis, loc="right")
        axes.locator_params(axis="x", nbins=3)
        axes.grid(True)

    return Tile(title, list(rows.label), row * (len(rows) + 0.2), draw)


def _by_task(results: Results, rows: pd.DataFrame, columns: list[str], axis: str) -> Iterator[Tile]:
    rows = rows.reindex(columns=["corpus", "rate", "method", "features", *columns], fill_value="")
    one_set = rows.features[rows.features != ""].nunique() == 1
    label = each(names.method_name, rows.method, [""] * len(rows) if one_set else rows.features)
    colour = rows.method.map(_COLOUR_OF).fillna("blue")
    rows = results.placed(rows.assign(label=each(_short_model, label), colour=colour))
    for place, part in rows.groupby(["title", "rate_name"], sort=False):
        yield _dots(part, ", ".join(filter(None, place)), columns, f"{axis}, with 95% interval")


def _short_model(name: str) -> str:
    return shortened(name.removesuffix(" (MUSE & POS)") if len(name) > 26 else name)


def _forests(papers: Papers, forest: pd.DataFrame) -> Iterator[Tile]:
    for claim in papers.claims:
        if (rows := forest[forest.claim == claim.name]).empty:
            continue
        last, unit = rows.iloc[-1], _UNITS[papers.kinds[claim.test.kind].unit]
        is_pooled, overall = (
            rows.corpus == POOLED,
            "Worst case" if claim.test.everywhere else "Pooled",
        )
        rows = rows.assign(
            label=rows.corpus.map(names.corpus_name).map(shortened).mask(is_pooled, overall),
            colour=np.where(is_pooled, "orange", "blue"),
        )
        paper = pd.DataFrame([{"label": "Paper", "colour": "green", "effect": last.paper_effect}])
        which = f" ({last.comparison})" * (len(claim.test.rivals) > 1 and not claim.test.everywhere)
        axis = f"{unit}, with {1 - claim.test.alpha:.0%} interval"
        yield _dots(pd.concat([rows, paper]), claim.statement + which, EFFECT, axis)


def _coefficients(results: Results) -> Iterator[Tile]:
    rows = aic.coefficients(results).query("feature != '(intercept)'")
    rows = rows.assign(label=each(partial(textwrap.fill, width=28), rows.words), colour="blue")
    for title, part in rows.groupby("title", sort=False):
        clearest = part.sort_values("p", kind="stable").head(_N_COEFFICIENTS)
        ordered = clearest.sort_values("estimate", ascending=False)
        yield _dots(ordered, title, aic.COEFFICIENT, "Coefficient, with 95% interval", 2.3 * ROW)


def _heat_maps(results: Results) -> Iterator[Tile]:
    for place, draws in genres.titled(results.experiment("accuracies")).groupby(
        ["title", "rate_name"], sort=False
    ):
        means = draws.pivot_table("accuracy", "train_genre", "test_genre")
        labels = [shortened(genre, 14) for genre in means.index]
        draw = partial(_heat_map, means.to_numpy(), labels)
        yield Tile(", ".join(place), labels, 0.3 * len(labels), draw, 0.9)


def _heat_map(accuracies: np.ndarray, labels: list[str], axes: Axes) -> None:
    """Colour is the gain over the column's mean, since the test genres differ in difficulty."""
    gains = accuracies - accuracies.mean(axis=0)
    edges = np.arange(len(labels) + 1) - 0.5
    axes.pcolormesh(edges, edges, gains, cmap="RdBu", vmin=-_HEAT_RANGE, vmax=_HEAT_RANGE)
    for (row, column), accuracy in np.ndenumerate(accuracies):
        colour = "white" if abs(gains[row, column]) > 0.6 * _HEAT_RANGE else "black"
        style = {"ha": "center", "va": "center", "weight": "bold" if row == column else "normal"}
        axes.text(column, row, f"{accuracy:.{int(len(labels) < 8)}f}", style, color=colour)
    axes.set_xticks(range(len(labels)), labels, rotation=30, ha="right", rotation_mode="anchor")
    axes.set_xlabel("Rows are trained on, columns tested on", loc="right")
    axes.tick_params(length=0)
    axes.spines["bottom"].set_visible(False)
