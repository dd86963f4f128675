"""How a summary's wording depends on what kind of document it is.

A document is placed among the training documents by its common words (latent semantic analysis).
Each of those words then has a slope along each axis: how much more often than usual the
references of such documents have it.
"""

from collections.abc import Sequence

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.learners.coverage.targets import Lesson
from sentpick.learners.coverage.text import Units, find

_N_AXES = 16
_N_WORDS = 2500
_MIN_DOCUMENTS = 4
_RIDGE = 60.0


def no_topics() -> Table:
    """Each table ends with a row of zeros, which is what an unknown word finds."""
    rows = np.zeros((1, _N_AXES), np.float32)
    return {"common_keys": np.zeros(0, np.uint32), "axes": rows, "slopes": rows, "centre": rows[0]}


def topic_lift(topics: Table, words: Units) -> Array:
    """For each word, the log of the factor by which this kind of document favours it."""
    rows = find(topics["common_keys"], words.keys)
    place = _profile(words, rows >= 0) @ topics["axes"][rows] - topics["centre"]
    return topics["slopes"][rows] @ place


def fit_topics(lessons: Sequence[Lesson]) -> Table:
    keys, documents = np.unique(
        np.concatenate([lesson.text.words.keys for lesson in lessons]), return_counts=True
    )
    commonest = np.argsort(-documents, kind="stable")[:_N_WORDS]
    keys = np.sort(keys[commonest[documents[commonest] >= _MIN_DOCUMENTS]])
    if min(len(keys), len(lessons)) <= _N_AXES:
        return no_topics()

    profiles, copies, chance = np.zeros((3, len(lessons), len(keys) + 1), np.float32)
    for row, lesson in enumerate(lessons):
        words = lesson.text.words
        columns = find(keys, words.keys)
        profiles[row, columns] = _profile(words, columns >= 0)
        copies[row, columns] = np.minimum(lesson.word_counts, words.count).mean(axis=0)
        chance[row, columns] = words.count * lesson.length / max(lesson.text.n_words, 1)
    copies[:, -1] = chance[:, -1] = 0

    mean = profiles.mean(axis=0)
    axes = _principal_axes(profiles - mean)
    places = (profiles - mean) @ axes
    expected = chance * (copies.sum(axis=0) + 1) / (chance.sum(axis=0) + 1)
    # One Newton step of a Poisson regression for each word; the axes are uncorrelated.
    slopes = (copies - expected).T @ places / (expected.T @ places**2 + _RIDGE)
    return {"common_keys": keys, "axes": axes, "slopes": slopes, "centre": mean @ axes}


def _profile(words: Units, is_common: Array) -> Array:
    weights = np.log1p(words.count, dtype=np.float32) * is_common
    return weights / (np.sqrt(weights @ weights) + np.float32(1e-6))


def _principal_axes(centred: Array) -> Array:
    """By subspace iteration, scaled so that the documents have unit variance along each."""
    basis = centred[np.linspace(0, len(centred) - 1, 2 * _N_AXES).astype(int)].T
    for _ in range(3):
        basis = centred.T @ np.linalg.qr(centred @ basis)[0]
    directions, sizes, _ = np.linalg.svd(basis, full_matrices=False)
    scale = len(centred) ** 0.5 / np.maximum(sizes[:_N_AXES], 1e-2)
    return (directions[:, :_N_AXES] * scale).astype(np.float32)
