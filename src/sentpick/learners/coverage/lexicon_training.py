"""Counts the lexicon: once for each inner fold without that fold, and once on everything.

The networks learn from lexicons that have not seen the document at hand, as a new one will be.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_array, vstack

from sentpick.core.arrays import Array, Table
from sentpick.learners.coverage.batches import N_FOLDS, TrainingBatch
from sentpick.learners.coverage.context import cue_scale
from sentpick.learners.coverage.cues import CueDesign, fit_cues
from sentpick.learners.coverage.groups import find
from sentpick.learners.coverage.lexicon import KINDS, Entries, empty_lexicon
from sentpick.learners.coverage.prediction import BatchPrediction
from sentpick.learners.coverage.targets import Targets
from sentpick.learners.coverage.texts import Units
from sentpick.learners.coverage.topics import fit_topics, profile

_MIN_DOCUMENTS = {"words": 2, "pairs": 3}
_N_COUNTS = Entries._fields.index("cue")
_EARLIER_WEIGHT = 0.05
_N_COMMON_WORDS, _MIN_COMMON_DOCUMENTS = 2500, 4
#: Enough batches to fit a regression on the sentence inputs, and to find the topics.
_REGRESSION_BATCHES, _TOPIC_BATCHES = 40, 150


def fit_lexicons(
    batches: Sequence[TrainingBatch], start: Table, max_units: dict[str, int]
) -> list[Table]:
    """A lexicon for each fold, and then the whole one.

    An earlier lexicon `start` counts as weaker evidence, and its cues are where the new ones begin.
    """
    keys, common = _vocabulary(batches, start, max_units)
    counts = {kind: np.zeros((N_FOLDS, _N_COUNTS, len(keys[kind]) + 1)) for kind in KINDS}
    n_documents, design = np.zeros(N_FOLDS), CueDesign(N_FOLDS, sum(map(len, keys.values())))
    coefficients, topic_rows = _regression(batches[:_REGRESSION_BATCHES]), []
    for number, batch in enumerate(batches):
        targets, prediction = _unaided(batch)
        texts, share, columns = targets.texts, prediction.context.share, []
        for kind, offset in zip(KINDS, [0, len(keys["words"])], strict=True):
            units, references = getattr(texts, kind), getattr(targets, kind)
            rows, rate = find(keys[kind], units.keys), units.count * share[units.document]
            length = prediction.context.length[units.document]
            evidence = 1, references.hits, -np.expm1(-rate), references.copies, rate, length
            for total, values in zip(counts[kind][batch.fold], evidence, strict=True):
                np.add.at(total, rows, values * batch.weights[units.document])
            known = rows[units.unit] >= 0
            columns.append((units.sentence[known], rows[units.unit][known] + offset))
        n_documents[batch.fold] += batch.weights.sum()
        X, Y = _regression_rows(targets, prediction)
        weights = np.sqrt(batch.weights[texts.documents.of])
        design.add(
            batch.fold,
            columns,
            cue_scale(texts) * weights,
            (Y - X @ coefficients) * weights[:, None],
        )
        if number < _TOPIC_BATCHES:
            topic_rows.append((batch.fold, _topic_rows(common, targets, share, batch.weights)))

    lexicons, cues = [], []
    for left_out in range(N_FOLDS + 1):
        lexicon = {"n_documents": _EARLIER_WEIGHT * start["n_documents"]}
        lexicon["n_documents"] += np.sum(n_documents, where=np.arange(N_FOLDS) != left_out)
        is_kept = []
        for kind in KINDS:
            earlier = find(start[f"{kind}_keys"], keys[kind])
            rows = np.vstack([start[kind][earlier], start[kind][-1]]).astype(float)
            rows[:, :_N_COUNTS] *= _EARLIER_WEIGHT
            rows[:, -1] = 0  # marks differ from one corpus to the next
            others = np.arange(N_FOLDS) != left_out
            rows[:-1, :_N_COUNTS] += counts[kind][others].sum(axis=0).T[:-1]
            is_kept.append((rows[:-1, 0] > _MIN_DOCUMENTS[kind] - 0.01) | (earlier >= 0))
            rows[:-1] *= is_kept[-1][:, None]
            lexicon |= {f"{kind}_keys": keys[kind], kind: rows}
        cues.append(np.concatenate(is_kept))
        matrices = [rows for fold, rows in topic_rows if fold != left_out]
        topics = fit_topics(common, *map(vstack, zip(*matrices, strict=True))) if matrices else {}
        lexicons.append(empty_lexicon() | lexicon | topics)
    _add_cues(lexicons, design, np.column_stack(cues))
    return lexicons


def _add_cues(lexicons: Sequence[Table], design: CueDesign, is_kept: Array) -> None:
    for column in range(design.n_targets):
        at = _N_COUNTS + column
        earlier = np.concatenate([lexicons[-1][kind][:-1, at] for kind in KINDS])
        for lexicon, cues in zip(
            lexicons, fit_cues(design, column, earlier, is_kept).T, strict=True
        ):
            lexicon["words"][:-1, at], lexicon["pairs"][:-1, at] = np.split(
                cues, [len(lexicon["words_keys"])]
            )


def _vocabulary(
    batches: Sequence[TrainingBatch], start: Table, max_units: dict[str, int]
) -> tuple[dict[str, Array], Array]:
    """The keys of the units that enough documents have, and of the commonest words."""
    found: dict[str, list[Array]] = {kind: [] for kind in KINDS}
    seen: set[bytes] = set()
    for batch in batches:
        texts = batch.targets.texts
        is_new = np.array(list(_first_copies(texts.tables, batch.weights, seen)))
        for kind in KINDS:
            units: Units = getattr(texts, kind)
            found[kind].append(units.keys[is_new[units.document]])
    keys = {}
    for kind in reversed(KINDS):
        distinct, documents = np.unique(np.concatenate(found.pop(kind)), return_counts=True)
        order = np.argsort(-documents, kind="stable")[: max_units[kind]]
        frequent = distinct[order[documents[order] >= _MIN_DOCUMENTS[kind]]]
        keys[kind] = np.union1d(frequent, start[f"{kind}_keys"])
    order = order[:_N_COMMON_WORDS]
    return keys, np.sort(distinct[order[documents[order] >= _MIN_COMMON_DOCUMENTS]])


def _first_copies(tables: Sequence[Table], weights: Array, seen: set[bytes]) -> Iterator[bool]:
    for table, weight in zip(tables, weights, strict=True):
        text = table["codes"].tobytes() if weight < 1 else b""
        yield not text or text not in seen
        seen.add(text)


def _unaided(batch: TrainingBatch) -> tuple[Targets, BatchPrediction]:
    targets = batch.targets
    return targets, BatchPrediction(batch.examples, targets.texts, {"lexicon": empty_lexicon()})


def _regression_rows(targets: Targets, prediction: BatchPrediction) -> tuple[Array, Array]:
    inputs, documents = prediction.uncued_inputs, targets.texts.documents
    X = np.vstack([inputs.matrix(inputs.names), np.ones(len(inputs))]).T
    Y = [documents.standardised(np.nan_to_num(y)) for y in (targets.salience, targets.marks)]
    return X, np.column_stack(Y)


def _regression(batches: Sequence[TrainingBatch]) -> Array:
    """What position, length and the like explain, which cues need not."""
    gram: Any = 0
    moments: Any = 0
    for X, Y in (_regression_rows(*_unaided(batch)) for batch in batches):
        gram, moments = gram + X.T @ X, moments + X.T @ Y
    return np.linalg.solve(gram + np.eye(len(gram)), moments)


def _topic_rows(common_keys: Array, targets: Targets, share: Array, weights: Array) -> list[Any]:
    words = targets.texts.words
    common, columns, profiles = profile(common_keys, words)
    rows, shape = words.document[common], (len(share), len(common_keys))
    counts = targets.words.matches[common], words.count[common] * share[rows]
    values = profiles, *(count * weights[rows] for count in counts)
    return [csr_array((each, (rows, columns)), shape) for each in values]
