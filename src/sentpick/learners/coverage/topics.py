"""How a summary's wording depends on what kind of document it is.

A document is placed among the training documents by its common words (latent semantic analysis).
Each of those words then has a slope along each axis: how much more often than usual the
references of such documents have it.
"""

from typing import Any

import numpy as np

from sentpick.core.arrays import Array, Table
from sentpick.learners.coverage.groups import find
from sentpick.learners.coverage.texts import Units

_N_AXES = 16
_RIDGE = 60.0


def no_topics() -> Table:
    rows = np.zeros((0, _N_AXES))
    keys = np.zeros(0, np.uint32)
    return {"common_keys": keys, "axes": rows, "slopes": rows, "centre": np.zeros(_N_AXES)}


def topic_lift(topics: Table, words: Units, n_documents: int) -> Array:
    """For each word, the log of the factor by which its kind of document favours it."""
    common, columns, weights = profile(topics["common_keys"], words)
    profiles = np.zeros((n_documents, len(topics["axes"])))
    profiles[words.document[common], columns] = weights
    places = profiles @ topics["axes"] - topics["centre"]
    lift = np.zeros(words.size)
    lift[common] = (places @ topics["slopes"].T)[words.document[common], columns]
    return lift


def profile(common_keys: Array, words: Units) -> tuple[Array, Array, Array]:
    """The units that are common words, their columns, and weights of norm 1 in each document."""
    columns = find(common_keys, words.keys)
    common = np.flatnonzero(columns >= 0)
    weights, document = np.log1p(words.count[common]), words.document[common]
    norms = np.sqrt(np.bincount(document, weights**2)) + 1e-6
    return common, columns[common], weights / norms[document]


def fit_topics(common_keys: Array, profiles: Any, copies: Any, by_chance: Any) -> Table:
    """The matrices are sparse, with a row a document and a column a common word."""
    if min(profiles.shape) <= 2 * _N_AXES:
        return no_topics()
    mean = profiles.mean(axis=0)
    axes = _principal_axes(profiles, mean)
    places = profiles @ axes - mean @ axes
    lift = ((copies.sum(axis=0) + 1) / (by_chance.sum(axis=0) + 1))[:, None]
    # One Newton step of a Poisson regression for each word; the axes are uncorrelated.
    slopes = copies.T @ places - lift * (by_chance.T @ places)
    slopes /= lift * (by_chance.T @ places**2) + _RIDGE
    return {"common_keys": common_keys, "axes": axes, "slopes": slopes, "centre": mean @ axes}


def _principal_axes(profiles: Any, mean: Array) -> Array:
    """By subspace iteration, scaled so that the documents have unit variance along each."""
    basis = np.random.default_rng(0).normal(size=(len(mean), 2 * _N_AXES))
    for _ in range(4):
        scores = np.linalg.qr(profiles @ basis - mean @ basis)[0]
        basis = profiles.T @ scores - np.outer(mean, scores.sum(axis=0))
    directions, sizes, _ = np.linalg.svd(basis, full_matrices=False)
    # An axis along which the documents hardly differ would be rounding noise.
    sizes = np.where(sizes[:_N_AXES] > 1e-2, sizes[:_N_AXES], np.inf)
    return directions[:, :_N_AXES] * profiles.shape[0] ** 0.5 / sizes
