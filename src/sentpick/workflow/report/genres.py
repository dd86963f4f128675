"""Hirao's Tables 3 and 4: accuracy from genre to genre, and each genre's effective features."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from statistics import fmean

from sentpick.evaluation.significance import Effect, crossed_t
from sentpick.workflow.report import names
from sentpick.workflow.report.experiments import Experiments, Records
from sentpick.workflow.report.hirao import PLACE
from sentpick.workflow.report.papers import Hirao
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.table import Panel, Table

Grid = Mapping[str, Mapping[str, float]]  # by training genre, then test genre
_N_SHOWN = 4  # as in the paper


def genre_tables(results: Results, experiments: Experiments, paper: Hirao) -> dict[str, Table]:
    accuracies = _accuracy_table(results, experiments, paper)
    features = _feature_table(results, experiments, paper)
    return {
        "genre": accuracies,
        "hirao_table3": accuracies,
        "effective_features": features,
        "hirao_table4": features,
    }


def mean_grid(records: Records) -> Grid:
    grid: dict[str, dict[str, float]] = defaultdict(dict)
    for (train, test), found in _by_pair(records).items():
        grid[train][test] = fmean(float(record["accuracy"]) for record in found)
    return grid


def mean_effect(values: Sequence[float], records: Records) -> Effect:
    """The mean of a value for each record, allowing for documents and models that recur."""
    return crossed_t(values, *([r[key] for r in records] for key in ("document", "repeat")))


def _by_pair(records: Records) -> dict[tuple[str, str], Records]:
    pairs = defaultdict(list)
    for record in records:
        pairs[record["train_genre"], record["test_genre"]].append(record)
    return pairs


def _accuracy_table(results: Results, experiments: Experiments, paper: Hirao) -> Table:
    table = Table(
        "Hirao et al., Table 3: training on one genre and testing on another",
        "The SVM's accuracy, as a mean over the draws. The best training genre for each test "
        f"genre is bold. Genres that are too small are left out. {names.DERIVED_NOTE}",
        [*PLACE, "train_genre", "test_genre", "accuracy", "ci_low", "ci_high", "n", "published"],
    )
    for corpus in results.corpora:
        grids = {}
        for rate in corpus.rates:
            records = experiments.accuracies.get((corpus.name, rate), [])
            grids[corpus.rate_title(rate)] = mean_grid(records)
            grid = paper.cross_genre.get(rate, {}) if corpus.name == paper.corpus else {}
            for (train, test), found in _by_pair(records).items():
                value, low, high, _ = mean_effect([float(r["accuracy"]) for r in found], found)
                if low is not None and high is not None:
                    low, high = max(low, 0.0), min(high, 100.0)
                published = grid.get(train.title(), {}).get(test.title())
                row = train, test, value, low, high, len(found), published
                figures = dict(zip(table.columns[len(PLACE) :], row, strict=True))
                table.rows.append(corpus.rate_columns(rate) | figures)
        table.panels.append(_grid_panel(corpus.title, grids))
    if table.rows:
        in_paper = {names.rate_name(rate): grid for rate, grid in paper.cross_genre.items()}
        table.panels.append(_grid_panel(names.in_paper(paper.corpus), in_paper))
    return table


def _grid_panel(title: str, grids: Mapping[str, Grid]) -> Panel:
    genres = list(dict.fromkeys(genre for grid in grids.values() for genre in grid))
    panel = Panel(title, ["Rate", "Tested on", *(f"Trained on {g}" for g in genres)], n_labels=2)
    for rate, grid in grids.items():
        for at, test in enumerate(grid):
            values = [grid.get(train, {}).get(test) for train in genres]
            shown = (names.number(value, 1) for value in values)
            panel.add("" if at else rate, test, *shown, compare=values)
    return panel


def _feature_table(results: Results, experiments: Experiments, paper: Hirao) -> Table:
    table = Table(
        "Hirao et al., Table 4: effective features and their pairs",
        "The heaviest features and pairs of an SVM trained on a whole genre. Posd and Posp are 1 "
        "at the start of the document and of the paragraph, and fall towards 0. The TSV file has "
        "the ten highest and the ten lowest, with their weights.",
        [*PLACE, "genre", "direction", "rank", "feature", "weight"],
    )
    for corpus in results.corpora:
        lists: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for rate in corpus.rates:
            for record in experiments.weights.get((corpus.name, rate), []):
                weight = {"weight": float(record["weight"])}
                table.rows.append({**corpus.rate_columns(rate), **record, **weight})
                if record["direction"] == "highest":
                    lists[corpus.rate_title(rate)][record["genre"]].append(record["feature"])
        table.panels.append(_list_panel(corpus.title, lists))
    if table.rows:
        in_paper = {
            names.rate_name(rate): lists for rate, lists in paper.effective_features.items()
        }
        table.panels.append(_list_panel(names.in_paper(paper.corpus), in_paper))
    return table


def _list_panel(title: str, lists: Mapping[str, Mapping[str, list[str]]]) -> Panel:
    genres = list(dict.fromkeys(genre for by_genre in lists.values() for genre in by_genre))
    panel = Panel(title, ["Rate", *genres], n_labels=1 + len(genres))
    for rate, by_genre in lists.items():
        columns = (by_genre.get(genre, [])[:_N_SHOWN] for genre in genres)
        for at, features in enumerate(zip_longest(*columns, fillvalue="")):
            panel.add("" if at else rate, *features)
    return panel
