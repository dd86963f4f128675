"""A corpus for `train` and `evaluate`, and the task that it sets."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from numbers import Integral
from pathlib import Path
from typing import Any, TypeAlias

from sentpick.api.documents import DocumentLike, as_document, records_in
from sentpick.api.languages import in_language
from sentpick.api.length import Length
from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.examples import Task
from sentpick.core.folds import tested_split
from sentpick.corpora import Source, guess_layout, read_corpus
from sentpick.corpora.checks import warn_about_gaps
from sentpick.corpora.user_tables.assembly import assemble
from sentpick.corpora.user_tables.fields import check_columns
from sentpick.corpora.user_tables.records import Record
from sentpick.methods import CLASSIFIERS, REGRESSORS

#: A path, a DataFrame, or the documents themselves.
CorpusLike: TypeAlias = str | os.PathLike[str] | Source | Iterable[DocumentLike]
#: Wraps a series of steps, given what they do, in the manner of `tqdm`.
LoopWrapper: TypeAlias = Callable[[Sequence, str], Iterable]

BUNDLED_CORPUS = "aclsum"
DEFAULT_RATE = 30


def no_progress(steps: Sequence, description: str) -> Iterable:
    return steps


def source_of(path: str | os.PathLike[str], layout: str | None = None, **fields: Any) -> Source:
    if path == BUNDLED_CORPUS and not Path(path).exists():
        return Source(BUNDLED_CORPUS)
    return Source(layout or guess_layout(Path(path)), Path(path), **fields)


@contextmanager
def needing_memory(work: str) -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise InputError(f"{work} ran out of memory; use fewer or shorter documents") from None


@dataclass(frozen=True)
class ReferenceCorpus:
    """Documents that have references, under the name that messages give them."""

    name: str
    documents: Sequence[Document]

    @classmethod
    def of(cls, given: CorpusLike, columns: Mapping[str, str] | None) -> "ReferenceCorpus":
        columns = check_columns(columns or {})
        if isinstance(given, str | os.PathLike):
            given = source_of(given, columns=columns)
        if isinstance(given, Source):
            name = given.path.resolve().name if given.path else given.layout
            documents = read_corpus(given)
        else:
            name, documents = "documents", _assembled(given, columns)
        for document in documents:
            marks_nothing = not document.summaries and not any(document.labels.values())
            if marks_nothing or not all(map(str.strip, document.summaries)):
                raise InputError(
                    f"{name}: document {document.id!r}: has a blank summary, or nothing marked"
                )
        return cls(name, documents)

    @property
    def has_summaries(self) -> bool:
        return any(document.summaries for document in self.documents)

    @property
    def has_queries(self) -> bool:
        return any(document.query for document in self.documents)

    @property
    def label_sets(self) -> list[str]:
        """The set that most documents have comes first; of equals, the one that marks least."""
        sizes = [(n, len(marks)) for d in self.documents for n, marks in d.labels.items() if marks]
        counts = Counter(name for name, _ in sizes)
        return sorted(counts, key=lambda n: (-counts[n], sum(s for o, s in sizes if o == n), n))

    def supports(self, task: Task) -> bool:
        return self.has_summaries if task.derived else task.labels in (None, *self.label_sets)

    def requested_task(
        self, labels: str | None, rate: int | None, words: int | None, sentences: int | None
    ) -> Task | None:
        """The task that the user named, if any."""
        if sum(option is not None for option in (labels, rate, words, sentences)) > 1:
            raise InputError("give only one of labels, rate, words and sentences")
        if (length := Length.of(words=words, sentences=sentences)).kind:
            return Task(words=int(length.amount) if words else None)
        if labels is None and rate is None:
            return None
        name = str(rate if labels is None else labels)
        if name in self.label_sets:
            return Task(name)
        if labels is not None or not self.has_summaries:
            known = ", ".join(map(repr, self.label_sets)) or "none"
            raise InputError(f"{self.name}: has no label set {name!r}; it has {known}")
        if not isinstance(rate, Integral) or not 1 <= rate <= 99:
            raise InputError(f"rate should be a whole percentage from 1 to 99, not {rate!r}")
        return Task(name, derived=True)

    def natural_task(self, method: str) -> Task:
        """A classifier needs labels and a regressor references; the rest prefer summaries."""
        if method in REGRESSORS or (self.has_summaries and method not in CLASSIFIERS):
            return Task()
        if self.label_sets:
            return Task(self.label_sets[0])
        return Task(str(DEFAULT_RATE), derived=True)

    def split_to_score(self, requested: str | None) -> str | None:
        """The requested split, or else test, or else validation; None if nothing is held out."""
        splits = {document.split for document in self.documents} - {""}
        if requested and requested not in splits:
            known = ", ".join(sorted(splits)) or "none"
            raise InputError(f"{self.name}: has no split {requested!r}; it has {known}")
        return requested or tested_split(splits)

    def in_language(self, language: str) -> "ReferenceCorpus":
        return ReferenceCorpus(
            self.name, [in_language(document, language) for document in self.documents]
        )

    def for_task(self, task: Task) -> "ReferenceCorpus":
        """The documents that have a target for a task."""
        if task.labels is None or task.derived:
            return self
        return ReferenceCorpus(self.name, [d for d in self.documents if d.labels.get(task.labels)])

    def with_reference(self, labels: str) -> "ReferenceCorpus":
        """The documents that have a label set, with its extract as their only reference."""
        marked = self.for_task(Task(labels)).documents
        return ReferenceCorpus(
            self.name, [replace(d, summaries=(), labels={labels: d.labels[labels]}) for d in marked]
        )


def _assembled(given: Iterable[DocumentLike], columns: Mapping[str, str]) -> list[Document]:
    if isinstance(given, Mapping | bytes) or not isinstance(given, Iterable):
        raise InputError("documents should be a path, a DataFrame, or a list of dicts or Documents")
    documents = assemble(
        (
            one if isinstance(one, Record) else (name, as_document(one, name, with_gold=True))
            for name, one in records_in(given, "document")
        ),
        columns,
    )
    if not documents:
        raise InputError("documents: the list is empty")
    warn_about_gaps("documents", documents)
    return documents
