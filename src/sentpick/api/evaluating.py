"""The public API for scoring a model."""

from dataclasses import replace

from sentpick.api.assessment import LEAD, MODEL, Assessment, score
from sentpick.api.corpus import Corpus, CorpusLike, Progress, no_progress
from sentpick.api.summarizer import ModelLike, as_summarizer
from sentpick.models.model import Recipe
from sentpick.text.parsing import corpus_language


def evaluate(
    documents: CorpusLike,
    *,
    model: ModelLike = None,
    labels: str | None = None,
    rate: int | None = None,
    words: int | None = None,
    language: str | None = None,
    progress: Progress = no_progress,
) -> Assessment:
    """Score a model and Lead on a corpus, with the workflow's budgets and scorer.

    Documents that the model was trained on are left out, unless that is all of them. The notes
    say so in either case.

    Parameters
    ----------
    documents, labels, rate, words, language, progress
        As for `train`. The default task is the model's own, if the corpus allows it.
    model : path or Summarizer, optional
        By default, the shipped model for the corpus's language.

    Returns
    -------
    Assessment
    """
    summarizer, corpus = as_summarizer(model), Corpus.of(documents, language)
    if not language:
        named = [
            replace(d, language=summarizer.language_for(d, f"{corpus.name}: document {d.id!r}"))
            for d in corpus.documents
        ]
        corpus = Corpus(corpus.name, named)
    language = corpus_language(corpus.documents, corpus.name)
    tested = summarizer.model_for(language)
    recipe, ranker = tested.recipe, tested.ranker
    keeps_task = summarizer.model and corpus.supports(recipe.task)
    default = recipe.task if keeps_task else corpus.natural_task(recipe.method)
    task = corpus.requested_task(labels, rate, words) or default

    prepared = corpus.prepare(replace(recipe, task=task), ranker.tables, ranker.tagged, progress)
    unseen = [document for document in prepared if document.entry.digest not in tested.digests]
    notes = []
    if not unseen:
        notes.append("The model was trained on all of these documents, so its scores are inflated.")
    elif n_seen := len(prepared) - len(unseen):
        notes.append(
            f"The model was trained on {n_seen} of {len(prepared)} documents; those are left out."
        )
    rows = {
        system: [score(own, document, task) for document in progress(unseen or prepared, "scoring")]
        for system, own in {MODEL: ranker, LEAD: Recipe(LEAD).ranker()}.items()
    }
    return Assessment.of(rows, corpus.name, task, language, notes)
