"""The papers' published numbers and their claims, as config/claims.yaml states them."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PositiveFloat,
    ValidationError,
    model_validator,
)

from sentpick.core.errors import InputError
from sentpick.methods import CLASSIFIERS, REGRESSORS, WHOLE_METHODS

Study = Literal["hirao", "dlikman"]
Level = Annotated[float, Field(gt=0, lt=1)]


def _known(method: str) -> str:
    """A misspelt method would leave its claim untested without a word."""
    if method not in (*CLASSIFIERS, *REGRESSORS, *WHOLE_METHODS):
        raise ValueError(f"unknown method {method!r}")
    return method


Method = Annotated[str, AfterValidator(_known)]
Model = tuple[Method, str]  # with its feature set


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class GenreSize(_Entry):
    documents: int
    sentences: int
    marked: dict[str, int]


class Hirao(_Entry):
    corpus: str
    methods: list[Method]
    sizes: dict[str, GenreSize]
    accuracy: dict[str, dict[str, list[float]]]
    tukey_alpha: Level
    svm_significant: dict[str, bool]
    cross_genre: dict[str, dict[str, dict[str, float]]]
    effective_features: dict[str, dict[str, list[str]]]

    @model_validator(mode="after")
    def _check_widths(self) -> Self:
        for rate, genres in self.accuracy.items():
            if "all" not in genres:
                raise ValueError(f"accuracy.{rate} needs the row `all`")
            for genre, figures in genres.items():
                if len(figures) != len(self.methods):
                    raise ValueError(f"accuracy.{rate}.{genre} needs a figure for each method")
        return self


class PublishedScore(_Entry):
    method: Method
    features: str
    value: float | None = None
    p: float | None = None


class Dlikman(_Entry):
    corpus: str
    rouge1_f: Annotated[list[PublishedScore], Field(min_length=1)]
    dropped: list[str]

    @property
    def best(self) -> Model:
        """The model against which the paper tests the others."""
        return self.rouge1_f[0].method, self.rouge1_f[0].features


class Published(_Entry):
    originals: list[str]
    stand_ins: dict[str, dict[Study, str]]
    hirao: Hirao
    dlikman: Dlikman


class BestAccuracy(_Entry):
    kind: Literal["best_accuracy"]
    method: Method
    rivals: Annotated[list[Method], Field(min_length=1)]
    given_only: bool = False


class Tukey(_Entry):
    kind: Literal["tukey"]
    method: Method
    rivals: Annotated[list[Method], Field(min_length=1)]
    rate: str
    alpha: Level


class BestRouge(_Entry):
    kind: Literal["best_rouge"]
    cell: Model
    rivals: Annotated[list[Model], Field(min_length=1)]


class Tie(_Entry):
    kind: Literal["tie"]
    cell: Model
    rival: Model
    margin: PositiveFloat


class SameRanking(_Entry):
    kind: Literal["ranking"]
    methods: list[Method]
    features: list[str]


class PlainTest(_Entry):
    kind: Literal["own_genre", "position", "dropped"]


class Claim(_Entry):
    name: str
    study: Study
    statement: str
    in_paper: str
    test: Annotated[
        BestAccuracy | Tukey | BestRouge | Tie | SameRanking | PlainTest,
        Field(discriminator="kind"),
    ]


class Papers(_Entry):
    published: Published
    claims: list[Claim]

    @classmethod
    def load(cls, path: Path) -> Self:
        import yaml

        try:
            return cls.model_validate(yaml.safe_load(path.read_bytes()))
        except yaml.YAMLError as error:
            raise InputError(f"{path}: {' '.join(str(error).split())}") from error
        except ValidationError as error:
            problems = (f"{'.'.join(map(str, p['loc']))}: {p['msg']}" for p in error.errors())
            raise InputError(f"{path}: {'; '.join(problems)}") from error

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        names = [claim.name for claim in self.claims]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"two claims are called {repeated[0]!r}")
        return self
