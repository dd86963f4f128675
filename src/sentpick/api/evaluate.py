"""The public call that scores a model."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from sentpick.api.comparison import Comparison, lead_model
from sentpick.api.corpus import (
    CorpusLike,
    LoopWrapper,
    ReferenceCorpus,
    needing_memory,
    no_progress,
)
from sentpick.api.languages import corpus_assignment
from sentpick.api.model_files import shipped_model
from sentpick.api.pipeline import check_answers
from sentpick.api.score_table import LEAD, MODEL, SHIPPED, Assessment
from sentpick.api.summarize import ModelLike, as_summarizer
from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.examples import Task
from sentpick.core.folds import Entry
from sentpick.corpora.systems import matched, read_system, system_of
from sentpick.corpora.user_tables.frames import frame_records, is_frame
from sentpick.corpora.user_tables.records import Record
from sentpick.evaluation.scoring import Scorer, unseen

#: Files of summaries; or by each system's name a file, a DataFrame, or a dict from id to summary.
Systems: TypeAlias = Mapping[str, Any] | Iterable[str | os.PathLike[str]]


@needing_memory("scoring")
def evaluate(
    documents: CorpusLike,
    *,
    model: ModelLike = None,
    systems: Systems = (),
    columns: Mapping[str, str] | None = None,
    split: str | None = None,
    labels: str | None = None,
    rate: int | None = None,
    words: int | None = None,
    sentences: int | None = None,
    language: str | None = None,
    progress: LoopWrapper = no_progress,
) -> Assessment:
    """Score a model, Lead and any other systems on a corpus, with the workflow's scorer.

    Documents that the model was trained on are left out, unless that is all of them. The notes
    say so in either case.

    Parameters
    ----------
    documents, columns, split, labels, rate, words, sentences, language, progress
        As for `train`. The default task is the model's own, if the corpus allows it.
    model : path or Summarizer, optional
        By default, the shipped model for the corpus's language.
    systems : dict or list of paths, optional
        Other systems' summaries: by name, a file or DataFrame with the columns id and summary,
        or a dict from id to summary. Only the documents that all of them summarize are scored.

    Returns
    -------
    Assessment
    """
    given, corpus = as_summarizer(model).model, ReferenceCorpus.of(documents, columns)
    written = _read_systems(systems, columns or {})
    language, warning = corpus_assignment(corpus.documents, language, given, corpus.name)
    tested = given or shipped_model(language)
    if corpus.has_queries:
        check_answers(tested, corpus.name)
    keeps_task = given and corpus.supports(given.recipe.task)
    default = tested.recipe.task if keeps_task else corpus.natural_task(tested.recipe.method)
    if written and default.labels is not None:
        default = Task()
    task = corpus.requested_task(labels, rate, words, sentences) or default
    if written and task.labels is not None:
        raise InputError("other systems' summaries are scored by ROUGE, so give no labels or rate")

    notes = [f"Warning: {warning}."] if warning else []
    ids = {document.id for document in corpus.documents}
    corpus = corpus.for_task(task).in_language(language)
    split = corpus.split_to_score(split)
    scored = [document for document in corpus.documents if split in (None, document.split)]
    if split:
        notes.append(f"Only the {split} split is scored.")
    new = [scored[index] for index in unseen(list(map(Entry.of, scored)), tested.digests)]
    if not new:
        notes.append("The model was trained on all of these documents, so its scores are inflated.")
    elif n_seen := len(scored) - len(new):
        notes.append(
            f"The model was trained on {n_seen} of {len(scored)} documents; those are left out."
        )
    scored = new or scored
    shared = _summarized_by_all(scored, written, ids)
    if n_missing := len(scored) - len(shared):
        notes.append(
            f"{n_missing} of {len(scored)} documents lack a system's summary; those are left out."
        )

    comparison = Comparison(Scorer(task, language), sentences)
    comparison.add(progress(shared, "scoring"), {MODEL: tested, LEAD: lead_model()}, written)
    return Assessment.of(comparison, corpus.name, split, notes)


def _read_systems(systems: Systems, columns: Mapping[str, str]) -> dict[str, Mapping[str, str]]:
    if isinstance(systems, str | os.PathLike):
        systems = [systems]
    elif hasattr(systems, "ndim"):  # a lone DataFrame or Series
        systems = {"system": systems}
    if not isinstance(systems, Mapping):
        paths = [os.fspath(path) for path in systems]
        stems = [Path(path.removesuffix(".gz")).stem for path in paths]
        is_taken = [MODEL, LEAD, SHIPPED, *stems].count
        systems = {p if is_taken(s) > 1 else s: p for p, s in zip(paths, stems, strict=True)}
    if taken := systems.keys() & {MODEL, LEAD, SHIPPED}:
        raise InputError(f"the name {min(taken)!r} is taken; give that system another")
    return {name: _read_system(name, given, columns) for name, given in systems.items()}


def _read_system(name: str, given: Any, columns: Mapping[str, str]) -> Mapping[str, str]:
    if isinstance(given, str | os.PathLike):
        return read_system(Path(given), columns=columns)
    if is_frame(given):
        return system_of(frame_records(given, name), columns)
    if not hasattr(given, "items"):  # which a dict and a Series have
        raise InputError(f"{name}: should be a path, a DataFrame or a dict from id to summary")
    rows = ({"id": str(id), "summary": summary} for id, summary in given.items())
    return system_of((Record.of(row, name, f"id {row['id']}") for row in rows), {})


def _summarized_by_all(
    documents: Sequence[Document], written: Mapping[str, Mapping[str, str]], corpus_ids: set[str]
) -> Sequence[Document]:
    """It is no mistake for a system to summarize documents of the corpus that are not scored."""
    ids = [document.id for document in documents]
    unscored = corpus_ids.difference(ids)
    for name, summaries in written.items():
        own = matched(name, {id: text for id, text in summaries.items() if id not in unscored}, ids)
        documents = [document for document in documents if document.id in own]
    if not documents:
        raise InputError("no document has a summary from each of the systems")
    return documents
