"""The cells of a run: what each is, and which of them a corpus has."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from sentpick.methods import CONTROLS, DEFAULT_FEATURE_SET, WHOLE_METHODS
from sentpick.models.model import Recipe

if TYPE_CHECKING:
    from sentpick.workflow.plan import Plan

CellKind = Literal[
    "main", "aic", "ablation", "labels_only", "redundancy", "baseline", "system", "transfer",
    "merged",
]  # fmt: skip
#: The kinds of cell that train models of their own.
TRAINED_KINDS = ("main", "aic", "ablation", "labels_only")
#: The kinds of cell that give the text of a summary, and no ranking.
TEXT_KINDS = ("system", "merged")


@dataclass(frozen=True)
class Cell:
    """One method on one corpus, with one rate (Hirao) or feature set (Dlikman).

    Beside the `main` cells of a study there are these kinds:

    - `aic`: LM on the features that stepwise selection keeps.
    - `ablation`: coverage `without` one of its parts.
    - `labels_only`: coverage, learning from no more than Hirao's classifiers see.
    - `redundancy`: the ranking of the papers' best model, reordered to avoid repetition.
    - `baseline`: a method that has no model.
    - `system`: summaries that were made elsewhere.
    - `transfer`: the recipe of the shipped models, trained on the pool without this corpus.
    - `merged`: that model, or Lead, choosing from a document's parts as separate sources.
    """

    corpus: str
    study: str
    method: str
    recipe: Recipe
    features: str = ""
    rate: str = ""
    kind: CellKind = "main"
    without: str = ""

    @property
    def path(self) -> str:
        words = [self.rate or self.features, self.without and f"without_{self.without}"]
        name = slug("".join(words))
        if self.kind in ("labels_only", "redundancy", "transfer", "merged"):
            name = f"{name}.{self.kind}".lstrip(".")
        return f"{self.corpus}/{self.study}/{self.method}/{name or 'default'}"


def slug(name: str) -> str:
    """A name that is safe in a path and a wildcard, and stays distinct."""
    return re.sub(r"[^\w\-]", lambda match: f"%{ord(match[0]):02X}", name)


def corpus_cells(plan: "Plan", corpus: str) -> Iterator[Cell]:
    if corpus in plan.corpora_of("hirao"):
        yield from _hirao_cells(plan, corpus)
    if corpus in plan.corpora_of("dlikman"):
        yield from _dlikman_cells(plan, corpus)
    elif not plan.corpora[corpus].config.studies:
        yield from _outside_cells(plan, corpus)
    if corpus in plan.corpora_of("queries"):
        yield from _query_cells(plan, corpus)
    if corpus in plan.corpora_of("merging"):
        yield from _merging_cells(plan, corpus)


def _hirao_cells(plan: "Plan", corpus: str) -> Iterator[Cell]:
    study = plan.config.hirao
    for rate, task in plan.tasks(corpus).items():
        for method in study.methods:
            recipe = plan.recipe(corpus, method, study.features, task)
            yield Cell(corpus, "hirao", method, recipe, rate=rate)
        if "coverage" in study.methods:
            recipe = plan.recipe(corpus, "coverage", (), task, labels_only=True)
            yield Cell(corpus, "hirao", "coverage", recipe, rate=rate, kind="labels_only")


def _dlikman_cells(plan: "Plan", corpus: str) -> Iterator[Cell]:
    study = plan.config.dlikman
    if corpus in plan.corpora_of("dlikman", trained=True):
        yield _summary_cell(plan, corpus, "lm_aic", "aic", features=DEFAULT_FEATURE_SET)
    for method in study.methods:
        for features in [""] if method in (*WHOLE_METHODS, *CONTROLS) else study.features:
            yield _summary_cell(plan, corpus, method, "main", features=features)
            if (method, features) == ("lm", DEFAULT_FEATURE_SET):
                yield _summary_cell(plan, corpus, method, "redundancy", features=features)
    yield from _rival_cells(plan, corpus, plan.baselines_of(corpus))
    if "coverage" in study.methods:
        for part in plan.ablations_of(corpus):
            yield _summary_cell(plan, corpus, "coverage", "ablation", without=part)
        if plan.pool.model_without(corpus):
            yield _summary_cell(plan, corpus, "coverage", "transfer")


def _outside_cells(plan: "Plan", corpus: str) -> Iterator[Cell]:
    """A corpus in no study still tests the recipe of the shipped models."""
    if plan.pool.model_without(corpus):
        yield _summary_cell(plan, corpus, "coverage", "transfer")
        yield from _rival_cells(plan, corpus, ["lead", *plan.baselines_of(corpus)])


def _query_cells(plan: "Plan", corpus: str) -> Iterator[Cell]:
    yield _summary_cell(plan, corpus, "coverage", "main", "queries")
    if plan.pool.model_without(corpus):
        yield _summary_cell(plan, corpus, "coverage", "transfer", "queries")
    yield from _rival_cells(plan, corpus, ["lead", "bm25"], "queries")


def _merging_cells(plan: "Plan", corpus: str) -> Iterator[Cell]:
    """Merging beside each source's first sentences, and beside summarizing the sources joined."""
    yield _summary_cell(plan, corpus, "lead", "merged", "merging")
    if plan.pool.model_without(corpus):
        yield _summary_cell(plan, corpus, "coverage", "merged", "merging")
        yield _summary_cell(plan, corpus, "coverage", "transfer", "merging")
    yield from _rival_cells(plan, corpus, [], "merging")


def _rival_cells(
    plan: "Plan", corpus: str, baselines: list[str], study: str = "dlikman"
) -> Iterator[Cell]:
    planned = plan.corpora[corpus]
    for method in baselines:
        yield _summary_cell(plan, corpus, method, "baseline", study)
    for name in dict.fromkeys([*planned.survey.systems, *planned.config.systems]):
        yield _summary_cell(plan, corpus, name, "system", study)


def _summary_cell(
    plan: "Plan",
    corpus: str,
    method: str,
    kind: CellKind,
    study: str = "dlikman",
    features: str = "",
    without: str = "",
) -> Cell:
    settings: dict[str, Any] = {"without": [without]} if without else {}
    columns = plan.config.feature_sets.get(features, ())
    recipe = plan.recipe(corpus, method, columns, plan.summary_task(corpus), **settings)
    return Cell(corpus, study, method, recipe, features, kind=kind, without=without)
