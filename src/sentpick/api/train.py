"""The public call that trains a model."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from numbers import Integral

from sentpick.api.candidates import RankerNeeds, prose_of, with_sentences
from sentpick.api.comparison import Comparison, analysed_example, lead_model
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
from sentpick.api.summarize import Summarizer
from sentpick.core.document import Document
from sentpick.core.errors import InputError
from sentpick.core.examples import Example, Task
from sentpick.core.folds import Entry, Partition, assign_folds, partitions, training_part
from sentpick.evaluation.scoring import Scorer, unseen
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

N_FOLDS = 5
#: Folds are held out in turn until this many documents are scored, or all of them.
ENOUGH_HELD_OUT = 30


@needing_memory("training")
def train(
    documents: CorpusLike,
    *,
    method: str = DEFAULT_METHOD,
    features: str | None = None,
    columns: Mapping[str, str] | None = None,
    split: str | None = None,
    labels: str | None = None,
    rate: int | None = None,
    words: int | None = None,
    sentences: int | None = None,
    language: str | None = None,
    from_scratch: bool = False,
    seed: int = 0,
    progress: LoopWrapper = no_progress,
) -> Summarizer:
    """Train a model on documents that have summaries, labels or both.

    Parameters
    ----------
    documents : path, DataFrame, or iterable of dict or Document
        A corpus in any layout that the workflow reads, or rows with the fields of JSON Lines.
    method : str, default "coverage"
        Or lead, svm, c45, c50, lm, lm_aic, cart, cubist, ga or muse.
    features : str, optional
        For the last six methods: muse, pos, pos_extended or, by default, muse_pos.
    columns : dict, optional
        Your own name for a field, as in `{"text": "source"}`.
    split : str, optional
        The split to score, if the corpus has splits. By default test, or else validation.
    labels : str, optional
        Learn to find the sentences of this label set.
    rate : int, optional
        Learn to find this percentage of the sentences, those nearest to the summaries.
    words : int, optional
        Learn to make summaries of this length, instead of the references' own.
    sentences : int, optional
        Score summaries of this many sentences.
    language : str, optional
        The language of every document. By default it is detected.
    from_scratch : bool, default False
        Do not start `coverage` from the shipped model.
    seed : int, default 0
    progress : callable, optional
        Wraps each long loop; `tqdm.tqdm` fits.

    Returns
    -------
    Summarizer
        Trained on the train split, or without splits on all the documents. Its `held_out` scores
        come from models that did not see the scored ones, and are None for a single document.
    """
    feature_set = _features(method, features)
    if not isinstance(seed, Integral) or not 0 <= seed < 2**31:
        raise InputError(f"seed should be a whole number from 0 to {2**31 - 1}, not {seed!r}")
    seed = int(seed)
    if split == "train":
        raise InputError("a model cannot be scored on what it learns from; name another split")
    corpus = ReferenceCorpus.of(documents, columns)
    language, _ = corpus_assignment(corpus.documents, language, None, corpus.name)
    task = corpus.requested_task(labels, rate, words, sentences) or corpus.natural_task(method)
    corpus, task = _suited_to(method, corpus.in_language(language), task)
    recipe = Recipe(method, feature_set, {}, task, seed, language)
    untrained = Model(recipe, recipe.ranker(), corpus.name, frozenset())
    if corpus.has_queries and method != DEFAULT_METHOD:  # which learns to answer them
        check_answers(untrained, corpus.name)

    entries, split = list(map(Entry.of, corpus.documents)), corpus.split_to_score(split)
    final, held_out = _divide(entries, split, seed, corpus.name)
    shipped = shipped_model(language)
    start, notes = _starting_point(shipped, entries, method, from_scratch)
    tested = {index: corpus.documents[index] for part in held_out for index in part.tested}
    # Each text is let go once it is analysed, so that a large corpus is never held twice.
    name, waiting = corpus.name, {index: corpus.documents[index] for index in final}
    del corpus
    examples = {i: _examples(waiting.pop(i), untrained) for i in progress(final, "analysing")}

    def fit(indexes: Sequence[int]) -> Model:
        own = [example for index in indexes for example in examples[index]]
        if not start and all(example.query for example in own):  # it must still summarize
            own += [replace(e, tables={**e.tables, "query": {}}) for e in own]
        return Model.fit(recipe, name, [entries[index] for index in indexes], own, start)

    (model,) = map(fit, progress([final], "training"))
    if not held_out:
        return Summarizer(model)
    comparison = Comparison(Scorer(task, language), sentences)
    for part in progress(held_out, "validating"):
        models = {MODEL: model if split else fit(part.training)}
        models |= {LEAD: lead_model(), SHIPPED: shipped}
        comparison.add(map(tested.__getitem__, part.tested), models)
    notes.append(
        f"The model is trained on {len(final):,} documents of the train split, "
        f"and scored on the {split} split."
        if split
        else "Each document was scored by a model trained without it; "
        f"the final model is trained on all {len(final):,}."
    )
    return Summarizer(model, Assessment.of(comparison, name, split, notes))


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


def _suited_to(method: str, corpus: ReferenceCorpus, task: Task) -> tuple[ReferenceCorpus, Task]:
    """A regressor takes the marked sentences as a summary."""
    if method in CLASSIFIERS and task.labels is None:
        raise InputError(
            f"{method} learns from marked sentences, so it takes no number of words or sentences"
        )
    if method not in REGRESSORS or task.labels is None:
        return corpus.for_task(task), task
    if task.derived:
        raise InputError(f"{method} learns from the summaries themselves, so it takes no rate")
    return corpus.with_reference(task.labels), Task()


def _divide(
    entries: Sequence[Entry], split: str | None, seed: int, corpus: str
) -> tuple[list[int], list[Partition]]:
    """What the final model learns from, and what to score. No copy of a text is on both sides."""
    if split:
        if not any(entry.split == "train" for entry in entries):
            raise InputError(
                f"{corpus}: no document has the split 'train'; "
                "to train on them all, ignore the splits with --column split="
            )
        tested = [index for index, entry in enumerate(entries) if entry.split == split]
        digests = {entries[index].digest for index in tested}
        final = [i for i in training_part(entries, corpus) if entries[i].digest not in digests]
        return final, [Partition(final, tested)]
    held_out: list[Partition] = []
    if (n_folds := min(N_FOLDS, len({entry.digest for entry in entries}))) > 1:
        for part in partitions(assign_folds(entries, n_folds, seed, corpus)):
            if sum(len(earlier.tested) for earlier in held_out) < ENOUGH_HELD_OUT:
                held_out.append(part)
    return list(range(len(entries))), held_out


def _starting_point(
    shipped: Model, entries: Sequence[Entry], method: str, from_scratch: bool
) -> tuple[Model | None, list[str]]:
    """The model to start from, if any, and notes that say so."""
    if n_seen := len(entries) - len(unseen(entries, shipped.digests)):
        note = (
            f"The shipped model was trained on {n_seen} of the corpus's {len(entries)} documents, "
            "so its scores are inflated and training did not start from it."
        )
        return None, [note]
    if from_scratch or shipped.recipe.method != method:
        return None, []
    return shipped, ["Training started from the shipped model."]


def _examples(document: Document, model: Model) -> list[Example]:
    """What a model learns from: the prose that it would be given, for each part of a document."""
    needs, task = RankerNeeds.of(model), model.recipe.task
    needs = needs._replace(tables=(*needs.tables, *model.ranker.training_tables))
    sources = [document]
    if not document.labels:  # which count among all the sentences
        parts = [
            replace(p, summaries=document.summaries, query=document.query) for p in document.parts
        ]
        sources = [prose_of(with_sentences(source))[0] for source in parts or sources]
    return [analysed_example(source, task, needs)[1] for source in sources]
