"""A corpus for `train` and `evaluate`, and the task that it sets."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, TypeAlias

from sentpick.api.documents import DocumentLike, as_document, language_code
from sentpick.api.length import Length
from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.examples import Example, Task
from sentpick.core.folds import Entry
from sentpick.core.parsed import Parsed
from sentpick.corpora import Source, guess_layout, read_corpus
from sentpick.corpora.checks import check_documents, warn_about_gaps
from sentpick.features import extract_tables
from sentpick.methods import CLASSIFIERS, REGRESSORS
from sentpick.models.model import Recipe
from sentpick.text.parsing import Analysis, parse

CorpusLike: TypeAlias = str | os.PathLike[str] | Source | Iterable[DocumentLike]
#: Wraps a series of steps, given what they do, in the manner of `tqdm`.
Progress: TypeAlias = Callable[[Sequence, str], Iterable]

BUNDLED_CORPUS = "aclsum"
DEFAULT_RATE = 30


def no_progress(steps: Sequence, description: str) -> Iterable:
    return steps


def source_of(
    path: str | os.PathLike[str],
    layout: str | None = None,
    encoding: str | None = None,
    summaries: Path | None = None,
) -> Source:
    if path == BUNDLED_CORPUS and not Path(path).exists():
        return Source(BUNDLED_CORPUS)
    return Source(layout or guess_layout(Path(path)), Path(path), encoding, summaries)


class Prepared(NamedTuple):
    entry: Entry
    parsed: Parsed
    example: Example


@dataclass(frozen=True)
class Corpus:
    name: str
    documents: Sequence[Document]

    @classmethod
    def of(cls, given: CorpusLike, language: str | None) -> "Corpus":
        code = language and language_code(language)
        if isinstance(given, str | os.PathLike):
            given = source_of(given)
        if isinstance(given, Source):
            name = given.path.resolve().name if given.path else given.layout
            documents = read_corpus(given)
        else:
            name, documents = "documents", _checked(given)
        return cls(name, [replace(d, language=code or d.language) for d in documents])

    @property
    def has_summaries(self) -> bool:
        return any(document.summaries for document in self.documents)

    @property
    def label_sets(self) -> list[str]:
        """The set that most documents have comes first; of equals, the one that marks least."""
        sizes = [(n, len(marks)) for d in self.documents for n, marks in d.labels.items() if marks]
        counts = Counter(name for name, _ in sizes)
        return sorted(counts, key=lambda n: (-counts[n], sum(s for o, s in sizes if o == n), n))

    def supports(self, task: Task) -> bool:
        return self.has_summaries if task.derived else task.labels in (None, *self.label_sets)

    def requested_task(
        self, labels: str | None, rate: int | None, words: int | None
    ) -> Task | None:
        """The task that the user named, if any."""
        if sum(option is not None for option in (labels, rate, words)) > 1:
            raise InputError("give only one of labels, rate and words")
        if words is not None:
            return Task(words=int(Length.of(words=words).amount))
        if labels is None and rate is None:
            return None
        name = str(rate if labels is None else labels)
        if name in self.label_sets:
            return Task(name)
        if labels is not None or not self.has_summaries:
            known = ", ".join(map(repr, self.label_sets)) or "none"
            raise InputError(f"{self.name}: has no label set {name!r}; it has {known}")
        if not isinstance(rate, int) or not 1 <= rate <= 99:
            raise InputError(f"rate should be a whole percentage from 1 to 99, not {rate!r}")
        return Task(name, derived=True)

    def natural_task(self, method: str) -> Task:
        """A classifier needs labels and a regressor references; the rest prefer summaries."""
        if method in REGRESSORS or (self.has_summaries and method not in CLASSIFIERS):
            return Task()
        if self.label_sets:
            return Task(self.label_sets[0])
        return Task(str(DEFAULT_RATE), derived=True)

    def with_reference(self, labels: str) -> "Corpus":
        """The documents that have a label set, with its extract as their only reference."""
        marked = (document for document in self.documents if document.labels.get(labels))
        return Corpus(
            self.name, [replace(d, summaries=(), labels={labels: d.labels[labels]}) for d in marked]
        )

    def prepare(
        self, recipe: Recipe, tables: Iterable[str], tagged: bool, progress: Progress
    ) -> list[Prepared]:
        """Analyse the documents that have a target for the recipe's task, as the workflow does."""
        analysis = Analysis(recipe.analyser, recipe.stanza_models)
        names, prepared = dict.fromkeys(["outline", "gold", *tables]), []
        for document in progress(self.documents, "analysing"):
            parsed = parse(document, analysis, tagged)
            if not parsed.references or not all(parsed.references):
                raise InputError(
                    f"{self.name}: document {document.id!r}: has a blank summary, or nothing marked"
                )
            if example := recipe.task.example(extract_tables(parsed, names)):
                prepared.append(Prepared(Entry.of(document), parsed, example))
        return prepared


def _checked(given: Iterable[DocumentLike]) -> list[Document]:
    if isinstance(given, Mapping) or not isinstance(given, Iterable):
        raise InputError("documents should be a path, or a list of dicts or Documents")
    names = ((f"document-{number}", one) for number, one in enumerate(given, 1))
    documents = check_documents(
        (name, as_document(one, name, with_gold=True)) for name, one in names
    )
    if not documents:
        raise InputError("documents: the list is empty")
    warn_about_gaps("documents", documents)
    return documents
