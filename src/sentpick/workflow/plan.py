"""The plan of a run: its corpora and cells, and where each of their files goes."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from importlib.util import find_spec
from typing import Any

from sentpick.core.errors import InputError
from sentpick.core.examples import Task
from sentpick.core.folds import require_enough, tested_split
from sentpick.core.languages import Language
from sentpick.features import module_of
from sentpick.methods import CONTROLS, WHOLE_METHODS
from sentpick.models.model import Recipe
from sentpick.workflow.cells import TRAINED_KINDS, Cell, corpus_cells
from sentpick.workflow.config import Config
from sentpick.workflow.corpus import PlannedCorpus, locate
from sentpick.workflow.experiments.peers import SUMY_METHODS
from sentpick.workflow.files.examples import TABLE_PREFIX
from sentpick.workflow.pool import Pool

#: The names of the models that are trained on a whole corpus, and on its fixed train split.
WHOLE_CORPUS, TRAIN_SPLIT = "all", "train"
_FOLDERS = {
    "baseline": "baselines",
    "redundancy": "reordered",
    "system": "systems",
    "merged": "merged",
}
_log = logging.getLogger("sentpick")


class Plan:
    def __init__(self, settings: Mapping[str, Any]) -> None:
        self.config = Config.check(settings)
        self.root = f"results/{self.config.run}"
        self.corpora: dict[str, PlannedCorpus] = {}
        for entry in self.config.corpora:
            corpus = PlannedCorpus(entry, self.config.data)
            if self.corpora.setdefault(corpus.name, corpus) is not corpus:
                raise InputError(
                    f"config.corpora: two are called {corpus.name!r}; give each a name"
                )
        for corpus in self.corpora.values():
            self._check_source(corpus)
        self.pool = Pool(self.config, self.corpora)
        self.cells = {cell.path: cell for name in self.corpora for cell in corpus_cells(self, name)}
        for corpus in self.corpora.values():
            self._check(corpus)

    def cells_of(self, *kinds: str) -> list[Cell]:
        return [cell for cell in self.cells.values() if cell.kind in kinds]

    def corpora_of(self, study: str, trained: bool = False) -> list[str]:
        """The corpora of a study; with `trained`, only those that are not just a test set."""
        methods = {"hirao": self.config.hirao.methods, "dlikman": self.config.dlikman.methods}
        return [
            name
            for name, corpus in self.corpora.items()
            if study in corpus.config.studies
            and study in self.corpora[self.source_of(name)].config.studies
            and methods.get(study, True)
            and not (trained and corpus.config.train_on)
        ]

    def source_of(self, corpus: str) -> str:
        """The corpus that trains the models which this one tests."""
        return self.corpora[corpus].config.train_on or corpus

    def has_fixed_split(self, corpus: str) -> bool:
        return tested_split(self.corpora[corpus].survey.splits) is not None

    def tasks(self, corpus: str) -> dict[str, Task]:
        """Hirao's tasks by rate. A corpus's own label set takes the place of a derived one."""
        survey, target = self.corpora[corpus].survey, self.config.target.model_dump()
        rates = map(str, self.config.hirao.rates if survey.has_summaries else ())
        tasks = {rate: Task(rate, derived=True, **target) for rate in rates}
        tasks |= {name: Task(name) for name in survey.label_sets}
        learned = tasks if self.source_of(corpus) == corpus else self.tasks(self.source_of(corpus))
        return {rate: task for rate, task in tasks.items() if rate in learned}

    def summary_task(self, corpus: str) -> Task:
        return Task(words=self.corpora[corpus].config.words, **self.config.target.model_dump())

    def recipe(
        self, corpus: str, method: str, features: Sequence[str], task: Task, **settings: Any
    ) -> Recipe:
        language = self.corpora[corpus].survey.language
        return self._recipe(language, method, features, task, settings)

    def pool_recipe(self, model: str) -> Recipe:
        language, settings = self.pool.language_of(model), self.pool.settings_of(model)
        return self._recipe(language, "coverage", (), Task(), settings)

    def shipped_models(self) -> list[str]:
        return [f"{self.root}/pooled/{name}.model" for name in self.pool.shipped()]

    def baselines_of(self, corpus: str) -> list[str]:
        own = self.corpora[corpus].config.baselines
        names = self.config.baselines if own is None else own
        return [name for name in names if name not in SUMY_METHODS or self._has_sumy]

    def ablations_of(self, corpus: str) -> list[str]:
        """A corpus that is only a test set has no more than its source has models for."""
        own, source = self.corpora[corpus].config.ablations, self.source_of(corpus)
        parts = self.config.ablations if own is None else own
        return [part for part in parts if source == corpus or part in self.ablations_of(source)]

    def needs_tags(self, corpus: str) -> bool:
        """Whether a corpus's English must be tagged, which is most of the cost of parsing it."""
        return any(
            cell.study == "hirao"
            or cell.kind == "aic"
            or cell.features
            or cell.method in SUMY_METHODS
            for cell in self.cells.values()
            if cell.corpus == corpus
        )

    def n_folds(self, study: str) -> int:
        return (self.config.hirao if study == "hirao" else self.config.dlikman).folds

    def ties_of(self, cell: Cell) -> str:
        """Coverage orders sentences by what each adds, so equal scores are no tie to it."""
        return "position" if cell.method in WHOLE_METHODS else self.config.ties

    def file(self, corpus: str, name: str) -> str:
        return f"{self.root}/corpora/{corpus}/{name}"

    def shards_of(self, corpus: str, folder: str, suffix: str) -> list[str]:
        count = self.config.shards
        return [self.file(corpus, f"{folder}/{n + 1}-of-{count}.{suffix}") for n in range(count)]

    def parsed_of(self, corpus: str) -> list[str]:
        return self.shards_of(corpus, "parsed", "jsonl")

    def tables_of(self, corpus: str, names: Iterable[str]) -> dict[str, Any]:
        """The input files from which `load_examples` builds examples with these tables."""
        tables = {
            TABLE_PREFIX + name: self.shards_of(corpus, f"features/{name}", "npz")
            for name in (*self.summary_task(corpus).tables, *names)
        }
        return {"entries": self.file(corpus, "entries.json"), **tables}

    def training_tables_of(self, corpus: str, recipe: Recipe) -> dict[str, Any]:
        ranker = recipe.ranker()
        names = *recipe.task.tables, *ranker.tables, *ranker.training_tables
        return self.tables_of(corpus, names)

    def folds_of(self, cell: Cell) -> dict[str, str]:
        """Only a cell that is cross-validated has folds."""
        corpus = cell.corpus
        if self.source_of(corpus) != corpus or self.has_fixed_split(corpus):
            return {}
        folds = {"folds": self.file(corpus, f"folds/{cell.study}.json")}
        return folds if cell.kind in TRAINED_KINDS else {}

    def training_cell(self, cell: Cell) -> Cell:
        """The cell whose models this one tests."""
        return self.cells[replace(cell, corpus=self.source_of(cell.corpus)).path]

    def models_of(self, cell: Cell) -> list[str]:
        if cell.kind in ("transfer", "merged"):
            return [f"{self.root}/pooled/{self.pool.model_without(cell.corpus)}.model"]
        trained = self.training_cell(cell)
        if self.folds_of(cell):
            names = [f"fold{fold}" for fold in range(self.n_folds(cell.study))]
        else:
            names = [TRAIN_SPLIT if self.has_fixed_split(trained.corpus) else WHOLE_CORPUS]
        return [f"{self.root}/models/{trained.path}/{name}.model" for name in names]

    def predictions_of(self, cell: Cell) -> str:
        """A cell's rankings or, if it is of the kind `system` or `merged`, its summaries."""
        return f"{self.root}/{_FOLDERS.get(cell.kind, 'predictions')}/{cell.path}.jsonl"

    def scores_of(self, cell: Cell) -> str:
        return f"{self.root}/scores/{cell.path}.tsv"

    def _recipe(
        self,
        language: str,
        method: str,
        features: Sequence[str],
        task: Task,
        settings: dict[str, Any],
    ) -> Recipe:
        config = self.config
        settings = config.settings.get(method, {}) | settings
        features = () if method in (*WHOLE_METHODS, *CONTROLS) else features
        analysis = (
            (config.analyser, config.stanza_models) if Language.of(language).is_english else ()
        )
        return Recipe(method, features, settings, task, config.seed, language, *analysis)

    @cached_property
    def _has_sumy(self) -> bool:
        if not (found := find_spec("sumy")):
            _log.warning('the sumy baselines are left out; pip install ".[dev]" brings sumy')
        return bool(found)

    def _check_source(self, corpus: PlannedCorpus) -> None:
        if (name := corpus.config.train_on) is None:
            return
        source = self.corpora.get(name)
        if (
            not source
            or source.config.train_on
            or not (set(source.config.studies) & set(corpus.config.studies))
        ):
            raise InputError(
                f"config.corpora: {corpus.name} trains on {name!r}, which must be another corpus "
                "of the run, in the same study, and not itself a test set"
            )
        if not Language.of(source.survey.language).is_like(corpus.survey.language):
            raise InputError(f"config.corpora: {corpus.name} and {name} differ in language")

    def _check(self, corpus: PlannedCorpus) -> None:
        name, config, survey = corpus.name, corpus.config, corpus.survey
        for study in ("hirao", "dlikman", "queries"):
            if name not in self.corpora_of(study, trained=True):
                continue
            if not self.has_fixed_split(name):
                require_enough(survey.n_distinct, self.n_folds(study), name)
            elif "train" not in survey.splits:
                raise InputError(
                    f"{name}: no document has the split 'train'; add some, or name another "
                    "corpus in train_on"
                )
        needs = {"queries": ("query", survey.has_queries), "merging": ("texts", survey.has_parts)}
        for study, (field, present) in needs.items():
            if study in config.studies and not present:
                raise InputError(
                    f"{name}: the study {study} needs documents with a field {field!r}"
                )
        if name in self.corpora_of("hirao") and config.train_on:
            for labels in sorted({*survey.label_sets} - {*self.tasks(name)}):
                _log.warning(
                    "%s: %r is left out; %s has no such labels", name, labels, config.train_on
                )
        for path in config.systems.values():
            locate(path, self.config.data)
        if config.systems and all(cell.corpus != name for cell in self.cells_of("system")):
            _log.warning("%s: its systems are left out, since it is in no study of summaries", name)


def modules_of(recipe: Recipe) -> list[str]:
    """The modules that a recipe's ranker loads by name."""
    families = map(module_of, recipe.ranker().tables)
    return [f"sentpick.learners.{recipe.method}", *families]
