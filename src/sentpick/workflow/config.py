"""The workflow's settings. Their defaults and meanings are in config/config.yaml."""

import dataclasses
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PositiveInt,
    TypeAdapter,
    ValidationError,
    field_validator,
    model_validator,
)

from sentpick.core.errors import InputError
from sentpick.core.examples import LengthPenalty, StopWordRule
from sentpick.features import FixedFamily, feature_family
from sentpick.methods import CLASSIFIERS, CONTROLS, FEATURE_SETS, METHODS, REGRESSORS, WHOLE_METHODS
from sentpick.models.rankers import method_class
from sentpick.workflow.experiments.peers import SUMY_METHODS

Name = Annotated[str, Field(pattern=r"^\w[\w.\- ]*$")]
Folds = Annotated[int, Field(ge=2)]
Study = Literal["hirao", "dlikman", "queries", "merging"]
TieRule = Literal["position", "random"]
BASELINES = ("oracle", *SUMY_METHODS)


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: Any) -> Any:
        if isinstance(data, Mapping):
            _require_known("key", data, cls.model_fields)
        return data


class CorpusConfig(_Section):
    """An entry of `corpora`. Its `baselines` and `ablations` are by default those of the run."""

    name: Name | None = None
    path: Path | None = None
    layout: str | None = None
    encoding: str | None = None
    summaries: Path | None = None
    labels: Path | None = None
    columns: dict[str, str] = {}
    genres: dict[str, str] = {}
    language: str | None = None
    studies: list[Study] = ["hirao", "dlikman"]
    words: PositiveInt | None = None
    train_on: str | None = None
    systems: dict[Name, Path] = {}
    baselines: list[str] | None = None
    ablations: list[str] | None = None

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        if self.name in ("pooled", "average"):
            raise ValueError(f"{self.name!r} stands for all the corpora in the tables; rename it")
        for name in self.systems:
            if name in (*METHODS, *CONTROLS, *BASELINES, "bm25"):
                raise ValueError(f"the system {name!r} has the name of a method; rename it")
        return self


class HiraoConfig(_Section):
    methods: list[str]
    rates: list[Annotated[int, Field(ge=1, le=99)]]
    features: list[str]
    folds: Folds


class DlikmanConfig(_Section):
    methods: list[str]
    features: list[str]
    folds: Folds


class TargetConfig(_Section):
    """How Penalized Precision, the target of the regressors and of derived labels, is computed."""

    stop_words: StopWordRule
    length_penalty: LengthPenalty


class GenreConfig(_Section):
    n_train: PositiveInt
    n_test: PositiveInt
    repeats: PositiveInt


class PoolConfig(_Section):
    """A corpus that the shipped models learn from: the first `n_documents` with matching `ids`."""

    corpus: str
    ids: str = ""
    splits: list[Literal["train", "validation", "test"]] = []
    n_documents: PositiveInt | None = None
    translates: str | None = None


class PooledModelConfig(_Section):
    """The part of the pool that one language's model learns from, and its settings of coverage."""

    corpora: list[str] = []
    settings: dict[str, Any] = {}


class Config(_Section):
    run: Name
    seed: Annotated[int, Field(ge=0, lt=2**31)]
    corpora: Annotated[list[CorpusConfig], Field(min_length=1)]
    data: Path | None
    mirror: str | None
    analyser: Literal["builtin", "stanza"]
    stanza_models: str | None
    shards: PositiveInt
    hirao: HiraoConfig
    dlikman: DlikmanConfig
    feature_sets: dict[Name, list[str]]
    settings: dict[str, dict[str, Any]]
    target: TargetConfig
    ties: TieRule
    genre: GenreConfig
    baselines: list[str]
    ablations: list[str]
    pool: list[PoolConfig]
    pooled_models: dict[Literal["en", "ja"], PooledModelConfig]
    resamples: PositiveInt

    @classmethod
    def check(cls, data: Mapping[str, Any]) -> Self:
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            problems = (
                ".".join(map(str, ["config", *problem["loc"]]))
                + f": {problem['msg'].removeprefix('Value error, ')}"
                for problem in error.errors()
            )
            raise InputError("; ".join(problems)) from error

    @field_validator("feature_sets")
    @classmethod
    def _add_the_papers_sets(cls, own: dict[str, list[str]]) -> dict[str, list[str]]:
        return FEATURE_SETS | own

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        if self.run == "published":
            raise ValueError(
                'the run cannot be "published", which is where the target publish writes'
            )
        in_both = *WHOLE_METHODS, *CONTROLS
        _require_known("method in hirao", self.hirao.methods, [*in_both, *CLASSIFIERS])
        _require_known("method in dlikman", self.dlikman.methods, [*in_both, *REGRESSORS])
        _require_known("method in settings", self.settings, [*METHODS, *CONTROLS])
        _require_known("feature set", self.dlikman.features, self.feature_sets)
        for features in [self.hirao.features, *self.feature_sets.values()]:
            _check_features(features)
        for method, settings in self.settings.items():
            _check_settings(method, settings)
        for model in self.pooled_models.values():
            _check_settings("coverage", model.settings)
        sections: list[Config | CorpusConfig] = [self, *self.corpora]
        for section in sections:
            _require_known("baseline", section.baselines or (), BASELINES)
            if section.ablations:
                _check_settings("coverage", {"without": section.ablations})
        return self


def _check_features(features: list[str]) -> None:
    if not features:
        raise ValueError("a feature set is empty")
    for feature in features:
        name, _, column = feature.partition(".")
        family = feature_family(name)
        if column and isinstance(family, FixedFamily):
            _require_known(f"column of {name}", [column], family.COLUMNS)


def _check_settings(method: str, settings: dict[str, Any]) -> None:
    """Check names and types, and turn YAML's `1e-4`, which is a string, into a number."""
    types: dict[str, Any] = {
        field.name: field.type for field in dataclasses.fields(method_class(method))
    }
    _require_known(f"key in settings.{method}", settings, types)
    for key, value in settings.items():
        try:
            settings[key] = TypeAdapter(types[key]).validate_python(value)
        except ValidationError as error:
            raise ValueError(f"settings.{method}.{key}: {error.errors()[0]['msg']}") from error


def _require_known(kind: str, names: Iterable[Any], known: Iterable[str]) -> None:
    known = list(known)
    for name in names:
        if name not in known:
            close = get_close_matches(str(name).lower(), known, n=1)
            hint = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(known)}"
            raise ValueError(f"unknown {kind}: {name!r}; {hint}")
