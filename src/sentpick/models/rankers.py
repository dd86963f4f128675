"""Turns a method's name into something that ranks the sentences of a document."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from sentpick.core.arrays import Array, Table, best_first, ratio, run_numbers
from sentpick.core.examples import Example, Request, Tables
from sentpick.core.selection import Budget, Ranking
from sentpick.features import family
from sentpick.learners.ranker import Ranker

_N_REASONS = 3


def method_class(method: str) -> Any:
    """The dataclass whose fields are the method's settings."""
    module = import_module(f"sentpick.learners.{method}")
    return getattr(module, "RANKER", None) or module.LEARNER


def make_ranker(
    method: str, features: Sequence[str], settings: Mapping[str, Any], seed: int
) -> Ranker:
    kind = method_class(method)
    seeded = {"random_state": seed} if "random_state" in kind.__dataclass_fields__ else {}
    learner = kind(**{**seeded, **settings})
    return learner if isinstance(learner, Ranker) else FeatureRanker(learner, features)


class FeatureRanker(Ranker):
    """Scores each sentence alone, with a learner over a set of features.

    A feature set lists whole families (`pos`) and single columns (`muse.POS_F`).
    """

    tagged = True

    def __init__(self, learner: Any, features: Sequence[str]) -> None:
        self.learner, self.features = learner, features
        self.tables: Sequence[str] = list(
            dict.fromkeys(feature.partition(".")[0] for feature in features)
        )
        needs_overlaps = getattr(learner, "needs_overlaps", False)
        self.training_tables: Sequence[str] = ["overlap"] if needs_overlaps else []
        self._state: Table = {}

    @property
    def state(self) -> Table:
        return self._state

    @state.setter
    def state(self, state: Table) -> None:
        self._state = state
        for name, value in self._part("learner").items():
            setattr(self.learner, name, value if value.ndim else value.item())
        self._locate_columns()

    def fit(self, examples: Sequence[Example]) -> None:
        self._state = {}
        for name in self.tables:
            if hasattr(family(name), "fit"):
                fitted = family(name).fit([example.tables[name] for example in examples])
                self._state |= {f"{name}/{key}": value for key, value in fitted.items()}
        available = self._available()
        self._state["columns"] = np.array(
            [c for f in self.features for c in available if f in (c, c.partition(".")[0])]
        )
        self._locate_columns()

        X = np.vstack([self._values(e.tables, e.budget)[e.budget.candidates] for e in examples])
        if X.dtype != bool:
            self._state |= {"low": X.min(axis=0), "range": np.ptp(X, axis=0)}
        y = np.concatenate([e.target[e.budget.candidates] for e in examples])
        groups = run_numbers([len(e.budget.candidates) for e in examples])
        overlaps = [[_overlap(example) for example in examples]] if self.training_tables else []
        self.learner.fit(self._scale(X), y, groups, *overlaps)
        learned = {name: value for name, value in vars(self.learner).items() if name.endswith("_")}
        self._state |= {f"learner/{name}": np.asarray(value) for name, value in learned.items()}

    def matrix(self, tables: Tables, budget: Budget) -> Array:
        """What the learner sees of a document, a row a sentence."""
        return self._scale(self._values(tables, budget))

    def rank(self, request: Request) -> Ranking:
        X, budget = self.matrix(request.tables, request.budget), request.budget

        @cache
        def advantages() -> tuple[Array, Array]:
            shares = self.learner.contributions(X)
            return shares - shares[budget.candidates].mean(axis=0), X[budget.candidates].mean(
                axis=0
            )

        def reasons(index: int) -> list[str]:
            advantage, typical = advantages()
            words = ("It lacks", "It has") if X.dtype == bool else ("Low", "High")
            return [
                f"{words[int(X[index, column] > typical[column])]} {self.descriptions[column]} "
                f"({advantage[index, column]:+.2g} on the score of an average sentence)."
                for column in best_first(advantage[index])[:_N_REASONS]
                if advantage[index, column] > 1e-9
            ] or ["No feature favours it; it is the best-placed sentence that still fits."]

        return Ranking.by_score(self.learner.predict(X), budget, reasons)

    @property
    def column_names(self) -> list[str]:
        return [column.partition(".")[2] for column in self._state["columns"].tolist()]

    def _part(self, prefix: str) -> Table:
        own = [key for key in self._state if key.startswith(f"{prefix}/")]
        return {key.removeprefix(f"{prefix}/"): self._state[key] for key in own}

    def _available(self) -> dict[str, str]:
        described: dict[str, str] = {}
        for name in self.tables:
            module = family(name)
            columns = module.columns(self._part(name)) if hasattr(module, "fit") else module.COLUMNS
            described |= {f"{name}.{column}": text for column, text in columns.items()}
        return described

    def _locate_columns(self) -> None:
        """Columns are found by name, so a model outlives additions to its families."""
        available = self._available()
        places = {column: place for place, column in enumerate(available)}
        self._places = np.array([places[column] for column in self._state["columns"].tolist()])
        self._fitted = {name: self._part(name) for name in self.tables}
        self.descriptions = [available[column] for column in self._state["columns"].tolist()]

    def _values(self, tables: Tables, budget: Budget) -> Array:
        lead = budget.lead()
        blocks = [
            family(name).encode(tables[name], state, lead) if state else tables[name]["values"]
            for name, state in self._fitted.items()
        ]
        return np.hstack(blocks)[:, self._places]

    def _scale(self, X: Array) -> Array:
        return X if X.dtype == bool else ratio(X - self._state["low"], self._state["range"])


def _overlap(example: Example) -> Table:
    budget = example.budget
    lengths = {"words": budget.costs[budget.candidates], "budget": np.array([budget.limit])}
    return example.tables["overlap"] | lengths
