"""Tests each claim on each corpus. A test returns None where the run lacks what it needs."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from statistics import fmean

import numpy as np

from sentpick.core.arrays import Array
from sentpick.evaluation import significance
from sentpick.workflow.report import names
from sentpick.workflow.report.comparison import compare
from sentpick.workflow.report.experiments import Experiments, Records
from sentpick.workflow.report.genres import mean_effect, mean_grid
from sentpick.workflow.report.papers import (
    BestAccuracy,
    BestRouge,
    Claim,
    Model,
    Papers,
    PlainTest,
    SameRanking,
    Tie,
    Tukey,
)
from sentpick.workflow.report.results import Corpus, Results
from sentpick.workflow.report.table import Row
from sentpick.workflow.report.verdicts import Finding, above_zero, all_positive, within

CLAIM_COLUMNS = [
    *("claim", "study", "corpus", "verdict", "effect", "ci_low", "ci_high", "p", "unit"),
    *("corpus_role", "labels", "statement", "detail"),
]
_UNITS = {"best_rouge": "rouge1_f", "tie": "rouge1_f", "dropped": "share", "ranking": "tau"}
_POSITION = re.compile(r"\bLead\b|≤Pos[dp][<≤]")
_FEWEST_RANKED = 3


def claim_rows(papers: Papers, results: Results, experiments: Experiments) -> Iterator[Row]:
    for claim, corpus in product(papers.claims, results.corpora):
        trial = _Trial(corpus, results, experiments, papers.published.dlikman.dropped)
        if finding := getattr(trial, claim.test.kind)(claim.test):
            row = (
                *(claim.name, claim.study, corpus.name, finding.verdict, *finding.effect),
                *(_UNITS.get(claim.test.kind, "accuracy"), corpus.role, _labels(claim, corpus)),
                *(claim.statement, finding.detail),
            )
            yield dict(zip(CLAIM_COLUMNS, row, strict=True))


def _rates(test: object, corpus: Corpus) -> list[str]:
    if isinstance(test, Tukey):
        return [test.rate]
    given_only = isinstance(test, BestAccuracy) and test.given_only
    return [rate for rate, labels in corpus.rates.items() if labels == "given" or not given_only]


def _labels(claim: Claim, corpus: Corpus) -> str:
    rates = _rates(claim.test, corpus) if claim.study == "hirao" else []
    return " and ".join(sorted({corpus.rates[rate] for rate in rates}))


@dataclass(frozen=True)
class _Trial:
    """The evidence of one corpus. Each kind of test is the method of that name."""

    corpus: Corpus
    results: Results
    experiments: Experiments
    dropped_in_paper: list[str]

    def best_accuracy(self, test: BestAccuracy) -> Finding | None:
        effects = {}
        for rate in _rates(test, self.corpus):
            cells = self.results.extractors(self.corpus, rate)
            if not {test.method, *test.rivals} <= cells.keys():
                return None
            for rival in test.rivals:
                name = f"against {cells[rival].title} at {self.corpus.rate_title(rate)}"
                effects[name] = compare(cells[test.method], cells[rival], "accuracy")
        return all_positive(effects) if effects else None

    def tukey(self, test: Tukey) -> Finding | None:
        cells, methods = (
            self.results.extractors(self.corpus, test.rate),
            [test.method, *test.rivals],
        )
        if not set(methods) <= cells.keys():
            return None
        pairs = significance.tukey({m: cells[m].values("accuracy") for m in methods}, test.alpha)
        effects = {f"against {cells[m].title}": pairs[test.method, m] for m in test.rivals}
        return all_positive(effects, test.alpha, simultaneous=True)

    def own_genre(self, test: PlainTest) -> Finding | None:
        gains: dict[str, list[float]] = defaultdict(list)
        sources: dict[str, Records] = defaultdict(list)
        wins = []
        for rate in self.corpus.rates:
            records = self.experiments.accuracies.get((self.corpus.name, rate), [])
            accuracy = {
                (r["train_genre"], r["repeat"], r["document"]): float(r["accuracy"])
                for r in records
            }
            for record in records:
                if (train := record["train_genre"]) != record["test_genre"]:
                    own = accuracy[record["test_genre"], record["repeat"], record["document"]]
                    gains[train].append(own - float(record["accuracy"]))
                    sources[train].append(record)
            grid = mean_grid(records)
            wins += [all(grid[g][g] > grid[t][g] for t in grid if t != g) for g in grid]
        if not gains:
            return None
        finding = all_positive(
            {f"against training on {g}": mean_effect(gains[g], sources[g]) for g in gains}
        )
        count = f"the own genre is best for {sum(wins)} of {len(wins)} test genres and rates"
        return finding._replace(detail=f"{finding.detail}; {count}")

    def position(self, test: PlainTest) -> Finding | None:
        gains: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for record in self.experiments.positions.get(self.corpus.name, []):
            gain = float(record["accuracy"]) - float(record["chance"])
            gains[record["genre"]][record["document"]].append(gain)
        if not gains:
            return None
        finding = all_positive(
            {f"in {g}": significance.paired_t(map(fmean, gains[g].values())) for g in gains}
        )
        listed: dict[tuple[str, str], bool] = defaultdict(bool)
        for rate in self.corpus.rates:
            for record in self.experiments.weights.get((self.corpus.name, rate), []):
                if record["direction"] == "highest":
                    listed[rate, record["genre"]] |= bool(_POSITION.search(record["feature"]))
        count = f"{sum(listed.values())} of {len(listed)} genres and rates"
        detail = f"{finding.detail}; among the SVM's ten highest weights for {count}"
        return finding._replace(detail=detail)

    def best_rouge(self, test: BestRouge) -> Finding | None:
        cells = self.results.summarizers(self.corpus)
        if not {test.cell, *test.rivals} <= cells.keys():
            return None
        ours, rivals = cells[test.cell], [cells[rival] for rival in test.rivals]
        return all_positive({f"against {r.title}": compare(ours, r, "rouge1_f") for r in rivals})

    def tie(self, test: Tie) -> Finding | None:
        cells = self.results.summarizers(self.corpus)
        if not {test.cell, test.rival} <= cells.keys():
            return None
        effect = compare(cells[test.cell], cells[test.rival], "rouge1_f")
        detail = f"against {cells[test.rival].title}, with a margin of ±{test.margin:g}"
        return Finding(within(effect, test.margin), effect, detail)

    def dropped(self, test: PlainTest) -> Finding | None:
        if not (selection := self.experiments.selections.get(self.corpus.name)):
            return None
        removed = {step["feature"] for step in selection["path"]}
        entered = [name for name in selection["features"] if name not in selection["aliased"]]
        named = [name in removed for name in entered if name in self.dropped_in_paper]
        others = [name in removed for name in entered if name not in self.dropped_in_paper]
        if not named or not others:
            return None
        effect = significance.share_difference(named, others)
        detail = (
            f"dropped {sum(named)} of the paper's {len(named)}, "
            f"and {sum(others)} of the other {len(others)}"
        )
        if selection["aliased"]:
            detail += f"; {len(selection['aliased'])} aliased features are left out"
        return Finding(above_zero(effect), effect, detail)

    def ranking(self, test: SameRanking) -> Finding | None:
        here = self.results.summarizers(self.corpus)
        models = [model for model in product(test.methods, test.features) if model in here]
        others = [
            other
            for other in self.results.corpora
            if other is not self.corpus
            and self.corpus.train_on in (None, other.name)
            and set(models) <= self.results.summarizers(other).keys()
        ]
        if len(models) < _FEWEST_RANKED or not others:
            return None
        ours, *theirs = (self._score_matrix(corpus, models) for corpus in [self.corpus, *others])
        effect = significance.rank_agreement(
            ours, theirs, self.results.resamples, self.results.seed
        )
        best = names.method_name(*models[int(ours.mean(axis=0).argmax())])
        compared = ", ".join(names.corpus_name(other.name) for other in others)
        detail = f"{len(models)} models, against {compared}; the best here is {best}"
        return Finding(above_zero(effect), effect, detail)

    def _score_matrix(self, corpus: Corpus, models: list[Model]) -> Array:
        cells = self.results.summarizers(corpus)
        columns = [cells[model].scores["rouge1_f"] for model in models]
        documents = [key for key in columns[0] if all(key in column for column in columns)]
        return np.array([[column[key] for column in columns] for key in documents])
