"""Trains the lexicon and then the networks, each on what the ones before it predict."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.core.examples import Example
from sentpick.learners.coverage.batches import N_FOLDS, TrainingBatch, deal, n_words
from sentpick.learners.coverage.lexicon import empty_lexicon
from sentpick.learners.coverage.lexicon_training import fit_lexicons
from sentpick.learners.coverage.network import Inputs
from sentpick.learners.coverage.optimiser import BATCH, Design, Sample, fit_network
from sentpick.learners.coverage.prediction import BatchPrediction, ModelParts
from sentpick.learners.coverage.targets import Targets, marks_of
from sentpick.learners.coverage.tuning import tune
from sentpick.learners.coverage.weights import Weights

#: For a corpus of `_BASE_WORDS`. A larger one gets more hidden units and more steps.
_DESIGNS = {
    "sentences": Design(size=8, steps=300, decay=1.0),
    "words": Design(size=16, steps=900, decay=0.05),
    "marks": Design(size=8, steps=300, decay=0.5),
    "pairs": Design(size=8, steps=800, decay=0.05),
}
_BASE_WORDS = 400_000
_TUNING_BATCHES = 12
_MAX_UNITS = {"words": 60_000, "pairs": 250_000}
#: A shipped model has to load quickly.
_MAX_GENERAL_UNITS = {"words": 25_000, "pairs": 25_000}
_MAX_GENERAL_QUERY_UNITS = {"words": 10_000, "pairs": 8_000}

#: A network's inputs, and each row's target and document.
Rows = tuple[Inputs, Array, Array]


def train(
    examples: Sequence[Example],
    start: ModelParts,
    weights: Weights,
    without: Collection[str],
    general: bool,
    seed: int,
) -> dict[str, Table]:
    generator = np.random.default_rng(seed)
    batches, blank = deal(examples, general, generator), empty_lexicon()
    lexicons = [blank] * (N_FOLDS + 1)
    if "lexicon" not in without:
        max_units = _MAX_GENERAL_QUERY_UNITS if examples[0].query else _MAX_GENERAL_UNITS
        max_units = max_units if general else _MAX_UNITS
        lexicons = fit_lexicons(batches, start.get("lexicon", blank), max_units)
    networks: dict[str, Table] = {}

    def predicted(batch: TrainingBatch) -> tuple[BatchPrediction, Targets]:
        lexicon, targets = lexicons[batch.fold] if batch.uses_lexicon else blank, batch.targets
        parts = networks | {"lexicon": lexicon}
        return BatchPrediction(batch.examples, targets.texts, parts), targets

    def samples(name: str, steps: int, names: list[str]) -> Iterator[Sample]:
        """Fills `names` from the first batch."""
        shares = [np.array([_weight(e, name) for e in b.examples]) for b in batches]
        scale = steps * BATCH / sum(map(np.sum, shares))
        for batch, share in zip(batches, shares, strict=True):
            inputs, y, document = _ROWS[name](*predicted(batch))
            names[:] = inputs.names
            rates = (scale * share)[document] / np.bincount(document)[document]
            draws = np.floor(rates + generator.random(len(y))).astype(int)
            rows = np.flatnonzero(draws)
            yield Sample(inputs.matrix(names, rows).T.copy(), y[rows], draws[rows])

    size = sum(map(n_words, examples))
    if general and not examples[0].query:  # what a larger network adds does not carry to new text
        size = min(size, _BASE_WORDS)
    n_labelled = sum(not np.isnan(marks_of(example)[0]) for example in examples)
    wanted = {
        "sentences": "salience" not in without,
        "words": True,
        "marks": n_labelled > len(examples) / 2,
        "pairs": "pairs" not in without and examples[0].target.dtype != bool,
    }
    for name in filter(wanted.__getitem__, _DESIGNS):
        design, names = _sized(_DESIGNS[name], size), list[str]()
        stream = samples(name, design.steps, names)
        first = next(stream)
        # Texts too short to have a word or a pair leave nothing to learn but a chance of 0.
        nothing = Sample(np.zeros((1, len(names))), np.zeros(1), np.ones(1, int))
        stream = chain([first], stream) if len(first.y) else chain(stream, [nothing])
        networks[name] = fit_network(names, stream, design, generator, start.get(name))
    if not (general or examples[0].query or examples[0].target.dtype == bool):
        usual = [batch for batch in batches if batch.uses_lexicon]
        weights = tune(weights, map(predicted, usual[: max(_TUNING_BATCHES, len(usual) // 3)]))
    return {"lexicon": lexicons[-1], **networks, "weights": weights.table()}


def _sized(design: Design, n_words: int) -> Design:
    scale = n_words / _BASE_WORDS
    if scale < 1:
        return design._replace(steps=min(design.steps, 120 + int(3 * scale * design.steps)))
    return design._replace(
        size=round(design.size * min(scale**0.3, 3)),
        steps=round(design.steps * min(scale**0.9, 25)),
        decay=design.decay / scale**0.3,
    )


def _weight(example: Example, network: str) -> float:
    """A long document counts for more than a short one, but not in proportion."""
    if network == "marks" and np.isnan(marks_of(example)[0]):
        return 0.0
    return (n_words(example) + 1) ** 0.5


def _sentence_rows(prediction: BatchPrediction, targets: Targets) -> Rows:
    return prediction.sentence_inputs, targets.salience, targets.texts.documents.of


def _mark_rows(prediction: BatchPrediction, targets: Targets) -> Rows:
    return prediction.mark_inputs(), targets.marks, targets.texts.documents.of


def _word_rows(prediction: BatchPrediction, targets: Targets) -> Rows:
    slots, words = prediction.word_slots, targets.texts.words
    return prediction.word_inputs(), targets.words.of_slots(slots), words.document[slots.of]


def _pair_rows(prediction: BatchPrediction, targets: Targets) -> Rows:
    pairs = targets.texts.pairs
    inputs, slots = prediction.pair_inputs(np.arange(pairs.size))
    return inputs, targets.pairs.of_slots(slots), pairs.document[slots.of]


_ROWS: dict[str, Callable[[BatchPrediction, Targets], Rows]] = {
    "sentences": _sentence_rows,
    "words": _word_rows,
    "marks": _mark_rows,
    "pairs": _pair_rows,
}
