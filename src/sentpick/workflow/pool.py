"""Which corpora each pooled model learns from: those that ship, and those that leave one out."""

import logging
from collections.abc import Mapping
from typing import Any

from sentpick.core.errors import InputError
from sentpick.core.languages import DEFAULT_LANGUAGE, Language
from sentpick.workflow.config import Config, PoolConfig, PooledModelConfig
from sentpick.workflow.corpus import PlannedCorpus
from sentpick.workflow.open_corpora import OPEN_CORPORA

_LEFT_OUT = "without_"


class Pool:
    """The setting `pool`. A model is named for its language, or as `without_<corpus>`."""

    def __init__(self, config: Config, corpora: Mapping[str, PlannedCorpus]) -> None:
        sources = config.pool
        self.sources, self.corpora = sources, corpora
        self._models: dict[str, PooledModelConfig] = dict(config.pooled_models.items())
        for source in sources:
            planned = corpora.get(source.corpus)
            known = planned.open if planned else OPEN_CORPORA.get(source.corpus)
            if known and not known.may_publish:
                raise InputError(
                    f"config.pool: {source.corpus} is for evaluation only, so no pooled model may "
                    "learn from it"
                )
            if planned and (lacked := set(source.splits) - set(planned.survey.splits)):
                raise InputError(f"config.pool: {source.corpus} has no split {min(lacked)!r}")
        if absent := [source.corpus for source in sources if source.corpus not in corpora]:
            logging.getLogger("sentpick").warning(
                "the pool is left out, since the run lacks %s", ", ".join(absent)
            )
            self.sources = []
        pooled = {source.corpus for source in self.sources}
        for language, model in self._models.items():
            if pooled and (others := set(model.corpora) - pooled):
                raise InputError(
                    f"config.pooled_models.{language}: {min(others)} is not in the pool"
                )

    def shipped(self) -> list[str]:
        return sorted({self._model_language(source.corpus) for source in self.sources})

    def model_without(self, corpus: str) -> str | None:
        """The model that never met a corpus's texts. Corpora share one where they can.

        None if no source is left, or if all have queries and so teach no plain summary.
        """
        language, wanted = self.language_of(_LEFT_OUT + corpus), self.sources_of(_LEFT_OUT + corpus)
        has_queries = [self.corpora[source.corpus].survey.has_queries for source in wanted]
        if not wanted or (all(has_queries) and not self.corpora[corpus].survey.has_queries):
            return None
        peers = [name for name in self.corpora if self.language_of(_LEFT_OUT + name) == language]
        names = [language, *(_LEFT_OUT + name for name in peers)]
        return next(name for name in names if self.sources_of(name) == wanted)

    def language_of(self, model: str) -> str:
        """A left-out model with no source left in its language follows the English recipe."""
        if not model.startswith(_LEFT_OUT):
            return model
        language = self._model_language(model.removeprefix(_LEFT_OUT))
        left = {self._model_language(source.corpus) for source in self._unseen_sources(model)}
        return language if language in left else DEFAULT_LANGUAGE

    def settings_of(self, model: str) -> dict[str, Any]:
        return {"general": True} | self._config_of(model).settings

    def sources_of(self, model: str) -> list[PoolConfig]:
        """Those named for its language, or else its own and, if few, the other original texts."""
        sources, language = self._unseen_sources(model), self.language_of(model)
        if named := self._config_of(model).corpora:
            return [source for source in sources if source.corpus in named]
        own = [s for s in sources if self._model_language(s.corpus) == language]
        return own if len(own) > 1 else own + [s for s in sources if not (s in own or s.translates)]

    def training_sources(self, model: str) -> list[PoolConfig]:
        """A model that will be asked no query takes no document from the sources that have them.

        Its summaries are the same, and learning queries is most of the cost.
        """
        asked = [name for name, corpus in self.corpora.items() if corpus.survey.has_queries]
        if not model.startswith(_LEFT_OUT) or model in map(self.model_without, asked):
            return self.sources_of(model)
        return [
            source.model_copy(update={"n_documents": 0}) if source.corpus in asked else source
            for source in self.sources_of(model)
        ]

    def _config_of(self, model: str) -> PooledModelConfig:
        return self._models.get(self.language_of(model), PooledModelConfig())

    def _unseen_sources(self, model: str) -> list[PoolConfig]:
        """The sources that share no text with the corpus that a model leaves out."""
        if not model.startswith(_LEFT_OUT):
            return self.sources
        origin = self._origin(model.removeprefix(_LEFT_OUT))
        return [source for source in self.sources if self._origin(source.corpus) != origin]

    def _model_language(self, corpus: str) -> str:
        return Language.of(self.corpora[corpus].survey.language).shipped_model

    def _origin(self, corpus: str) -> str:
        """A name that corpora share when they hold the same texts, or translations of them."""
        original = next((s.translates for s in self.sources if s.corpus == corpus), None) or corpus
        return (original in self.corpora and self.corpora[original].download) or original
