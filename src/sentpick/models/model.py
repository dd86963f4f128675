"""A trained summarizer, and its file."""

import zipfile
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from sentpick.core.errors import InputError
from sentpick.core.examples import Example, Task
from sentpick.core.folds import Entry
from sentpick.core.languages import DEFAULT_LANGUAGE
from sentpick.core.limits import check_archive
from sentpick.core.storage import read_arrays, write_arrays
from sentpick.learners.ranker import Ranker
from sentpick.models.migrations import migrate
from sentpick.models.rankers import make_ranker, settings_of

FORMAT = "sentpick-model"
FORMAT_VERSION = 2


@dataclass(frozen=True)
class Recipe:
    """All that decides a model, apart from its training documents."""

    method: str
    features: Sequence[str] = ()
    settings: Mapping[str, Any] = field(default_factory=dict)
    task: Task = field(default_factory=Task)
    seed: int = 0
    language: str = DEFAULT_LANGUAGE
    analyser: str = "builtin"
    stanza_models: str | None = None
    analysis_version: int = 2

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Recipe":
        return cls(**{**data, "task": Task(**data["task"])})

    def ranker(self) -> Ranker:
        return make_ranker(self.method, self.features, self.settings, self.seed)


@dataclass(frozen=True)
class Model:
    """A trained ranker with its recipe.

    `digests` identify the training texts, so that a test on one of them can be noticed.
    """

    recipe: Recipe
    ranker: Ranker
    corpus: str
    digests: frozenset[str]

    @property
    def format_version(self) -> int:
        """The format that it was first saved in, which decides how it reads text."""
        return self.recipe.analysis_version

    @classmethod
    def fit(
        cls,
        recipe: Recipe,
        corpus: str,
        entries: Sequence[Entry],
        examples: Sequence[Example],
        start: "Model | None" = None,
    ) -> "Model":
        """Train a model. The coverage method carries on from `start`, a model of its own kind."""
        if not examples:
            raise InputError(f"{corpus}: no training document has the labels {recipe.task.labels}")
        ranker = recipe.ranker()
        digests = frozenset(entry.digest for entry in entries)
        if start:
            ranker.state = start.ranker.state
            corpus, digests = f"{corpus}, after {start.corpus}", digests | start.digests
        ranker.fit(examples)
        return cls(recipe, ranker, corpus, digests)

    def save(self, path: str | Path) -> None:
        """Write the model as a zip of JSON and arrays, replacing `path` only once it is whole."""
        # Defaults are written out, so that a later change to one does not change this model.
        header = {
            "format": FORMAT,
            "format_version": FORMAT_VERSION,
            "recipe": asdict(self.recipe) | {"settings": settings_of(self.ranker)},
            "trained_on": {"corpus": self.corpus, "n_documents": len(self.digests)},
        }
        arrays = self.ranker.state | {"digests": np.array(sorted(self.digests), "S16")}
        # Its weights hardly shrink, and inflating them would slow every summary.
        write_arrays(path, header, arrays, compress=self.recipe.method != "coverage")

    @classmethod
    def load(cls, path: str | Path) -> "Model":
        """Read a model file. No code in the file is run."""
        try:
            check_archive(Path(path), str(path))
            header, arrays = read_arrays(path)
            if header["format"] != FORMAT:
                raise ValueError("another kind of file")
            if header["format_version"] > FORMAT_VERSION:
                raise InputError(
                    f"{path}: the model has format version {header['format_version']}, from a "
                    f"newer sentpick; this one reads up to {FORMAT_VERSION}, so upgrade it"
                )
            digests = frozenset(arrays.pop("digests").astype(str).tolist())
            fields, arrays = migrate(header, arrays)
            recipe = Recipe.from_data(fields)
            ranker = recipe.ranker()
            ranker.state = arrays
            return cls(recipe, ranker, header["trained_on"]["corpus"], digests)
        except InputError:
            raise
        except OSError as error:
            raise InputError(f"{path}: cannot read the model: {error.strerror or error}") from error
        except _SIGNS_OF_DAMAGE as error:
            raise InputError(f"{path}: damaged, or not a sentpick model ({error})") from error


_SIGNS_OF_DAMAGE = (
    zipfile.BadZipFile, zlib.error, EOFError, LookupError, ValueError, TypeError, AttributeError,
    ImportError, MemoryError, RuntimeError,
)  # fmt: skip
