"""Turns a method's name into something that ranks the sentences of a document."""

import dataclasses
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from sentpick.core.arrays import Array, Table, best_first, run_numbers
from sentpick.core.errors import InputError
from sentpick.core.examples import Example, Request, Tables
from sentpick.core.selection import Budget, Ranking
from sentpick.features import FittedFamily, feature_family
from sentpick.learners.base import Diagnosable, Learner, SummaryLearner
from sentpick.learners.ranker import Ranker
from sentpick.methods import CLASSIFIERS, CONTROLS, WHOLE_METHODS
from sentpick.models.encoding import encode, encoded_columns, fit_encoding
from sentpick.models.learned import learned_arrays, restore

_N_REASONS = 3


def method_class(method: str) -> Any:
    """The dataclass whose fields are the method's settings."""
    module = import_module(f"sentpick.learners.{method}")
    if method in (*WHOLE_METHODS, *CONTROLS):
        return module.RANKER
    kind: Any = module.LEARNER
    if not (issubclass(kind, Learner | SummaryLearner) and dataclasses.is_dataclass(kind)):
        raise InputError(
            f"{module.__name__}: LEARNER must be a dataclass with fit, predict and contributions"
        )
    return kind


def make_ranker(
    method: str, features: Sequence[str], settings: Mapping[str, Any], seed: int
) -> Ranker:
    kind = method_class(method)
    seeded = {"random_state": seed} if "random_state" in kind.__dataclass_fields__ else {}
    made = kind(**{**seeded, **settings})
    if isinstance(made, Ranker):
        return made
    return FeatureRanker(made, features, takes_bits=method in CLASSIFIERS)


def settings_of(ranker: Ranker) -> dict[str, Any]:
    """Every setting of a ranker's method, the defaults included."""
    method = _method_of(ranker)
    return {k: value for k, value in vars(method).items() if k in method.__dataclass_fields__}


def diagnostics_of(ranker: Ranker) -> dict[str, bool]:
    """Whether a trained ranker has each fault that its method can notice."""
    method = _method_of(ranker)
    return method.diagnostics() if isinstance(method, Diagnosable) else {}


def _method_of(ranker: Ranker) -> Any:
    return ranker.learner if isinstance(ranker, FeatureRanker) else ranker


class FeatureRanker(Ranker):
    """Scores each sentence alone, with a learner over a set of features.

    A feature set lists whole families (`pos`) and single columns (`muse.POS_F`). A learner that
    `takes_bits` gets each real-valued column in bins.
    """

    tagged = True

    def __init__(self, learner: Any, features: Sequence[str], takes_bits: bool = False) -> None:
        self.learner, self.features, self.takes_bits = learner, features, takes_bits
        self.tables: Sequence[str] = list(
            dict.fromkeys(feature.partition(".")[0] for feature in features)
        )
        self.uses_target = not isinstance(learner, SummaryLearner)
        self.training_tables: Sequence[str] = [] if self.uses_target else ["overlap"]
        self._families = {name: feature_family(name) for name in self.tables}
        self._fitted_families = {
            name: family
            for name, family in self._families.items()
            if isinstance(family, FittedFamily)
        }
        self._state: Table = {}

    @property
    def state(self) -> Table:
        return self._state

    @state.setter
    def state(self, state: Table) -> None:
        self._state = state
        restore(self.learner, self._part("learner"))
        self._locate_columns()

    def fit(self, examples: Sequence[Example]) -> None:
        X, y = self.fit_features(examples)
        if self.uses_target:
            self.learner.fit(X, y, run_numbers([len(e.budget.candidates) for e in examples]))
        else:
            self.learner.fit_summaries(X, list(map(_overlap, examples)))
        learned = learned_arrays(self.learner, X[:1])
        self._state |= {f"learner/{name}": array for name, array in learned.items()}

    def fit_features(self, examples: Sequence[Example]) -> tuple[Array, Array]:
        """Fit the families and the encoding. Returns the rows and targets that the learner gets."""
        self._state = {}
        for name, family in self._fitted_families.items():
            fitted = family.fit([example.tables[name] for example in examples])
            self._state |= {f"{name}/{key}": value for key, value in fitted.items()}
        available = self._available()
        columns = [c for f in self.features for c in available if f in (c, c.partition(".")[0])]
        if not columns:
            raise InputError(f"the features {list(self.features)} name no column")
        self._state["columns"] = np.array(columns)
        self._locate_columns()

        X = np.vstack([self._values(e.tables, e.budget)[e.budget.candidates] for e in examples])
        self._state |= fit_encoding(X, self.takes_bits)
        y = np.concatenate([e.target[e.budget.candidates] for e in examples])
        return encode(X, self._state), y

    def matrix(self, tables: Tables, budget: Budget) -> Array:
        """What the learner sees of a document, a row a sentence."""
        return encode(self._values(tables, budget), self._state)

    def rank(self, request: Request) -> Ranking:
        X, budget = self.matrix(request.tables, request.budget), request.budget

        @cache
        def advantages() -> tuple[Array, Array, list[str]]:
            shares, rows = self.learner.contributions(X), budget.candidates
            descriptions = [text for _, text in encoded_columns(self._columns, self._state)]
            return shares - shares[rows].mean(axis=0), X[rows].mean(axis=0), descriptions

        def reasons(index: int) -> list[str]:
            advantage, typical, descriptions = advantages()
            words = ("It lacks", "It has") if X.dtype == bool else ("Low", "High")
            return [
                f"{words[int(X[index, column] > typical[column])]} {descriptions[column]} "
                f"({advantage[index, column]:+.2g} on the score of an average sentence)."
                for column in best_first(advantage[index])[:_N_REASONS]
                if advantage[index, column] > 1e-9
            ] or ["No feature favours it; it is the best-placed sentence that still fits."]

        return Ranking.by_score(self.learner.predict(X), budget, reasons)

    @property
    def column_names(self) -> list[str]:
        return [name for name, _ in encoded_columns(self._columns, self._state)]

    def _part(self, prefix: str) -> Table:
        own = [key for key in self._state if key.startswith(f"{prefix}/")]
        return {key.removeprefix(f"{prefix}/"): self._state[key] for key in own}

    def _available(self) -> dict[str, str]:
        described: dict[str, str] = {}
        for name, family in self._families.items():
            if isinstance(family, FittedFamily):
                columns = family.columns(self._part(name))
            else:
                columns = family.COLUMNS
            described |= {f"{name}.{column}": text for column, text in columns.items()}
        return described

    def _locate_columns(self) -> None:
        """Columns are found by name, so a model outlives additions to its families."""
        available, names = self._available(), self._state["columns"].tolist()
        places = {column: place for place, column in enumerate(available)}
        self._places = np.array([places[name] for name in names])
        self._columns = [(name.partition(".")[2], available[name]) for name in names]
        self._family_states = {name: self._part(name) for name in self._fitted_families}

    def _values(self, tables: Tables, budget: Budget) -> Array:
        lead = budget.lead()
        blocks = [
            family.encode(tables[name], self._family_states[name], lead)
            if (family := self._fitted_families.get(name))
            else tables[name]["values"]
            for name in self.tables
        ]
        return np.hstack(blocks)[:, self._places]


def _overlap(example: Example) -> Table:
    budget = example.budget
    lengths = {"words": budget.costs[budget.candidates], "budget": np.array([budget.limit])}
    return example.tables["overlap"] | lengths
