"""Which files the tables, the verdicts and the report are made from, and how each is described."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from sentpick.workflow.plan import ALL_FEATURES, Cell, Plan, slug
from sentpick.workflow.report.papers import Papers

_FORMATS = ("tsv", "md", "tex")
_CELL_FIELDS = ("corpus", "study", "method", "features", "rate", "kind", "without")


class Reporting:
    """The report shows an experiment only if the run has the method that it is about."""

    def __init__(self, plan: Plan, papers: Papers) -> None:
        self.plan, self.papers = plan, papers
        self.aic_corpora = plan.corpora_of("dlikman", trained=True)
        self.genre_corpora = plan.corpora_of("hirao", trained=True)
        dlikman = plan.config.dlikman
        has_lm = "lm" in dlikman.methods and ALL_FEATURES in dlikman.features
        self.shows_aic = bool(self.aic_corpora) and has_lm
        self.shows_genres = bool(self.genre_corpora) and "svm" in plan.config.hirao.methods

    def tables(self, *names: str) -> list[str]:
        return [f"{self.plan.root}/tables/{name}.{kind}" for name in names for kind in _FORMATS]

    def study_tables(self) -> list[str]:
        plan = self.plan
        wanted = {
            ("hirao_table1", "hirao_table2", "hirao_tukey"): self.genre_corpora,
            ("dlikman_table2", "dlikman_grid", "dlikman_tests"): plan.corpora_of("dlikman"),
            ("coverage",): any(cell.method == "coverage" for cell in plan.cells_of("main")),
            ("ablation",): plan.cells_of("ablation"),
            ("baselines",): plan.cells_of("baseline"),
            ("transfer",): plan.cells_of("transfer"),
        }
        return self.tables(*(name for names in wanted if wanted[names] for name in names))

    def figures(self) -> list[str]:
        wanted = {
            "accuracy": self.genre_corpora,
            "genres": self.shows_genres,
            "rouge1": self.plan.corpora_of("dlikman"),
            "differences": self.plan.corpora_of("dlikman"),
            "coefficients": self.shows_aic,
        }
        return [f"{self.plan.root}/figures/{name}.svg" for name in wanted if wanted[name]]

    def scores(self, cells: Iterable[Cell]) -> list[str]:
        return list(map(self.plan.scores_of, cells))

    def run(self, cells: Iterable[Cell] = ()) -> dict[str, Any]:
        """What `Results.read` needs to know of these cells' files."""
        return {
            "corpora": list(map(self._corpus, self.plan.corpora)),
            "cells": list(map(describe, cells)),
            "resamples": self.plan.config.resamples,
            "seed": self.plan.config.seed,
        }

    def tasks(self, corpus: str) -> list[tuple[str, dict[str, Any]]]:
        return [(rate, asdict(task)) for rate, task in self.plan.tasks(corpus).items()]

    def aic_cells(self) -> list[Cell]:
        """LM with selection, and without it if the run has that."""
        paths = (
            f"{corpus}/dlikman/{method}/{ALL_FEATURES}"
            for corpus in self.aic_corpora
            for method in ("lm_aic", "lm")
        )
        return [self.plan.cells[path] for path in paths if path in self.plan.cells]

    def experiments(self, *kinds: str) -> dict[str, Sequence[Any]]:
        """What `Experiments.read` needs to know: whose the files of each kind are."""
        rates = [
            (corpus, rate) for corpus in self.genre_corpora for rate in self.plan.tasks(corpus)
        ]
        owners: dict[str, Sequence[Any]] = {
            "selections": self.aic_corpora,
            "positions": self.genre_corpora,
        }
        return {kind: owners.get(kind, rates) for kind in kinds}

    def shown(self, *kinds: str) -> list[str]:
        return [k for k in kinds if (self.shows_aic if k == "selections" else self.shows_genres)]

    def experiment_files(self, *kinds: str) -> dict[str, list[str]]:
        def file(kind: str, owner: Any) -> str:
            if kind == "selections":
                return f"aic/{owner}.json"
            if kind == "positions":
                return f"genre/{owner}/position.tsv"
            return f"genre/{owner[0]}/{slug(owner[1])}/{kind}.tsv"

        return {
            kind: [f"{self.plan.root}/{file(kind, owner)}" for owner in owners]
            for kind, owners in self.experiments(*kinds).items()
        }

    def sample_cells(self, corpus: str) -> list[Cell]:
        """Lead, the paper's best method (or else the first that ran) and ours, on one task."""
        cells = [cell for cell in self.plan.cells_of("main") if cell.corpus == corpus]
        if not cells:
            return []
        task = min(cells, key=lambda cell: (cell.study != "dlikman", cell.recipe.task.derived))
        cells = [cell for cell in cells if (cell.study, cell.rate) == (task.study, task.rate)]
        learned = [cell for cell in cells if cell.method not in ("lead", "coverage")]
        favoured = ("svm", ""), self.papers.published.dlikman.best
        learned.sort(key=lambda cell: (cell.method, cell.features) not in favoured)
        lead, ours = ([c for c in cells if c.method == method] for method in ("lead", "coverage"))
        return [*lead, *learned[:1], *ours]

    def _corpus(self, name: str) -> dict[str, Any]:
        corpus = self.plan.corpora[name]
        tasks = self.plan.tasks(name) if name in self.genre_corpora else {}
        return {
            "name": name,
            "role": "original" if name in self.papers.published.originals else "substitute",
            "train_on": corpus.config.train_on,
            "language": corpus.survey.language,
            "rates": {rate: "derived" if tasks[rate].derived else "given" for rate in tasks},
        }


def describe(cell: Cell) -> dict[str, str]:
    return {name: getattr(cell, name) for name in _CELL_FIELDS if getattr(cell, name)}
