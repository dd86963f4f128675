"""The public calls that apply a model."""

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from sentpick.api.batches import batches
from sentpick.api.documents import DocumentLike, as_document, documents_in
from sentpick.api.model_files import save_model
from sentpick.api.options import Keywords, Options
from sentpick.api.pipeline import Placed, check_answers, merged_document, summarize_batch
from sentpick.api.result import Summary
from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.models.model import Model

if TYPE_CHECKING:
    from sentpick.api.score_table import Assessment


class Summarizer:
    """A model ready for use, from `train` or `load`; with none, the shipped ones.

    Attributes
    ----------
    held_out : Assessment or None
        After `train`, the scores on documents that were kept out of training.
    """

    def __init__(self, model: Model | None = None, held_out: "Assessment | None" = None) -> None:
        self.model, self.held_out = model, held_out

    def summarize(self, text: DocumentLike, **options: Unpack[Keywords]) -> Summary:
        """As `sentpick.summarize`, with this model."""
        checked = self.options(options)
        return self._summarize_one(as_document(text), checked)

    def summarize_many(
        self,
        texts: Iterable[DocumentLike],
        *,
        columns: Mapping[str, str] | None = None,
        batch_size: int | None = None,
        **options: Unpack[Keywords],
    ) -> Iterator[Summary | InputError]:
        """As `sentpick.summarize_many`, with this model."""
        checked = self.options(options)
        if batch_size is not None and not (isinstance(batch_size, Integral) and batch_size > 0):
            raise InputError(f"batch_size should be a whole number from 1 up, not {batch_size!r}")
        items = (
            Placed(found, found.id) if isinstance(found, Document) else found
            for found in documents_in(texts, "summarize_many", columns)
        )
        return (
            result
            for batch in batches(items, _size, batch_size)
            for result in self._summarize(batch, checked)
        )

    def merge(
        self,
        texts: Iterable[DocumentLike],
        *,
        columns: Mapping[str, str] | None = None,
        **options: Unpack[Keywords],
    ) -> Summary:
        """As `sentpick.merge`, with this model."""
        checked, documents = self.options(options), []
        for found in documents_in(texts, "merge", columns):
            if isinstance(found, InputError):
                raise found
            documents.append(found)
        if not documents:
            raise InputError("merge needs a list of one or more documents")
        return self._summarize_one(merged_document(documents, checked.query), checked)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the model to one file. Only a model is replaced, and only by a whole one."""
        if self.model is None:
            raise InputError(f"{path}: nothing to save; train or load a model first")
        save_model(self.model, Path(path))

    def options(self, given: Keywords) -> Options:
        """Check options, and that this model can follow them."""
        options = Options.of(given)
        if options.query and self.model:
            check_answers(self.model)
        return options

    def _summarize_one(self, document: Document, options: Options) -> Summary:
        (result,) = self._summarize([Placed(document, document.id)], options)
        if isinstance(result, InputError):
            raise result
        return result

    def _summarize(
        self, items: list[Placed | InputError], options: Options
    ) -> list[Summary | InputError]:
        results = summarize_batch(items, options, self.model)
        for result in results:
            if isinstance(result, Summary) and result.warning:
                warnings.warn(result.warning, stacklevel=1)
        return results

    def __repr__(self) -> str:
        if self.model is None:
            return "<Summarizer: the shipped models>"
        recipe = self.model.recipe
        return f"<Summarizer: {recipe.method}, {recipe.language}, trained on {self.model.corpus}>"


ModelLike = Summarizer | str | os.PathLike[str] | None


def summarize(
    text: DocumentLike, *, model: ModelLike = None, **options: Unpack[Keywords]
) -> Summary:
    """Choose the sentences that best summarize a text.

    Parameters
    ----------
    text : str, Path, bytes, file object, list of str, dict or Document
        The text itself; a file, by its `Path`, its contents or opened; a text's sentences; or an
        object as in JSON Lines.
    words, sentences, chars, tokens : int, optional
        The budget, which is never exceeded. Give at most one, or `ratio`. The default is a fifth
        of the sentences, and at most 10.
    ratio : float, optional
        The budget as a share of the sentences; at least one is chosen.
    tokenizer : path, str or callable, optional
        What counts `tokens`: a tokenizer.json, a name on the Hugging Face hub, or a function from
        a string to its tokens or to their number.
    query : str, optional
        A question or a topic. The summary keeps what bears on it.
    by_section : bool, default False
        Summarize each section, with the whole budget for each.
    language : str, optional
        A code such as "de" or "pt-BR". By default it is detected.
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
    return as_summarizer(model).summarize(text, **options)


def summarize_many(
    texts: Iterable[DocumentLike],
    *,
    model: ModelLike = None,
    columns: Mapping[str, str] | None = None,
    batch_size: int | None = None,
    **options: Unpack[Keywords],
) -> Iterator[Summary | InputError]:
    """Summarize each of any number of texts, lazily and in order, faster than one at a time.

    Parameters
    ----------
    texts : iterable, or DataFrame
        Whatever `summarize` takes, or rows with the fields of JSON Lines.
    columns : dict, optional
        Your own name for a field of the rows, as in `{"text": "source"}`.
    batch_size : int, optional
        The most texts to read ahead, 64 by default. It changes no result.
    model, **options
        As for `summarize`.

    Yields
    ------
    Summary or InputError
        One for each text. The error of a bad one takes its place, and is not raised.

    Examples
    --------
    >>> list(summarize_many(["It rains.", " "]))
    [Summary(id='text-1', summary='It rains.'), InputError('text-2: has no text')]
    """
    return as_summarizer(model).summarize_many(
        texts, columns=columns, batch_size=batch_size, **options
    )


def merge(
    texts: Iterable[DocumentLike],
    *,
    model: ModelLike = None,
    columns: Mapping[str, str] | None = None,
    **options: Unpack[Keywords],
) -> Summary:
    """Make one summary of several texts. Their order does not affect it.

    The parameters are those of `summarize_many`, and the budget is for the whole.

    Returns
    -------
    Summary
        Each sentence's `source` is its document's id: "text-1" and so on for plain strings.
    """
    return as_summarizer(model).merge(texts, columns=columns, **options)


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
    query = None if model.ranker.summarizes else "trial"
    try:
        trial.summarize("This is a trial. So is this.", language=model.recipe.language, query=query)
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


@lru_cache(maxsize=8)
def _load_once(path: str, *version: int) -> Summarizer:
    return load(path)


def _size(item: Placed | InputError) -> int:
    return len(item.document.text) if isinstance(item, Placed) else 0
