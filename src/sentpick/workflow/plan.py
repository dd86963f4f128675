"""The cells of a run, and where each of their files goes."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any, Literal

from sentpick.core.errors import InputError
from sentpick.core.examples import Task
from sentpick.core.folds import require_enough
from sentpick.features import module_of
from sentpick.methods import WHOLE_METHODS
from sentpick.models.model import Recipe
from sentpick.workflow.config import Config, PoolConfig
from sentpick.workflow.corpus import PlannedCorpus
from sentpick.workflow.experiments.peers import SUMY_METHODS
from sentpick.workflow.files.examples import TABLE_PREFIX

ALL_FEATURES = "muse_pos"
WHOLE_CORPUS = "all"
_log = logging.getLogger("sentpick")


@dataclass(frozen=True)
class Cell:
    """One method on one corpus, with one rate (Hirao) or feature set (Dlikman).

    Only `main` cells go into scores.tsv. A `baseline` has no model, and that of a `transfer` cell
    learns from the pool without this corpus.
    """

    corpus: str
    study: str
    method: str
    recipe: Recipe
    features: str = ""
    rate: str = ""
    kind: Literal["main", "aic", "ablation", "baseline", "transfer"] = "main"
    without: str = ""

    @property
    def path(self) -> str:
        variant = self.rate or self.features or (self.without and f"without_{self.without}")
        plain = "transfer" if self.kind == "transfer" else "default"
        return f"{self.corpus}/{self.study}/{self.method}/{slug(variant or plain)}"


def slug(name: str) -> str:
    """A name that is safe in a path and a wildcard, and stays distinct."""
    return re.sub(r"[^\w\-]", lambda match: f"%{ord(match[0]):02X}", name)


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
            self._check(corpus)
        self.baselines, self.sources = self._available_baselines(), self._available_pool()
        self.cells = {
            cell.path: cell
            for name in self.corpora
            for cell in (*self._hirao_cells(name), *self._dlikman_cells(name))
        }

    def cells_of(self, *kinds: str) -> list[Cell]:
        return [cell for cell in self.cells.values() if cell.kind in kinds]

    def corpora_of(self, study: str, trained: bool = False) -> list[str]:
        """The corpora of a study; with `trained`, only those that are not just a test set."""
        return [
            name
            for name, corpus in self.corpora.items()
            if study in corpus.config.studies
            and getattr(self.config, study).methods
            and not (trained and corpus.config.train_on)
        ]

    def tasks(self, corpus: str) -> dict[str, Task]:
        """Hirao's tasks by rate. A corpus's own label set takes the place of a derived one."""
        survey = self.corpora[corpus].survey
        rates = map(str, self.config.hirao.rates if survey.has_summaries else ())
        derived = {rate: Task(rate, derived=True) for rate in rates}
        return derived | {name: Task(name) for name in survey.label_sets}

    def recipe(
        self, corpus: str, method: str, features: Sequence[str], task: Task, **settings: Any
    ) -> Recipe:
        config, language = self.config, self.corpora[corpus].survey.language
        settings = config.settings.get(method, {}) | settings
        features = () if method in WHOLE_METHODS else features
        analysis = (config.analyser, config.stanza_models) if language == "en" else ()
        return Recipe(method, features, settings, task, config.seed, language, *analysis)

    def pool(self, name: str) -> list[PoolConfig]:
        """The sources of a pooled model, which is named for a language or as `without_<corpus>`.

        A language with one corpus or none also learns from the other languages' original texts.
        """
        left_out, language = name.removeprefix("without_"), name
        if left_out != name:
            language = self.corpora[left_out].survey.language
        sources = [s for s in self.sources if left_out not in (s.corpus, s.translates)]
        own = [s for s in sources if self.corpora[s.corpus].survey.language == language]
        return own if len(own) > 1 else own + [s for s in sources if not (s in own or s.translates)]

    def pool_recipe(self, name: str) -> Recipe:
        return self.recipe(self.pool(name)[0].corpus, "coverage", (), Task(), general=True)

    def shipped_models(self) -> list[str]:
        languages = {self.corpora[source.corpus].survey.language for source in self.sources}
        return [f"{self.root}/pooled/{language}.model" for language in sorted(languages)]

    def n_folds(self, study: str) -> int:
        return getattr(self.config, study).folds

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
            for name in ("outline", "gold", *names)
        }
        return {"entries": self.file(corpus, "entries.json"), **tables}

    def folds_of(self, cell: Cell) -> dict[str, str]:
        """A corpus that is only a test set has no folds."""
        if self.corpora[cell.corpus].config.train_on or cell.kind == "transfer":
            return {}
        return {"folds": self.file(cell.corpus, f"folds/{cell.study}.json")}

    def models_of(self, cell: Cell) -> list[str]:
        if cell.kind == "transfer":
            return [f"{self.root}/pooled/without_{cell.corpus}.model"]
        if source := self.corpora[cell.corpus].config.train_on:
            path = source + cell.path.removeprefix(cell.corpus)
            return [f"{self.root}/models/{path}/{WHOLE_CORPUS}.model"]
        folds = range(self.n_folds(cell.study))
        return [f"{self.root}/models/{cell.path}/fold{fold}.model" for fold in folds]

    def predictions_of(self, cell: Cell) -> str:
        folder = "baselines" if cell.kind == "baseline" else "predictions"
        return f"{self.root}/{folder}/{cell.path}.jsonl"

    def scores_of(self, cell: Cell) -> str:
        return f"{self.root}/scores/{cell.path}.tsv"

    def _available_baselines(self) -> list[str]:
        baselines = self.config.baselines
        if any(name in SUMY_METHODS for name in baselines) and not find_spec("sumy"):
            _log.warning('the sumy baselines are left out; pip install ".[dev]" brings sumy')
            return [name for name in baselines if name not in SUMY_METHODS]
        return baselines

    def _available_pool(self) -> list[PoolConfig]:
        """A run of fewer corpora than the pool names has no pooled models."""
        if absent := [s.corpus for s in self.config.pool if s.corpus not in self.corpora]:
            _log.warning("the pool is left out, since the run lacks %s", ", ".join(absent))
            return []
        return self.config.pool

    def _check(self, corpus: PlannedCorpus) -> None:
        source = corpus.config.train_on
        if source is None:
            for study in corpus.config.studies:
                if corpus.name in self.corpora_of(study):
                    require_enough(corpus.survey.n_distinct, self.n_folds(study), corpus.name)
        elif source not in self.corpora_of("dlikman", trained=True):
            raise InputError(
                f"config.corpora: {corpus.name} trains on {source!r}, which must be another "
                "corpus of the run in Dlikman and Last's study"
            )
        elif self.corpora[source].survey.language != corpus.survey.language:
            raise InputError(f"config.corpora: {corpus.name} and {source} differ in language")

    def _hirao_cells(self, corpus: str) -> Iterator[Cell]:
        if corpus not in self.corpora_of("hirao", trained=True):
            return
        for rate, task in self.tasks(corpus).items():
            for method in self.config.hirao.methods:
                recipe = self.recipe(corpus, method, self.config.hirao.features, task)
                yield Cell(corpus, "hirao", method, recipe, rate=rate)

    def _dlikman_cells(self, corpus: str) -> Iterator[Cell]:
        if corpus not in self.corpora_of("dlikman"):
            return
        config, task = self.config, Task(words=self.corpora[corpus].config.words)

        def cell(method: str, features: str = "", **fields: Any) -> Cell:
            settings = {"without": [fields["without"]]} if "without" in fields else {}
            columns = config.feature_sets.get(features, ())
            recipe = self.recipe(corpus, method, columns, task, **settings)
            return Cell(corpus, "dlikman", method, recipe, features, **fields)

        if corpus in self.corpora_of("dlikman", trained=True):
            yield cell("lm_aic", ALL_FEATURES, kind="aic")
        for method in config.dlikman.methods:
            for features in [""] if method in WHOLE_METHODS else config.dlikman.features:
                yield cell(method, features)
        yield from (cell(method, kind="baseline") for method in self.baselines)
        if "coverage" not in config.dlikman.methods:
            return
        yield from (cell("coverage", kind="ablation", without=part) for part in config.ablations)
        if self.pool(f"without_{corpus}"):
            yield cell("coverage", kind="transfer")


def modules_of(recipe: Recipe) -> list[str]:
    """The modules that a recipe's ranker loads by name."""
    families = map(module_of, recipe.ranker().tables)
    return [f"sentpick.learners.{recipe.method}", *families]
