"""A first reading of a user's corpus, for the facts that decide which jobs it has."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sentpick.core.folds import Entry
from sentpick.corpora import Source, read_corpus, systems_of


@dataclass(frozen=True)
class Survey:
    """The facts about a corpus that a plan needs. `n_distinct` counts copies of a text once."""

    language: str
    n_distinct: int
    megabytes: float
    label_sets: Sequence[str] = ()
    splits: Sequence[str] = ()
    systems: Sequence[str] = ()
    has_summaries: bool = True
    has_queries: bool = False
    has_parts: bool = False


def read_survey(source: Source, language: str | None) -> Survey:
    from sentpick.text.parsing import corpus_language

    logging.disable(logging.WARNING)  # the job that reads the corpus gives its warnings
    try:
        documents = read_corpus(source)
    finally:
        logging.disable(logging.NOTSET)
    if language:
        documents = [replace(document, language=language) for document in documents]
    return Survey(
        language=corpus_language(documents, str(source.path)),
        n_distinct=len({Entry.of(document).digest for document in documents}),
        megabytes=sum(len(d.text.encode(errors="replace")) for d in documents) / 1e6,
        label_sets=sorted({name for d in documents for name in d.labels if d.labels[name]}),
        splits=sorted({document.split for document in documents if document.split}),
        systems=list(systems_of(source)),
        has_summaries=any(document.summaries for document in documents),
        has_queries=any(document.query for document in documents),
        has_parts=any(document.parts for document in documents),
    )
