"""The public API for training a model."""

from collections.abc import Callable, Sequence

from sentpick.api.assessment import LEAD, MODEL, SHIPPED, Assessment, Row, score
from sentpick.api.corpus import Corpus, CorpusLike, Prepared, Progress, no_progress
from sentpick.api.summarizer import SHIPPED_MODELS, Summarizer, shipped_model
from sentpick.core.errors import InputError
from sentpick.core.examples import Task
from sentpick.core.folds import assign_folds
from sentpick.methods import (
    CLASSIFIER_FEATURES,
    CLASSIFIERS,
    DEFAULT_FEATURE_SET,
    DEFAULT_METHOD,
    FEATURE_SETS,
    METHODS,
    REGRESSORS,
)
from sentpick.models.model import Model, Recipe
from sentpick.text.parsing import corpus_language

N_FOLDS = 5
#: Folds are held out in turn until this many documents are scored, or all of them.
ENOUGH_HELD_OUT = 30


def train(
    documents: CorpusLike,
    *,
    method: str = DEFAULT_METHOD,
    features: str | None = None,
    labels: str | None = None,
    rate: int | None = None,
    words: int | None = None,
    language: str | None = None,
    from_scratch: bool = False,
    seed: int = 0,
    progress: Progress = no_progress,
) -> Summarizer:
    """Train a model on documents that have summaries, labels or both.

    Parameters
    ----------
    documents : path, or iterable of dict or Document
        A corpus in any layout that the workflow reads, or objects as in JSON Lines.
    method : str, default "coverage"
        Or lead, svm, c45, c50, lm, lm_aic, cart, cubist, ga or muse.
    features : str, optional
        For the last six methods: muse, pos, pos_extended or, by default, muse_pos.
    labels : str, optional
        Learn to find the sentences of this label set.
    rate : int, optional
        Learn to find this percentage of the sentences, those nearest to the summaries.
    words : int, optional
        Learn to make summaries of this length, instead of the references' own.
    language : str, optional
        The language of every document. By default Japanese is detected, and the rest is English.
    from_scratch : bool, default False
        Do not start `coverage` from the shipped model.
    seed : int, default 0
    progress : callable, optional
        Wraps each long loop; `tqdm.tqdm` fits.

    Returns
    -------
    Summarizer
        Trained on all the documents. Its `held_out` scores come from models that were trained
        without the scored ones, and are None if there is only one document.
    """
    columns = _features(method, features)
    if not isinstance(seed, int) or not 0 <= seed < 2**31:
        raise InputError(f"seed should be a whole number from 0 to {2**31 - 1}, not {seed!r}")
    corpus = Corpus.of(documents, language)
    language = corpus_language(corpus.documents, corpus.name)
    task = corpus.requested_task(labels, rate, words) or corpus.natural_task(method)
    if method in CLASSIFIERS and task.labels is None:
        raise InputError(f"{method} learns from marked sentences, so it takes no number of words")
    if method in REGRESSORS and task.labels is not None:
        if task.derived:
            raise InputError(f"{method} learns from the summaries themselves, so it takes no rate")
        corpus, task = corpus.with_reference(task.labels), Task()
    recipe = Recipe(method, columns, {}, task, seed, language)

    shipped = shipped_model(language) if language in SHIPPED_MODELS else None
    ranker = recipe.ranker()
    rankers = [ranker, shipped.ranker] if shipped else [ranker]
    tables = [*ranker.training_tables, *(table for one in rankers for table in one.tables)]
    prepared = corpus.prepare(recipe, tables, any(one.tagged for one in rankers), progress)

    start, notes = None, []
    n_seen = (
        sum(document.entry.digest in shipped.digests for document in prepared) if shipped else 0
    )
    if n_seen:
        notes.append(
            f"The shipped model was trained on {n_seen} of the corpus's {len(prepared)} documents, "
            "so its scores are inflated and training did not start from it."
        )
    elif shipped and shipped.recipe.method == method and not from_scratch:
        start = shipped
        notes.append("Training started from the shipped model.")

    def fit(part: Sequence[Prepared]) -> Model:
        entries, examples = [one.entry for one in part], [one.example for one in part]
        return Model.fit(recipe, corpus.name, entries, examples, start)

    assessment = None
    if held_out := _held_out_scores(prepared, fit, recipe, progress):
        tested = [prepared[index] for index in sorted(held_out)]
        rows = {MODEL: [held_out[index] for index in sorted(held_out)]}
        for system, other in {
            LEAD: Recipe(LEAD).ranker(),
            SHIPPED: shipped and shipped.ranker,
        }.items():
            if other:
                rows[system] = [score(other, document, task) for document in tested]
        notes.append(
            "Each document was scored by a model trained without it; "
            f"the final model is trained on all {len(prepared)}."
        )
        assessment = Assessment.of(rows, corpus.name, task, language, notes)
    (model,) = map(fit, progress([prepared], "training"))
    return Summarizer(model, assessment)


def _features(method: str, name: str | None) -> Sequence[str]:
    if method not in METHODS:
        raise InputError(f"unknown method {method!r}; choose from {', '.join(METHODS)}")
    if method not in REGRESSORS:
        if name:
            raise InputError(f"{method} has its own features; a set is for {', '.join(REGRESSORS)}")
        return CLASSIFIER_FEATURES if method in CLASSIFIERS else ()
    if name and name not in FEATURE_SETS:
        raise InputError(f"unknown feature set {name!r}; choose from {', '.join(FEATURE_SETS)}")
    return FEATURE_SETS[name or DEFAULT_FEATURE_SET]


def _held_out_scores(
    prepared: Sequence[Prepared],
    fit: Callable[[Sequence[Prepared]], Model],
    recipe: Recipe,
    progress: Progress,
) -> dict[int, Row]:
    """Scores by the document's index. Copies share a fold, so none is on both sides."""
    entries = [document.entry for document in prepared]
    n_folds = min(N_FOLDS, len({entry.digest for entry in entries}))
    if n_folds < 2:
        return {}
    folds = assign_folds(entries, n_folds, recipe.seed, "")
    needed = [k for k in range(n_folds) if sum(fold < k for fold in folds) < ENOUGH_HELD_OUT]
    rows = {}
    for held_out in progress(needed, "validating"):
        model = fit([one for one, fold in zip(prepared, folds, strict=True) if fold != held_out])
        for index, fold in enumerate(folds):
            if fold == held_out:
                rows[index] = score(model.ranker, prepared[index], recipe.task)
    return rows
