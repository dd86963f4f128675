"""How well position alone finds the marked sentences of a genre."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from sentpick.core.arrays import Array
from sentpick.core.examples import Example
from sentpick.core.selection import Ranking
from sentpick.evaluation.scoring import score_extract
from sentpick.features.hirao import numeric
from sentpick.workflow.experiments.genres import Genres

POSITION_COLUMNS = ["rate", "genre", "document", "accuracy", "chance"]


def position_accuracies(rate: str, genres: Genres) -> Iterator[dict[str, Any]]:
    """Each document's accuracy by position alone, and that expected of a random choice."""
    for genre, found in genres.items():
        examples = [example for _, example in found]
        for (document, example), scores in zip(found, _held_out_scores(examples), strict=True):
            order = Ranking.by_score(scores, example.budget, lambda index: []).order
            accuracy = score_extract(example, scores, order)["accuracy"]
            chance = 100 * float(example.target[example.budget.candidates].mean())
            row = rate, genre, document, accuracy, chance
            yield dict(zip(POSITION_COLUMNS, row, strict=True))


def _held_out_scores(examples: Sequence[Example]) -> Iterator[Array]:
    """Score each document by least squares on the position bits of all the others."""
    designs = list(map(_position_bits, examples))
    rows = [example.budget.candidates for example in examples]
    grams = np.array([X[at].T @ X[at] for X, at in zip(designs, rows, strict=True)])
    moments = np.array(
        [X[at].T @ e.target[at] for X, at, e in zip(designs, rows, examples, strict=True)]
    )
    others = zip(designs, grams.sum(axis=0) - grams, moments.sum(axis=0) - moments, strict=True)
    for design, gram, moment in others:
        yield design @ np.linalg.lstsq(gram, moment, rcond=1e-10)[0]


def _position_bits(example: Example) -> Array:
    columns = [list(numeric.DESCRIPTIONS).index(name) for name in ("Posd", "Posp")]
    bits = example.tables["hirao"]["bins"][:, columns, None] == np.arange(10)
    return np.column_stack([example.budget.lead(), bits.reshape(len(bits), -1)]).astype(float)
