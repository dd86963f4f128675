"""The variants of the analysis: every combination of the choices that the papers leave open."""

from dataclasses import replace
from itertools import product
from typing import Literal, NamedTuple, get_args

from sentpick.core.examples import (
    LENGTH_PENALTIES,
    STOP_WORD_RULES,
    LengthPenalty,
    StopWordRule,
    Task,
)
from sentpick.learners.base import Learner
from sentpick.methods import DEFAULT_FEATURE_SET
from sentpick.models.rankers import method_class
from sentpick.workflow.cells import Cell
from sentpick.workflow.config import TieRule
from sentpick.workflow.plan import Plan

SearchEnd = Literal["stopped", "converged"]
TIE_RULES: tuple[TieRule, ...] = get_args(TieRule)


class Variant(NamedTuple):
    """One answer to each open choice."""

    stop_words: StopWordRule
    length_penalty: LengthPenalty
    ties: TieRule
    ga: SearchEnd

    @property
    def name(self) -> str:
        return ",".join(f"{choice}={answer}" for choice, answer in self._asdict().items())

    def task(self, task: Task) -> Task:
        """A task with this variant's target. Labels that people gave do not depend on it."""
        if task.labels is not None and not task.derived:
            return task
        return replace(task, stop_words=self.stop_words, length_penalty=self.length_penalty)


class Sensitivity:
    """The files of a plan's variants. Whatever a variant leaves as it is keeps its own file."""

    def __init__(self, plan: Plan) -> None:
        self.plan, config = plan, plan.config
        ga: SearchEnd = "converged" if config.settings.get("ga", {}).get("converge") else "stopped"
        self.main = Variant(config.target.stop_words, config.target.length_penalty, config.ties, ga)

    def variants(self, study: str) -> list[Variant]:
        """The main analysis comes first."""
        searches = get_args(SearchEnd) if study == "dlikman" else [self.main.ga]
        answers = product(STOP_WORD_RULES, LENGTH_PENALTIES, TIE_RULES, searches)
        return list(dict.fromkeys([self.main, *map(Variant._make, answers)]))

    def cells(self, study: str) -> list[Cell]:
        """The cells that the claims compare, and the controls."""
        return [
            cell
            for cell in self.plan.cells_of("main")
            if cell.study == study
            and cell.method != "coverage"
            and (cell.method == "lm" or cell.features in ("", DEFAULT_FEATURE_SET))
        ]

    def scores(self, study: str, variant: Variant) -> list[tuple[Cell, str]]:
        """Each of those cells, with the file of its scores under a variant."""
        return [(cell, self._scores_of(cell, variant)) for cell in self.cells(study)]

    def root(self, variant: Variant, task: Task) -> str:
        """The folder that stands for the run's own, for the experiments on a task."""
        return (
            self.plan.root if variant.task(task) == self.main.task(task) else self._folder(variant)
        )

    def varied(self, cell: Cell, variant: Variant) -> Cell:
        search = {"converge": variant.ga == "converged"} if cell.method == "ga" else {}
        settings = {**cell.recipe.settings, **search}
        recipe = replace(cell.recipe, task=variant.task(cell.recipe.task), settings=settings)
        return replace(cell, recipe=recipe)

    def retrains(self, cell: Cell, variant: Variant) -> bool:
        """Whether a variant changes the cell's models, and not just how they are scored."""
        if cell.method == "ga" and variant.ga != self.main.ga:
            return True
        learns = issubclass(method_class(cell.method), Learner)
        trained = self.plan.training_cell(cell)
        return learns and variant.task(trained.recipe.task) != trained.recipe.task

    def _scores_of(self, cell: Cell, variant: Variant) -> str:
        main, task = self.main, cell.recipe.task
        if cell.method != "ga":
            variant = variant._replace(ga=main.ga)
        if cell.method in ("lead", "random"):  # no two of their scores are equal
            variant = variant._replace(ties=main.ties)
        changes_labels = task.derived and variant.task(task) != task
        if not (changes_labels or self.retrains(cell, variant._replace(ga=main.ga))):
            variant = main._replace(ties=variant.ties, ga=variant.ga)
        if variant == main:
            return self.plan.scores_of(cell)
        return f"{self._folder(variant)}/scores/{cell.path}/{variant.ga}/{variant.ties}.tsv"

    def _folder(self, variant: Variant) -> str:
        return f"{self.plan.root}/sensitivity/{variant.stop_words}-{variant.length_penalty}"
