"""The public API for applying a model."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from sentpick.api.analysed import Analysed
from sentpick.api.choosing import choose
from sentpick.api.documents import DocumentLike, as_document, language_code
from sentpick.api.length import Length
from sentpick.api.summary import Summary
from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.models.model import Model
from sentpick.text.parsing import language_of

if TYPE_CHECKING:
    from sentpick.api.assessment import Assessment

SHIPPED_MODELS = {
    "en": Path(__file__).parents[1] / "data" / "en.model",
    "ja": Path(__file__).parents[1] / "data" / "ja.model",
}


class Summarizer:
    """A model ready for use, from `train` or `load`; with none, the shipped ones.

    Attributes
    ----------
    held_out : Assessment or None
        After `train`, the scores on documents that were kept out of training.
    """

    def __init__(self, model: Model | None = None, held_out: "Assessment | None" = None) -> None:
        self.model, self.held_out = model, held_out

    def summarize(
        self,
        text: DocumentLike,
        *,
        words: int | None = None,
        sentences: int | None = None,
        chars: int | None = None,
        ratio: float | None = None,
        language: str | None = None,
        explain: bool = False,
    ) -> Summary:
        """As `sentpick.summarize`, with this model."""
        length = Length.of(words=words, sentences=sentences, chars=chars, ratio=ratio)
        part = self.analyse(as_document(text), length, language)
        return choose([part], length, explain, merged=False)

    def merge(
        self,
        texts: Iterable[DocumentLike],
        *,
        words: int | None = None,
        sentences: int | None = None,
        chars: int | None = None,
        ratio: float | None = None,
        language: str | None = None,
        explain: bool = False,
    ) -> Summary:
        """As `sentpick.merge`, with this model."""
        length = Length.of(words=words, sentences=sentences, chars=chars, ratio=ratio)
        is_single = isinstance(texts, str | Mapping | Document | os.PathLike)
        parts = [
            self.analyse(as_document(text, f"text-{number}"), length, language)
            for number, text in enumerate(() if is_single else texts, 1)
        ]
        if not parts:
            raise InputError("merge needs a list of one or more documents")
        return choose(parts, length, explain, merged=True)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the model to one file, which is replaced only once it is whole."""
        if self.model is None:
            raise InputError(f"{path}: nothing to save; train or load a model first")
        try:
            self.model.save(Path(path))
        except OSError as error:
            raise InputError(f"{path}: cannot write the model: {error.strerror}") from error

    def analyse(
        self, document: Document, length: Length, language: str | None, place: str = ""
    ) -> Analysed:
        """Prepare a document for ranking. `place` names it in an error."""
        code = language_code(language) if language else self.language_for(document, place)
        return Analysed(replace(document, language=code), self.model_for(code), length)

    def language_for(self, document: Document, place: str = "") -> str:
        """The language to read a document in, if the model serves it."""
        found = language_of(document)
        if self.model is None:
            return found
        own = self.model.recipe.language
        if (found == "ja") != (own == "ja"):
            raise InputError(
                f"{place or document.id}: the text is in the language {found!r} but the model is "
                f"for {own!r}; use another model, or name the language to use this one anyway"
            )
        return document.language or own  # detection tells only Japanese from the rest

    def model_for(self, language: str) -> Model:
        return self.model or shipped_model("ja" if language == "ja" else "en")

    def __repr__(self) -> str:
        if self.model is None:
            return "<Summarizer: the shipped models>"
        recipe = self.model.recipe
        return f"<Summarizer: {recipe.method}, {recipe.language}, trained on {self.model.corpus}>"


ModelLike = Summarizer | str | os.PathLike[str] | None


def summarize(
    text: DocumentLike,
    *,
    words: int | None = None,
    sentences: int | None = None,
    chars: int | None = None,
    ratio: float | None = None,
    language: str | None = None,
    explain: bool = False,
    model: ModelLike = None,
) -> Summary:
    """Choose the sentences that best summarize a text.

    Parameters
    ----------
    text : str, Path, list of str, dict or Document
        The text itself, the `Path` of a file, its sentences, or an object as in JSON Lines.
    words, sentences, chars : int, optional
        The budget, which is never exceeded. Give at most one, or `ratio`. The default is a fifth
        of the sentences, and at most 10.
    ratio : float, optional
        The budget as a share of the sentences; at least one is chosen.
    language : str, optional
        A code such as "de" or "pt-BR". By default Japanese is detected, and the rest is English.
    explain : bool, default False
        Give each chosen sentence its `reasons`.
    model : path or Summarizer, optional
        By default, the shipped model for the language. A file is read only once.

    Returns
    -------
    Summary

    Raises
    ------
    InputError
        If the text is blank or too long, or an argument is out of range.

    Examples
    --------
    >>> summarize("The pool is closed today.", words=3).note
    'no sentence fits in 3 words; the shortest has 5'
    """
    return as_summarizer(model).summarize(
        text, words=words, sentences=sentences, chars=chars, ratio=ratio, language=language,
        explain=explain,
    )  # fmt: skip


def merge(
    texts: Iterable[DocumentLike],
    *,
    words: int | None = None,
    sentences: int | None = None,
    chars: int | None = None,
    ratio: float | None = None,
    language: str | None = None,
    explain: bool = False,
    model: ModelLike = None,
) -> Summary:
    """Make one summary of several texts. Their order does not affect what is chosen.

    The parameters are those of `summarize`, and the budget is for the whole.

    Returns
    -------
    Summary
        Each sentence's `source` is its document's id: "text-1" and so on for plain strings.
    """
    return as_summarizer(model).merge(
        texts, words=words, sentences=sentences, chars=chars, ratio=ratio, language=language,
        explain=explain,
    )  # fmt: skip


def load(path: str | os.PathLike[str]) -> Summarizer:
    """Read a model file from `train` or from the workflow. No code in the file is run.

    Returns
    -------
    Summarizer

    Raises
    ------
    InputError
        If the file is missing, damaged, not a model, or from a newer release.
    """
    model = Model.load(Path(path))
    # Whether the arrays are all there and fit together shows only when they are used.
    trial = Summarizer(replace(model, recipe=replace(model.recipe, analyser="builtin")))
    try:
        trial.summarize("This is a trial. It has two sentences.", language=model.recipe.language)
    except (LookupError, ValueError, TypeError, AttributeError) as error:
        raise InputError(f"{path}: damaged, or not a sentpick model ({error})") from error
    return Summarizer(model)


def as_summarizer(model: ModelLike) -> Summarizer:
    if model is None or isinstance(model, Summarizer):
        return model or Summarizer()
    try:
        status = Path(model).stat()
    except OSError as error:
        raise InputError(f"{model}: cannot read the model: {error.strerror}") from error
    return _load_once(os.fspath(model), status.st_ino, status.st_size, status.st_mtime_ns)


@cache
def shipped_model(language: str) -> Model:
    return Model.load(SHIPPED_MODELS[language])


@lru_cache(maxsize=8)
def _load_once(path: str, *version: int) -> Summarizer:
    return load(path)
