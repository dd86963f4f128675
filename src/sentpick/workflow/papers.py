"""The papers' published numbers and their claims, as config/claims.yaml states them."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from sentpick.core.errors import InputError
from sentpick.methods import METHODS

_Study = Literal["hirao", "dlikman"]
_Level = Annotated[float, Field(gt=0, lt=1)]
_Kind = Literal["best_accuracy", "tukey", "own_genre", "position", "best_rouge", "tie", "dropped"]


def _known(key: str) -> str:
    """A misspelt method would leave its claim untested without a word."""
    if (method := key.partition("/")[0]) not in METHODS:
        raise ValueError(f"unknown method {method!r}")
    return key


_Key = Annotated[str, AfterValidator(_known)]  # method, or method/features


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class _GenreSize(_Strict):
    documents: int
    sentences: int
    marked: dict[str, int]


class HiraoPaper(_Strict):
    corpus: str
    methods: list[_Key]
    sizes: dict[str, _GenreSize]
    accuracy: dict[str, dict[str, list[float]]]
    tukey_alpha: _Level
    svm_significant: dict[str, bool]
    cross_genre: dict[str, dict[str, dict[str, float]]]
    effective_features: dict[str, dict[str, list[str]]]

    @model_validator(mode="after")
    def _check_widths(self) -> Self:
        for rate, genres in self.accuracy.items():
            for genre in {"all", *genres}:
                if len(genres.get(genre, ())) != len(self.methods):
                    raise ValueError(f"accuracy.{rate}.{genre} needs a figure for each method")
        return self


class DlikmanPaper(_Strict):
    corpus: str
    best: _Key
    rouge1_f: dict[_Key, float]
    p: dict[_Key, float]
    dropped: list[str]


class ClaimTest(_Strict):
    """How a claim is judged. config/claims.yaml explains the fields."""

    kind: _Kind
    model: _Key | None = None
    rivals: tuple[_Key, ...] = ()
    unbeaten_by: tuple[_Key, ...] = ()
    rate: str | None = None
    given_only: bool = False
    alpha: _Level = 0.05
    margin: Annotated[float, Field(ge=0)] = 0
    everywhere: bool = False


class Claim(_Strict):
    name: Annotated[str, Field(pattern=r"^\w+$")]
    study: _Study
    statement: str
    in_paper: str
    test: ClaimTest


class _Explanation(_Strict):
    unit: str
    rule: str
    needs: str


class Papers(_Strict):
    originals: list[str]
    stand_ins: dict[str, dict[_Study, str]]
    hirao: HiraoPaper
    dlikman: DlikmanPaper
    claims: list[Claim]
    kinds: dict[_Kind, _Explanation]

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
